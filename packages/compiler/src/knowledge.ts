import type { TextOptions } from "@flow/identity";
import type { Recording } from "@flow/ir";
import { type Pattern, type PatternPart, SECRET_MARK } from "@flow/ir/internal";
import { wordsLocale } from "@flow/locale";
import { classify } from "@flow/volatility";
import { DISTINCTIVE_LENGTH } from "./inputs";
import { GAP, type Known, letters, mentions, patternOf, same, substitute } from "./text";

/** What the demonstration has shown to be data by a given step, as opposed to the application's own wording. */
export interface Knowledge {
  reading: TextOptions;
  /** The values that a run also knows: parameters, and the keys of the records picked so far. */
  holes: readonly Known[];
  /** Values that a run does not know, such as the rest of a row that a parameter selects. */
  gaps: readonly string[];
  /** The data of other records. */
  foreign: readonly string[];
  /** Every demonstrated parameter value, in use yet or not. */
  values: readonly string[];
}

/** When a demonstration's texts were seen, and their language if all of its pages declare the same. */
export function readingOptionsOf({ recordedAt, steps, end }: Recording): TextOptions {
  const views = [...steps.flatMap((step) => step.before ?? []), ...(end ? [end.later] : [])];
  const [lang, ...others] = new Set(views.map((view) => view.lang));
  return { now: new Date(recordedAt), locale: others.length === 0 ? wordsLocale(lang) : undefined };
}

/** The text as a pattern that also fits what another run will see. */
export function loosen(text: string, knowledge: Knowledge, options: { numbers?: boolean } = {}): Pattern {
  const distinctive = (it: Known) => it.text.length >= DISTINCTIVE_LENGTH || same(it.text, text);
  const gaps = [...knowledge.gaps, SECRET_MARK].map((it) => ({ text: it, part: GAP }));
  const parts = substitute<PatternPart>(
    text.replace(/\t/g, " "),
    [...knowledge.holes, ...gaps].filter(distinctive),
  );
  return patternOf(
    parts
      .flatMap((part) => (typeof part === "string" ? withoutVolatile(part, knowledge.reading) : [part]))
      .flatMap((part) => (typeof part === "string" && options.numbers ? withoutNumbers(part) : [part])),
  );
}

function withoutVolatile(text: string, reading: TextOptions): PatternPart[] {
  const parts: PatternPart[] = [];
  let from = 0;
  for (const { start, end } of letters(text) ? classify(text, reading).spans : []) {
    // "Inbox (2)" is "Inbox" on a day with no mail.
    parts.push(text.slice(from, start).replace(/\s*[([]$/, ""), GAP);
    from = /[)\]]/.test(text.charAt(end)) ? end + 1 : end;
  }
  return [...parts, text.slice(from)].filter((part) => part !== "");
}

/** In a message, a word with a digit or an @ is a generated number, an amount or an address. */
function withoutNumbers(text: string): PatternPart[] {
  return text.split(/(\s+)/).map((word) => (/[\p{N}@]/u.test(word) ? GAP : word));
}

/** Whether the words hold another record's data, or a demonstrated value. */
export function holdsData(words: string, knowledge: Knowledge): boolean {
  return [...knowledge.foreign, ...knowledge.values].some(
    (value) => value.length >= DISTINCTIVE_LENGTH && mentions(words, value),
  );
}

/** Whether a URL segment, an id or the like was made from a value, as "jane-sample" is from a name. */
export function isDerived(token: string, knowledge: Knowledge): boolean {
  const values = [...knowledge.holes.map((it) => it.text), ...knowledge.values];
  return values
    .map(letters)
    .some((value) => value.length >= DISTINCTIVE_LENGTH && letters(token).includes(value));
}
