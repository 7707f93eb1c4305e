import { plainWords } from "@flow/locale";
import { byVariation } from "./by-variation";
import type { Neighbour } from "./columns";
import { type Assessment, assess } from "./kind-of";
import { roleOf } from "./label-role";
import { normalise } from "./normalise";
import type { Field, TextOptions } from "./reading";
import { isAction, isStatus } from "./vocabulary";

export interface Judged extends Assessment {
  /** The field counts rows, and position never tells records apart. */
  rowNumber?: true;
  /** Its column holds a few values over and over. */
  repeats?: true;
}

/** Enough of a column to see what it holds. */
const SAMPLE_SIZE = 40;
/** A run that starts higher is more likely rooms or orders than the first pages of a list. */
const MAX_FIRST_ROW_NUMBER = 99;
/** Bare numbers this short are also postcodes and quantities, unless they lead the row. */
const MAX_DOUBTFUL_DIGITS = 5;

function isRowNumber(text: string, others: readonly string[]): boolean {
  const cells = [text, ...others].map((cell) => cell.trim());
  if (!cells.every((cell) => /^(?:0|[1-9]\d{0,5})\.?$/.test(cell))) return false;
  const numbers = cells.map(Number).sort((a, b) => a - b);
  const [first = 0] = numbers;
  if (others.length === 0) return first <= 1;
  return first <= MAX_FIRST_ROW_NUMBER && numbers.every((number, index) => number === first + index);
}

/** Lets the column decide what a word alone cannot: "Low" among surnames, "Escalated" among statuses. */
function byColumn(own: Assessment, text: string, others: readonly string[]): Assessment {
  const words = plainWords(text);
  const sample = others.slice(0, SAMPLE_SIZE).map(plainWords).filter(Boolean);
  if (sample.length === 0) return own;
  const statuses = sample.filter(isStatus).length;
  if (own.shape === "status" || own.shape === "action") {
    const varied = new Set([words, ...sample]).size > sample.length;
    const named =
      statuses === 0 && !sample.some(isAction) && varied && !sample.some((word) => /(?:ed|ing)$/.test(word));
    return named ? { ...own, kind: "name" } : own;
  }
  if (own.shape !== "words" && own.shape !== "lower-case") return own;
  const repeated = sample.every((other) => other === words);
  if (repeated && isAction(words.split(" ", 1).join()) && !/ [A-Z]/.test(text))
    return { ...own, kind: "changing", shape: "action" };
  const likeStatus = statuses * 2 > sample.length || (statuses > 0 && /(?:ed|ing)$/.test(words));
  // One "Low" beside "Smith" is no evidence; two statuses, or a participle, are.
  return likeStatus && (statuses > 1 || /(?:ed|ing)\b/.test(words))
    ? { ...own, kind: "changing", shape: "status" }
    : own;
}

function judge(
  record: readonly Field[],
  index: number,
  leads: boolean,
  others: readonly string[],
  options: TextOptions,
): Judged {
  const field = record[index] ?? { text: "" };
  const previous = record[index - 1];
  let own = assess(field, options);
  // A later piece of a split cell, such as the badge in "Jane Sample (Active)", does not inherit the header.
  if (
    field.label !== undefined &&
    previous?.label === field.label &&
    own.kind !== "changing" &&
    own.kind !== "text"
  ) {
    const alone = assess({ text: field.text }, options);
    own = alone.shape === "number" || alone.shape === "lower-case" ? { ...alone, kind: "name" } : alone;
  }
  if ((own.role === "position" || (own.role === undefined && leads)) && isRowNumber(field.text, others)) {
    return { ...own, kind: "changing", rowNumber: true };
  }
  // "#" heads row numbers as often as ticket numbers, so a short number there promises nothing.
  if (own.role === "position" && own.shape === "number") return { ...own, kind: "name" };
  if (own.role !== undefined) return own;
  if (own.shape === "number") {
    const unique = others.length > 0 && new Set([field.text, ...others]).size > others.length;
    const introduced = ["entity", "identifier"].includes(roleOf(previous?.text) ?? "");
    return introduced || (leads && unique) ? { ...own, kind: "name" } : own;
  }
  const digits = normalise(field.text);
  if (own.kind === "identifier" && !leads && /^\d+$/.test(digits) && digits.length <= MAX_DOUBTFUL_DIGITS) {
    // Identifiers have a steady length; 1500 among 20 and 7 is a quantity.
    const counts = others.some((other) => /^\d{1,2}$/.test(other.trim()));
    return counts ? { ...own, kind: "changing", shape: "quantity" } : { ...own, kind: "name" };
  }
  return byColumn(own, field.text, others);
}

/** A row with no name so far is named by its first text: a lower-case title, an address, a room. */
function promoteTitle(judged: Judged[]): Judged[] {
  const first = judged.findIndex(({ kind }) => kind !== "changing");
  const named = judged.some(({ kind }) => kind === "name");
  const prose = judged.findIndex(
    ({ kind, role, shape }) => kind === "text" && role !== "detail" && shape !== "contact",
  );
  // A "Notes" column beside an identifier is still notes.
  const identified = judged.some(({ kind }) => kind === "identifier");
  const title = named || (identified && judged[prose]?.role === "note") ? -1 : prose;
  return judged.map((field, index) => {
    const leads = index === first && field.role !== "note";
    const continuesName =
      field.shape === "lower-case" &&
      field.role === undefined &&
      index === (named ? first : title) + 1 &&
      judged[index - 1]?.shape === "lower-case";
    return field.kind === "text" && (leads || index === title || continuesName)
      ? { ...field, kind: "name" }
      : field;
  });
}

/** What each field of a record is, given the rest of its row and its column. */
export function judgeFields(
  record: readonly Field[],
  neighbours: readonly Neighbour[],
  options: TextOptions,
): Judged[] {
  const lead = record.findIndex(({ text }) => text.trim() !== "");
  const columns = record.map((_, index) => neighbours.flatMap((neighbour) => neighbour.textAt(index) ?? []));
  const judged = columns.map((others, index) => judge(record, index, index === lead, others, options));
  const samples = columns.map((others) => others.filter((text) => text.trim() !== "").slice(0, SAMPLE_SIZE));
  return byVariation(promoteTitle(judged), record, samples, options);
}
