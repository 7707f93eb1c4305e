import { countWords, type DateOrder, dateOrder, getLexicon, localesOf, timeWords } from "@flow/locale";
import { anyOf, LETTERS } from "./any-of";
import { type IntlPhrases, NO_PHRASES, phrasesFromIntl } from "./from-intl";

/** Locales come from callers, so the cache of their patterns needs a bound. */
const MAX_CACHED = 128;
/** Text in any script may hold Latin words. */
const LATIN = localesOf("a");
const NOT_LATIN = /[\u0370-\u0e7f\u3040-\ud7af]/;
const EVERY_SCRIPT = "aяαאاअঅก가字";

/** Word boundaries for folded text. Scripts written without spaces have none. */
export const START = `(?<![${LETTERS}])`;
export const END = `(?:(?![${LETTERS}])|(?<![${LETTERS}]))`;
export const TWO_LETTERS = new RegExp(`^[${LETTERS}]{2}`);

type TimeMeaning = Parameters<typeof timeWords.phrases>[0];
type Meaning = TimeMeaning | Parameters<typeof countWords.phrases>[0];

/** The words that one text is read by. */
export interface Lexicon {
  locale: string | undefined;
  /** The locale, or else all those whose letters the text has. */
  locales: readonly string[];
  /** The phrases of these meanings, as a group. */
  words(...meanings: Meaning[]): string;
  /** Whether a folded text is one such phrase, or ends in one that begins a word. */
  is(text: string, meaning: Meaning): boolean;
  endsIn(text: string, meaning: Meaning): boolean;
  fromIntl: IntlPhrases;
  /** Undefined when 07/08 can be read either way. */
  order: DateOrder | undefined;
  /** The locale writes a time as 18.38. */
  dottedClock: boolean;
}

/** Compiles a pattern in which every space is optional, since OCR drops them; `\s` is a space that must be there. */
export const pattern = (source: string, flags = "g") => new RegExp(source.replace(/ \??/g, " ?"), flags);

const isTime = (meaning: Meaning): meaning is TimeMeaning => timeWords.meanings.includes(meaning);

function build(locale: string | undefined, written: readonly string[]): Lexicon {
  const groups = new Map<string, string>();
  // Patterns compile faster without the phrases of scripts that the text does not have.
  const canOccur = (phrase: string) =>
    !NOT_LATIN.test(phrase) || (written !== LATIN && localesOf(phrase).every((it) => written.includes(it)));
  const words = (...meanings: Meaning[]) => {
    const list = () =>
      meanings.flatMap((it) => (isTime(it) ? timeWords.phrases(it, locale) : countWords.phrases(it, locale)));
    const group = groups.get(meanings.join()) ?? anyOf(list().filter(canOccur));
    groups.set(meanings.join(), group);
    return group;
  };
  const tests = new Map<string, RegExp>();
  const test = (opening: string) => (text: string, meaning: Meaning) => {
    const regex = tests.get(opening + meaning) ?? pattern(`${opening}${words(meaning)} $`, "");
    tests.set(opening + meaning, regex);
    return regex.test(text);
  };
  const lookups = { words, is: test("^"), endsIn: test(START) };
  if (locale === undefined)
    return {
      locale,
      locales: written,
      ...lookups,
      fromIntl: NO_PHRASES,
      order: undefined,
      dottedClock: false,
    };
  const order = dateOrder(locale);
  const english = /^en\b/i.test(locale);
  const clock = english ? "" : new Date(0).toLocaleTimeString(locale, { timeStyle: "short", hour12: false });
  const fromIntl = english ? NO_PHRASES : phrasesFromIntl(locale);
  return {
    locale,
    locales: english ? [] : [locale],
    ...lookups,
    fromIntl,
    order,
    dottedClock: /^\d+\.\d+$/.test(clock),
  };
}

/** A text in several scripts is read with all words, so that there are few lexicons to compile. */
function localesFor(folded: string): string[] {
  const first = NOT_LATIN.exec(folded)?.[0] ?? "";
  const locales = localesOf(`a${folded}`);
  return locales.length === localesOf(`a${first}`).length ? locales : localesOf(EVERY_SCRIPT);
}

const lexicons = new Map<string, Lexicon>();
let builtFrom = getLexicon();

export function lexiconFor(locale: string | undefined, folded: string): Lexicon {
  if (builtFrom !== getLexicon() || lexicons.size >= MAX_CACHED) lexicons.clear();
  builtFrom = getLexicon();
  const written = NOT_LATIN.test(folded) ? localesFor(folded) : LATIN;
  const key = `${locale}:${written.slice(LATIN.length).join()}`;
  const lexicon = lexicons.get(key) ?? build(locale, written);
  lexicons.set(key, lexicon);
  return lexicon;
}

/** Builds a module's patterns on first use, once for each lexicon. */
export function perLexicon<T>(make: (lexicon: Lexicon) => T): (lexicon: Lexicon) => T {
  const made = new WeakMap<Lexicon, T>();
  return (lexicon) => {
    const value = made.get(lexicon) ?? make(lexicon);
    made.set(lexicon, value);
    return value;
  };
}
