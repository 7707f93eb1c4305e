import type { Row, TableInfo } from "@flow/ir";
import { cellOf, entryOf, pick } from "../store/rows";
import { flatten, isRecord, valueAt } from "./flatten";
import { type Source, urlOf } from "./http-oracle";
import { pagingOf } from "./paging";
import type { Collection } from "./rest-options";

function itemsOf(name: string, body: unknown, path?: string): unknown[] {
  const fields = Object.entries(isRecord(body) ? body : {}).flatMap(([field, value]) =>
    /^links?$/.test(field) ? [] : [value],
  );
  const candidates = path === undefined ? [body, ...fields] : [valueAt(body, path)];
  const [list, rival] = candidates.filter((candidate) => Array.isArray(candidate));
  if (!list || rival)
    throw new Error(
      `the answer for ${name} holds ${list ? "several lists" : "no list"}; set "items" to where its rows are`,
    );
  return list;
}

export function withoutFields(row: Row, ignored: readonly string[]): Row {
  return Object.fromEntries(
    Object.entries(row).filter(
      ([field]) => !ignored.some((name) => field === name || field.startsWith(`${name}.`)),
    ),
  );
}

/** A collection as a table, and its items as rows. */
export function shapeOf(
  name: string,
  collection: Collection,
): { table: TableInfo; rowOf(item: unknown): Row } {
  const { key = ["id"], columns, lookupOnly, ignore = [], rename } = collection;
  const rowOf = (item: unknown): Row => {
    const fields = Object.entries(withoutFields(flatten(item), ignore));
    const row = Object.fromEntries(fields.map(([field, cell]) => [entryOf(rename, field) ?? field, cell]));
    const absent = key.find((column) => cellOf(row, column) === null);
    if (absent !== undefined)
      throw new Error(
        `an item of ${name} has no ${absent}; set "key" to the fields that identify one, or to []`,
      );
    return columns ? pick(row, [...new Set([...key, ...columns])]) : row;
  };
  return {
    table: {
      name,
      key,
      ...(columns && { columns: [...new Set([...key, ...columns])] }),
      ...(lookupOnly && { lookupOnly }),
    },
    rowOf,
  };
}

export function restSource(name: string, collection: Collection): Source {
  const { table, rowOf } = shapeOf(name, collection);
  return {
    table,
    filters: collection.filters,
    start: (base, filter) => [{ url: urlOf(collection.path ?? name, base, filter) }],
    page(answer) {
      const items = itemsOf(name, answer.json, collection.items);
      return { rows: items.map(rowOf), ...pagingOf(answer, items, collection.paging) };
    },
  };
}
