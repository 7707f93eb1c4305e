import { normalise } from "@flow/identity";
import type { ControlState } from "@flow/ir";

const AMOUNT = /^[^\p{N}]{0,8}?(\d[\d\s.,']*|[.,]\d+)[^\p{N}]{0,4}$/u;
const FRACTION_OR_SIGNED = /^-?\d*[.,]\d{1,2}$|^-?\d{1,3}([., ]\d{3})+([.,]\d+)?$|^-\d+$/;
const DECIMAL_MARK = /([.,])(\d{1,2}|\d{4,})\D*$/;
/** A date or a network address has a second mark of the same kind. */
const ONE_DECIMAL_MARK = /^([^.]*\.|[^,]*,)\d{1,2}\D*$/;
/** A minus before or after it, or an accountant's brackets. In "12.-" the dash is none. */
const NEGATIVE = /^\D*-\D*\d|\d-$|^\(.*\)$/;
const SEPARATORS = /[\s()\-./_]/g;

/** Whether a field holds what was entered. Its own formatting, such as a mask or a currency, is no difference. */
export function holdsEntry(wanted: ControlState, state: ControlState): boolean {
  if (wanted.checked !== undefined) return wanted.checked === state.checked;
  if (wanted.code !== undefined && wanted.code !== state.code) return false;
  const [typed, shown] = [normalise(wanted.value ?? ""), normalise(state.value ?? "")];
  if (typed === shown) return true;
  if (FRACTION_OR_SIGNED.test(typed)) return isSameAmount(typed, shown);
  if (/^\d+$/.test(typed)) {
    // A decimal mark or a sign is no mask: it changes what the digits are worth.
    if (AMOUNT.test(shown) && (ONE_DECIMAL_MARK.test(shown) || NEGATIVE.test(shown)))
      return isSameAmount(typed, shown);
    if (!typed.startsWith("0") && isSameAmount(typed, shown)) return true;
  }
  if (typed.includes("@") || !/\d/.test(typed)) return false;
  const [digits, held] = [typed, shown].map((text) => text.replace(SEPARATORS, ""));
  // A phone field adds its country's code.
  return (
    digits === held ||
    (/^\d{7,}$/.test(digits ?? "") &&
      /^\+\d{1,3}$/.test(held?.slice(0, -(digits?.length ?? 0)) ?? "") &&
      held?.endsWith(digits ?? "") === true)
  );
}

/** In "1.250" the mark may be either kind, and the other text says which. */
function isSameAmount(typed: string, shown: string): boolean {
  const decimal = [shown, typed].map((text) => DECIMAL_MARK.exec(text)?.[1]).find((mark) => mark);
  const amount = amountOf(typed, decimal);
  return amount !== undefined && amount === amountOf(shown, decimal);
}

/** An amount in one spelling. A last mark with three digits after it groups thousands, unless it is `decimal`. */
function amountOf(text: string, decimal?: string): string | undefined {
  const body = AMOUNT.exec(text)?.[1]?.trim();
  if (body === undefined) return undefined;
  const [, head = "", mark, tail = ""] = /^(.*)([.,])(\d+)$/.exec(body) ?? [];
  const groups = tail.length === 3 && /[1-9]/.test(head) && mark !== decimal;
  const [whole, fraction] = mark && !groups ? [head, tail] : [body, ""];
  const sign = NEGATIVE.test(text) ? "-" : "";
  return `${sign}${whole.replace(/\D/g, "").replace(/^0+/, "")}.${fraction.replace(/0+$/, "")}`;
}
