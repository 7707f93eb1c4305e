import { hash } from "node:crypto";
import type { Oracle, Row, RowFilter, TableInfo } from "@flow/ir";
import { entryOf, identityOf } from "../store/rows";
import { unreachable } from "./driver";
import { type Answer, type Fetch, httpClient, type Request } from "./http-client";
import type { Server } from "./rest-options";

const MAX_PAGES = 10_000;
/** Each filter value costs a request; past this many, reading the collection once is cheaper. */
const MAX_FILTER_VALUES = 10;

export interface Page {
  rows: Row[];
  /** With `mayBePast`, the page before did not say that there is one. */
  next?: Request & { mayBePast?: boolean };
  /** How many rows the server says that the whole list has. */
  total?: number;
  /** Why the list may go on, although nothing leads to more of it. */
  doubt?: string;
  /**
   * A request for what would follow. Other rows show that the list goes on. An empty answer ends a doubt, and so may the
   * same page again.
   */
  probe?: Request & { mayRepeat: boolean };
}

/** One collection of an API. */
export interface Source {
  table: TableInfo;
  filters?: Readonly<Record<string, string>>;
  /** The first request of each list that makes up the table. */
  start(base: URL, filter?: [name: string, value: string]): Request[];
  page(answer: Answer): Page;
}

/** A path's address below the base. */
export function urlOf(path: string, base: URL, filter?: [name: string, value: string]): URL {
  const url = new URL(path.replace(/^\/+/, ""), base.href.replace(/\/?$/, "/"));
  if (filter) url.searchParams.set(...filter);
  return url;
}

/** Reads collections page by page, and fails on one that it cannot show to be whole. */
export function httpOracle(
  server: Server,
  accept: string,
  sources: readonly Source[],
  fetch?: Fetch,
): Oracle {
  const { base, name, secrets, ask } = httpClient(server, accept, fetch);
  const audited = sources.filter(({ table }) => !table.lookupOnly).map(({ table }) => table.name);

  async function* pages(
    { table, page }: Source,
    first: Request,
    signal?: AbortSignal,
  ): AsyncGenerator<Row[]> {
    const seen = new Set<string>();
    const idOf = ({ url, body }: Request) => JSON.stringify([url, body]);
    const notWhole = (why: string) => new Error(`the list of ${table.name} may not be whole: ${why}`);
    // Others may add rows meanwhile, so the least total counts.
    let [last, count, least] = ["", 0, Number.POSITIVE_INFINITY];
    for (let request: Page["next"] = first; request; ) {
      if (seen.size >= MAX_PAGES) throw new Error(`${table.name} has more than ${MAX_PAGES} pages`);
      const answer = await ask(request, signal);
      if (answer.status === 204 || (answer.status === 404 && request.mayBePast)) break;
      if (answer.status !== 200) throw new Error(`${request.url.pathname} answered ${answer.status}`);
      const { rows, next, total = least, doubt, probe } = page(answer);
      const content = JSON.stringify(rows);
      seen.add(idOf(request));
      if ((next && seen.has(idOf(next))) || (rows.length > 0 && content === last))
        throw new Error(`the pages of ${table.name} repeat; check "paging"`);
      yield rows;
      [request, last, count, least] = [next, content, count + rows.length, Math.min(least, total)];
      if (next || !(doubt || probe) || (Number.isFinite(least) && count <= least)) continue;
      const beyond = probe && (await ask(probe, signal));
      const found = beyond?.status === 200 ? page(beyond).rows : undefined;
      const ids = new Set(rows.map((row) => identityOf(table, row)));
      const fresh = found?.filter((row) => !ids.has(identityOf(table, row))).length;
      // Others may have changed the page meanwhile, or pushed some of its rows onto the next.
      const isSame = 2 * ((found?.length ?? 0) - (fresh ?? 0)) > rows.length;
      if (fresh && !isSame) throw notWhole(`more follows its first ${count} items; set "paging"`);
      const isEnd = isSame ? probe?.mayRepeat : fresh === 0 || beyond?.status === 204;
      if (doubt && !isEnd) throw notWhole(doubt);
    }
    if (Number.isFinite(least) && count < least)
      throw notWhole(`it has ${least} items, and its pages gave ${count}`);
  }

  async function* read(table: TableInfo, filter?: RowFilter, signal?: AbortSignal): AsyncGenerator<Row[]> {
    const source = sources.find((one) => one.table.name === table.name);
    if (!source) return;
    // Searches overlap, and a row moves to the next page when another is added before it.
    const given = new Set<string>();
    const isNew = (row: Row) =>
      table.key.length === 0 || given.size < given.add(hash("sha1", JSON.stringify(row), "base64")).size;
    const param =
      filter && filter.values.length <= MAX_FILTER_VALUES
        ? entryOf(source.filters, filter.column)
        : undefined;
    // A server may filter loosely, and the same row must not come back for two values.
    for (const value of param ? new Set(filter?.values) : [undefined])
      for (const first of source.start(base, param && value !== undefined ? [param, value] : undefined))
        for await (const rows of pages(source, first, signal))
          yield rows.filter(
            (row) => (value === undefined || row[filter?.column ?? ""] === value) && isNew(row),
          );
  }

  return {
    name,
    blindSpots: [`everything outside ${audited.join(", ")}, since the API is read for nothing else`],
    look: (use, signal) =>
      use({
        tables: sources.map(({ table }) => table),
        read: (table, filter) => read(table, filter, signal),
      }).catch((error) => Promise.reject(unreachable(name, error, secrets))),
    close: async () => {},
  };
}
