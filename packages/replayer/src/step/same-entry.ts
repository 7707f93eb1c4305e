import { holdsEntry as isSameValue } from "@flow/identity";
import type { ControlState } from "@flow/ir";
import { toLocale } from "@flow/locale";

/** Whether a field holds what was entered. Its own formatting, such as a mask or a currency, is no difference. */
export function holdsEntry(wanted: ControlState, state: ControlState): boolean {
  if (wanted.checked !== undefined) return wanted.checked === state.checked;
  if (wanted.code !== undefined && wanted.code !== state.code) return false;
  const [entered = "", shown = ""] = [wanted.value, state.value];
  // Looking a locale up costs as much as a whole step, and most entries stand as they were typed.
  if (entered === shown || shown === "") return entered.trim() === shown.trim();
  return isSameValue(entered, shown, { locale: toLocale(state.lang) });
}
