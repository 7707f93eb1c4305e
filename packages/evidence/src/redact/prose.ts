import { digitsOf, matchAt, REDACTED, type Span } from "./spans";
import { findTerms, isSensitive, type KeyKind } from "./telling-keys";

/** `certain` is false for a bare word, which may be the sentence going on: "Wrong password: try again". */
export type LabelledValue = Span & { certain: boolean };

/** What joins a label to its value. The group holds a sign that says so outright. */
const JOINT =
  /\\?["'\]]?(?: ?\([^()\n]{1,30}\)| ?\*)?(?: {0,3}(=>|[:=：]|%3D)[ \t]{0,8}| (?:is|was) |[ \t])/y;

const QUOTED = /"([^"\\]*(?:\\.[^"\\]*)*)"|\\"([^"\\]*)\\"|'([^'\n]*)'/dy;
const WORDED_DATE =
  /(?:\d\d?(?:st|nd|rd|th|\.)? [^\s\d]{3,10},?|[A-Z][a-z]{2,8}\.? \d\d?(?:st|nd|rd|th)?,?) \d{4}/y;
const GROUPED_NUMBER = /[+(]{0,2}\d{1,20}(?:(?:\) ?| \(|[ ./-])\d{1,20}){0,7}(?![\w@%-])/y;
const BARE_WORD = /(?:(?:Bearer|Basic) )?[^\s"'&,;<>()]*[^\s"'&,;<>().:]/y;

/** Enough of a bare word to judge it by, so that text made of labels is not read again for each. */
const GLANCE = 80;
/** Fewer digits after a label and a space are a count: "phone 2 of 3". */
const MIN_DIGITS = 3;

function quotedAt(text: string, at: number): LabelledValue | undefined {
  const match = matchAt(QUOTED, text, at);
  const inner = match?.indices?.slice(1).find(Boolean);
  return inner && { start: inner[0], end: inner[1], mark: REDACTED, certain: true };
}

/** Without a sign such as `:`, only a value with some digits counts. */
function bareAt(text: string, at: number, kind: KeyKind, signed: boolean): LabelledValue | undefined {
  const glance = text.slice(at, at + GLANCE);
  const anyWord = signed && kind === "credential";
  const number = anyWord ? null : (matchAt(WORDED_DATE, glance, 0) ?? matchAt(GROUPED_NUMBER, glance, 0));
  const seen = (number ?? matchAt(BARE_WORD, glance, 0))?.[0] ?? "";
  const digits = digitsOf(seen).length;
  if (!seen || (!anyWord && digits < (signed ? 1 : MIN_DIGITS))) return undefined;
  const end = at + (number ?? matchAt(BARE_WORD, text, at) ?? [seen])[0].length;
  return { start: at, end, mark: REDACTED, certain: digits >= MIN_DIGITS };
}

/** Its result is how far it read. */
function* valueAfter(text: string, labelEnd: number, kind: KeyKind): Generator<LabelledValue, number> {
  const joint = matchAt(JOINT, text, labelEnd);
  if (!joint) return labelEnd;
  const signed = joint[1] !== undefined;
  const at = joint.index + joint[0].length;
  const quoted = quotedAt(text, at);
  const found = quoted ?? bareAt(text, at, kind, signed);
  if (!found) return labelEnd;
  const value = text.slice(found.start, found.end);
  const telling = isSensitive(kind, value) && (signed || kind === "credential" || /[\d@]/.test(value));
  if (telling) yield found;
  return telling || !quoted ? found.end : labelEnd;
}

/** The values that follow a telling label in what an application wrote: `PIN: 4821`, `token=abc`, `DOB 1980-03-04`. */
export function* findLabelled(text: string): Generator<LabelledValue> {
  let read = 0;
  for (const { end, kind } of findTerms(text)) if (end > read) read = yield* valueAfter(text, end, kind);
}
