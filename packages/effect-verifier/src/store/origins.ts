import type { StoreView } from "@flow/ir";
import type { RowChange, RowOrigin } from "@flow/ir/internal";
import { groupBy } from "./rows";

/** For each change that leaves a row, the transaction that made it, where the store knows. */
export async function originsOf(
  view: StoreView,
  changes: readonly RowChange[],
): Promise<Map<RowChange, RowOrigin>> {
  const origins = new Map<RowChange, RowOrigin>();
  for (const [name, same] of groupBy(
    changes.filter(({ after }) => after),
    ({ table }) => table,
  )) {
    const table = view.tables.find((it) => it.name === name);
    const found =
      table &&
      (await view.origins?.(
        table,
        same.map(({ after = {} }) => after),
      ));
    for (const [at, change] of same.entries()) {
      const origin = found?.[at];
      if (origin) origins.set(change, origin);
    }
  }
  return origins;
}

/**
 * Sorts changes by whether the write's own transactions made them. Another number proves nothing by itself, since a
 * savepoint has one too. But one transaction counts its statements through all its savepoints, so two that share a
 * statement's number are apart.
 */
export function byTransaction(
  own: readonly RowChange[],
  rest: readonly RowChange[],
  originOf: (change: RowChange) => RowOrigin | undefined,
): { together: RowChange[]; apart: RowChange[][] } {
  const ours = own.flatMap((change) => originOf(change) ?? []);
  const groups = groupBy(rest.filter(originOf), (change) => originOf(change)?.transaction ?? "");
  const transactions = [...new Set(ours.map(({ transaction }) => transaction))];
  // An application that commits in parts may have committed any other part too.
  const isApart = (same: readonly RowChange[]) =>
    transactions.length === 1 &&
    same.some((change) => ours.some(({ statement }) => statement === originOf(change)?.statement));
  return {
    together: transactions.flatMap((transaction) => groups.get(transaction) ?? []),
    apart: [...groups].flatMap(([transaction, same]) =>
      !transactions.includes(transaction) && isApart(same) ? [same] : [],
    ),
  };
}

/** Whether one transaction began to write before another. Their numbers have 32 bits, and wrap around. */
export function precedes(one: RowOrigin | undefined, other: RowOrigin | undefined): boolean {
  const [first, second] = [one, other].map((origin) => /^(.*?)(\d+)$/.exec(origin?.transaction ?? ""));
  return first?.[1] === second?.[1] && ((Number(first?.[2]) - Number(second?.[2])) | 0) < 0;
}
