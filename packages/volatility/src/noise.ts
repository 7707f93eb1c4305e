import { perLexicon } from "./lexicon";
import { asWritten, collect, type Hit, type Scan } from "./scan";

const UUID = /(?<![\da-f])[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}(?![\da-f])/g;
const ADDRESS = /(?<![\w.+-])[\w.+-]{1,64}@[a-z\d-]{1,63}\.[a-z]{2}/g;
const WEB_TOKEN = /(?<![\w-])eyj[\w-]{8,4096}(?:\.[\w-]{0,4096}){0,2}/g;
const LONG_RUN = /(?<![\w+-])[\w+-]{16,4096}={0,2}/g;
const SHORT_HASH = /(?<![\w#-])[\da-f]{12,15}(?![\w-])/g;
/** A time in ten characters, then sixteen random ones, from an alphabet without I, L, O and U. */
const ULID = /^(?:[a-z]{1,12}_)?(?:0[\dA-HJKMNP-TV-Z]{25}|0[\da-hjkmnp-tv-z]{25})$/;
/** Random text changes between digits, capitals and small letters at about every other character. */
const MIN_SWITCH_RATE = 0.4;
/** Enough for a long text that is mostly not words. */
const MIN_LONG_SWITCH_RATE = 0.28;
/** Fewer changes than this leave an account number such as DE89370400440532013000. */
const MIN_HEX_SWITCHES = 4;

/** A line whose spaces OCR dropped changes less often than this, and a random id more. */
const MAX_SENTENCE_SWITCHES = 8;
/** No character takes this share of a random text, as it does of an encoded name. */
const REPEATED = 0.28;
const CODE = /(?<![\w.])[a-z\d][\w.]{11,200}/g;

const patterns = perLexicon(({ words }) => ({
  labelled: new RegExp(
    `(?<=\\b${words("tokenLabel").replaceAll(" ", "[ _-]?")} ?[:= ] ?)[\\w+/.-]{6,4096}`,
    "g",
  ),
  // "1to10of57", as OCR joins it.
  sentence: new RegExp(`\\d(?=[a-z]{2})${words("of", "to")}\\d`),
}));

function isRepetitive(text: string): boolean {
  const counts = new Map<string, number>();
  for (const character of text) counts.set(character, (counts.get(character) ?? 0) + 1);
  return Math.max(...counts.values()) >= REPEATED * text.length;
}

function switches(text: string): number {
  // A capital followed by small letters is one word, as in text whose spaces OCR dropped.
  return (text.match(/[A-Z][a-z]{2,}|[A-Z]+|[a-z]+|\d+/g)?.length ?? 1) - 1;
}

function looksRandom(scan: Scan, hit: Hit): boolean {
  const written = asWritten(scan, hit.start, hit.end);
  if (/^[\da-f]{24}$/.test(written) && /[a-f]/.test(written) && /\d/.test(written)) return true;
  if (/^(?:0x)?[\da-f]+$/.test(hit.text)) return switches(hit.text) >= MIN_HEX_SWITCHES;
  if (/^(?:[sprt]k_(?:live|test)_|gh[pousr]_|xox[abp]-)\w/.test(hit.text)) return true;
  if (ULID.test(written)) return true;
  const isSentence =
    switches(written) <= MAX_SENTENCE_SWITCHES && patterns(scan.lexicon).sentence.test(hit.text);
  if (isSentence || (/^[a-z\d_]+$/.test(written) && isRepetitive(written))) return false;
  if (/^[a-z\d]{20,}$/.test(written)) return switches(written) >= MIN_HEX_SWITCHES;
  const parts = written.split(/[-_]/);
  const rate = switches(written) / written.replace(/^[a-z]+[-_]|=/g, "").length;
  // Dashes and underscores fall anywhere in a random id. In a name they part words, which keep to one case.
  const scrambled = parts.filter((part) => /[a-z][A-Z]|[A-Z]{2}[a-z]/.test(part)).join("");
  const wordy = (written.match(/[A-Z]?[a-z]{3,}/g) ?? []).filter((word) => /[aeiou]/.test(word)).join("");
  const long = parts.some((part) => part.length >= 12) || scrambled.length >= 12;
  if (!long || !/[a-z]/.test(written)) return false;
  return (
    (/\d/.test(written) && rate >= MIN_SWITCH_RATE) ||
    (written.length >= 20 && wordy.length * 2 < written.length && rate >= MIN_LONG_SWITCH_RATE)
  );
}

/** An address names someone, whatever its letters look like, so no rule may read into it. */
export function skipAddresses(scan: Scan): void {
  if (!scan.text.includes("@")) return;
  for (const { 0: address, index } of scan.text.matchAll(ADDRESS))
    scan.taken.fill(1, index, index + address.length);
}

export function findTokens(scan: Scan): void {
  // The shortest token is a label and six characters.
  if (scan.text.length < 10) return;
  collect(scan, UUID, () => "uuid");
  collect(scan, WEB_TOKEN, () => "token");
  collect(scan, LONG_RUN, (hit) => looksRandom(scan, hit) && "token");
  collect(
    scan,
    SHORT_HASH,
    (hit) =>
      !/[A-Z]/.test(asWritten(scan, hit.start, hit.end)) && switches(hit.text) >= MIN_HEX_SWITCHES && "token",
  );
  if (/[a-z]\d|\d[a-z]/.test(scan.text))
    collect(scan, patterns(scan.lexicon).labelled, (hit) => /[a-z]\d|\d[a-z]/.test(hit.text) && "token");
}

/** A long code that is no token names something. The "7PM" and the "3d" in it are chance, so no rule may read into it. */
export function skipCodes(scan: Scan): void {
  for (const { 0: code, index } of scan.text.matchAll(CODE)) {
    const written = asWritten(scan, index, index + code.length);
    const isCode = /^[A-Z\d]+$/.test(written)
      ? !patterns(scan.lexicon).sentence.test(code)
      : written === code && isRepetitive(code);
    if (isCode && switches(written) >= MIN_HEX_SWITCHES) scan.taken.fill(1, index, index + code.length);
  }
}

/** A text without a letter or digit says nothing that could be checked. */
export function findScrap(scan: Scan): void {
  const visible = scan.text.trim();
  if (visible === "" || /[a-z\d]/.test(visible) || /[\p{L}\p{N}]/u.test(visible)) return;
  const start = scan.text.indexOf(visible);
  scan.findings.push({ start, end: start + visible.length, kind: "scrap", volatile: true });
}
