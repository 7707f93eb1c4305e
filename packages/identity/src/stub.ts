import { cellWords } from "@flow/locale";
import { normalise } from "./normalise";
import { MAX_PHRASE_LENGTH } from "./vocabulary";

/** What stands for hidden characters, in normalised text: "fern...", "****4821", "xxx-xx-6789", "김*수". */
const HIDDEN =
  /[.⋯]{2,}|⋯|[*•●·∙∗]{2,}|(?<![a-z])x{2,40}(?=[ x/.-]{0,20}\d)(?<=x{3}|x[ /.-]xx)|(?<=\d[ /.-]?)x{3,}|(?<=[\p{L}\d])\*(?=[\p{L}\d@])|(?<=[\u3040-\ud7af])[*○〇]|(?<![^ (])[*x](?=\d{4}(?!\d))/u;

/** Whether a text is cut short or masked, so that many records may show it. */
export function isStub(text: string): boolean {
  const plain = normalise(text);
  if (HIDDEN.test(plain)) return /[\p{L}\p{N}]/u.test(plain);
  return plain.length <= MAX_PHRASE_LENGTH && /\d$/.test(plain) && cellWords.has(plain, "lastDigits");
}

/** Whether one text could stand behind both: what they show agrees, from the start and from the end. */
export function mayHideSame(a: string, b: string): boolean {
  const [one = [], other = []] = [a, b].map((text) =>
    normalise(text)
      .split(HIDDEN)
      .map((piece) => piece.replace(/[\s().-]/g, "")),
  );
  if (one.length === 1 && other.length === 1) return false;
  const fits = (index: number, agree: (long: string, short: string) => boolean) => {
    const [x = "", y = ""] = [one.at(index), other.at(index)];
    return (other.length > 1 && agree(x, y)) || (one.length > 1 && agree(y, x));
  };
  return fits(0, (long, short) => long.startsWith(short)) && fits(-1, (long, short) => long.endsWith(short));
}
