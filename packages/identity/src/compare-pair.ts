import { readNumber, timeWords } from "@flow/locale";
import { findSpans, isChangingLabel } from "@flow/volatility";
import { compareText, isInverted, sameText } from "./compare-text";
import { namedDays } from "./dates";
import { roleOf } from "./label-role";
import { caseConflict, dotConflict, prefixConflict } from "./letter-case";
import { compareOcrText } from "./ocr";
import type { Cell, Pair } from "./pair-fields";
import { isPartial } from "./partial";
import type { TextOptions } from "./reading";
import { without } from "./stable-text";
import { mayHideSame } from "./stub";
import { abstain, quote, type Verdict } from "./verdict";

export interface PairVerdict extends Verdict {
  /** It abstains only because such text is not whole. Beside an equal identifier it is enough. */
  fits?: true;
  /** It abstains because recorded words were not read. */
  lacks?: true;
}

export const keptOf = (cells: readonly Cell[]) =>
  cells
    .map(({ kept }) => kept)
    .join(" ")
    .trim();

function daysOf(cells: readonly Cell[], options: TextOptions) {
  const found = cells
    .filter(
      ({ text, kept, label }) => text !== kept && (label === undefined || !isChangingLabel(label, options)),
    )
    .map(({ text }) => namedDays(text, options));
  return {
    days: found
      .map(({ days }) => days)
      .join(" ")
      .trim(),
    elapsed: found.some(({ elapsed }) => elapsed),
  };
}

/** "Today" and "Tomorrow" may be one day, read on two, or two records. "5 min ago" only ages into "Yesterday". */
function dayConflict({ recorded, live }: Pair, options: TextOptions): Verdict | undefined {
  const [a, b] = [daysOf(recorded, options), daysOf(live, options)];
  const aged = (young: typeof a, old: typeof a) =>
    young.elapsed && young.days === "" && timeWords.is(old.days, "yesterday");
  if (a.days === b.days || aged(a, b) || aged(b, a)) return undefined;
  return abstain(`the day was ${quote(a.days)} and is ${quote(b.days)}, which may be another`);
}

function compareKept(a: string, b: string, ocr: boolean, options: TextOptions): PairVerdict {
  const result = ocr ? compareOcrText(a, b) : compareText(a, b, options);
  if (result.verdict === "match") return result;
  if (isInverted(a, b)) return { ...abstain(`${quote(a)} and ${quote(b)} may be one name`), fits: true };
  const hidden = ocr && mayHideSame(a, b);
  if (result.verdict === "mismatch" && (hidden || differInDay(a, b, options)))
    return abstain(`${result.reason}, which may be the same`);
  return result;
}

/** "Today 10:00" becomes "Yesterday 10:00", and then a date. */
function differInDay(a: string, b: string, options: TextOptions): boolean {
  if (![a, b].some((text) => namedDays(text, options).days !== "")) return false;
  const [one = "", other = ""] = [a, b].map((text) =>
    without(
      text,
      findSpans(text, options).filter(({ kind }) => kind === "relative" || kind === "date"),
    ),
  );
  return sameText(one, other);
}

/** A number has no spelling of its own, and "1,250.50" is no code. As texts, "1.10" and "1.1" are two. */
function mayBeSameNumber({ recorded, live }: Pair, { locale }: TextOptions): boolean {
  const cells = [...recorded, ...live];
  if (recorded.length !== 1 || live.length !== 1) return false;
  if (!cells.some(({ isNumber, text }) => isNumber || /\d[.,'’\s]\d{3}[.,]\d/.test(text))) return false;
  const [a = [], b = []] = cells.map(({ isNumber, text }) =>
    readNumber(text, isNumber ? { decimal: "." } : { locale }),
  );
  const isBare = cells.some(({ isNumber }) => isNumber);
  return a.some((one) => b.some(({ value, unit }) => value === one.value && (isBare || unit === one.unit)));
}

export function comparePair(pair: Pair, ocr: boolean, options: TextOptions): PairVerdict {
  const [a, b] = [keptOf(pair.recorded), keptOf(pair.live)];
  const result = compareKept(a, b, ocr, options);
  if (result.verdict === "mismatch" && mayBeSameNumber(pair, options))
    return abstain(`${quote(a)} and ${quote(b)} may be the same number`);
  if (result.verdict !== "match") return result;
  const role = roleOf(pair.label);
  const cased = caseConflict(a, b, role === "identifier" && !/\s/.test(a));
  // OCR takes a c for a C, so there a difference of case proves nothing either way.
  const objection =
    (cased && (ocr ? abstain(cased.reason) : cased)) ??
    dotConflict(a, b, options.locale) ??
    prefixConflict(a, b) ??
    dayConflict(pair, options);
  if (objection) return objection;
  const partial =
    role === "note"
      ? undefined
      : [...pair.recorded, ...pair.live].find(({ kept }) => isPartial(kept, options));
  return partial
    ? {
        ...abstain(
          `${quote(partial.kept)} is cut short, masked or relative, so other records may show it too`,
        ),
        fits: true,
      }
    : result;
}
