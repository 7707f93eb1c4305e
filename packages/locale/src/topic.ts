import { plainWords } from "./fold";
import { languageOf } from "./languages";
import { getLexicon, type Lexicon } from "./lexicon";
import type { Meaning } from "./meanings";

/** Built-in phrases by meaning and language, with commas between them. */
export type TopicWords<M extends Meaning> = Readonly<Record<M, Readonly<Record<string, string>>>>;

/** One part of the lexicon. A `locale` narrows it to that language and English; without one, all count. */
export interface Topic<M extends Meaning> {
  meanings: readonly string[];
  /** The first phrase of this meaning that stands in the text, folded. */
  find(text: string, meaning: M, locale?: string): string | undefined;
  has(text: string, meaning: M, locale?: string): boolean;
  /** Whether the text, apart from its punctuation, is one such phrase. */
  is(text: string, meaning: M, locale?: string): boolean;
  /** Whether the text begins with one. */
  opens(text: string, meaning: M, locale?: string): boolean;
  /** The phrases as they are written in the lexicon. */
  phrases(meaning: M, locale?: string): string[];
}

/** Thai, Chinese, Japanese and Korean, whose words need no space to end. */
const UNSPACED = "\\u0e00-\\u0e7f\\u3040-\\ud7af";
const IS_UNSPACED = /[\u0e00-\u0e7f\u3040-\ud7af]/;
/** A private character, which keeps the place of a star while punctuation goes. */
const STAR = "\ue000";
const REST_OF_WORD = "[^ ]{0,24}";

/** A space in a phrase is optional: "sign in" is also "signin". */
const sourceOf = (phrase: string) =>
  plainWords(phrase.replaceAll("*", STAR)).replaceAll(" ", " ?").replaceAll(STAR, REST_OF_WORD);

const anyOf = (phrases: string[]) =>
  `(?:${
    phrases
      .toSorted((a, b) => b.length - a.length)
      .map(sourceOf)
      .join("|") || "(?!)"
  })`;

function compile(phrases: string[], place: "within" | "whole" | "start"): RegExp {
  if (place === "whole") return new RegExp(`^${anyOf(phrases)}$`);
  const spaced = anyOf(phrases.filter((phrase) => !IS_UNSPACED.test(phrase)));
  const unspaced = anyOf(phrases.filter((phrase) => IS_UNSPACED.test(phrase)));
  const letter = `[^ \\d${UNSPACED}]`;
  return new RegExp(`${place === "start" ? "^" : ""}(?:(?<!${letter})${spaced}(?!${letter})|${unspaced})`);
}

/** Languages come from pages, so the patterns that are kept need a bound. */
const MAX_PATTERNS = 1000;

export function topic<M extends Meaning>(builtIn: TopicWords<M>): Topic<M> {
  const patterns = new Map<string, RegExp>();
  let compiledFor: Lexicon | undefined;

  function phrases(meaning: M, locale?: string): string[] {
    if (!Object.hasOwn(builtIn, meaning))
      throw new RangeError(`"${meaning}" is none of these meanings: ${Object.keys(builtIn).join(", ")}`);
    const lexicon = getLexicon();
    const counts = (language: string) =>
      locale === undefined || language === "en" || language === languageOf(locale);
    const own = Object.entries(lexicon.builtIn === false ? {} : builtIn[meaning]);
    const added = Object.entries<readonly string[]>(lexicon.words?.[meaning] ?? {});
    return [
      ...new Set([
        ...own.flatMap(([language, list]) => (counts(language) ? list.split(/,\s+/) : [])),
        ...added.flatMap(([language, list]) => (counts(languageOf(language)) ? list : [])),
      ]),
    ];
  }

  function search(place: "within" | "whole" | "start", text: string, meaning: M, locale?: string) {
    if (compiledFor !== getLexicon() || patterns.size > MAX_PATTERNS) patterns.clear();
    compiledFor = getLexicon();
    const key = `${place} ${meaning} ${locale ?? ""}`;
    const pattern = patterns.get(key) ?? compile(phrases(meaning, locale), place);
    patterns.set(key, pattern);
    return pattern.exec(plainWords(text))?.[0];
  }

  return {
    meanings: Object.keys(builtIn),
    find: (...query) => search("within", ...query),
    has: (...query) => search("within", ...query) !== undefined,
    is: (...query) => search("whole", ...query) !== undefined,
    opens: (...query) => search("start", ...query) !== undefined,
    phrases,
  };
}
