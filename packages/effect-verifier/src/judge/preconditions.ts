import type { Contract, Oracle, TableInfo } from "@flow/ir";
import { type Expectation, fillTemplate } from "@flow/ir/internal";
import { describeLookup } from "../describe";
import { OracleError } from "../oracle-error";
import { matchesTable } from "../store/noise";
import { wallClock } from "../values/dates";
import type { Plan } from "./plan";
import { fieldsOf, holesOf, linksOf, optionsOf, tableOf } from "./rules";
import type { Scope } from "./scope";

const LISTED_TABLES = 12;

export function listNames(names: readonly string[]): string {
  const more = names.length - LISTED_TABLES;
  return names.slice(0, LISTED_TABLES).join(", ") + (more > 0 ? ` and ${more} more` : "");
}

export function requireValues({ contract, bindings }: Pick<Plan, "contract" | "bindings">): void {
  const unbound = (rule: Expectation) =>
    holesOf(rule).find((hole) => fillTemplate([hole], bindings) === undefined);
  for (const [, expectation] of contract.changes.flatMap(fieldsOf)) {
    const holes = optionsOf(expectation).map(unbound);
    const [hole] = holes;
    if (hole === undefined || typeof hole === "string" || holes.includes(undefined)) continue;
    const what = "param" in hole ? `parameter "${hole.param}"` : `key "${hole.key}"`;
    throw new OracleError(`The contract needs the ${what}, and the run has no value for it.`);
  }
  for (const rule of contract.changes
    .flatMap(fieldsOf)
    .flatMap(([, expectation]) => optionsOf(expectation))) {
    if (!rule || !("zone" in rule) || rule.zone === undefined) continue;
    try {
      wallClock(0, rule.zone);
    } catch {
      throw new OracleError(
        `The contract names the time zone ${JSON.stringify(rule.zone)}, which is unknown.`,
      );
    }
  }
}

export function requireTables(
  oracle: Oracle,
  tables: readonly TableInfo[],
  contract: Contract,
  scope: Scope,
): void {
  const names = tables.filter((table) => !table.lookupOnly).map((table) => table.name);
  const offer = `It has ${listNames(names) || "no tables"}.`;
  const [main] = contract.changes.map((change) => tableOf(contract, change));
  if (main !== undefined && !names.includes(main))
    throw new OracleError(`The write changes ${main}, which ${oracle.name} does not audit. ${offer}`);
  const stray = scope.tables?.find((pattern) => !names.some((name) => matchesTable([pattern], name)));
  if (stray !== undefined)
    throw new OracleError(`The scope names ${stray}, which ${oracle.name} does not audit. ${offer}`);
}

/** Each row that a judged change is about must be the only match, or the verdict could be about another record. */
export function requireRows(oracle: Oracle, { contract, found, bindings, tables }: Plan): void {
  const judged = contract.changes.filter(
    (change) => tables.has(tableOf(contract, change)) && !("optional" in change && change.optional),
  );
  const single = new Set(
    judged.flatMap((change) => [
      ...(change.kind === "create" || change.all ? [] : [change.row]),
      ...linksOf(change).map((link) => link.row),
    ]),
  );
  const [main] = contract.changes;
  for (const [name, lookup] of Object.entries(contract.rows ?? {})) {
    const { source, rows = [] } = found.get(name) ?? {};
    if (source !== "store") continue;
    const what = describeLookup(lookup, bindings);
    if (rows.length === 0 && (single.has(name) || (main?.kind !== "create" && main?.row === name)))
      throw new OracleError(`${oracle.name} has no row of ${what}. Is it the store behind this application?`);
    if (rows.length > 1 && single.has(name))
      throw new OracleError(
        `${oracle.name} has ${rows.length} rows of ${what}, so the write could not be checked against the right one.`,
      );
  }
}
