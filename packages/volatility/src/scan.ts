import { type Folded, fold } from "./fold";
import { END, type Lexicon, lexiconFor, pattern, perLexicon, START } from "./lexicon";
import type { Finding, Kind } from "./types";

/** How far a rule looks around its match. A fixed reach keeps the whole scan linear. */
const REACH = 48;

/** A match, and the folded text around it. */
export interface Hit {
  start: number;
  end: number;
  text: string;
  groups: Partial<Record<string, string>>;
  before: string;
  after: string;
}

/** One pass over a text. Findings are in folded offsets; an earlier rule wins an overlap. */
export interface Scan extends Folded {
  source: string;
  lexicon: Lexicon;
  now: number;
  caption: boolean;
  findings: Finding[];
  taken: Uint8Array;
}

export function startScan(source: string, locale: string | undefined, now: number, caption: boolean): Scan {
  const { text, origin } = fold(source);
  const lexicon = lexiconFor(locale, text);
  return { text, origin, source, lexicon, now, caption, findings: [], taken: new Uint8Array(text.length) };
}

export const textBefore = (scan: Scan, index: number) => scan.text.slice(Math.max(0, index - REACH), index);
export const textAfter = (scan: Scan, index: number) => scan.text.slice(index, index + REACH);

/** A part of the text with its capitals, which folding lost. */
export const asWritten = (scan: Scan, start: number, end: number) =>
  scan.source.slice(scan.origin(Math.max(0, start)), scan.origin(end));

export const writtenBefore = (scan: Scan, hit: Hit) =>
  asWritten(scan, hit.start - REACH, hit.start).slice(-REACH);

export function hitAt(scan: Scan, start: number, end: number, groups: Hit["groups"] = {}): Hit {
  const text = scan.text.slice(start, end);
  return { start, end, text, groups, before: textBefore(scan, start), after: textAfter(scan, end) };
}

const isFree = (scan: Scan, start: number, end: number) => !scan.taken.subarray(start, end).includes(1);

/** "fixed date" is a date that does not change. A rule that looked beyond its match gives the wider span. */
type Judgement = Kind | "fixed date" | Omit<Finding, "volatile"> | false | undefined;

/** Records each match that `judge` accepts and that no earlier rule has taken. */
export function collect(scan: Scan, regex: RegExp, judge: (hit: Hit) => Judgement): void {
  regex.lastIndex = 0;
  for (let match = regex.exec(scan.text); match; match = regex.exec(scan.text)) {
    const start = match.index;
    const end = start + match[0].trimEnd().length;
    const judged = isFree(scan, start, end) && judge(hitAt(scan, start, end, match.groups));
    const volatile = judged !== "fixed date";
    const span = typeof judged === "string" ? { start, end, kind: volatile ? judged : "date" } : judged;
    if (span && isFree(scan, span.start, span.end)) {
      scan.taken.fill(1, span.start, span.end);
      scan.findings.push({ ...span, volatile });
      regex.lastIndex = span.end;
    } else regex.lastIndex = start + 1;
  }
}

/** How much of a text a pattern anchored at one of its ends takes. */
export const lengthOf = (regex: RegExp, text: string) => regex.exec(text)?.[0].length ?? 0;

const context = perLexicon(({ words }) => ({
  naming: pattern(
    `(?:${START}${words("naming")}\\.?|[#№§]|${START}${words("streetBefore")}(?:\\s[^\\s\\d,|·]{1,20}){1,3}) $`,
    "",
  ),
  cue: pattern(`${START}(?:${words("cue")}|${words("changing")}) :? $`, ""),
  remaining: pattern(`^ ${words("remaining")}${END}`, ""),
}));

/** The number belongs to a name: "Ward 3". */
export const isNamed = (scan: Scan, hit: Hit) => context(scan.lexicon).naming.test(hit.before);

/** The words around say that this is a value: "due tomorrow", "3 days left". */
export const isCued = (scan: Scan, hit: Hit) =>
  context(scan.lexicon).cue.test(hit.before) || context(scan.lexicon).remaining.test(hit.after);

export const opensPart = (hit: Hit) => /(?:^|[|·•・([:,;]|\s-) ?$/.test(hit.before);
export const closesPart = (hit: Hit) => /^ ?(?:[.!,]? ?$|[|·•・()\]]|-\s)/.test(hit.after);
