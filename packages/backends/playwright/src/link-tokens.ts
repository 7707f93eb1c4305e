import type { Recording } from "@flow/ir";
import { privacyWords } from "@flow/locale";

const MIN_LENGTH = 8;
/** Under a name that is not known as a secret's, such as "code" or "sig", a value this long needs only a digit. */
const LONG = 24;
/** A shorter one must be this long, and turn this often between digits, small letters and capitals. */
const SHORT = 16;
const MIN_TURNS = 4;
const TURN = /\d(?=[a-z])|[a-z](?=\d)/gi;
const UUID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i;
/** An entry of a query, a fragment or a path's segment, and a session in brackets: "/(S(…))/". */
const ENTRY = /[?&#]([^=&#;?]+)=([^&#;]+)|;([^=&#;?/]+)=([^&#;?/]+)|\(([A-Z])\((\w+)\)/g;

function isRandom(value: string): boolean {
  if (value.length < SHORT || !/^[\w.~%+=!:-]+$/.test(value) || /%2F|%20|%40/i.test(value)) return false;
  const turns = (value.match(TURN)?.length ?? 0) + (value.match(/[a-z](?=[A-Z])/g)?.length ?? 0);
  return turns >= MIN_TURNS || (value.length >= LONG && /\d/.test(value) && /[a-z]/i.test(value));
}

/** A record's id can look like a token. `isData` says whether the demonstration showed a value to be one. */
function tokensIn(address: string, isData: (value: string) => boolean = () => false): string[] {
  return [...address.matchAll(ENTRY)].flatMap((entry) => {
    const [name = "", value = ""] = entry.slice(1).filter(Boolean);
    if (value.length >= MIN_LENGTH && privacyWords.has(name, "credential")) return [value];
    const mayNameRecord = /id$/i.test(name) || UUID.test(value) || value.length < LONG;
    return isRandom(value) && !(mayNameRecord && (/^_?id$/i.test(name) || isData(value))) ? [value] : [];
  });
}

/** The recording without the tokens that its links and requests carried. An address that a step opens stays whole. */
export function withoutTokens(recording: Recording): Recording {
  const opened = recording.steps.flatMap((step) => (step.action === "navigate" ? tokensIn(step.url) : []));
  const entered = recording.steps.flatMap((step) => (step.action === "fill" ? [step.text] : []));
  const [addresses, ids, texts] = [new Set<string>(), new Set<string>(), new Set<string>()];
  const text = JSON.stringify(recording, (field, value) => {
    if (field === "ids" && Array.isArray(value)) for (const id of value) ids.add(id);
    if (typeof value === "string" && field !== "png")
      (field === "url" || field === "href" ? addresses : texts).add(value);
    return value;
  });
  // It tells a row from its neighbours, or a page or the oracle shows it outside an address.
  const isData = (value: string) =>
    [...ids].some((id) => id.length >= MIN_LENGTH && value.includes(id)) ||
    [...texts].some((it) => it.includes(value) && !it.includes(`=${value}`));
  const found = new Set([...addresses].flatMap((address) => tokensIn(address, isData)));
  const tokens = [...found].filter((it) => !opened.includes(it) && !entered.includes(it));
  return JSON.parse(text, (field, value) => {
    // The ids in a record's markup are its words, a token's among them.
    if (field === "ids" && Array.isArray(value))
      return value.filter((id) => id.length < MIN_LENGTH || !tokens.some((it) => it.includes(id)));
    // A mark holds a digit, as a token does, so a link's route stays what it was. Two addresses stay two.
    return typeof value === "string" && field !== "png"
      ? tokens.reduce((rest, it, index) => rest.replaceAll(it, `hidden-${index}`), value)
      : value;
  });
}
