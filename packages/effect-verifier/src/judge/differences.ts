import type { Cell, TableInfo } from "@flow/ir";
import type { Difference, RowChange } from "@flow/ir/internal";
import { quote } from "../describe";
import { cellOf, changedColumns, kindOf } from "../store/rows";
import { DIGEST_COLUMN, NEAR_COLUMN } from "../store/table-copy";
import { isSecretColumn, maskCell, maskShapes } from "../values/secrets";

/** A column that is not as the contract says. */
export interface Mismatch {
  column: string;
  expected: string;
}

const SHOWN_COLUMNS = 12;
const KEPT_CHARS = 500;
const VERBS = { create: "created", update: "updated", delete: "deleted" };

/** Drops the lines that two long texts share at their starts and ends. */
function differingLines(before: Cell, after: Cell): [Cell, Cell] {
  if (before === null || after === null || !(before + after).includes("\n")) return [before, after];
  const [old, now] = [before.split("\n"), after.split("\n")];
  const shortest = Math.min(old.length, now.length);
  let [head, tail] = [0, 0];
  while (head < shortest && old[head] === now[head]) head++;
  while (head + tail < shortest && old.at(-1 - tail) === now.at(-1 - tail)) tail++;
  if (head === old.length && head === now.length) return [before, after];
  return [old.slice(head, old.length - tail).join("\n"), now.slice(head, now.length - tail).join("\n")];
}

export function showExpected(table: string, { column, expected }: Mismatch): string {
  return isSecretColumn(table, column) ? "another value" : maskShapes(expected);
}

function labelOf(table: TableInfo, change: RowChange): string {
  const row = change.after ?? change.before ?? {};
  const changed = changedColumns(change);
  const steady = Object.keys(row).filter((column) => !changed.includes(column));
  const columns = table.key.length > 0 ? table.key : steady.slice(0, 2);
  const cells = columns.map(
    (column) => `${column} ${quote(maskCell(table.name, column, cellOf(row, column)))}`,
  );
  return cells.length > 0 ? `${table.name} (${cells.join(", ")})` : table.name;
}

/** A change without its values, which are somebody else's business. */
export function nameChange(table: TableInfo, change: RowChange): string {
  return `${VERBS[kindOf(change)]} ${table.key.length > 0 ? labelOf(table, change) : `a row of ${table.name}`}`;
}

/** A change that happened, as a person reads it. Secrets are masked, and long values cut. */
export function showChange(
  status: Difference["status"],
  table: TableInfo,
  change: RowChange,
  mismatches: readonly Mismatch[] = [],
): Difference {
  const kind = kindOf(change);
  const oldUnknown = change.before !== undefined && DIGEST_COLUMN in change.before;
  const changed = changedColumns(change).filter(
    (column) =>
      column !== DIGEST_COLUMN &&
      column !== NEAR_COLUMN &&
      (!table.key.includes(column) || (kind === "create" && table.key.length > 1)),
  );
  const fields = [...new Set([...mismatches.map(({ column }) => column), ...changed])].map((column) => {
    const masked = (row: RowChange["after"]) => maskCell(table.name, column, cellOf(row, column));
    const [before, after] = differingLines(masked(change.before), masked(change.after)).map(
      (cell) => cell?.slice(0, KEPT_CHARS) ?? null,
    );
    const mismatch = mismatches.find((one) => one.column === column);
    return {
      column,
      ...(change.before && !oldUnknown && { before }),
      ...(change.after && { after }),
      ...(mismatch && { expected: showExpected(table.name, mismatch) }),
    };
  });
  const shown = (mismatches.length > 0 ? fields.slice(0, mismatches.length) : fields).map(
    ({ column, before, after, expected }) => {
      if (expected !== undefined) return `${column} is ${quote(after ?? null)}, expected ${expected}`;
      return `${column} ${[before, after]
        .filter((cell) => cell !== undefined)
        .map(quote)
        .join(" → ")}`;
    },
  );
  const details = shown.length > SHOWN_COLUMNS ? [...shown.slice(0, SHOWN_COLUMNS), "…"] : shown;
  const text = `${VERBS[kind]} ${labelOf(table, change)}${details.length > 0 ? `: ${details.join("; ")}` : ""}`;
  return { status, kind, table: table.name, text, fields };
}

/** A change that the contract asks for and that did not happen. */
export function showMissing(
  kind: Difference["kind"],
  table: TableInfo,
  row: RowChange["before"],
  wanted: readonly Mismatch[],
): Difference {
  const fields = wanted.map((one) => ({ column: one.column, expected: showExpected(table.name, one) }));
  const values = fields.slice(0, SHOWN_COLUMNS).map(({ column, expected }) => `${column} = ${expected}`);
  const what = row
    ? `${labelOf(table, { table: table.name, before: row, after: row })} was not ${VERBS[kind]}`
    : `no row was created in ${table.name}`;
  return {
    status: "missing",
    kind,
    table: table.name,
    text: values.length > 0 ? `${what} with ${values.join(", ")}` : what,
    fields,
  };
}
