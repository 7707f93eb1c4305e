import { timeWords } from "@flow/locale";
import { END, type Lexicon, pattern, perLexicon, START, TWO_LETTERS } from "./lexicon";
import {
  asWritten,
  closesPart,
  collect,
  type Hit,
  hitAt,
  isCued,
  lengthOf,
  opensPart,
  type Scan,
  textAfter,
  writtenBefore,
} from "./scan";
import type { Finding } from "./types";

/** "2 days, 3 hours and 5 minutes ago" is as long as it gets. */
const MAX_PARTS = 3;
/** Longer phrases are not spelled by chance. */
const MAX_NAME_LENGTH = 14;

const leadOf = ({ words }: Lexicon) => words("agoBefore", "aheadBefore");
const trailOf = ({ words }: Lexicon) => `(?!${words("falseFriend")})${words("agoAfter", "aheadAfter")}`;

/** What every text is searched for. The other patterns are built only for a text that gets as far as needing them. */
const signs = perLexicon((lexicon) => {
  const { words, fromIntl } = lexicon;
  const [lead, trail] = [leadOf(lexicon), trailOf(lexicon)];
  return {
    worded: pattern(`${START}${lead}\\s|^${lead}|${trail}${END}|${words("unitAgo")}$`, ""),
    instants: pattern(`(?<!\\d)(?:${words("instant")}|${fromIntl.past})${END}`),
    ahead: pattern(`(?<!\\d)${fromIntl.ahead}${END}`),
    days: pattern(`(?:${words("day", "yesterday")}|${fromIntl.days})${END}(?!')`),
    beside: pattern(words("nearby", "coming"), ""),
    weekday: pattern(`(?=[a-z-]{5})${words("weekday")}${END}(?!'|[.,]? \\d\\d?(?![\\d:])|[.,]? [a-z])`),
  };
});

// Small patterns, joined in code: one pattern for the whole phrase takes V8 a tenth of a second to compile.
const offsets = perLexicon((lexicon) => {
  const { words } = lexicon;
  const [lead, trail] = [leadOf(lexicon), trailOf(lexicon)];
  const number = "(?<!\\d|\\d[.,:/])\\d{1,3}(?:[.,]\\d)?\\+?";
  const unit = words("shortUnit", "longUnit", "unitAgo");
  const part = `(?:${number}|${words("amount")}) (?:${unit}|(?<=\\d )[smhdwyatuv])(?=${END}|${trail})\\.?`;
  return {
    part: pattern(part),
    bareUnit: pattern(`${START}${unit}(?:\\s${words("amount")})?${END}`),
    nextPart: pattern(`^,? (?:${words("and")} )?(?=\\d)${part}`, ""),
    roughly: pattern(`(?:${words("roughly")}|[<>~]) $`, ""),
    roughlyAfter: pattern(`^\\s${words("roughly")}(?= (?:$|[|·•)]))`, ""),
    lead: pattern(`${lead} $`, ""),
    trail: pattern(`^ ${trail}${END}`, ""),
    unitAgo: pattern(`${words("unitAgo")}$`, ""),
    past: pattern(`^(?:${words("roughly")} )?${words("agoBefore")}|${words("agoAfter", "unitAgo")}$`, ""),
    within: pattern(`^${words("within")}|${words("within")}$`, ""),
  };
});

const periods = perLexicon(({ words }) => {
  const [period, beside] = [words("shortUnit", "longUnit", "weekday"), words("nearby", "coming")];
  return pattern(`(?:${words("article")} )?(?:${beside}'? ${period}|${period}\\.? ${beside})${END}\\.?(?!')`);
});

const namedDays = perLexicon(({ words }) => ({
  coming: pattern(words("coming"), ""),
  beforeTime: pattern(
    `^,? (?:${words("link", "atClock")} )?${words("halfOfDay")}? \\d\\d?(?:[:.h時]| [ap]m| ${words("oClock")}| h)`,
    "",
  ),
}));

const isEnglishUnit = (word: string) =>
  timeWords.is(word, "longUnit", "en") || timeWords.is(word, "shortUnit", "en");

/** "Flat 3h 5 min ago", "Built in 3D" and "Around the World in 80 Days" hold names, not amounts. */
function holdsName(scan: Scan, hit: Hit): boolean {
  const written = asWritten(scan, hit.start, hit.end);
  if (
    /^\d+ ?(?:[A-Za][ ,]+\d|[a-z][ ,]+\d+ ?[a-z]{2,} )/.test(written) ||
    /^[Ii]n \d+ ?[A-Za]$/.test(written)
  )
    return true;
  // English gives a unit a capital only in a title.
  const [, lead = "", unit = ""] = /^(\w+) \w+ ([A-Z][a-z]{2,})$/.exec(written) ?? [];
  return unit !== "" && !opensPart(hit) && timeWords.is(lead, "aheadBefore", "en") && isEnglishUnit(unit);
}

/** A word that starts inside another is none, unless OCR dropped the space after a label or before a capital. */
const startsWord = (scan: Scan, hit: Hit) =>
  !TWO_LETTERS.test(hit.before.slice(-1) + hit.text.charAt(0)) ||
  isCued(scan, hit) ||
  /^[a-z][A-Z]/.test(asWritten(scan, hit.start - 1, hit.start + 1));

/** The last column of a row read as one line. "Hoy" and "Morgen" are left out: they are surnames too. */
function endsRow(scan: Scan, hit: Hit): boolean {
  if (/\d\)? $/.test(hit.before)) return true;
  if (!scan.lexicon.is(hit.text, "neverName")) return false;
  const name = /[A-Z]\S* +[A-Z]\S* +$/.test(writtenBefore(scan, hit));
  return (
    scan.lexicon.is(hit.text, "yesterday") || (name && /[a-z]$/.test(asWritten(scan, hit.start, hit.end)))
  );
}

/** Grows a first amount and unit into the whole phrase, if it is one: "about [2 days], 3 hours ago". */
function offsetAround(scan: Scan, first: Hit): Omit<Finding, "volatile"> | undefined {
  const { nextPart, roughly, roughlyAfter, lead, trail, unitAgo, past } = offsets(scan.lexicon);
  let { end } = first;
  for (let parts = 1; parts < MAX_PARTS && /^\D{0,6}\d/.test(textAfter(scan, end)); parts++) {
    end += lengthOf(nextPart, textAfter(scan, end));
  }
  const back = (regex: RegExp, skip: number) =>
    skip + lengthOf(regex, first.before.slice(0, first.before.length - skip));
  const hedges = [back(roughly, back(roughly, 0)), back(roughly, 0), 0];
  const after = lengthOf(trail, textAfter(scan, end));
  // A word can be a hedge in one language and lead in another, as "over" does. A hedge may also stand outside.
  const led = hedges.flatMap((skip) =>
    back(lead, skip) > skip ? [back(roughly, back(lead, skip)), back(lead, skip)] : [],
  );
  const tail = after || lengthOf(roughlyAfter, textAfter(scan, end));
  // The longest phrase first; "Robin 5 min ago" and "Hanover 5 min ago" fall back to the amount.
  const phrase = (after > 0 || unitAgo.test(first.text) ? hedges : led)
    .map((reach) => hitAt(scan, first.start - reach, end + tail))
    .find((hit) => startsWord(scan, hit) && !holdsName(scan, hit) && isPhrase(scan, hit));
  if (!phrase) return undefined;
  return {
    start: phrase.start,
    end: phrase.end,
    kind: "relative",
    ...(past.test(phrase.text) && { elapsed: true }),
  };
}

/** "Over 65 years" is an age, though "over" is Dutch for "in". */
function isEnglishLength(text: string): boolean {
  if (!/^[a-z]/.test(text)) return false;
  return isEnglishUnit(/[a-z]*$/.exec(text)?.[0] ?? "") && timeWords.opens(text, "roughly", "en");
}

/** Short words of many languages spell names too. Without a digit, only a sentence's capital is allowed. */
function isPhrase(scan: Scan, hit: Hit): boolean {
  if (isEnglishLength(hit.text)) return false;
  // In a sentence, "within 30 days" is a term that stays as it is.
  if (offsets(scan.lexicon).within.test(hit.text) && (scan.caption || !opensPart(hit) || !closesPart(hit)))
    return false;
  if (/\d/.test(hit.text) || hit.text.length > MAX_NAME_LENGTH) return true;
  const written = asWritten(scan, hit.start, hit.end);
  return (
    !/^\p{Lu}\p{Ll}*(?: \p{Lu}\p{Ll}*)*$/u.test(written) ||
    (timeWords.opens(written, "amount", "en") && timeWords.has(written, "agoAfter", "en"))
  );
}

/** Many languages leave the "one" out: "minutę temu". Such a phrase must stand for a value. */
function bareOffset(scan: Scan, unit: Hit): Omit<Finding, "volatile"> | false {
  const span = unit.text.length > 1 && offsetAround(scan, unit);
  if (!span) return false;
  const hit = hitAt(scan, span.start, span.end);
  const apart = hit.text.includes(" ") && closesPart(hit);
  return apart && (opensPart(hit) || isCued(scan, hit) || /\d $/.test(hit.before)) && span;
}

/** Whether a named day or period stands for a value, and is not a part of a heading or a name. */
function isValue(scan: Scan, hit: Hit): boolean {
  if (!startsWord(scan, hit)) return false;
  if (namedDays(scan.lexicon).beforeTime.test(hit.after))
    return opensPart(hit) || !scan.lexicon.is(hit.text, "alsoName") || isCued(scan, hit);
  if (isCued(scan, hit) && !/^[\u3040-\u9fff]/.test(hit.after)) return true;
  return (
    !scan.caption && closesPart(hit) && ((opensPart(hit) && !/, ?$/.test(hit.before)) || endsRow(scan, hit))
  );
}

/** "Next month", alone and with a capital, turns a calendar. Libraries write the time as "next month". */
const isTurner = (scan: Scan, hit: Hit) =>
  /^[^\p{L}\p{N}]*\p{Lu}/u.test(scan.source) &&
  !/[\p{L}\p{N}]/u.test(hit.before + hit.after) &&
  namedDays(scan.lexicon).coming.test(hit.text);

export function findRelativeTimes(scan: Scan): void {
  const { worded, instants, ahead, days, beside } = signs(scan.lexicon);
  const hasWord = worded.test(scan.text);
  if (hasWord || /\d ?[^\d -@]/.test(scan.text))
    collect(scan, offsets(scan.lexicon).part, (hit) => offsetAround(scan, hit));
  collect(
    scan,
    instants,
    (hit) =>
      (startsWord(scan, hit) || (!hit.text.includes(" ") && timeWords.is(hit.text, "instant", "en"))) && {
        start: hit.start,
        end: hit.end,
        kind: "relative",
        elapsed: true,
      },
  );
  collect(scan, ahead, (hit) => startsWord(scan, hit) && "relative");
  if (beside.test(scan.text))
    collect(
      scan,
      periods(scan.lexicon),
      (hit) =>
        isValue(scan, hit) &&
        !isTurner(scan, hit) &&
        !/^\p{Lu}\p{Ll}+$/u.test(asWritten(scan, hit.start, hit.end)) &&
        "relative",
    );
  if (hasWord) collect(scan, offsets(scan.lexicon).bareUnit, (hit) => bareOffset(scan, hit));
  // A weekday alone is a heading or a name; "Updated Monday" is a day within this week.
  if (/[a-z]{5}/.test(scan.text)) {
    collect(
      scan,
      signs(scan.lexicon).weekday,
      (hit) =>
        !/\d{4}/.test(hit.after) && hit.text.length > 4 && isCued(scan, { ...hit, after: "" }) && "relative",
    );
  }
  collect(scan, days, (hit) => isValue(scan, hit) && !isTurner(scan, hit) && "relative");
}
