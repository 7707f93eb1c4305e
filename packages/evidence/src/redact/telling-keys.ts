import { fold, getLexicon, type Lexicon, privacyWords } from "@flow/locale";
import { memoise } from "./memo";
import { allMatches, digitsOf, WORD_CHARS } from "./spans";

/**
 * Under a "credential" any word is sensitive, even in prose. "personal" data holds a digit or an @ there.
 * A "vague" key is as often a name or a row id ("Account: Savings"), so its value must be a long number.
 */
export type KeyKind = "credential" | "personal" | "vague";

/** Words after a term that still name the value itself, unlike those of `email_verified` or `pin_attempts`. */
const SUFFIXES = `number|num|no\\.?|nr|#|id|code|address|hash|value|on|confirm(?:ation)?|again|home|work
  |\\d(?=[:="]|$)`;

const expand = (terms: string) => terms.replace(/\n\s*/g, "").replaceAll(" ", "[ _.-]?");

/** Phrases of the lexicon, with their accents and without. A word may begin earlier than a phrase with a star. */
function anyOf(...meanings: Parameters<typeof privacyWords.phrases>[0][]): string {
  const phrases = meanings.flatMap((it) => privacyWords.phrases(it)).flatMap((it) => [it, fold(it)]);
  const sources = [...new Set(phrases)]
    .toSorted((a, b) => b.length - a.length)
    .map((it) =>
      it
        .replace(/[$()+.?[\\\]^{|}]/g, "\\$&")
        .replace(/^\*/, "")
        .replaceAll("*", `[${WORD_CHARS}]{0,24}`),
    );
  return sources.join("|") || "(?!)";
}

let terms: { lexicon: Lexicon; pattern: RegExp } | undefined;

function termPattern(): RegExp {
  const lexicon = getLexicon();
  if (terms?.lexicon === lexicon) return terms.pattern;
  const kinds = `(${anyOf("credential", "oneTimeCode")})|(${anyOf("personal")})|${anyOf("maybePersonal")}`;
  terms = { lexicon, pattern: new RegExp(expand(`(?:${kinds})(?: (?:${SUFFIXES})){0,2}(?![a-z])`), "gi") };
  return terms.pattern;
}

/** A term this long is meant even as the end of a word, as in "Benutzerpasswort". */
const COMPOUND_PART = 8;

/** Each telling term in a text, with where it ends. */
export function* findTerms(text: string): Generator<{ kind: KeyKind; end: number }> {
  for (const match of allMatches(termPattern(), text)) {
    const joint = text.slice(Math.max(0, match.index - 1), match.index + 1);
    const insideWord =
      match.index > 0 && /^(?:[A-Za-z][a-z]|[A-Z]{2})/.test(joint) && match[0].length < COMPOUND_PART;
    if (insideWord) continue;
    yield {
      kind: match[1] ? "credential" : match[2] ? "personal" : "vague",
      end: match.index + match[0].length,
    };
  }
}

/** A longer key is a sentence. */
const MAX_KEY_LENGTH = 200;

/** What may follow the term in a label: `PIN (4 digits) *:`, `Phone of the patient`. */
const LABEL_END = /^(?:[\s.:*?\])]*$|\s*\(|[ _](?:of|for)[ _])/i;

export const kindOfKey = memoise((key): KeyKind | undefined => {
  if (key.length > MAX_KEY_LENGTH) return undefined;
  for (const { kind, end } of findTerms(key)) if (LABEL_END.test(key.slice(end))) return kind;
  return undefined;
});

/** Says that there is no value, or that it is hidden already. */
const NO_VALUE = /^(?:[\s\-–—•*…]*|null|none|n\/a|unknown|true|false|yes|no|\[[a-z -]+\])$/i;
const PRICE_OR_DATE = /^\D{0,4}[\d,]+\.\d\d$|^\d{4}-\d\d-\d\d/;
const LONG_NUMBER = 6;

export function isSensitive(kind: KeyKind, value: string): boolean {
  if (NO_VALUE.test(value)) return false;
  return kind !== "vague" || (digitsOf(value).length >= LONG_NUMBER && !PRICE_OR_DATE.test(value));
}
