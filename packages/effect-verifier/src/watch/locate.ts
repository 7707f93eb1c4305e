import type { Row } from "@flow/ir";
import type { StoredRow } from "@flow/ir/internal";
import { rowsOf, type TableCopy } from "../store/table-copy";
import { fold, isTelling, timesEmbedded } from "../values/text";

/** The row that is meant and its nearest rivals, which show mining whether the keys tell them apart. */
const ROWS_PER_TEXT = 3;
const TABLES_PER_TEXT = 5;

interface Hit {
  row: Row;
  score: number;
}

function keepBest(hits: Hit[], hit: Hit): void {
  if (hit.score <= (hits[ROWS_PER_TEXT - 1]?.score ?? 0)) return;
  hits.push(hit);
  hits.sort((one, other) => other.score - one.score).splice(ROWS_PER_TEXT);
}

/** For each text, a table's rows whose cells make up most of it. Showing several texts breaks a tie. */
function hitsIn(copy: TableCopy, texts: readonly string[]): Hit[][] {
  const hits = texts.map((): Hit[] => []);
  const all = texts.join("\n");
  for (const row of rowsOf(copy)) {
    const cells = Object.values(row)
      .flatMap((cell) => (cell && cell.length <= all.length ? fold(cell) : []))
      .filter((cell) => all.includes(cell));
    if (cells.length === 0) continue;
    const scores = texts.map((text) => {
      const shown = [...new Set(cells)].filter((cell) => timesEmbedded(text, cell) > 0);
      const telling = shown.some((cell) => cell === text || isTelling(cell) || /^\D{3}$/.test(cell));
      return telling ? shown.join("").length : 0;
    });
    const overall = scores.reduce((sum, score) => sum + score, 0) / (all.length * all.length);
    for (const [index, score] of scores.entries())
      if (score > 0) keepBest(hits[index] ?? [], { row, score: score + overall });
  }
  return hits;
}

/** The stored rows that best explain each of some screen texts. */
export function locateRows(copies: Iterable<TableCopy>, texts: readonly string[]): StoredRow[] {
  const folded = [...new Set(texts.map(fold))].filter((text) => text !== "");
  if (folded.length === 0) return [];
  const tables = [...copies].map((copy) => ({ table: copy.table.name, hits: hitsIn(copy, folded) }));
  const found = folded.flatMap((_, index) =>
    tables
      .map(({ table, hits }) => ({ table, hits: hits[index] ?? [] }))
      .sort((one, other) => (other.hits[0]?.score ?? 0) - (one.hits[0]?.score ?? 0))
      .slice(0, TABLES_PER_TEXT)
      .flatMap(({ table, hits }) => hits.map(({ row }) => ({ table, row }))),
  );
  return [...new Map(found.map((stored) => [stored.row, stored])).values()];
}
