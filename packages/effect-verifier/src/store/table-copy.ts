import { hash } from "node:crypto";
import { setImmediate } from "node:timers/promises";
import { deflateRawSync, inflateRawSync } from "node:zlib";
import type { Row, TableInfo } from "@flow/ir";
import { cellOf, pick } from "./rows";

/** The mean length of a page: long enough to compress well, short enough to compare quickly. */
const PAGE_ROWS = 256;
const MAX_PAGE_CHARS = 1 << 20;
/** A driver that blocks would otherwise starve a screenshot under way, timers, signals and the freeing of native memory. */
const PAGES_PER_TURN = 32;
/** A table this small stays whole even past the budget, since thinning it would save nothing. */
const SMALL_TABLE_BYTES = 1 << 20;
/** 66 bits: a changed row passes for unchanged less often than hardware fails. */
const ROW_DIGEST_CHARS = 11;

/** In a thin row, the column that holds the digest of all others. No store has such a name. */
export const DIGEST_COLUMN = "\u0000";

/** In a row whose old values are lost, the column that says that it may have touched the subject. */
export const NEAR_COLUMN = "\u0001";

export interface Page {
  digest: string;
  packed: Uint8Array;
  thin: boolean;
}

/**
 * A table at one moment, in compressed pages. A page ends where a row's key says so, not after a count,
 * so an inserted row disturbs one page and two copies are compared by the pages that differ.
 */
export interface TableCopy {
  table: TableInfo;
  pages: Page[];
  /** Columns that the digests of thin rows leave out. */
  ignored: readonly string[];
}

export interface CopyOptions {
  /** An earlier copy, whose unchanged pages are shared. */
  previous?: TableCopy;
  /** Bytes left for whole rows. Past it a table is thinned to a key and a digest a row. */
  budget?: { bytes: number };
  ignored?: readonly string[];
  signal?: AbortSignal;
}

// The copy frees zlib's 16 kB output buffer, which a small page would otherwise keep alive.
const pack = (text: string) => Uint8Array.from(deflateRawSync(text, { level: 1 }));

export function linesOf(page: Page): string[] {
  return inflateRawSync(page.packed).toString().split("\n");
}

export function parseLine(line: string): Row {
  return JSON.parse(line);
}

export function thinLine({ table, ignored }: TableCopy, row: Row): string {
  const cells: string[] = [];
  for (const column of Object.keys(row).sort()) {
    const cell = cellOf(row, column);
    if (cell !== null && !ignored.includes(column)) cells.push(column, cell);
  }
  const thin = pick(row, table.key);
  thin[DIGEST_COLUMN] = hash("sha256", JSON.stringify(cells), "base64").slice(0, ROW_DIGEST_CHARS);
  return JSON.stringify(thin);
}

function endsPage(key: string): boolean {
  let mix = 0x811c9dc5;
  for (let index = 0; index < key.length; index++) mix = Math.imul(mix ^ key.charCodeAt(index), 0x01000193);
  return (Math.imul(mix ^ (mix >>> 15), 0x85ebca6b) >>> 16) % PAGE_ROWS === 0;
}

async function* pagesOf(table: TableInfo, batches: AsyncIterable<readonly Row[]>): AsyncGenerator<Row[]> {
  let page: Row[] = [];
  let chars = 0;
  for await (const rows of batches)
    for (const row of rows) {
      page.push(row);
      for (const column in row) chars += row[column]?.length ?? 0;
      const key = table.key.length > 0 ? table.key.map((column) => cellOf(row, column)) : Object.values(row);
      if (!endsPage(key.join()) && chars < MAX_PAGE_CHARS) continue;
      yield page;
      [page, chars] = [[], 0];
    }
  if (page.length > 0) yield page;
}

export async function copyTable(
  table: TableInfo,
  batches: AsyncIterable<readonly Row[]>,
  options: CopyOptions = {},
): Promise<TableCopy> {
  const { previous, budget = { bytes: Number.POSITIVE_INFINITY }, ignored = [], signal } = options;
  const copy: TableCopy = { table, pages: [], ignored };
  const known = new Map(previous?.pages.map((page) => [page.digest, page]));
  const thinPage = (digest: string, rows: Row[]) => ({
    digest,
    packed: pack(rows.map((row) => thinLine(copy, row)).join("\n")),
    thin: true,
  });
  let bytes = 0;
  let thin = false;
  for await (const rows of pagesOf(table, batches)) {
    if (copy.pages.length % PAGES_PER_TURN === 0) await setImmediate();
    signal?.throwIfAborted();
    const text = rows.map((row) => JSON.stringify(row)).join("\n");
    const digest = hash("sha256", text, "base64");
    const page = known.get(digest) ?? (thin ? thinPage(digest, rows) : { digest, packed: pack(text), thin });
    copy.pages.push(page);
    bytes += page.packed.length;
    if (thin || bytes <= Math.max(budget.bytes, SMALL_TABLE_BYTES)) continue;
    thin = true;
    copy.pages = copy.pages.map((whole) => thinPage(whole.digest, linesOf(whole).map(parseLine)));
  }
  if (!thin) budget.bytes -= bytes;
  return copy;
}

export function* rowsOf(copy: TableCopy): Generator<Row> {
  for (const page of copy.pages) for (const line of linesOf(page)) yield parseLine(line);
}
