import { fold } from "@flow/locale";
import { type Dated, takeDates, withGuessedMonths } from "./dates";
import { normalise } from "./normalise";
import type { TextOptions } from "./reading";
import { mayHideSame } from "./stub";
import { abstain, difference, lacking, match, quote, type Verdict } from "./verdict";

/** A word, or one mark. Marks between digits stay in their number; Chinese and Japanese have no word breaks. */
const TOKEN =
  /[\u3040-\u30ff\u3400-\u9fff]|(?:[^\s!-/:-@[-`{-~·•\u3000-\u30ff\u3400-\u9fff]|(?<=\d)[-.,:/](?=\d)){1,1000}|[^\s|·•]/g;

const tokens = (text: string) => normalise(text).match(TOKEN) ?? [];
export const canonical = (text: string) => tokens(text).join(" ");

const isCapitals = (text: string) => text === text.toUpperCase() && text !== text.toLowerCase();
/** Greek drops its accents in capitals. */
const capitals = (text: string) =>
  canonical(/[\u0370-\u03ff]/.test(text) ? text.toLocaleUpperCase("el") : text.toUpperCase());

/** Capitals lose the difference between ß and ss, or ı and i; small letters keep it. */
function sameWords(a: string, b: string): boolean {
  return canonical(a) === canonical(b) || ((isCapitals(a) || isCapitals(b)) && capitals(a) === capitals(b));
}

export function sameText(a: string, b: string): boolean {
  if (a === b || sameWords(a, b)) return true;
  // Often only the surname is in capitals.
  const [one = [], other = []] = [a, b].map((text) => text.trim().split(/\s+/));
  return one.length === other.length && one.every((word, index) => sameWords(word, other[index] ?? ""));
}

/** "SAMPLE, Jane" for "Jane Sample". It is no proof, since some people write their family name first. */
export function isInverted(a: string, b: string): boolean {
  const turns = (listed: string, spoken: string) => {
    const [family, given, ...rest] = listed.split(/[,،，]/);
    return (
      given !== undefined && rest.length === 0 && !/\d/.test(listed) && sameText(`${given} ${family}`, spoken)
    );
  };
  return turns(a, b) || turns(b, a);
}

function compareDates(recorded: string, live: string, options: TextOptions): Verdict | undefined {
  if (!/\p{Nd}/u.test(recorded) || !/\p{Nd}/u.test(live)) return undefined;
  const [a, b] = [takeDates(recorded, options), takeDates(live, options)];
  const doubt = abstain(`${quote(recorded)} and ${quote(live)} may be the same date`);
  const read = compareDated(a, b, doubt);
  if (read) return read;
  const [one, other] = [withGuessedMonths(recorded, b), withGuessedMonths(live, a)];
  const isGuessed = one !== recorded || other !== live;
  return isGuessed && compareDated(takeDates(one, options), takeDates(other, options), doubt)
    ? doubt
    : undefined;
}

function compareDated(a: Dated, b: Dated, doubt: Verdict): Verdict | undefined {
  if (a.dates.length === 0 || a.dates.length !== b.dates.length) return undefined;
  const mayAgree = (one: string[], other: string[] = []) =>
    (one.length === 0) !== (other.length === 0) || one.some((date) => other.includes(date));
  if (!a.dates.every((dates, index) => mayAgree(dates, b.dates[index]))) return undefined;
  if (!sameText(a.rest, b.rest)) return mayBeSameWords(a.rest, b.rest);
  return [...a.dates, ...b.dates].every((dates) => dates.length === 1)
    ? match("the dates are equal, in another format")
    : doubt;
}

function mayBeSameWords(recorded: string, live: string): Verdict | undefined {
  const [a = [], b = []] = [recorded, live].map((text) => text.split(/[\s,،，]+/).filter(Boolean));
  if (a.length !== b.length) return undefined;
  if (lacking(a.map(canonical), b.map(canonical)).length === 0)
    return abstain("the same words stand in another order");
  // Capitals are often written without their accents.
  const bare = (words: string[]) => words.map((word) => fold(word.toUpperCase()));
  const unequal = [...lacking(a, b), ...lacking(b, a)];
  return unequal.some(isCapitals) && lacking(bare(a), bare(b)).length === 0
    ? abstain("the words differ only in what capitals may leave out")
    : undefined;
}

/** Arabic and Persian keyboards give other characters for these two letters. */
const asArabic = (text: string) => text.replaceAll("\u06cc", "\u064a").replaceAll("\u06a9", "\u0643");

/** A verdict on two texts that are the same or may be. Undefined when they differ. */
function likeness(recorded: string, live: string, options: TextOptions): Verdict | undefined {
  if (sameText(recorded, live)) return match("the text is equal");
  if (tokens(recorded).join("") === tokens(live).join(""))
    return abstain("the same letters form other words");
  if (/[\u06cc\u06a9]/.test(recorded + live) && sameText(asArabic(recorded), asArabic(live)))
    return abstain("the words differ only in the Arabic and Persian forms of a letter");
  if (mayHideSame(recorded, live))
    return abstain(`${quote(recorded)} and ${quote(live)} agree as far as they are shown`);
  return compareDates(recorded, live, options) ?? mayBeSameWords(recorded, live);
}

const wordsOf = (text: string) => normalise(text).split(" ").filter(Boolean);

export const compareText = (recorded: string, live: string, options: TextOptions): Verdict =>
  likeness(recorded, live, options) ?? difference(wordsOf(recorded), wordsOf(live));
