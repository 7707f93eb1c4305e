import { abstain, mismatch, quote, type Verdict } from "./verdict";

const WORD = /[\p{L}\p{N}@._-]{1,1000}/gu;
const isMixed = (word: string) => /\p{Ll}/u.test(word) && /\p{Lu}/u.test(word);
const isCapitals = (word: string) => !/\p{Ll}/u.test(word);
/** "McDonald", "al-Amin" and "SMITH-Jones" are written as names are; "aBxQ" is not. */
const isNameLike = (word: string) =>
  word
    .split(/[._-]/)
    .every(
      (part) =>
        !isMixed(part) ||
        /^\p{Lu}\p{Ll}+$|^(?:\p{Lu}\p{Ll}+){1,2}\p{Lu}\p{Ll}{2,}$|^Ma?c\p{Lu}+$/u.test(part),
    );

function compareWords(recorded: string, live: string, identifier: boolean): Verdict | undefined {
  const pair = [recorded, live];
  if (!pair.some(isMixed) || /.@./.test(recorded)) return undefined;
  const code = identifier || /\p{N}/u.test(recorded);
  if (!code && (pair.every(isNameLike) || pair.some(isCapitals))) return undefined;
  const reason = `recorded the code ${quote(recorded)}, but read ${quote(live)}`;
  // A page may show a code all in one case, but it does not make one mixture out of another.
  return code && pair.every(isMixed) ? mismatch(reason) : abstain(reason);
}

/** The objection to two texts that are otherwise equal, if a code in mixed case is spelled in two ways. */
export function caseConflict(recorded: string, live: string, identifier = false): Verdict | undefined {
  if (recorded === live) return undefined;
  const spellings = new Map<string, string[]>();
  for (const word of live.match(WORD)?.toReversed() ?? []) {
    const list = spellings.get(word.toLowerCase()) ?? [];
    list.push(word);
    spellings.set(word.toLowerCase(), list);
  }
  for (const word of recorded.match(WORD) ?? []) {
    const other = spellings.get(word.toLowerCase())?.pop() ?? word;
    const conflict = other === word ? undefined : compareWords(word, other, identifier);
    if (conflict) return conflict;
  }
  return undefined;
}

/** Turkish has an i with a dot and one without, in capitals too. A program that does not know so writes I for both. */
export function dotConflict(recorded: string, live: string, locale = ""): Verdict | undefined {
  if (!/^(?:tr|az)\b/i.test(locale)) return undefined;
  const letters = (text: string) =>
    (text.normalize("NFC").match(WORD) ?? [])
      .filter((word) => !/[\p{N}@]/u.test(word))
      .flatMap((word) => word.toLocaleLowerCase("tr").match(/[iı]/g) ?? [])
      .join("");
  return letters(recorded) === letters(live)
    ? undefined
    : abstain(`${quote(recorded)} and ${quote(live)} differ in the dot of an i`);
}

const PREFIXED = /(?<=\d\s?)([mM])(g|[lL]|m|s|Wh?|V|Ah?|Hz|Pa|J|N|I?U|Bq|Gy|Sv|Eq|mol)(?!\p{L})/gu;

/** Before a unit, m is a thousandth and M a million. "5 MG" is only "5 mg" in capitals. */
export function prefixConflict(recorded: string, live: string): Verdict | undefined {
  const [a = [], b = []] = [recorded, live].map((text) => [...text.matchAll(PREFIXED)]);
  const differs = a.some(([, prefix, unit], index) => b[index]?.[2] === unit && b[index]?.[1] !== prefix);
  return differs ? abstain(`${quote(recorded)} and ${quote(live)} may name other units`) : undefined;
}
