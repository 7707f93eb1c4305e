import { END, pattern, perLexicon, START } from "./lexicon";
import {
  asWritten,
  closesPart,
  collect,
  type Hit,
  isNamed,
  lengthOf,
  opensPart,
  type Scan,
  writtenBefore,
} from "./scan";
import type { Span } from "./types";

const NUMBER = "(?:\\d{1,3}(?:[,.'\\s]\\d{3}){1,3}|\\d{1,3}(?:[.,]\\d)?k|\\d{1,7})(?!\\d)\\+?";
const OPEN = "(?<![\\d#]|\\d[-.,:/]|[a-z]-)";
const ANY_NUMBER = pattern(`${OPEN}${NUMBER}`);
const BADGE = pattern(`[(\\[] (?<number>${NUMBER}) [)\\]]`);

// Each word list is in one small pattern, which is compiled only when a number gets as far as needing it.
const patterns = perLexicon(({ words }) => ({
  of: pattern(
    `^(?: (?:[-~〜]|${words("to")}) \\d[\\d,.]{0,12})? (?:${words("of")}|件中(?: \\d+ [-~〜])?) ${NUMBER}`,
    "",
  ),
  outOfPages: pattern(`^ / \\d{1,7}`, ""),
  page: pattern(`${START}${words("pageOf")} :? $`, ""),
  qualifier: pattern(`^ ${words("qualifier")}`, ""),
  noun: pattern(`^ (?!${words("falseFriend")})${words("counted")}(?:${END}|(?=[a-z]{4,20}$)(?<=s|en))`, ""),
  unit: pattern(`^ (?:${words("shortUnit")}|${words("longUnit")})${END}`, ""),
  announced: pattern(`${START}(?:${words("total")}|${words("badged")}) :? $`, ""),
}));

/** The last word before a colon or a bracket is something that gets counted: "Results: ", "Orders ". */
function followsPlural(scan: Scan, hit: Hit): boolean {
  const word = /([a-z]{2,20}(?:s|en|e)) ?:? ?$/.exec(hit.before)?.[1];
  return word !== undefined && lengthOf(patterns(scan.lexicon).noun, word) === word.length;
}

/** "Ward 3 patients" and "2024 results" count nothing. */
function isPartOfName(scan: Scan, hit: Hit): boolean {
  return /^(?:0\d+|(?:19|20)\d\d|401k)$/.test(hit.text) || isNamed(scan, hit);
}

function isBadge(scan: Scan, hit: Hit): boolean {
  // An area code, a subsection such as 5(2), or a number that the word before it names.
  if (/^[ -]?\d/.test(hit.after) || /\d$/.test(hit.before) || isNamed(scan, hit)) return false;
  const digits = hit.groups.number ?? "";
  if (/^0\d/.test(digits)) return false;
  if (!/^\d{4,}$/.test(digits)) return true;
  return (
    !/^(?:19|20)\d\d$/.test(digits) &&
    (patterns(scan.lexicon).announced.test(hit.before) || followsPlural(scan, hit))
  );
}

/** How much of the text after a number says what it counts: " new messages", " selected", " widgets". */
function countedAfter(scan: Scan, hit: Hit): number {
  const { qualifier, noun, unit, announced } = patterns(scan.lexicon);
  if (!/^ ?[^ -@]/.test(hit.after)) return 0;
  const first = lengthOf(qualifier, hit.after);
  const qualifiers = first + (first && lengthOf(qualifier, hit.after.slice(first)));
  for (const skip of new Set([qualifiers, first, 0])) {
    const known = lengthOf(noun, hit.after.slice(skip));
    if (known > 0) return skip + known;
  }
  const written = asWritten(scan, hit.end, hit.end + hit.after.length);
  // "12 New Street" is an address.
  if (first > 0 && !/^[a-z]/.test(hit.after.slice(first)))
    return /^ [A-Z]\w* [A-Z]\w*[^s\W]\b/.test(written) ? 0 : first;
  // A capitalised plural is a count only when it is all there is: "12 Widgets", "4 Lieferungen".
  if (hit.before === "" && /^ [A-Z][a-z]{2,20}(?:[^sui]s|ungen|ionen)$/.test(written))
    return hit.after.length;
  const plural = /^\s(?:[a-z]{3,15}\s)??[a-z]{2,20}s(?![a-z])/.exec(hit.after)?.[0];
  if (
    !plural ||
    /(?:ss|us|is)$/.test(plural) ||
    scan.lexicon.endsIn(plural, "notCounted") ||
    /[A-Z]/.test(written.slice(0, plural.length)) ||
    unit.test(plural)
  )
    return 0;
  // After a capitalised word the number may belong to it: "Microsoft 365 apps".
  const afterName = /[A-Z][A-Za-z]* $/.test(writtenBefore(scan, hit)) && !/ed $/.test(hit.before);
  return !afterName || announced.test(hit.before) ? plural.length : 0;
}

function countAround(scan: Scan, hit: Hit): Span | false {
  const span = (before: number, after: number): Span => ({
    start: hit.start - before,
    end: hit.end + after,
    kind: "count",
  });
  // The digits of a code such as MG4408.
  if (
    /^[A-Z]{1,5}$/.test(/[A-Za-z]*$/.exec(writtenBefore(scan, hit))?.[0] ?? "") &&
    !scan.lexicon.endsIn(hit.before, "pageOf")
  )
    return false;
  if (/^[A-Z]\d/.test(asWritten(scan, hit.end, hit.end + 2))) return false;
  const { of, outOfPages, page, noun, announced } = patterns(scan.lexicon);
  const paged = lengthOf(page, hit.before);
  const ofPages = paged > 0 || hit.after.includes("ページ") ? lengthOf(outOfPages, hit.after) : 0;
  const total = ofPages || (hit.after === "" ? 0 : lengthOf(of, hit.after));
  if (total > 0 && (!isNamed(scan, hit) || scan.lexicon.endsIn(hit.before, "positioned"))) {
    return span(paged, total + lengthOf(noun, hit.after.slice(total)));
  }
  if (paged > 0)
    return opensPart({ ...hit, before: hit.before.slice(0, -paged) }) && closesPart(hit) && span(paged, 0);
  const counted = isPartOfName(scan, hit) ? 0 : countedAfter(scan, hit);
  if (counted > 0) return span(0, counted);
  if (/^(?:[-.,:/]\d|[a-z%])/.test(hit.after)) return false;
  const capped = /^9+\+$/.test(hit.text) && closesPart(hit);
  const tab = /^[a-z]+s $/.test(hit.before) && /^\d{1,3}$/.test(hit.text + hit.after);
  const labelled =
    (tab || /: ?$/.test(hit.before) || scan.lexicon.endsIn(hit.before.replace(/ \w+ ?$/, ""), "total")) &&
    followsPlural(scan, hit);
  return (capped || labelled || announced.test(hit.before)) && span(0, 0);
}

export function findCounts(scan: Scan): void {
  if (/[([]/.test(scan.text)) collect(scan, BADGE, (hit) => isBadge(scan, hit) && "count");
  collect(scan, ANY_NUMBER, (hit) => countAround(scan, hit));
}
