import { statSync } from "node:fs";
import { resolve } from "node:path";
import type { Param } from "@flow/ir";
import {
  type Cell,
  type DateOrder,
  type DecimalMark,
  dateReader,
  numberReader,
  type Reading,
  spellDate,
} from "@flow/sheets";

export interface Conventions {
  decimal?: DecimalMark;
  dateOrder?: DateOrder;
  /** Where the relative paths of files start. */
  folder: string;
}

export const tidyText = (text: string) =>
  text
    .replace(/\r\n?/g, "\n")
    .replace(/^[\u200b]+/, "")
    .trim();

/** Reads a column's cells as the values of a parameter. A list has one value to a line, or between semicolons. */
export function columnReader(
  param: Param,
  column: readonly Cell[],
  conventions: Conventions,
): (cell: Cell) => Reading<string | string[]> {
  const itemsOf = (cell: Cell): Cell[] => {
    if (!param.list) return [{ ...cell, text: tidyText(cell.text) }];
    const texts = cell.text.split(/[\n;]/).map(tidyText).filter(Boolean);
    return (
      cell.items ??
      (texts.length === 1 ? [{ ...cell, text: texts.join("") }] : texts.map((text) => ({ text })))
    );
  };
  const read = typeReader(param, column.flatMap(itemsOf), conventions);

  return (cell) => {
    const problem =
      cell.problem ?? (cell.items && !param.list ? "is a list, and must be one value" : damageOf(cell));
    if (problem) return { problem };
    const readings = itemsOf(cell).map((item) => (item.problem ? { problem: item.problem } : read(item)));
    const values = readings.flatMap((reading) => ("value" in reading ? reading.value : []));
    return (
      readings.find((reading) => "problem" in reading) ?? { value: param.list ? values : values.join("") }
    );
  };
}

function damageOf({ text }: Cell): string | undefined {
  if (/[\ufffd\0]/.test(text))
    return "holds bytes that are not text in this encoding. Name the file's with --encoding, such as --encoding windows-1252";
  if (/^\d([.,]\d+)?E\+\d+$/.test(text.trim()))
    return `holds ${text}, a long number that a spreadsheet has cut short. Format the column as text, and enter it again`;
  return /^#(N\/A|REF!|VALUE!|DIV\/0!|NAME\?|NUM!|NULL!)$/.test(text.trim())
    ? `holds the error ${text}`
    : undefined;
}

function typeReader(
  { type }: Param,
  column: readonly Cell[],
  conventions: Conventions,
): (cell: Cell) => Reading {
  switch (type) {
    case "number":
      return numberReader(column, conventions.decimal);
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
      return ({ text, date, localDate }) =>
        localDate && date ? spellDate(date, conventions.dateOrder) : { value: text };
  }
}
