// One demonstration cannot show that a value is the same on every load. Its shape and its name can show that it is a code.

const WORD = /^\p{L}[\p{L}\p{M}_ .:-]{0,39}$/u;
/** Letters that no one would choose as a name: many consonants in a row, hexadecimal ones, or a case that keeps changing. */
const RANDOM = /[b-df-hj-np-tv-xz]{6}|^[a-f]{7,}$|(\p{Ll}\p{Lu}\p{L}?){3}/u;
const FLAG = /^(\d|true|false)$/;
const ACCOUNT = /account|acct|iban/i;
/** What tells of the session, the browser or the day, and not of the write. */
const AMBIENT =
  /[cx]srf|token|nonce|session|hash|captcha|lang|locale|theme|scheme|timezone|agent|browser|refer|return|redirect|\b(tz|user(name)?|day|month|next|back|key|sig)\b/;
/** What counts, or numbers something. */
const COUNTER =
  /version|revision|stamp|(?<!ac|dis)count(?!ry)|total|index|offset|serial|(?<!pa|vo|val)id\b|\b(v|ver|rev|lock|etag|seq|sequence|ts|t|time|n|no|nr|num|number|page|pos|position|forms|rows?|step|tab)\b/;

/** Whether a request's value is a word such as "archive", or a number that is a flag, a choice or an account. */
export function kindOfCode(name: string, value: string): "word" | "number" | undefined {
  const words = name
    .replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2")
    .replaceAll("_", " ")
    .toLowerCase();
  if (name === "" || name.startsWith("/") || AMBIENT.test(words)) return undefined;
  if (FLAG.test(value)) return COUNTER.test(words) ? undefined : "number";
  if (WORD.test(value)) return RANDOM.test(value) || /\b(id|etag)$/.test(words) ? undefined : "word";
  return ACCOUNT.test(name) && !COUNTER.test(words) && /\d/.test(value) ? "number" : undefined;
}
