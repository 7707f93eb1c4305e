import type { Recording } from "@flow/ir";
import { privacyWords } from "@flow/locale";

/** It holds a digit, as a token does, so a link's route stays what it was. */
const MARK = "hidden-0";
const MIN_LENGTH = 8;
/** Under a name that is not known as a secret's, such as "code" or "sig", a value must be this long. */
const LONG = 24;
const UUID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i;

function tokensIn(address: string): string[] {
  return [...address.matchAll(/[?&#;]([^=&#;?]+)=([^&#;]+)/g)].flatMap(([, name = "", value = ""]) => {
    const isRandom =
      value.length >= LONG && /^[\w.~%+=-]+$/.test(value) && /\d/.test(value) && /[a-z]/i.test(value);
    const namesRecord = /id$/i.test(name) || UUID.test(value) || /%2F/i.test(value);
    const isSecret = value.length >= MIN_LENGTH && privacyWords.has(name, "credential");
    return isSecret || (isRandom && !namesRecord) ? [value] : [];
  });
}

/** The recording without the tokens that its links and requests carried. An address that a step opens stays whole. */
export function withoutTokens(recording: Recording): Recording {
  const opened = recording.steps.flatMap((step) => (step.action === "navigate" ? tokensIn(step.url) : []));
  const entered = recording.steps.flatMap((step) => (step.action === "fill" ? [step.text] : []));
  const found = new Set<string>();
  const text = JSON.stringify(recording, (field, value) => {
    if ((field === "url" || field === "href") && typeof value === "string")
      for (const token of tokensIn(value)) found.add(token);
    return value;
  });
  const tokens = [...found].filter((it) => !opened.includes(it) && !entered.includes(it));
  return JSON.parse(text, (field, value) => {
    // The ids in a record's markup are its words, a token's among them.
    if (field === "ids" && Array.isArray(value))
      return value.filter((id) => id.length < MIN_LENGTH || !tokens.some((it) => it.includes(id)));
    return typeof value === "string" && field !== "png"
      ? tokens.reduce((rest, it) => rest.replaceAll(it, MARK), value)
      : value;
  });
}
