import type { Row, TableInfo } from "@flow/ir";
import type { RowChange } from "@flow/ir/internal";
import { MAX_DIFFERING_ROWS, tooManyDiffer } from "./digests";
import { cellOf, changedColumns, columnsOf, groupBy, identityOf } from "./rows";
import { linesOf, type Page, parseLine, type TableCopy, thinLine } from "./table-copy";

/** Pairing rows without keys compares each with each. */
const MAX_PAIRINGS = 250_000;

function pagesOnlyIn(copy: TableCopy, other: TableCopy): Page[] {
  const shared = groupBy(other.pages, (page) => page.digest);
  return copy.pages.filter((page) => !shared.get(page.digest)?.pop());
}

/** The rows that only one copy holds. Pages are taken in turn, so equal rows cancel as they come. */
function differingRows(before: TableCopy, after: TableCopy): { gone: Row[]; come: Row[] } {
  const [oldPages, newPages] = [pagesOnlyIn(before, after), pagesOnlyIn(after, before)];
  const thin = before.pages.some((page) => page.thin);
  const open = new Map<string, { line: string; count: number }>();
  let lead = 0;
  while (oldPages.length + newPages.length > 0) {
    const sign = oldPages.length > 0 && (lead >= 0 || newPages.length === 0) ? -1 : 1;
    const page = (sign < 0 ? oldPages : newPages).shift();
    if (!page) break;
    for (const line of linesOf(page)) {
      const id = thin && !page.thin ? thinLine(before, parseLine(line)) : line;
      const entry = open.get(id) ?? { line, count: 0 };
      entry.count += sign;
      lead += sign;
      if (entry.count === 0) open.delete(id);
      else open.set(id, entry);
    }
    if (open.size > MAX_DIFFERING_ROWS) throw tooManyDiffer(before.table.name);
  }
  const side = (sign: number) =>
    [...open.values()].flatMap(({ line, count }) =>
      Array.from({ length: count * sign }, () => parseLine(line)),
    );
  return { gone: side(-1), come: side(1) };
}

/** Without a key, a changed row is a deletion and a creation: see `pairSimilar`. */
export function diffCopies(before: TableCopy, after: TableCopy): RowChange[] {
  const { table } = before;
  const { gone, come } = differingRows(before, after);
  const old = groupBy(gone, (row) => identityOf(table, row));
  const changes = come.flatMap((row): RowChange[] => {
    const previous = old.get(identityOf(table, row))?.pop();
    if (!previous) return [{ table: table.name, after: row }];
    const change = { table: table.name, before: previous, after: row };
    return changedColumns(change).length > 0 ? [change] : [];
  });
  return [...changes, ...[...old.values()].flat().map((row) => ({ table: table.name, before: row }))];
}

/** The share of their values on which two rows of a table without a key agree. */
export function similarity(table: TableInfo, before: Row, after: Row): number {
  if (table.fileColumn && cellOf(before, table.fileColumn) !== cellOf(after, table.fileColumn)) return 0;
  const filled = columnsOf(before, after).filter(
    (column) => (cellOf(before, column) ?? cellOf(after, column)) !== null,
  );
  return 1 - changedColumns({ before, after }).length / filled.length;
}

/** In a table without a key, reads a deleted row and a created one that mostly agree as one update. */
export function pairSimilar(table: TableInfo, changes: readonly RowChange[]): RowChange[] {
  const gone = changes.filter((change) => !change.after);
  const come = changes.filter((change) => !change.before);
  if (table.key.length > 0 || gone.length * come.length > MAX_PAIRINGS) return [...changes];
  const pairs = gone
    .flatMap((old) =>
      come.map((now) => ({ old, now, score: similarity(table, old.before ?? {}, now.after ?? {}) })),
    )
    .filter(({ score }) => score >= 0.5)
    .sort((left, right) => right.score - left.score);
  const left = new Set(changes);
  const updates: RowChange[] = [];
  for (const { old, now } of pairs) {
    if (!left.has(old) || !left.has(now)) continue;
    left.delete(old);
    left.delete(now);
    updates.push({ ...old, ...now });
  }
  return [...updates, ...left];
}

/** Leaves out rows that were deleted and inserted again with nothing new but their keys. */
export function withoutRewrites(table: TableInfo, changes: readonly RowChange[]): RowChange[] {
  const content = (row: Row = {}) => {
    const rest = Object.entries(row).filter(
      ([column]) => table.key.length > 1 || !table.key.includes(column),
    );
    return identityOf({ ...table, key: [] }, Object.fromEntries(rest));
  };
  const gone = groupBy(
    changes.filter((change) => !change.after),
    (change) => content(change.before),
  );
  const left = new Set(changes);
  for (const change of changes) {
    const twin = change.before ? undefined : gone.get(content(change.after))?.pop();
    if (twin && left.delete(twin)) left.delete(change);
  }
  return [...left];
}
