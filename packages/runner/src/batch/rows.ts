import { createHmac } from "node:crypto";
import type { Param, Workflow } from "@flow/ir";
import type { Params } from "@flow/replayer";
import { paramChecker } from "@flow/replayer/internal";
import { listSome, RunError } from "../errors";
import { gistOf, paddingsOf, plainKey } from "./keys";

/** The values of one run. */
export interface BatchRow {
  /** What the user calls it: its row number in the sheet. */
  number: number;
  params: Params;
  /** What names it from one run of the batch to the next. Without one, its values do. */
  key?: string;
}

export interface KnownRow extends BatchRow {
  id: string;
  /** A keyed hash of each value, in the order of the parameters' names. */
  hashes: string[];
  /** Its id and its values. A corrected row has another, and so a run folder of its own. */
  name: string;
  /** A keyed hash of what its key keeps however it is spelt. */
  gist(): string | undefined;
  /** The ids that it would have with more or fewer zeros before its key. */
  paddedIds(): string[];
}

/** The parameters' names, in the order of a row's hashes. */
export const hashedNames = (workflow: Workflow) => Object.keys(workflow.params).sort();

const valuesOf = (workflow: Workflow, { params }: BatchRow) =>
  hashedNames(workflow).map((name) =>
    [params[name]].flat().map((it) => essenceOf(String(it), workflow.params[name])),
  );

/** Checks every row and names it. `salt` keeps the names from giving the values away. */
export function identifyRows(workflow: Workflow, rows: readonly BatchRow[], salt: string): KnownRow[] {
  const check = paramChecker(workflow);
  const invalid = rows.flatMap(({ number, params }) =>
    check(params).map(({ message }) => `Row ${number}: ${message}`),
  );
  if (invalid.length > 0) throw new RunError(listSome(invalid));
  const clashes = clashesOf(workflow, rows);
  if (clashes.length > 0) throw new RunError(listSome(clashes.map(({ message }) => message)));

  const digest = (value: unknown, length: number) =>
    createHmac("sha256", salt).update(JSON.stringify(value)).digest("hex").slice(0, length);
  return rows.map(({ number, params, key }) => {
    const values = valuesOf(workflow, { number, params });
    const id = digest(key === undefined ? values : plainKey(key), 16);
    return {
      number,
      params,
      key,
      id,
      hashes: values.map((it) => digest(it, 8)),
      name: `${id}-${digest(values, 8)}`,
      gist: () => key && digest(gistOf(key), 16),
      paddedIds: () => paddingsOf(key ?? "").map((it) => digest(it, 16)),
    };
  });
}

/** A spreadsheet saves 85.00 as 85, and that is no correction. */
function essenceOf(value: string, param: Param | undefined): string {
  return param?.type === "number" && value.includes(".") ? value.replace(/\.?0*$/, "") : value.normalize();
}

/** The rows that could not be told apart from one run of the batch to the next. */
export function clashesOf(
  workflow: Workflow,
  rows: readonly BatchRow[],
): { numbers: number[]; message: string }[] {
  const first = new Map<string, number>();
  return rows.flatMap((row) => {
    const { key, number } = row;
    if (key?.trim() === "") return { numbers: [number], message: `Row ${number} has no key.` };
    const name = JSON.stringify(key === undefined ? valuesOf(workflow, row) : plainKey(key));
    const earlier = first.get(name);
    if (earlier === undefined) return first.set(name, number) && [];
    const message =
      key === undefined
        ? `Rows ${earlier} and ${number} are identical. Delete one, or name a column that tells them apart with --key.`
        : `Rows ${earlier} and ${number} have the same key, "${key}".`;
    return { numbers: [earlier, number], message };
  });
}
