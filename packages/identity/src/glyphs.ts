import { findSpans } from "@flow/volatility";
import { type Evidence, weighEvidence } from "./evidence";
import { roleOf } from "./label-role";
import { ocrWords } from "./ocr";
import type { Field, TextOptions } from "./reading";
import { shapeOf } from "./shape";
import { match, type Verdict } from "./verdict";

const AMBIGUOUS = /[O0oIl1]/;
/** No word that OCR joins to another is longer. */
const MAX_PIECE_LENGTH = 40;

/** Stands in for dates and times, whose format already says that every glyph is a digit. */
const MOMENT = " \u2063moment ";

function wordsOutsideDates(text: string, options: TextOptions): string[] {
  let from = 0;
  const parts = findSpans(text, options)
    .filter(({ kind }) => kind === "date" || kind === "clock")
    .map(({ start, end }) => {
      const part = text.slice(from, start);
      from = end;
      return part;
    });
  return ocrWords([...parts, text.slice(from)].join(MOMENT));
}

function isDoubtful(
  word: string,
  label: string | undefined,
  before: string | undefined,
  after: string | undefined,
): boolean {
  // The domain of an address is shared; the part before it names the record.
  if (/^[^@]+@./.test(word)) return AMBIGUOUS.test(word.slice(0, word.indexOf("@")));
  if (!AMBIGUOUS.test(word)) return false;
  const labels = [roleOf(label), roleOf(before)];
  if (!/\d/.test(word))
    return (
      labels[0] === "identifier" || (labels[1] === "identifier" && /^[A-Z-]+$/.test(word) && !roleOf(word))
    );
  if (/^\d{1,3}$/.test(word)) {
    // A short number is a count or an age, unless a label or the piece beside it makes it an identifier.
    const piece = /\d$|^[A-Z]{1,4}$/.test(before ?? "") || /^\d/.test(after ?? "");
    return piece || labels.some((role) => role === "identifier" || role === "entity" || role === "position");
  }
  return shapeOf(word) !== "quantity" || /^\d+[a-z]$/i.test(word);
}

/** Whether a word is only the other reading's harmless words run together, as "SampleP7" is. */
function isJoined(word: string, harmless: ReadonlySet<string>): boolean {
  const text = word.toLowerCase();
  if (harmless.has(text)) return false;
  for (let start = 0; start < text.length; ) {
    let end = Math.min(text.length, start + MAX_PIECE_LENGTH);
    while (end > start && !harmless.has(text.slice(start, end))) end--;
    if (end === start) return false;
    start = end;
  }
  return true;
}

/** The identifiers in `fields` that hold a glyph which OCR reads as another with full confidence. */
export function doubtfulIdentifiers(
  fields: readonly Field[],
  other: readonly Field[],
  options: TextOptions,
): string[] {
  const harmless = new Set(
    other
      .flatMap(({ text }) => ocrWords(text))
      .filter((word) => word.length > 2 || !AMBIGUOUS.test(word))
      .filter((word) => !/^\d{3}$/.test(word) || !AMBIGUOUS.test(word))
      .map((word) => word.toLowerCase()),
  );
  return fields.flatMap(({ text, label }) => {
    const words = wordsOutsideDates(text, options);
    return words.filter(
      (word, index) =>
        word !== MOMENT.trim() &&
        isDoubtful(word, label, words[index - 1], words[index + 1]) &&
        !isJoined(word, harmless),
    );
  });
}

/** Whether a text that OCR read as wanted can be believed: each look-alike glyph of an identifier needs evidence. */
export function confirmGlyphs(field: Field, options: TextOptions & Evidence = {}): Verdict {
  return weighEvidence(match("the text is equal"), doubtfulIdentifiers([field], [field], options), options);
}
