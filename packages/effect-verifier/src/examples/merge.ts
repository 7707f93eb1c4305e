import type { Contract, Noise, Template } from "@flow/ir";
import type { Expectation, ExpectedChange } from "@flow/ir/internal";
import { isLog, keepsValue, linksOf, optionsOf, tableOf } from "../judge/rules";
import { anyOf } from "../mine/explain-cell";
import { entryOf } from "../store/rows";

/** Two examples of a write that no one contract describes. */
export class ContractError extends Error {
  override name = "ContractError";
}

type Option = Exclude<Expectation, { anyOf: unknown }>;
type Dependence = Extract<Expectation, { follows: unknown }>;

const same = (one: unknown, other: unknown) => JSON.stringify(one) === JSON.stringify(other);
const isObject = (option: Expectation): option is Exclude<Expectation, Template | null> =>
  typeof option === "object" && option !== null && !Array.isArray(option);
const isDependence = (option: Expectation): option is Dependence => isObject(option) && "follows" in option;
export const readingsOf = (field: Expectation): Option[] =>
  isObject(field) && "anyOf" in field ? field.anyOf : [field];

/** Whether a field ties a write to its record or to what was entered. No example loosens such a field. */
export const isBinding = (field: Expectation) =>
  optionsOf(field).every((rule) => rule && ("row" in rule || (keepsValue(rule) && !("computed" in rule))));

/** What two dependences have in common: a constant after all, more examples, or nothing. */
export function joinDependences(one: Dependence, other: Dependence): Expectation | undefined {
  if (!same(one.follows, other.follows)) return undefined;
  const examples = [
    ...new Map([...one.examples, ...other.examples].map((it) => [JSON.stringify(it), it])).values(),
  ];
  if (new Set(examples.map(({ when }) => JSON.stringify(when))).size < examples.length) return undefined;
  const varied = one.follows.every((_, at) => new Set(examples.map(({ when }) => when[at])).size > 1);
  const isConstant = varied && new Set(examples.map(({ value }) => value)).size === 1;
  return isConstant ? (examples[0]?.value ?? null) : { follows: one.follows, examples };
}

function mergeField(one: Expectation, other: Expectation, where: string): Expectation {
  const [ours, theirs] = [readingsOf(one), readingsOf(other)];
  const shared = ours.filter((option) => theirs.some((it) => same(it, option)));
  if (shared.length > 0) return anyOf(shared);
  const [first, second] = [ours.find(isDependence), theirs.find(isDependence)];
  const joined = first && second && joinDependences(first, second);
  if (joined !== undefined) return joined;
  if (isBinding(one) && isBinding(other)) {
    // One example may not show a value's form: "12/12/2030" has no order, and a lower-case text no case.
    const [narrow] = [one, other].sort(
      (left, right) => JSON.stringify(right).length - JSON.stringify(left).length,
    );
    const namesOf = (field: Expectation) =>
      optionsOf(field).map((rule) => rule && ("equals" in rule ? rule.equals : rule));
    if (narrow !== undefined && same(namesOf(one)[0], namesOf(other)[0])) return narrow;
    throw new ContractError(`The examples disagree on what ${where} holds.`);
  }
  // A value that one example stored by chance is left to the other.
  if (isBinding(one) || isBinding(other)) {
    const bound = isBinding(one) ? one : other;
    const isLink = optionsOf(bound).some((rule) => rule && "row" in rule);
    if (isLink || [one, other].includes(null))
      throw new ContractError(`The examples disagree on what ${where} holds.`);
  }
  const isEmpty = [...ours, ...theirs].some((it) => it === null || it === "" || same(it, { is: "anything" }));
  return { is: isEmpty ? "anything" : "generated" };
}

function mergeChange(one: ExpectedChange, other: ExpectedChange, table: string): ExpectedChange {
  if (one.kind === "delete" || other.kind === "delete")
    return { ...one, ...(other.kind === "delete" && other.all && { all: true }) };
  if (one.kind === "create" && other.kind === "create" && one.count !== other.count)
    throw new ContractError(`The examples create different numbers of rows in ${table}.`);
  const fields = [...new Set([...Object.keys(one.fields), ...Object.keys(other.fields)])].flatMap(
    (column) => {
      const [ours, theirs] = [entryOf(one.fields, column), entryOf(other.fields, column)];
      if (ours !== undefined && theirs !== undefined)
        return [[column, mergeField(ours, theirs, `${table}.${column}`)]];
      const only = ours === undefined ? (theirs ?? null) : ours;
      if (isLog(one)) return [];
      // The other example's record may have held the value already.
      return [
        [
          column,
          one.kind === "update" && (isBinding(only) || typeof only === "string") ? only : { is: "anything" },
        ],
      ];
    },
  );
  const resaved = [one, other].flatMap((it) => (it.kind === "update" && it.resaved) || []);
  return {
    ...one,
    ...(one.kind === "create" && other.kind === "create" && !one.name && other.name && { name: other.name }),
    ...(other.optional && { optional: true }),
    ...(resaved.length > 0 && { resaved: [...new Set(resaved)] }),
    fields: Object.fromEntries(fields),
  };
}

/** The contract that two examples of one write both keep: what they share is demanded, and the rest is allowed. */
export function mergeContracts(one: Contract, other: Contract): Contract {
  const left = new Set(other.changes);
  const sometimes = (contract: Contract, change: ExpectedChange): ExpectedChange => {
    if (change === contract.changes[0])
      throw new ContractError(`Only one of the examples changes ${tableOf(contract, change)} in that way.`);
    return change.kind === "delete" ? { ...change, all: true } : { ...change, optional: true };
  };
  const changes = one.changes.map((change) => {
    const table = tableOf(one, change);
    const alike = [...left].filter((it) => it.kind === change.kind && tableOf(other, it) === table);
    const rowOf = (it: ExpectedChange) => (it.kind === "create" ? linksOf(it) : it.row);
    const twin =
      alike.find((it) => same(it, change)) ?? alike.find((it) => same(rowOf(it), rowOf(change))) ?? alike[0];
    return twin && left.delete(twin) ? mergeChange(change, twin, table) : sometimes(one, change);
  });
  const rows = { ...one.rows, ...other.rows, ...one.rows };
  const rewrites = [...new Set([...(one.rewrites ?? []), ...(other.rewrites ?? [])])];
  return {
    ...one,
    ...(Object.keys(rows).length > 0 && { rows }),
    changes: [...changes, ...[...left].map((change) => sometimes(other, change))],
    ...(rewrites.length > 0 && { rewrites }),
  };
}

/** What changed by itself in either example. */
export function mergeNoise(one: Noise, other: Noise): Noise {
  const tables = [...new Set([...Object.keys(one.columns), ...Object.keys(other.columns)])];
  const columnsOf = (table: string) =>
    [...new Set([one, other].flatMap(({ columns }) => entryOf(columns, table) ?? []))].sort();
  const rows = [
    ...new Map([...(one.rows ?? []), ...(other.rows ?? [])].map((it) => [JSON.stringify(it), it])).values(),
  ];
  return {
    tables: [...new Set([...one.tables, ...other.tables])].sort(),
    columns: Object.fromEntries(tables.map((table) => [table, columnsOf(table)])),
    ...(rows.length > 0 && { rows }),
  };
}
