import { timeWords } from "@flow/locale";
import { type Finding, findSpans, type Range } from "@flow/volatility";
import type { TextOptions } from "./reading";

const LEFT_OVER = /[\s·•|,;:–—-]/;
/** Room for ", at " in any language. */
const MAX_LINK_LENGTH = 14;
const BRACKETS = ["()", "[]", "（）"];

/** In "P15 min ago" nobody can tell where the identifier ends, so nothing of it may be dropped. */
const mayHoldIdentifier = (text: string, { start }: Finding) =>
  /^[\w#][-/.]?\d/.test(text.slice(Math.max(0, start - 1), start + 1).normalize("NFKC")) ||
  /^\w[-/_]\d/.test(text.slice(Math.max(0, start - 2), start + 1));

/** "Today 10:00" is one moment, and without its day it would be tomorrow's too. */
export const datesClock = (text: string, day: Finding, next: Finding | undefined) =>
  day.kind === "relative" &&
  !day.elapsed &&
  !day.label &&
  next?.kind === "clock" &&
  next.start - day.end <= MAX_LINK_LENGTH &&
  !/[·•|()]/.test(text.slice(day.end, next.start));

function rangeOf(text: string, finding: Finding): Range | undefined {
  const { start, end, label, kind } = finding;
  if (label) return { start: Math.min(start, label.start), end: Math.max(end, label.end) };
  return kind === "relative" && !(start > 0 && mayHoldIdentifier(text, finding)) ? { start, end } : undefined;
}

/** The relative times, and the values labelled as changing with their labels, in order and not overlapping. */
export function timeRanges(text: string, findings: readonly Finding[]): Range[] {
  const ranges: Range[] = [];
  for (const [index, finding] of findings.entries()) {
    const range = rangeOf(text, finding);
    if (!range || datesClock(text, finding, findings[index + 1])) continue;
    const last = ranges.at(-1);
    if (last && range.start <= last.end) last.end = Math.max(last.end, range.end);
    else ranges.push(range);
  }
  return ranges;
}

/**
 * What may be left out of a key. Beside other text, "tomorrow" and "in 30 days" can be all that tells two records
 * apart, so only a time that has run stays out, and the "yesterday" that it becomes.
 */
export function changingRanges(text: string, options: TextOptions = {}): Range[] {
  const findings = findSpans(text, options);
  const all = timeRanges(text, findings);
  if (all.length === 0 || without(text, all) === "") return all;
  const hasRun = ({ kind, label, elapsed, start, end }: Finding) =>
    kind !== "relative" || label || elapsed || timeWords.is(text.slice(start, end), "yesterday");
  return timeRanges(text, findings.filter(hasRun));
}

/** Cuts ranges out, with the brackets around them and the separators that led to them. */
export function without(text: string, ranges: readonly Range[]): string {
  if (ranges.length === 0) return text;
  const parts: string[] = [];
  let from = 0;
  for (let { start, end } of ranges) {
    if (BRACKETS.includes(text.charAt(start - 1) + text.charAt(end))) [start, end] = [start - 1, end + 1];
    // A dash that touches the word before it may belong to it, as in the blood group "A-".
    while (
      start > from &&
      LEFT_OVER.test(text.charAt(start - 1)) &&
      !/^\w-$/.test(text.slice(start - 2, start))
    )
      start--;
    parts.push(text.slice(from, Math.max(from, start)));
    from = /^\.(?:\s|$)/.test(text.slice(end, end + 2)) ? end + 1 : end;
  }
  parts.push(text.slice(from));
  const rest = parts
    .map((part) => part.trim())
    .filter(Boolean)
    .join(" ");
  return parts[0]?.trim() === "" ? rest.replace(/^(?:[\s·•|,;:]|[–—-]\s)+/, "") : rest;
}

/** A text without its elapsed times and its values labelled as changing. Every other date and number stays. */
export function stableText(text: string, options: TextOptions = {}): string {
  // Codes and numeric dates, most of a table, have no word that could be a label or a relative time.
  return /^[A-Z]?[ -@]*$/.test(text) ? text : without(text, changingRanges(text, options));
}

/** Whether the text holds a running time such as "5 min ago", as opposed to a day such as "Yesterday". */
export function hasElapsedTime(
  text: string,
  options: TextOptions,
  findings = findSpans(text, options),
): boolean {
  return findings.some(
    ({ kind, start, end, elapsed }) => kind === "relative" && (elapsed || /\d/.test(text.slice(start, end))),
  );
}
