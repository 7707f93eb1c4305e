import type { Row } from "@flow/ir";
import type { Baseline } from "../judge/baseline";
import { neededColumns } from "../judge/rules";
import { meetsAny } from "../judge/subject";
import { entryOf, pick } from "../store/rows";
import { rowsOf } from "../store/table-copy";
import { hasher, type SavedBaseline, type SavedRow } from "./format";
import { rowHashes } from "./row-hashes";

/**
 * The baseline as hashes under `key`, which should be random. Only the keys of the contract's own rows,
 * and the old values that it adds to or refers to, stay readable.
 */
export function saveBaseline(
  { plan, scope, reads, present, covered, notCovered }: Baseline,
  key: string,
): SavedBaseline {
  const hash = hasher(key);
  const { contract } = plan;
  const saved = reads.map(({ table, filters, copy, ties, near, digests }) => {
    const rewritten = table.key.length === 1 && (contract.rewrites?.includes(table.name) ?? false);
    const read = {
      table,
      filters,
      ignored: copy.ignored,
      byContent: rewritten && !copy.pages.some((page) => page.thin),
    };
    let [rows, tied] = ["", near?.map((row) => rowHashes(read, row, hash)).join("") ?? ""];
    for (const row of rowsOf(copy)) {
      const hashes = rowHashes(read, row, hash);
      rows += hashes;
      if (!near && ties && meetsAny(ties, row)) tied += hashes;
    }
    const chunks = digests?.chunks.map((it) =>
      Buffer.from(it.buffer, it.byteOffset, it.length).toString("base64"),
    );
    return {
      ...read,
      rows,
      ...(ties && { near: tied }),
      ...(digests && chunks && { digests: { ...digests, chunks } }),
    };
  });

  const saveRow = (name: string, row: Row): SavedRow => {
    const read = saved.find(({ table }) => table.name === entryOf(contract.rows, name)?.table);
    const cells = Object.entries(row).flatMap(([column, cell]) =>
      cell === null ? [] : [[column, hash(column + cell)]],
    );
    return {
      kept: pick(row, [...(read?.table.key ?? []), ...neededColumns(contract, name)]),
      hashes: Object.fromEntries(cells),
      whole: read && rowHashes(read, row, hash),
    };
  };
  const found = [...plan.found].map(([name, it]): [string, SavedBaseline["found"][string]] => {
    if (it.source === "unknown") return [name, it];
    return [
      name,
      it.source === "store"
        ? { source: "store", saved: it.rows.map((row) => saveRow(name, row)) }
        : { source: "recording", rows: it.rows },
    ];
  });
  return {
    format: 1,
    scope,
    found: Object.fromEntries(found),
    reads: saved,
    present: [...present],
    covered,
    notCovered,
  };
}
