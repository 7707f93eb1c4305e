import { calendarWords, readDate } from "@flow/locale";
import { encodingsOf } from "./secrets";
import { allMatches, digitsOf, REDACTED, type Span, standsAlone, WORD_CHARS } from "./spans";

/** A word, or one character of a script that has no spaces. */
const WORD = new RegExp(`%[0-9A-F]{2}|\\\\[nrt]|[${WORD_CHARS}]+|[\\u0800-\\u1dff\\u3040-\\uffff]`, "g");

/** A value is looked up by its first word. Longer ones are passages, which are hidden only under their key. */
const MAX_LENGTH = 4096;

/** "A" is not "a", but an application may store an email or a code in another case. */
const CASELESS_FROM = 4;
const fold = (text: string) => (text.length < CASELESS_FROM ? text : text.toLowerCase());

/** A date is entered in one order and shown in another. Where day and month are in doubt, both count. */
function dateSpellings(text: string): string[] {
  return readDate(text.replace(/[T ]00:00.*/, ""))
    .map(({ date }) => date.split("-"))
    .flatMap(([year, mm, dd]) => {
      if (!dd) return [];
      const [month, day] = [Number(mm), Number(dd)];
      const names = calendarWords("en").months[month - 1] ?? [];
      return [
        `${year}-${mm}-${dd}`,
        `${year}/${mm}/${dd}`,
        ...[`${mm}/${dd}`, `${dd}/${mm}`, `${month}/${day}`, `${day}/${month}`].map((it) => `${it}/${year}`),
        `${dd}.${mm}.${year}`,
        ...names.flatMap((word) => [`${day} ${word} ${year}`, `${word} ${day}, ${year}`]),
      ];
    });
}

function spellingsOf(value: string): string[] {
  const dates = dateSpellings(value);
  const bare = dates.length === 0 && /^[\d ()+.-]{7,}$/.test(value) ? [digitsOf(value)] : [];
  return [...encodingsOf(value), ...dates, ...bare];
}

/** The values that stood under a telling key. A search costs the same however many there are. */
export function createKnownValues() {
  const learned = new Set<string>();
  const spellings = new Set<string>();
  /** By first word: how far before that word a spelling starts, and its lengths. */
  const extents = new Map<string, Map<string, { lead: number; length: number }>>();

  function addSpelling(spelling: string): void {
    const [first] = allMatches(WORD, spelling);
    if (!first) return;
    const word = first[0].toLowerCase();
    const extent = { lead: first.index, length: spelling.length };
    extents.set(word, (extents.get(word) ?? new Map()).set(`${extent.lead} ${extent.length}`, extent));
    spellings.add(fold(spelling));
  }

  return {
    /** Whether it is new. */
    add(value: string): boolean {
      if (learned.has(value) || value.length > MAX_LENGTH) return false;
      learned.add(value);
      spellingsOf(value.trim()).forEach(addSpelling);
      return true;
    },
    *find(text: string): Generator<Span> {
      if (extents.size === 0) return;
      for (const word of allMatches(WORD, text))
        for (const { lead, length } of extents.get(word[0].toLowerCase())?.values() ?? []) {
          const start = word.index - lead;
          const end = start + length;
          if (start >= 0 && spellings.has(fold(text.slice(start, end))) && standsAlone(text, start, end))
            yield { start, end, mark: REDACTED };
        }
    },
  };
}
