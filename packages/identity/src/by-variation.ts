import { plainWords } from "@flow/locale";
import type { Assessment } from "./kind-of";
import { normalise } from "./normalise";
import { isAnchor } from "./partial";
import type { Field, TextOptions } from "./reading";
import { shapeOf } from "./shape";
import { mayBeName } from "./steady";
import { isStub } from "./stub";
import { isStatusOrAction } from "./vocabulary";

/** Fewer neighbours than this show nothing of how a column varies. */
const MIN_NEIGHBOURS = 2;
/** Names seldom come twice. A column in which this share of the cells is new, or less, holds a set of choices. */
const MAX_CHOICE_VARIETY = 0.75;
/** Shorter bare numbers are often counts or postcodes, however they vary. */
const MIN_IDENTIFIER_DIGITS = 6;

interface Column<T> {
  own: T;
  field: Field;
  others: readonly string[];
  /** The share of its cells that differ from all before them. */
  variety: number;
}

const formOf = (text: string) =>
  normalise(text)
    .replace(/\p{L}+/gu, "a")
    .replace(/\d/g, "9");
const isOneWord = (text: string) => /^[\p{L}\p{M}'’-]+$/u.test(text.trim());
const isWorded = ({ shape }: Assessment) => shape === "words" || shape === "lower-case";
/** Two capitalised words, as a person's or a firm's name has. */
const isProperName = (text: string) => /\p{Lu}\S* +(?:\S+ +)?\p{Lu}/u.test(text);

/** Codes of one form, each in one row only. */
function holdsIdentifiers(
  { own, field, others, variety }: Column<Assessment>,
  options: TextOptions,
): boolean {
  if (others.length < MIN_NEIGHBOURS || variety < 1 || isStub(field.text)) return false;
  const shape = own.shape === "quantity" ? shapeOf(field.text, options) : own.shape;
  const alike = others.filter((text) => formOf(text) === formOf(field.text)).length * 2 > others.length;
  return shape === "unique" || (shape === "code" && (alike || /\p{L}/u.test(field.text)));
}

/** What a column's own cells show, against what a word in the cell or in its header suggested. */
function corrected<T extends Assessment>(column: Column<T>, leads: boolean, options: TextOptions): T {
  const { own, field, others } = column;
  if (own.kind !== "identifier" && own.role !== "name" && holdsIdentifiers(column, options)) {
    const long = /\p{L}/u.test(field.text) || field.text.trim().length >= MIN_IDENTIFIER_DIGITS;
    if (
      own.role === undefined &&
      (own.shape !== "quantity" || leads) &&
      long &&
      isAnchor({ text: field.text }, options)
    )
      return { ...own, kind: "identifier" };
    // Amounts and telephone numbers also differ in every row, but hold no letter.
    if (own.role === undefined ? own.shape === "quantity" : /\p{L}/u.test(field.text))
      return { ...own, kind: "name" };
  }
  const times = () => others.map((text) => shapeOf(text, options));
  if (own.shape === "changing" && own.role === undefined && mayBeName(field.text, options)) {
    const timed = times().some((shape) => shape === "date" || shape === "elapsed" || shape === "changing");
    return timed ? own : { ...own, kind: "name" };
  }
  // A column that says "5 min ago" in some rows gives a date in the older ones.
  if (
    own.kind === "date" &&
    own.role === undefined &&
    times().filter((shape) => shape === "elapsed").length > 1
  )
    return { ...own, kind: "changing", shape: "changing" };
  return own;
}

/** Judges a record's fields again by how each varies among its neighbours, which needs no language. */
export function byVariation<T extends Assessment>(
  judged: readonly T[],
  record: readonly Field[],
  samples: readonly (readonly string[])[],
  options: TextOptions,
): (T & { repeats?: true })[] {
  const columns = judged.map((own, index): Column<T> => {
    const [field = { text: "" }, others = []] = [record[index], samples[index]];
    const variety = new Set([field.text, ...others].map(normalise)).size / (others.length + 1);
    const column = { own, field, others, variety };
    return { ...column, own: corrected(column, index === 0, options) };
  });
  const identified = columns.some(
    ({ own, field, variety }) => own.kind === "identifier" && variety === 1 && isAnchor(field, options),
  );
  const names = columns.filter(({ own }) => own.kind === "name" && isWorded(own));
  const [title] = names.toSorted((a, b) => b.variety - a.variety);

  return columns.map((column, index) => {
    const { own, field, others, variety } = column;
    if (!title || column === title || own.role !== undefined) return own;
    // One word beside a name of one word may be the rest of that name, even if a family shares it.
    const beside = [columns[index - 1], columns[index + 1]].includes(title);
    const halfName = !identified && beside && isOneWord(field.text) && isOneWord(title.field.text);
    if (halfName && (own.shape === "status" || own.shape === "action"))
      return others.some((text) => isStatusOrAction(plainWords(text))) ? own : { ...own, kind: "name" };
    const choices =
      others.length >= MIN_NEIGHBOURS && variety <= MAX_CHOICE_VARIETY && variety < title.variety;
    // The column that varies most may be a note. A repeated one is then the name, as in a list of visits.
    const leads = column === names[0] && !isProperName(title.field.text);
    const needed = halfName || leads || (!identified && (isProperName(field.text) || title.variety < 1));
    return names.includes(column) && choices && !needed ? { ...own, kind: "text", repeats: true } : own;
  });
}
