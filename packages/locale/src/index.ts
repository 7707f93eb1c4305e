export { type CalendarWords, calendarWords, type DateOrder, dateOrder } from "./calendar-words";
export { currenciesOf } from "./currencies";
export { type DateOptions, type DateReading, parseDate, parseTime, readDate } from "./dates";
export { fold, plainDigits, plainWords } from "./fold";
export { localesOf, toLocale, wordsLocale } from "./languages";
export { getLexicon, type Lexicon, setLexicon, type Words } from "./lexicon";
export { MEANINGS, type Meaning } from "./meanings";
export {
  type DecimalMark,
  decimalMark,
  type NumberOptions,
  type NumberReading,
  parseNumber,
  readNumber,
} from "./numbers";
export { type PagerWord, pagerWord } from "./pager-word";
export { type Progress, progressIn } from "./progress";
export type { Topic } from "./topic";
export { captionWords } from "./words/captions";
export { cellWords } from "./words/cells";
export { codeWords } from "./words/code";
export { countWords } from "./words/counts";
export { labelWords } from "./words/labels";
export { messageWords } from "./words/messages";
export { privacyWords } from "./words/privacy";
export { selectWords } from "./words/select";
export { storeWords } from "./words/stores";
export { timeWords } from "./words/times";
