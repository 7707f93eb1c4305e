import { dirname } from "node:path";
import type { Workflow } from "@flow/ir";
import { mayBeLeftOut } from "@flow/ir/internal";
import type { Params } from "@flow/replayer";
import { paramChecker } from "@flow/replayer/internal";
import { type Cell, foldName, readTable, SheetError, type Table, type TableOptions } from "@flow/sheets";
import { type BatchRow, clashesOf } from "../batch/rows";
import { listSome } from "../errors";
import { withAbsoluteFiles } from "../runtime/inputs";
import { type Conventions, columnReader, readKey } from "./values";

export interface SheetOptions
  extends Pick<Conventions, "decimal" | "dateOrder">,
    Pick<TableOptions, "encoding" | "worksheet" | "hiddenRows" | "totals"> {
  /** The header of the column that identifies a row. */
  key?: string;
  /** By parameter, the header of its column where the two differ. */
  columns?: Readonly<Record<string, string>>;
  /** Values that are the same for every row, and need no column. */
  constants?: Params;
  /** A row with a problem goes into `invalid`, and does not refuse the sheet. */
  skipInvalid?: boolean;
}

/** A file's rows, checked against a workflow. */
export interface Sheet extends Pick<Table, "worksheet" | "header" | "skipped"> {
  /** Each with the texts of all its cells. */
  rows: (BatchRow & { cells: string[] })[];
  /** The rows that `skipInvalid` left out, each with its problems. */
  invalid: { number: number; cells: string[]; message: string }[];
  /** By parameter, the header of the column that gives it. */
  columns: Record<string, string>;
  /** The parameters that may be left out, and have no column. */
  leftOut: string[];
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
  const { key, columns = {} } = options;
  const constants = withAbsoluteFiles(workflow, options.constants ?? {});
  const check = paramChecker(workflow);
  const stray = Object.keys(columns).find((name) => !Object.hasOwn(workflow.params, name));
  if (stray) throw new SheetError(`--column names "${stray}", which is no parameter of the workflow.`);
  const [wrong] = check(constants).filter(({ name }) => Object.hasOwn(constants, name));
  if (wrong) throw new SheetError(wrong.message);

  const wanted = Object.entries(workflow.params)
    .filter(([name]) => !Object.hasOwn(constants, name))
    .map(([name, param]) => ({ name, param, title: new Map(Object.entries(columns)).get(name) ?? name }));
  const optional = wanted.filter(({ name, param }) => mayBeLeftOut(param) && !Object.hasOwn(columns, name));
  const needed = wanted.filter((it) => !optional.includes(it));
  const titles = [...needed.map(({ title }) => title), ...(key === undefined ? [] : [key])];
  const asked = [...titles, ...optional.map(({ title }) => title)];

  const table = await readTable(path, {
    ...options,
    columns: titles,
    optional: asked.slice(titles.length),
    amounts: wanted.flatMap(({ param, title }) => (param.type === "number" ? title : [])),
  });
  const { worksheet, header, positions, usualMark, skipped, place } = table;
  const sound = table.rows.filter((row) => !row.problem);
  const positionOf = (title: string) => positions[asked.indexOf(title)] ?? -1;
  const sources = wanted.flatMap(({ name, param, title }) => {
    const at = positionOf(title);
    if (at < 0) return [];
    const conventions = { ...options, usualMark, title: header[at], folder: dirname(path) };
    return {
      name,
      at,
      read: columnReader(
        param,
        sound.map((row) => row.cells[at] ?? EMPTY),
        conventions,
      ),
    };
  });
  const keyAt = key === undefined ? undefined : positionOf(key);

  const problems = new Map<number, string[]>();
  const note = (number: number, problem: string) =>
    problems.set(number, [...(problems.get(number) ?? []), problem]);
  const rows = table.rows.map(({ number, cells, problem }) => {
    const params: Record<string, Params[string]> = { ...constants };
    const row: Sheet["rows"][number] = {
      number,
      params,
      key: undefined,
      cells: cells.map((cell) => cell.text),
    };
    if (problem) return note(number, problem) && row;
    for (const { name, at, read } of sources) {
      const reading = read(cells[at] ?? EMPTY);
      if ("problem" in reading) note(number, `${place(number, at)} ${reading.problem}.`);
      else if (reading.value !== undefined) params[name] = reading.value;
    }
    for (const { name, message } of check(params))
      if (Object.hasOwn(params, name))
        note(number, `${place(number, sources.find((it) => it.name === name)?.at ?? 0)}: ${message}`);
    if (keyAt === undefined) return row;
    const reading = readKey(cells[keyAt] ?? EMPTY);
    if ("value" in reading) row.key = reading.value;
    else note(number, `${place(number, keyAt)} ${reading.problem}.`);
    return row;
  });

  // Which of two rows with one key is meant is not for Flow to guess, even when only one of them is valid.
  const named = rows.filter((row) => row.key !== undefined || !problems.has(row.number));
  for (const { numbers, message } of options.skipInvalid ? clashesOf(workflow, named) : [])
    for (const number of numbers) if (!problems.has(number)) note(number, message);
  if (problems.size > 0 && (!options.skipInvalid || problems.size === rows.length))
    throw new SheetError(listSome([...new Set([...problems.values()].flat())]));
  return {
    worksheet,
    header,
    rows: rows.filter(({ number }) => !problems.has(number)),
    invalid: rows.flatMap(({ number, cells }) => {
      const message = problems.get(number)?.join(" ");
      return message ? { number, cells, message } : [];
    }),
    skipped,
    columns: Object.fromEntries(sources.map(({ name, at }) => [name, header[at] ?? ""])),
    leftOut: optional.flatMap(({ name, title }) => (positionOf(title) < 0 ? name : [])),
    keyName: key === undefined ? undefined : foldName(key),
  };
}
