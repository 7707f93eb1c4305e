import { plainWords, timeWords } from "@flow/locale";
import { findSpans, isChangingLabel } from "@flow/volatility";
import { roleOf } from "./label-role";
import type { Field, TextOptions } from "./reading";
import { stableText, without } from "./stable-text";
import { isPlaceholder } from "./vocabulary";

const TIMES = ["date", "clock", "relative", "duration"];

/** Whether a cell is one word for a day. In some language it is also a name: Hoy, Morgen, Ma. */
export function mayBeName(text: string, options: TextOptions): boolean {
  if (!/^[\p{L}\p{M}]+$/u.test(text.trim())) return false;
  const isDay = (locale: string | undefined) =>
    findSpans(text, { ...options, locale }).some(({ kind, elapsed }) => kind === "relative" && !elapsed);
  return isDay(options.locale) && (text.trim().length < "today".length || !isDay("en"));
}

/** A field's text without what is relative or labelled as changing. Nothing else goes. */
export function steady({ text, label }: Field, options: TextOptions): string {
  if (label !== undefined && isChangingLabel(label, options)) {
    const isFiller = (part: string) => plainWords(part) === "" || timeWords.is(part, "weekday");
    if (isPlaceholder(plainWords(text)) || isFiller(text) || /^\d\d?\.\d\d$/.test(text.trim())) return "";
    const times = findSpans(text, options).filter(({ kind }) => TIMES.includes(kind));
    const [first, last] = [times[0], times.at(-1)];
    if (first && last && isFiller(text.slice(0, first.start)) && isOneMoment(text, times))
      return without(text, [{ start: 0, end: last.end }]);
  }
  const kept = stableText(text, options);
  const timed = () => ["date", "changing"].includes(roleOf(label) ?? "");
  return kept === "" && mayBeName(text, options) && !timed() ? text : kept;
}

/** A day, its time, and only a small word between them. */
function isOneMoment(
  text: string,
  [first, second, third]: readonly { start: number; end: number }[],
): boolean {
  return (
    !third && (!first || !second || /^[^\p{Lu}\d]{0,14}$|^T$/u.test(text.slice(first.end, second.start)))
  );
}
