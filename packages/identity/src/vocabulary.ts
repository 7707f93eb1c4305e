import { cellWords } from "@flow/locale";

/** No entry of the lexicon is longer than this, so longer text is not looked up. */
export const MAX_PHRASE_LENGTH = 80;
const MAX_PHRASE_WORDS = 3;

/** A test for plain words that are nothing but phrases of these meanings: "edit delete", "not paid". */
const only =
  (...meanings: ("status" | "action")[]) =>
  (words: string): boolean => {
    if (words === "" || words.length > MAX_PHRASE_LENGTH) return false;
    const parts = words.split(" ");
    const reached = new Set([0]);
    for (const start of reached) {
      for (let end = start + 1; end <= Math.min(parts.length, start + MAX_PHRASE_WORDS); end++) {
        const phrase = parts.slice(start, end).join(" ");
        if (meanings.some((meaning) => cellWords.is(phrase, meaning))) reached.add(end);
      }
    }
    return reached.has(parts.length);
  };

export const isStatus = only("status");
export const isAction = only("action");
export const isStatusOrAction = only("status", "action");
/** What a page prints in place of a missing value. "Na" is a name, though "N/A" is none. */
export const isPlaceholder = (words: string) =>
  words.length > 2 && words.length <= MAX_PHRASE_LENGTH
    ? cellWords.is(words, "placeholder")
    : /[^ -~]/.test(words) && cellWords.is(words, "placeholder");
