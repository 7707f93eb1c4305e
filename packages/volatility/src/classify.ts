import { findClocks } from "./clocks";
import { findCounts } from "./counts";
import { findDates, findYearlessDates } from "./dates";
import { findGeneratedIds } from "./generated-ids";
import { applyLabels } from "./labels";
import { findDurations, findProgress, findWaiting } from "./measures";
import { findScrap, findTokens, skipAddresses, skipCodes } from "./noise";
import { findRelativeTimes } from "./relative";
import { type Scan, startScan } from "./scan";
import type { Classification, Finding, Options, Range } from "./types";

/** Far more than any screen shows; it bounds the memory of one call. */
export const MAX_TEXT_LENGTH = 10_000_000;

function checkedScan(text: string, { now = new Date(), locale, caption = false }: Options): Scan {
  if (typeof text !== "string") throw new TypeError(`text must be a string, not ${typeof text}`);
  if (text.length > MAX_TEXT_LENGTH) {
    throw new RangeError(`text has ${text.length} characters; the limit is ${MAX_TEXT_LENGTH}`);
  }
  const time = typeof now?.getTime === "function" ? now.getTime() : Number.NaN;
  if (Number.isNaN(time)) throw new TypeError("now must be a valid Date");
  return startScan(text, locale, time, caption);
}

/** Every time, date, count and piece of machine noise in a text, in order, whether it changes or not. */
export function findSpans(text: string, options: Options = {}): Finding[] {
  const scan = checkedScan(text, options);
  const hasDigit = /\d/.test(scan.text);
  // The order settles overlaps: "5 min ago" is no duration, and "8 July" no count.
  skipAddresses(scan);
  findGeneratedIds(scan);
  findTokens(scan);
  if (hasDigit) skipCodes(scan);
  findRelativeTimes(scan);
  if (hasDigit) {
    for (const find of [findDates, findClocks, findProgress, findDurations, findCounts, findYearlessDates])
      find(scan);
  } else {
    findWaiting(scan);
    findScrap(scan);
  }
  scan.findings.sort((a, b) => a.start - b.start);
  applyLabels(scan);
  const restore = ({ start, end }: Range): Range => ({
    start: scan.origin(start),
    // One character can fold to several, as ㎳ does.
    end: Math.max(scan.origin(end), scan.origin(end - 1) + 1),
  });
  return scan.findings.map(({ label, ...finding }) => ({
    ...finding,
    ...restore(finding),
    ...(label && { label: restore(label) }),
  }));
}

/** Says which parts of a text will change by themselves. */
export function classify(text: string, options: Options = {}): Classification {
  const spans = findSpans(text, options)
    .filter((finding) => finding.volatile)
    .map(({ start, end, kind }) => ({ start, end, kind }));
  return { volatile: spans.length > 0, spans };
}
