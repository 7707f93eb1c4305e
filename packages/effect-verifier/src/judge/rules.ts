import type { Contract, Template } from "@flow/ir";
import { contractHoles, type Expectation, type ExpectedChange } from "@flow/ir/internal";
import { entryOf } from "../store/rows";

export type Rule = Exclude<Expectation, Template | null>;

/** An expectation in its long form: a bare template is `equals`. */
export function ruleOf(expectation: Expectation): Rule | null {
  return typeof expectation === "string" || Array.isArray(expectation)
    ? { equals: expectation }
    : expectation;
}

export function optionsOf(expectation: Expectation): (Rule | null)[] {
  const rule = ruleOf(expectation);
  return rule && "anyOf" in rule ? rule.anyOf.map(ruleOf) : [rule];
}

/** Whether it names the very value, so that a row which meets it needs no change. */
export function isExact(expectation: Expectation): boolean {
  return optionsOf(expectation).every((rule) => rule === null || "equals" in rule || "row" in rule);
}

export function tableOf(contract: Contract, change: ExpectedChange): string {
  return change.kind === "create" ? change.table : (entryOf(contract.rows, change.row)?.table ?? change.row);
}

export function fieldsOf(change: ExpectedChange): [column: string, expectation: Expectation][] {
  return change.kind === "delete" ? [] : Object.entries(change.fields);
}

export function isLog(change: ExpectedChange): boolean {
  return change.kind === "create" && change.log === true;
}

/** The columns of a change that must hold a value of a named row. */
export function linksOf(change: ExpectedChange): { column: string; row: string; to: string }[] {
  return fieldsOf(change).flatMap(([column, expectation]) =>
    optionsOf(expectation).flatMap((rule) =>
      rule && "row" in rule ? [{ column, row: rule.row, to: rule.column }] : [],
    ),
  );
}

/** Every column of a named row that a change refers to or computes with. */
export function usesOf(change: ExpectedChange): { row: string; to: string }[] {
  const operands = fieldsOf(change)
    .flatMap(([, expectation]) => optionsOf(expectation))
    .flatMap((rule) => (rule && "of" in rule ? rule.of : []));
  return [
    ...linksOf(change),
    ...operands.flatMap((it) => ("row" in it ? [{ row: it.row, to: it.column }] : [])),
  ];
}

/** The parameters and keys that an expectation names. */
export function holesOf(expectation: Expectation) {
  return contractHoles({ changes: [{ kind: "create", table: "", fields: { expectation } }] });
}

/** Whether a field keeps a parameter or a key, as against merely depending on one. */
export function keepsValue(expectation: Expectation): boolean {
  return optionsOf(expectation).some((rule) => rule && !("follows" in rule) && holesOf(rule).length > 0);
}

/** The columns of a named row whose old values the contract refers to or computes with. */
export function neededColumns({ changes }: Contract, name: string): string[] {
  const referred = changes.flatMap(usesOf).flatMap((link) => (link.row === name ? [link.to] : []));
  const computed = changes
    .flatMap((change) => (change.kind === "update" && change.row === name ? fieldsOf(change) : []))
    .filter(([, field]) =>
      optionsOf(field).some(
        (rule) => rule && ("plus" in rule || "minus" in rule || "appends" in rule || "of" in rule),
      ),
    );
  return [...referred, ...computed.map(([column]) => column)];
}
