import { isWeekday } from "./dates";
import { fold } from "./fold";
import { END, lexiconFor, pattern, perLexicon, START, TWO_LETTERS } from "./lexicon";
import { asWritten, type Scan, textAfter, textBefore } from "./scan";
import type { Finding, Options, Range } from "./types";

const patterns = perLexicon(({ words }) => {
  const links = words("link");
  return {
    before: pattern(`(?<!${words("notChanging")} )${words("changing")} [-:,]? (?:${links} :? ){0,2}$`, ""),
    after: pattern(`^${words("changingAfter")}(?= (?:$|[|·•)]))`, ""),
    whole: pattern(`^ (?:${links} )?${START}${words("changing")}(?: ${links}){0,2}${END} :? $`, ""),
    link: pattern(`^(?:t|\\.?,? (?:${links} |${words("atClock")} |@ )?(?:[ap]m )?)$`, ""),
    minted: new RegExp(`\\b${words("mintedLabel").replaceAll(" ", "[ _-]?")} ?[:=]? ?$`),
    distinct: pattern(`^${words("surelyChanging")}`, ""),
  };
});

function labelBefore(scan: Scan, { start, kind }: Finding): Range | undefined {
  const before = textBefore(scan, start);
  if (before === "") return undefined;
  const minted = kind === "uuid" || kind === "token";
  const match =
    patterns(scan.lexicon).before.exec(before) ??
    (minted ? patterns(scan.lexicon).minted.exec(before) : null);
  if (!match) return undefined;
  const from = start - match[0].length;
  // "Janssen 10:42" has no label, but "SampleUpdated10:42" from OCR has.
  const insideWord = TWO_LETTERS.test(before.charAt(match.index - 1) + match[0].charAt(0));
  const isDistinct = () =>
    patterns(scan.lexicon).distinct.test(match[0]) &&
    !scan.lexicon.endsIn(before.slice(0, match.index), "undoing");
  if (insideWord && !isDistinct()) return undefined;
  // "Vu" and "Seen" are surnames too: after a capitalised word, a label needs a small letter or a colon.
  const surname =
    /^[A-Z][a-z]+ [A-Z]\w+ $/.test(/\S+ \S+ $/.exec(asWritten(scan, from - 24, start))?.[0] ?? "") &&
    scan.lexicon.endsIn(match[0], "alsoName");
  return surname ? undefined : { start: from, end: start };
}

const namesDay = (scan: Scan, { start, end, elapsed }: Finding) =>
  !elapsed && !/\d/.test(scan.text.slice(start, end)) && !scan.lexicon.is(scan.text.slice(start, end), "now");

/** "2026-07-08 at 10:42" and "yesterday, 10:42" are one moment; "5 min ago 09:00" is two. */
function continues(scan: Scan, first: Finding, second: Finding): boolean {
  const gap = scan.text.slice(first.end, second.start);
  if (first.kind === "clock" && second.kind === "date") return scan.lexicon.is(gap.slice(1), "onDate");
  const day = first.kind === "date" || (first.kind === "relative" && namesDay(scan, first));
  if (!day || second.kind !== "clock") return false;
  if (patterns(scan.lexicon).link.test(gap)) return true;
  // A weekday may follow a date whose month is spelled as in English, and was read without its language.
  const word = /^[.,]{1,2} ([^\s\d]{3,15}) $/.exec(gap)?.[1];
  return (
    word !== undefined && /[a-z]{3}/.test(scan.text.slice(first.start, first.end)) && isWeekday(scan, word)
  );
}

/** Marks the sorted findings that a label calls changing, and lets a time share its date's fate. */
export function applyLabels(scan: Scan): void {
  let previous: Finding | undefined;
  for (const finding of scan.findings) {
    if (previous && continues(scan, previous, finding)) {
      if (previous.label) finding.label = previous.label;
      if (finding.kind === "clock") finding.volatile = previous.volatile;
    } else if (!["count", "progress", "scrap"].includes(finding.kind)) {
      const label = labelBefore(scan, finding);
      if (label) finding.label = label;
    }
    const after = finding.label ? "" : textAfter(scan, finding.end);
    const suffix = after !== "" && patterns(scan.lexicon).after.exec(after);
    if (suffix) {
      finding.label = { start: finding.end, end: finding.end + suffix[0].length };
      if (previous && continues(scan, previous, finding)) previous.label = finding.label;
    }
    previous = finding;
  }
  for (const finding of scan.findings) if (finding.label) finding.volatile = true;
}

/** Whether a column header or field name, such as "Last seen" or "updated_at", says that its time changes. */
export function isChangingLabel(label: string, options: Pick<Options, "locale"> = {}): boolean {
  const { text } = fold(label.replaceAll("_", " "));
  return patterns(lexiconFor(options.locale, text)).whole.test(`${text.replace(/ ?:$/, "")}:`);
}
