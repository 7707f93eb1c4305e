// One demonstration cannot show that a value is the same on every load. Its shape and its name can show that it is a code.

const WORD = /^\p{L}[\p{L}\p{M}_ .:-]{0,39}$/u;
/** Letters that no one would choose as a name: many consonants in a row, hexadecimal ones, or a case that keeps changing. */
const RANDOM = /[b-df-hj-np-tv-xz]{6}|^[a-f]{7,}$|(\p{Ll}\p{Lu}\p{L}?){3}/u;
const FLAG = /^(\d|true|false)$/;
const ACCOUNT = /account|acct|iban/i;
const IBAN = /^[A-Z]{2}\d\d[A-Z\d]{11,30}$/;
/** What tells of the session, the browser or the day, and not of the write. */
const AMBIENT =
  /[cx]srf|token|nonce|session|hash|captcha|lang|locale|theme|scheme|timezone|agent|browser|refer|return|redirect|\b(tz|user(name)?|author|(created|updated|modified) by|(week)?day|month|next|back|key|sig)\b/;
/** What counts, or numbers something. */
const COUNTER =
  /version|revision|stamp|(?<!ac|dis)count(?!ry)|total|index|offset|serial|(?<!pa|vo|val)id\b|\b(v|ver|rev|lock|etag|seq|sequence|ts|t|time|n|no|nr|num|number|page|pos|position|forms|rows?|step|tab)\b/;

/** A field that says what to do, by its own name or as a control of a server's page, such as "ctl00$Main$hfMode". */
const COMMAND = /(^|[$:])(_*|hf|hdn|hid(den)?|form)_?(action|op|operation|cmd|command|mode|intent)$/i;
/** This may say what to do, or be a part of a record. */
const DECISION = /\b(action|operation|command|mode|intent|task|decision|verdict|outcome)$/;

const wordsOf = (name: string) =>
  name
    .replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2")
    .replace(/[_[\]]/g, " ")
    .trim()
    .toLowerCase();

export const namesCommand = (name: string) => COMMAND.test(name);
export const namesDecision = (name: string) => DECISION.test(wordsOf(name));

/** How a request may spell what a button says: "Approve" sends `approve` or `APPROVED`. */
export const codesFor = (caption: string): string[] =>
  (caption.toLowerCase().match(/\p{L}+/gu) ?? [])
    .flatMap((word) => [word, `${word}d`, `${word}ed`])
    .flatMap((word) => [word, word.toUpperCase(), word.charAt(0).toUpperCase() + word.slice(1)]);

/** Whether a request's value is a word such as "archive", or a number that is a flag, a choice or an account. */
export function kindOfCode(name: string, value: string): "word" | "number" | undefined {
  const words = wordsOf(name);
  if (name === "" || name.startsWith("/") || AMBIENT.test(words)) return undefined;
  if (FLAG.test(value)) return COUNTER.test(words) ? undefined : "number";
  if (WORD.test(value)) return RANDOM.test(value) || /\b(id|etag)$/.test(words) ? undefined : "word";
  const isAccount = (ACCOUNT.test(name) && /\d/.test(value)) || (IBAN.test(value) && hasIbanSum(value));
  return isAccount && !COUNTER.test(words) ? "number" : undefined;
}

function hasIbanSum(value: string): boolean {
  const digits = [...(value.slice(4) + value.slice(0, 4))].map((it) => Number.parseInt(it, 36));
  return BigInt(digits.join("")) % 97n === 1n;
}
