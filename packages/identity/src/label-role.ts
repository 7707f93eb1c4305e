import { labelWords, plainWords } from "@flow/locale";
import { isChangingLabel } from "@flow/volatility";
import { MAX_PHRASE_LENGTH } from "./vocabulary";

/**
 * What a label says about its values. An "entity" (Order, Patient) holds a name or a number; a "detail"
 * (phone, ward, role) describes a record without naming it; a "position" (#, No.) may be a row number.
 */
export type Role = "identifier" | "name" | "date" | "changing" | "detail" | "note" | "entity" | "position";

type Meaning = Parameters<typeof labelWords.has>[1];

/** The first rule that holds wins: "Last name" before "last", "Account balance" before "account". */
export function roleOf(label: string | undefined): Role | undefined {
  if (label === undefined || label.length > MAX_PHRASE_LENGTH) return undefined;
  const words = plainWords(label);
  if (words === "") return label.includes("#") ? "position" : undefined;
  const has = (meaning: Meaning) => labelWords.has(words, meaning);
  const is = (meaning: Meaning) => labelWords.is(words, meaning);
  // A code can be that of a state or a kind, as in "Status code". A number or an id cannot.
  const numbers = () => has("identifier") && labelWords.find(words, "identifier") !== "code";
  if (is("position")) return "position";
  if (is("namePart") || has("personalName")) return "name";
  if (has("latest") || isChangingLabel(label)) return "changing";
  // "Date paid" and "Stock number" are not the measures that they mention.
  if (is("tally") || is("measure")) return "changing";
  if (has("measure") && !numbers() && !has("name") && labelWords.find(words, "date") !== "date")
    return "changing";
  if (has("email")) return "identifier";
  if (has("detail")) return has("name") ? "name" : "detail";
  if (has("category") && !has("name") && !numbers()) return "detail";
  if (has("identifier") || /#\s*$/.test(label)) return "identifier";
  if (has("name")) return "name";
  if (has("date")) return "date";
  if (has("note")) return "note";
  return is("entity") ? "entity" : undefined;
}
