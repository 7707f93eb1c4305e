import type { OutputValue } from "@flow/ir";
import {
  type Column,
  isBlankCell,
  isCurrency,
  type OutputRecord,
  outputValue,
  unitOf,
} from "@flow/ir/internal";
import { type Halt, halt, isHalt } from "../halt";
import type { Row } from "./parts";

type Reader = (text: string, isMerged: boolean) => OutputValue | null | { problem: string };

function readerOf(column: Column): Reader {
  const known = new Map<string, OutputValue | undefined>();
  let unit = "";
  let hasBare = false;
  return (text, isMerged) => {
    if (column.type === "text" ? text === "" : isBlankCell(text)) return null;
    if (column.type === "text") return text;
    if (column.type === "number" && isMerged)
      return { problem: "spans several rows, and may be meant once or for each" };
    if (!known.has(text)) {
      const own = column.type === "number" && /[^\d.,\s-]/.test(text) ? unitOf(text, column.decimal) : "";
      if (own && unit && own !== unit) return { problem: `stands among amounts in ${unit}` };
      const value = outputValue(column, text);
      unit ||= own;
      hasBare ||= !own && Boolean(value);
      if (hasBare && unit && !isCurrency(unit))
        return { problem: `stands among numbers ${own ? "without" : "with"} ${unit}` };
      known.set(text, value);
    }
    return known.get(text) ?? { problem: `is not a ${column.type}` };
  };
}

/** The rows as typed records. A cell that is not of its column's type is never guessed at. */
export function recordsOf(
  rows: readonly Pick<Row, "cells" | "merged" | "strange">[],
  columns: readonly Column[],
  mask: (text: string) => string,
): OutputRecord[] | Halt {
  const readers = columns.map((column) => ({ column, read: readerOf(column) }));
  const records: OutputRecord[] = [];
  for (const [at, { cells, merged, strange }] of rows.entries()) {
    if (strange !== undefined) {
      const seen = `Item ${at + 1} holds "${strange.slice(0, 80)}" in a place that the demonstration's items did not have.`;
      return halt(
        "unreadable-output",
        "items like the recorded ones",
        seen,
        "Record the task on a list that has such an item.",
      );
    }
    const entries = readers.map(
      ({ column: { title, type }, read }, nth): [string, OutputValue | null] | Halt => {
        const text = mask(cells[nth] ?? "");
        const value = read(text, merged?.includes(nth) ?? false);
        if (value === null || typeof value !== "object") return [title, value];
        const seen = `In row ${at + 1}, "${text.slice(0, 80)}" under "${title}" ${value.problem}.`;
        const stop = halt(
          "unreadable-output",
          `a ${type}`,
          seen,
          `If it can read like that, make the column's type "text".`,
        );
        return { ...stop, values: [{ label: title, value: text.slice(0, 80) }] };
      },
    );
    const problem = entries.find(isHalt);
    if (problem) return problem;
    records.push(Object.fromEntries(entries.filter((it) => Array.isArray(it))));
  }
  return records;
}
