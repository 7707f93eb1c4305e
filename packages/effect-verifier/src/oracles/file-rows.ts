import { isUtf8 } from "node:buffer";
import { extname } from "node:path";
import type { Row } from "@flow/ir";
import { best, groupBy } from "../store/rows";
import { digestBlob } from "../values/secrets";
import { loadDriver } from "./driver";
import { flatten, isRecord } from "./flatten";
import { parseJson } from "./json";

/** Documents, which a person replaces or extends as a whole. */
const PROSE = new Set([".txt", ".md", ".rst", ".html", ".htm", ".wiki", ".eml"]);
/** A mark that is followed by a space is punctuation. */
const DELIMITERS = [/\t/, /:(?! )/, /\|/, /;(?! )/, /,(?! )/];
/** The header is one of a table's first rows. */
const HEAD_ROWS = 50;
const MIN_FIELDS = 3;
const COMMENT = /^\s*(#|\/\/|<\?)/;
const SETTING = /^\s*([^=\s]+)\s*=\s*(.*)$/;

export const loadSheets = () => loadDriver("@flow/sheets", () => import("@flow/sheets"));

const numbered = (fields: readonly string[]): Row =>
  Object.fromEntries(fields.map((field, index) => [`field${index + 1}`, field]));

/** The mark that splits most of a file's lines into the same number of fields. */
function delimiterOf(lines: readonly string[]): RegExp | undefined {
  const data = lines.filter((line) => !COMMENT.test(line));
  return DELIMITERS.find((mark) =>
    [...groupBy(data, (line) => String(line.split(mark).length))].some(
      ([fields, same]) => Number(fields) >= MIN_FIELDS && same.length * 2 > data.length,
    ),
  );
}

/** Each item of a list is a row, and so is what remains of the document. */
function jsonRows(document: unknown): Row[] {
  if (Array.isArray(document)) return document.map(flatten);
  if (!isRecord(document)) return [flatten(document)];
  const entries = Object.entries(document);
  const isList = (value: unknown): value is unknown[] => Array.isArray(value) && value.every(isRecord);
  const rest = flatten(Object.fromEntries(entries.filter(([, value]) => !isList(value))));
  return [
    rest,
    ...entries.flatMap(([name, value]) =>
      isList(value) ? value.map((item) => flatten({ [name]: item })) : [],
    ),
  ];
}

function structuredRows(extension: string, text: string, lines: readonly string[]): Row[] | undefined {
  try {
    if (extension === ".json") return jsonRows(parseJson(text));
    if (extension === ".jsonl" || extension === ".ndjson")
      return lines.map((line) => flatten(parseJson(line)));
    return undefined;
  } catch {
    // A file that is not what its name says is still audited, by its lines.
    return undefined;
  }
}

const widthOf = (cells: readonly string[]) => cells.findLastIndex(Boolean) + 1;

/** The header is the first row that is as wide as most are, if it holds only names. A title above it is text. */
function gridRows(grid: readonly string[][]): Row[] {
  const widths = grid
    .slice(0, HEAD_ROWS)
    .map(widthOf)
    .filter((width) => width > 1);
  const usual = Math.max(1, ...best(widths, (width) => widths.filter((it) => it === width).length));
  const at = grid.findIndex((cells) => widthOf(cells) >= usual);
  const header = grid[at] ?? [];
  const names = header.filter(Boolean);
  if (new Set(names).size < names.length || !names.every((name) => /^[\p{L}#_][^@]*$/u.test(name)))
    return grid.map(numbered);
  const named = (cells: readonly string[]): Row => {
    const fields = Array.from({ length: Math.max(widthOf(header), widthOf(cells)) }, (_, index) => [
      header[index] || `field${index + 1}`,
      cells[index] ?? "",
    ]);
    return Object.fromEntries(fields);
  };
  return grid.map((cells, index) => (index > at ? named(cells) : { text: cells.join(",") }));
}

async function tableRows(name: string, bytes: Buffer, encoding: string): Promise<Row[] | undefined> {
  const { readGrids, SheetError } = await loadSheets();
  try {
    const grids = await readGrids(name, bytes, { encoding });
    return grids.flatMap(({ worksheet, rows }) =>
      gridRows(rows).map((row) => (worksheet === undefined ? row : { "(worksheet)": worksheet, ...row })),
    );
  } catch (error) {
    // A file that is not what its name says is still audited, by its lines or its digest.
    if (error instanceof SheetError) return undefined;
    throw error;
  }
}

export const isTable = (name: string) => /\.(csv|tsv|xlsx)$/i.test(name);

function contentRows(name: string, text: string): Row[] {
  const extension = extname(name).toLowerCase();
  const lines = text.split(/\r?\n/).filter((line) => line.trim() !== "");
  const structured = structuredRows(extension, text, lines);
  if (structured) return structured;
  const delimiter = delimiterOf(lines);
  if (!delimiter && PROSE.has(extension)) return [{ text }];
  return lines.map((line) => {
    if (COMMENT.test(line)) return { text: line };
    if (delimiter) return numbered(line.split(delimiter));
    const [, setting, value = ""] = SETTING.exec(line) ?? [];
    return setting === undefined ? { text: line } : { "(setting)": setting, [setting]: value };
  });
}

/** A file's records or lines, each with the file's name. An empty or a binary file is one row. */
export async function fileRows(name: string, bytes: Buffer, given?: string): Promise<Row[]> {
  // Every byte is a character in Windows-1252, so no change hides in what is no UTF-8.
  const encoding = given ?? (isUtf8(bytes) ? "utf-8" : "windows-1252");
  let rows = isTable(name) ? await tableRows(name, bytes, encoding) : undefined;
  if (!rows) {
    const text = await (await loadSheets()).decodeText(bytes, encoding);
    rows = text.includes("\0") ? [{ text: digestBlob(bytes) }] : contentRows(name, text);
  }
  return (rows.length > 0 ? rows : [{}]).map(({ file, ...row }) => ({
    file: name,
    ...row,
    ...(file !== undefined && { "(file)": file }),
  }));
}
