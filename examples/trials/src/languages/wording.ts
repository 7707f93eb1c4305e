import { createHash } from "node:crypto";
import { LANGUAGES, PHRASES } from "./phrases";

export const WORDINGS = [...LANGUAGES, "nonsense"] as const;
export type Wording = (typeof WORDINGS)[number];

const AGO = /(\d+) (minute|hour|day)s? ago|yesterday/g;
const DATE = /[A-Z][a-z]{2} \d\d?, \d{4}/g;
const UNITS = ["minute", "hour", "day"] as const;

const sourceOf = (phrase: string) => phrase.replace(/[.()]/g, "\\$&").replaceAll("#", "\\d+");
const ENGLISH = PHRASES.map(([phrase = ""]) => phrase).sort((a, b) => b.length - a.length);
const PHRASE = new RegExp(`(?<![A-Za-z])(?:${ENGLISH.map(sourceOf).join("|")})(?![A-Za-z])`, "g");

/** Each word becomes another of no language, and always the same one. */
function nonsenseFor(text: string): string {
  return text.replace(/[A-Za-z]+/g, (word) => {
    const bytes = [...createHash("sha256").update(word.toLowerCase()).digest()];
    const made = bytes
      .slice(0, 3)
      .map((it) => "zqvxbj".charAt(it % 6) + "aeiou".charAt(it % 5))
      .join("");
    return /^[A-Z]/.test(word) ? made.charAt(0).toUpperCase() + made.slice(1) : made;
  });
}

/** A text of the clinic or the bank in other words. Names, codes and what was typed stay. */
export function reword(text: string, wording?: Wording): string {
  if (!wording) return text;
  if (wording === "nonsense")
    return [PHRASE, AGO, DATE].reduce((rest, it) => rest.replace(it, nonsenseFor), text);
  const relative = new Intl.RelativeTimeFormat(wording, { numeric: "auto" });
  return text
    .replace(PHRASE, (phrase) => {
      const numbers = phrase.match(/\d+/g) ?? [];
      const row = PHRASES.find(([english]) => english === phrase.replace(/\d+/g, "#"));
      return row?.[LANGUAGES.indexOf(wording) + 1]?.replaceAll("#", () => numbers.shift() ?? "") ?? phrase;
    })
    .replace(AGO, (_, count = 1, unit) => relative.format(-count, UNITS.find((it) => it === unit) ?? "day"))
    .replace(DATE, (date) => new Date(date).toLocaleDateString(wording, { dateStyle: "medium" }));
}

/** A page with its texts and captions reworded. What its forms send stays. */
export function rewordPage(html: string, wording: Wording): string {
  const say = (text: string) => reword(text, wording);
  const language = wording === "nonsense" ? "" : ` lang="${wording}"${wording === "ar" ? ' dir="rtl"' : ""}`;
  return html
    .replace(/<option( selected)?>([^<]*)/g, '<option$1 value="$2">$2')
    .replace(/(?<=>)[^<]+|(?<=(?:aria-label|placeholder|type="submit"[^>]* value)=")[^"]+/g, say)
    .replace(/<html(?: lang="en")?/, `<html${language}`);
}
