import { END, pattern, perLexicon, START } from "./lexicon";
import { closesPart, collect, isNamed, opensPart, type Scan } from "./scan";

const HOUR = "(?:2[0-4]|[01]?\\d)";
const MINUTE = "[0-5]\\d";
const HALF = `[ap](?:\\. m\\.?|m)${END}`;
const ZONE = `(?:z${END}|\\s?\\+\\d\\d:?\\d\\d| (?:utc|gmt|[ecmp][sd]?t|ces?t|mes?z|bst|jst|brt)${END}(?:[-+]\\d\\d?(?::?\\d\\d)?)?)`;
const SECONDS = `:${MINUTE}(?:[.,]\\d{1,9})?(?:-\\d\\d:?00(?!:))?`;
const OPEN = "(?<!\\d|\\d[:.])";

const patterns = perLexicon(({ words }) => ({
  // The second way in is a time that OCR joined to the date before it.
  colon: pattern(
    `(?:${words("halfOfDay")} )?(?:${OPEN}|(?<=[-/.]\\d\\d|20\\d\\d))${HOUR}:${MINUTE}(?:${SECONDS})?` +
      `(?!\\d|:[\\da-f])(?: ${HALF}| ${words("oClock")}${END}|\\s?h${END})?${ZONE}?`,
  ),
  worded: pattern(
    `${OPEN}(?:(?:1[0-2]|0?[1-9])(?:\\.${MINUTE})? ${HALF}|${HOUR}(?:\\.${MINUTE})? ${words("oClock")}${END}|` +
      `${START}${HOUR} h ${MINUTE}(?![\\da-z]|\\s?m(?:in)?\\b))|` +
      `(?:${words("halfOfDay")} )?(?<!\\d)${HOUR} (?:時(?!間)|[点點](?= \\d|半|整)|시(?![가-힣]))(?: [0-5]?\\d [分분](?: [0-5]?\\d [秒초])?|半)?`,
  ),
  bare: pattern(`${OPEN}${HOUR}(?:\\.${MINUTE}(?:\\.${MINUTE})?|h${END})(?![\\d%]|[.,]\\d)`),
  introduced: pattern(
    `${START}(?:${words("changing")}|${words("day", "yesterday")}|${words("atClock")}|\\d{4}),? :? (?:${words("link")} )?$`,
    "",
  ),
}));

/** What OCR leaves of a clock that a crop cut in two. */
const SCRAP = /(?<![\w:.\u3040-\u9fff]):[0-5]\d(?![\d:])(?: ?[ap]m\b)?/g;

export function findClocks(scan: Scan): void {
  const { colon, worded, bare, introduced } = patterns(scan.lexicon);
  if (scan.text.includes(":")) {
    collect(
      scan,
      colon,
      (hit) => !/\b[\da-f]{2}: ?$/.test(hit.before) && !scan.lexicon.endsIn(hit.before, "ratio") && "clock",
    );
    collect(scan, SCRAP, () => "clock");
  }
  // "Zimmer 3 am Eingang" holds no morning hour.
  collect(scan, worded, (hit) => !(/^\d+ ?[ap]m$/.test(hit.text) && isNamed(scan, hit)) && "clock");
  // 18.38 is a price or a version unless the words before it announce a time, or its language writes times so.
  // No price begins as 09.38 does.
  collect(
    scan,
    bare,
    (hit) =>
      (introduced.test(hit.before) ||
        ((scan.lexicon.dottedClock ? /^\d+\./ : /^0\d\.\d\d$/).test(hit.text) &&
          opensPart(hit) &&
          closesPart(hit))) &&
      !/^ ?(?:[€$£]|[kmg]b\b)/.test(hit.after) &&
      "clock",
  );
}
