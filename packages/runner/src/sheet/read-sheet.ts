import { dirname } from "node:path";
import type { Workflow } from "@flow/ir";
import { type Params, paramChecker } from "@flow/replayer";
import {
  type Cell,
  columnLetters,
  columnOf,
  findHeader,
  foldName,
  LIMITS,
  type Line,
  namesOf,
  readTables,
  SheetError,
  type Table,
} from "@flow/sheets";
import type { BatchRow } from "../batch/rows";
import { listSome } from "../errors";
import { type Conventions, columnReader, tidyText } from "./values";

export interface SheetOptions extends Omit<Conventions, "folder"> {
  /** The header of the column that identifies a row. */
  key?: string;
  /** By parameter, the header of its column where the two differ. */
  columns?: Readonly<Record<string, string>>;
  /** Values that are the same for every row, and need no column. */
  constants?: Params;
  /** Of a text file that has no byte-order mark. Default UTF-8. */
  encoding?: string;
  worksheet?: string;
}

/** A file's rows, checked against a workflow. */
export interface Sheet {
  header: string[];
  /** Each with the texts of all its cells. */
  rows: (BatchRow & { cells: string[] })[];
  /** By parameter, the header of the column that gives it. */
  columns: Record<string, string>;
  /** The key's header, in the form that stays when its case or spacing changes. */
  keyName?: string;
}

const EMPTY: Cell = { text: "" };

/** Reads a CSV, TSV, XLSX or JSON Lines file as a workflow's rows. A SheetError lists every cell that is wrong. */
export async function readSheet(
  path: string,
  workflow: Workflow,
  options: SheetOptions = {},
): Promise<Sheet> {
  try {
    return await read(path, workflow, options);
  } catch (error) {
    if (!(error instanceof SheetError)) throw error;
    throw new SheetError(
      `Cannot use ${path}, and nothing was run.\n${error.message}`.replaceAll("\n", "\n  "),
    );
  }
}

async function read(path: string, workflow: Workflow, options: SheetOptions): Promise<Sheet> {
  const { key, columns = {}, constants = {} } = options;
  const check = paramChecker(workflow);
  const stray = Object.keys(columns).find((name) => !Object.hasOwn(workflow.params, name));
  if (stray) throw new SheetError(`--column names "${stray}", which is no parameter of the workflow.`);
  const [wrong] = check(constants).filter(({ name }) => Object.hasOwn(constants, name));
  if (wrong) throw new SheetError(wrong.message);

  const wanted = Object.entries(workflow.params)
    .filter(([name]) => !Object.hasOwn(constants, name))
    .map(([name, param]) => ({ name, param, title: new Map(Object.entries(columns)).get(name) ?? name }));
  const titles = [...wanted.map(({ title }) => title), ...(key === undefined ? [] : [key])];
  const { table, header } = findHeader(await readTables(path, options), titles);
  const lines = linesBelow(table, header);
  const sources = wanted.map(({ name, param, title }) => {
    const at = columnOf(header, title);
    const cells = lines.map((line) => line.cells[at] ?? EMPTY);
    return { name, at, read: columnReader(param, cells, { ...options, folder: dirname(path) }) };
  });
  const keyAt = key === undefined ? undefined : columnOf(header, key);
  const titleAt = (at: number) => tidyText(header.cells[at]?.text ?? "");

  const problems: string[] = [];
  const rows = lines.map(({ number, cells }) => {
    const place = (at: number) =>
      table.keyed ? `Line ${number}, ${titleAt(at)}` : `Cell ${columnLetters(at)}${number} (${titleAt(at)})`;
    if (table.delimited && cells.slice(header.cells.length).some((cell) => cell.text.trim() !== ""))
      problems.push(
        `Row ${number} has more cells than the header. Put quotes around a value that holds the delimiter.`,
      );
    const params: Record<string, Params[string]> = { ...constants };
    for (const { name, at, read } of sources) {
      const reading = read(cells[at] ?? EMPTY);
      if ("value" in reading) params[name] = reading.value;
      else problems.push(`${place(at)} ${reading.problem}.`);
    }
    for (const { name, message } of check(params))
      if (Object.hasOwn(params, name))
        problems.push(`${place(sources.find((it) => it.name === name)?.at ?? 0)}: ${message}`);
    const keyCell = keyAt === undefined ? undefined : (cells[keyAt] ?? EMPTY);
    if (keyAt !== undefined && keyCell?.problem) problems.push(`${place(keyAt)} ${keyCell.problem}.`);
    return { number, params, key: keyCell && tidyText(keyCell.text), cells: cells.map((cell) => cell.text) };
  });
  if (problems.length > 0) throw new SheetError(listSome(problems));
  return {
    header: header.cells.map((_, at) => titleAt(at)),
    rows,
    columns: Object.fromEntries(sources.map(({ name, at }) => [name, titleAt(at)])),
    keyName: key === undefined ? undefined : foldName(key),
  };
}

/** Without empty rows, and without the header where a joined or printed sheet repeats it. */
function linesBelow(table: Table, header: Line): Line[] {
  const names = namesOf(header).join();
  const lines = table
    .lines()
    .filter((line) => line.number > header.number && line.cells.some((cell) => cell.text.trim() !== ""))
    .filter((line) => namesOf(line).join() !== names);
  if (lines.length === 0) throw new SheetError("It has a header and no rows.");
  if (lines.length > LIMITS.rows) throw new SheetError(`It has more than the limit of ${LIMITS.rows} rows.`);
  return lines;
}
