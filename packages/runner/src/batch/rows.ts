import { createHmac } from "node:crypto";
import type { Param, Workflow } from "@flow/ir";
import { type Params, paramChecker } from "@flow/replayer";
import { listSome, RunError } from "../errors";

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
}

/** Checks every row and names it. `salt` keeps the names from giving the values away. */
export function identifyRows(workflow: Workflow, rows: readonly BatchRow[], salt: string): KnownRow[] {
  const check = paramChecker(workflow);
  const invalid = rows.flatMap(({ number, params }) =>
    check(params).map(({ message }) => `Row ${number}: ${message}`),
  );
  if (invalid.length > 0) throw new RunError(listSome(invalid));

  const digest = (value: unknown, length: number) =>
    createHmac("sha256", salt).update(JSON.stringify(value)).digest("hex").slice(0, length);
  const params = Object.entries(workflow.params).sort(([one], [other]) => (one < other ? -1 : 1));
  const known = rows.map((row) => {
    const values = params.map(([name, param]) =>
      [row.params[name]].flat().map((it) => essenceOf(String(it), param)),
    );
    const id = digest(row.key?.normalize().trim().toLowerCase() ?? values, 16);
    return { ...row, id, hashes: values.map((it) => digest(it, 8)), name: `${id}-${digest(values, 8)}` };
  });
  const clashes = clashesOf(known);
  if (clashes.length > 0) throw new RunError(listSome(clashes));
  return known;
}

/** A spreadsheet saves 85.00 as 85, and that is no correction. */
function essenceOf(value: string, { type }: Param): string {
  return type === "number" && value.includes(".") ? value.replace(/\.?0*$/, "") : value.normalize();
}

function clashesOf(rows: readonly KnownRow[]): string[] {
  const first = new Map<string, number>();
  return rows.flatMap(({ id, key, number }) => {
    if (key?.trim() === "") return `Row ${number} has no key.`;
    const earlier = first.get(id);
    if (earlier === undefined) return first.set(id, number) && [];
    return key === undefined
      ? `Rows ${earlier} and ${number} are identical. Delete one, or name a column that tells them apart with --key.`
      : `Rows ${earlier} and ${number} have the same key, "${key}".`;
  });
}
