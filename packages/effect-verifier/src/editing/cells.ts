import type { Contract, Template } from "@flow/ir";
import { type Expectation, keysIn, paramsIn, partsOf } from "@flow/ir/internal";
import { ContractError } from "../examples/merge";
import { fieldsOf, isLog, tableOf } from "../judge/rules";
import { likeness } from "../store/names";
import { truthOf } from "../values/storage";
import { fold, isTelling } from "../values/text";

/** What one step enters for a write. */
export interface Entry {
  step: string;
  /** Its field's caption, and the name under which a form submits it. */
  names: readonly string[];
  /** What it types or chooses, or the caption of what it ticks. */
  values: readonly Template[];
  /** What the chosen option submits. */
  code?: string;
  /** It takes one of several options, which a store may keep by any code. */
  chooses?: boolean;
  checked?: boolean;
}

/** One column of one of a contract's changes. */
export interface Cell {
  at: number;
  column: string;
  expectation: Expectation;
}

type Option = Exclude<Expectation, { anyOf: unknown }>;
type Rewrite = (template: Template) => Template;

export function mapTemplates(field: Expectation, rewrite: Rewrite): Expectation {
  if (field && typeof field === "object" && "anyOf" in field)
    return { anyOf: field.anyOf.map((it) => mapOption(it, rewrite)) };
  return mapOption(field, rewrite);
}

function mapOption(field: Option, rewrite: Rewrite): Option {
  if (field === null) return field;
  if (typeof field === "string" || Array.isArray(field)) return rewrite(field);
  if ("equals" in field) return { ...field, equals: rewrite(field.equals) };
  if ("plus" in field) return { ...field, plus: rewrite(field.plus) };
  if ("minus" in field) return { ...field, minus: rewrite(field.minus) };
  if ("contains" in field) return { contains: field.contains.map(rewrite) };
  if ("appends" in field) return { ...field, appends: field.appends.map(rewrite) };
  if ("follows" in field) return { ...field, follows: field.follows.map(rewrite) };
  if (!("of" in field)) return field;
  const operand = (it: (typeof field.of)[0]) => ("equals" in it ? { ...it, equals: rewrite(it.equals) } : it);
  return { ...field, of: [operand(field.of[0]), operand(field.of[1])] };
}

export function cellsOf({ changes }: Contract): Cell[] {
  return changes.flatMap((change, at) =>
    fieldsOf(change).map(([column, expectation]) => ({ at, column, expectation })),
  );
}

/** The contract with these cells set. */
export function withCells(contract: Contract, cells: readonly Cell[]): Contract {
  const changes = contract.changes.map((change, index) => {
    const own = cells.filter(({ at }) => at === index).map((it) => [it.column, it.expectation]);
    return change.kind === "delete"
      ? change
      : { ...change, fields: { ...change.fields, ...Object.fromEntries(own) } };
  });
  return { ...contract, changes };
}

const spelling = (text: Template) =>
  JSON.stringify(partsOf(text).map((it) => (typeof it === "string" ? fold(it) : it)));

/** Whether a text of a contract stands for the entry. */
export function standsFor(template: Template, { step, values, code }: Entry): boolean {
  const given = paramsIn(values);
  return (
    [...values, ...(code ? [code] : [])].some((it) => it !== "" && spelling(it) === spelling(template)) ||
    [...paramsIn(template)].some((name) => given.has(name)) ||
    [...keysIn(template)].some((key) => key.startsWith(`${step}.`))
  );
}

export const namedBy = ({ names }: Entry, column: string) =>
  Math.max(0, ...names.map((it) => likeness(it, column)));
/** A name that is the column's own scores above this, and one that is a whole word of it this much. */
export const SAME_NAME = 2;

/** The one value that a cell is known to hold, be it only for the demonstrated inputs. */
export function constantIn(expectation: Expectation): string | undefined {
  if (typeof expectation === "string") return expectation;
  const [only, other] = expectation && "examples" in expectation ? expectation.examples : [];
  return other ? undefined : (only?.value ?? undefined);
}

export function mentions({ expectation }: Cell, entry: Entry): boolean {
  let found = false;
  mapTemplates(expectation, (it) => {
    found ||= standsFor(it, entry);
    return it;
  });
  return found;
}

export function agrees(cell: Cell, entry: Entry): boolean {
  const constant = constantIn(cell.expectation);
  const isTick = constant !== undefined && entry.checked !== undefined && truthOf(constant) === entry.checked;
  return isTick || mentions(cell, entry) || (constant !== undefined && standsFor(constant, entry));
}

/** The cells that keep an entry. `others` are the write's other entries, which may have the same value. */
export function cellsHolding(contract: Contract, entry: Entry, others: readonly Entry[]): Cell[] {
  const all = cellsOf(contract);
  const agreeing = all.filter((cell) => agrees(cell, entry));
  const isCommon =
    (entry.checked !== undefined && paramsIn(entry.values).size === 0) ||
    entry.values.some((it) => (typeof it === "string" ? !isTelling(it) : paramsIn(it).size === 0));
  const rivalsFor = (cell: Cell) => others.filter((other) => agrees(cell, other));
  if (agreeing.length > 0 && !isCommon && agreeing.every((cell) => rivalsFor(cell).length === 0))
    return agreeing;

  const free = agreeing.filter((cell) =>
    rivalsFor(cell).every((it) => namedBy(it, cell.column) < namedBy(entry, cell.column)),
  );
  const named = free.filter(({ column }) => namedBy(entry, column) > 0);
  if (named.length > 0) return named;
  const coded = all.filter(
    (it) => constantIn(it.expectation) !== undefined && namedBy(entry, it.column) >= SAME_NAME,
  );
  if ((entry.chooses || entry.values[0] === "") && coded.length > 0) return coded;
  const own = free.filter(({ at }) => !contract.changes.some((it, index) => index === at && isLog(it)));
  if (own.length <= 1) return own;
  const columns = own.flatMap(({ at, column }) =>
    contract.changes.slice(at, at + 1).map((it) => `${tableOf(contract, it)}.${column}`),
  );
  throw new ContractError(
    `its contract does not show which of ${columns.join(" and ")} holds what ${entry.step} enters`,
  );
}
