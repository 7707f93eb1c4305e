import { END, pattern, perLexicon, START } from "./lexicon";
import { asWritten, closesPart, collect, type Hit, isCued, isNamed, opensPart, type Scan } from "./scan";

const AMOUNT = "(?<![\\d#]|\\d[-.,:/]|[a-z]-)\\d{1,5}(?:[.,]\\d{1,6})?";
const SIZE = `${AMOUNT} [kmgt]i?[bo]`;

const patterns = perLexicon(({ words }) => {
  const unit = `(?:${words("shortUnit")}|${words("longUnit")}|[nμ]s|[smhdw])`;
  return {
    duration: pattern(`${AMOUNT} ${unit}(?=${END}|${words("remaining")})`),
    short: pattern(`\\d (?:${words("shortUnit")}|[nμ]s)$|[.,]\\d{1,6} s$`, ""),
    percent: pattern(`${AMOUNT} %`),
    moving: pattern(
      `${START}(?:${words("progress")}|[a-z]{3,12}(?:ing|[ae]ndo))(?: usage)? [:(]? $|(?:\\.\\.\\.|[\\]█░]) $`,
      "",
    ),
    moved: pattern(`^ ${words("progress")}${END}`, ""),
    fraction: pattern(
      `${SIZE}(?:/s| (?:/|${words("of")}) ${SIZE})${END}|${START}(?<part>${AMOUNT}) / (?<whole>\\d{1,6})(?![\\w/]|[-.]\\d| ペ)`,
    ),
    waiting: pattern(`^ ${words("waiting")}(?:[^.]{0,30}\\.{3})? $`),
  };
});

/** One of the parts of "2h 15m". */
const isCompound = ({ before, after }: Hit) =>
  /\d ?(?:[dhm]|days?|hours?|hrs?|mins?),? ?$/.test(before) ||
  /^,? ?\d\d? ?(?:[hms]|hours?|hrs?|min\w*|sec\w*)\b/.test(after);

function isDuration(scan: Scan, hit: Hit): boolean {
  if (isCued(scan, hit) || (isCompound(hit) && !isNamed(scan, hit))) return true;
  // "Ward 3h", "Last 7 days", "3M", "the 1990s", "every 8 hours" and a year in Japanese measure nothing.
  if (isNamed(scan, hit) || /[a-z]$/.test(hit.before) || scan.lexicon.endsIn(hit.before, "every"))
    return false;
  if (
    /^(?:\d+ ?[A-Z]|\d{1,3}0s|\d{4} ?年)$/.test(asWritten(scan, hit.start, hit.end)) &&
    !/^[1-6]0s$/.test(hit.text)
  )
    return false;
  if (opensPart(hit) && closesPart(hit)) return true;
  if (/\bin $/.test(hit.before) && /\d ?s$/.test(hit.text)) return true;
  // "24 hour clinic" and "15 min consultation" describe the noun after them.
  const describes = /^[ -]?[a-z\u3040-\u9fff]/.test(hit.after) && !hit.text.endsWith("s");
  return patterns(scan.lexicon).short.test(hit.text) && !describes;
}

/** A timer that has run past the hours or minutes of a clock. */
const TIMER = /(?<![\w:.])\d{2,4}:[0-5]\d(?::[0-5]\d)?(?![\w:])/g;

export function findDurations(scan: Scan): void {
  collect(scan, TIMER, (hit) => (isCued(scan, hit) || hit.text === scan.text) && "duration");
  if (!/\d ?[^\d -@]/.test(scan.text)) return;
  collect(scan, patterns(scan.lexicon).duration, (hit) => isDuration(scan, hit) && "duration");
}

export function findProgress(scan: Scan): void {
  const { percent, moving, moved, fraction } = patterns(scan.lexicon);
  if (!/%|\/|\d ?[kmgt]i?[bo]/.test(scan.text)) return;
  // "Lidocaine 2%" and "100% cotton" are names.
  collect(scan, percent, (hit) => {
    const alone = opensPart(hit) && closesPart(hit);
    return (alone || moving.test(hit.before) || moved.test(hit.after) || isCued(scan, hit)) && "progress";
  });
  collect(scan, fraction, (hit) => {
    const { part, whole } = hit.groups;
    if (part === undefined) return "progress";
    const reference = /^0\d/.test(part) || /^(?:19|20)\d\d$/.test(whole ?? "") || isNamed(scan, hit);
    return !reference && Number(part) <= Number(whole) && "progress";
  });
}

export function findWaiting(scan: Scan): void {
  collect(scan, patterns(scan.lexicon).waiting, () => "progress");
}
