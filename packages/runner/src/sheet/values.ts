import { statSync } from "node:fs";
import { resolve } from "node:path";
import type { Param } from "@flow/ir";
import { mayBeLeftOut } from "@flow/ir/internal";
import {
  type Cell,
  type DateOrder,
  damageOf,
  dateReader,
  type NumberColumn,
  numberReader,
  type Reading,
  readText,
  tidyText,
} from "@flow/sheets";

export interface Conventions extends NumberColumn {
  dateOrder?: DateOrder;
  /** Where the relative paths of files start. */
  folder: string;
}

/** Reads a column's cells as the values of a parameter. A list has one value to a line, or between semicolons. */
export function columnReader(
  param: Param,
  column: readonly Cell[],
  conventions: Conventions,
): (cell: Cell) => Reading<string | string[] | undefined> {
  const itemsOf = (cell: Cell): Cell[] => {
    if (!param.list) return [{ ...cell, text: tidyText(cell.text) }];
    const texts = cell.text.split(/[\n;]/).map(tidyText).filter(Boolean);
    return (
      cell.items ??
      (texts.length === 1
        ? [{ ...cell, text: texts.join("") }]
        : texts.map((text) => ({ text, merged: cell.merged })))
    );
  };
  const read = typeReader(param, column.flatMap(itemsOf), conventions);

  return (cell) => {
    const problem = damageOf(cell) ?? (cell.items && !param.list && "is a list, and must be one value");
    if (problem) return { problem };
    if (mayBeLeftOut(param) && tidyText(cell.text) === "") return { value: undefined };
    const readings = itemsOf(cell).map((item) => (item.problem ? { problem: item.problem } : read(item)));
    const values = readings.flatMap((reading) => ("value" in reading ? reading.value : []));
    return (
      readings.find((reading) => "problem" in reading) ?? { value: param.list ? values : values.join("") }
    );
  };
}

function typeReader(
  { type }: Param,
  column: readonly Cell[],
  conventions: Conventions,
): (cell: Cell) => Reading {
  switch (type) {
    case "number":
      return numberReader(column, conventions);
    case "date":
      return dateReader(column, conventions.dateOrder);
    case "file":
      return ({ text }) => {
        const path = resolve(conventions.folder, text);
        return statSync(path, { throwIfNoEntry: false })?.isFile()
          ? { value: path }
          : { problem: `names ${path}, which is not a file` };
      };
    case "text":
    case "email":
      return (cell) => readText(cell, conventions.dateOrder);
  }
}

/** A key is never typed, so a date in it needs no spelling, and rows that share a merged one clash by themselves. */
export function readKey(cell: Cell): Reading {
  const problem = damageOf(cell);
  return problem ? { problem } : readText({ text: tidyText(cell.text) });
}
