import { plainWords } from "./fold";
import { languageOf } from "./languages";
import { MEANINGS, type Meaning } from "./meanings";

/** Phrases by meaning, then by language. In a phrase, `*` stands for the rest of a word. */
export type Words = { readonly [M in Meaning]?: Readonly<Record<string, readonly string[]>> };

/** How the words in use differ from the built-in ones. It is plain data, so it can be sent to a page. */
export interface Lexicon {
  words?: Words;
  /** False leaves the built-in words out. */
  builtIn?: boolean;
}

/** Far more than a language has for one meaning; it bounds the patterns that are compiled. */
const MAX_PHRASES = 2000;
const MAX_PHRASE_LENGTH = 80;
const MAX_STARS = 2;

let current: Lexicon = {};

const isObject = (value: unknown): value is object =>
  typeof value === "object" && value !== null && !Array.isArray(value);

const isPhrase = (phrase: unknown) =>
  typeof phrase === "string" &&
  phrase.length <= MAX_PHRASE_LENGTH &&
  phrase.split("*").length <= MAX_STARS + 1 &&
  plainWords(phrase) !== "";

function check(words: unknown): void {
  if (!isObject(words)) throw new TypeError('words must be an object such as { write: { cy: ["cadw"] } }');
  for (const [meaning, languages] of Object.entries(words)) {
    if (!MEANINGS.some((known) => known === meaning))
      throw new RangeError(`"${meaning}" is no meaning; the meanings are ${MEANINGS.join(", ")}`);
    if (!isObject(languages)) throw new TypeError(`${meaning} must hold lists of phrases by language`);
    for (const [language, phrases] of Object.entries(languages)) {
      languageOf(language);
      if (!Array.isArray(phrases) || phrases.length > MAX_PHRASES || !phrases.every(isPhrase))
        throw new TypeError(
          `${meaning}.${language} must be a list of up to ${MAX_PHRASES} phrases, each with a letter, ` +
            `up to ${MAX_PHRASE_LENGTH} characters and up to ${MAX_STARS} stars`,
        );
    }
  }
}

/** The lexicon in use. It is the same object until `setLexicon` is called, so it can key a cache. */
export const getLexicon = (): Lexicon => current;

/** Sets the words for the whole process or page, and returns a function that puts the former ones back. */
export function setLexicon({ words = {}, builtIn = true }: Lexicon): () => void {
  check(words);
  const former = current;
  current = { words: JSON.parse(JSON.stringify(words)), builtIn };
  return () => {
    current = former;
  };
}
