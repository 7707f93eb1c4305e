import type { Contract } from "@flow/ir";
import { type Expectation, keysIn, paramsIn } from "@flow/ir/internal";
import { ContractError } from "../examples/merge";
import { tableOf } from "../judge/rules";
import { agrees, type Cell, cellsHolding, cellsOf, type Entry, mentions } from "./cells";

const optionsOf = (it: Expectation): readonly Expectation[] =>
  it && typeof it === "object" && "anyOf" in it ? it.anyOf : [it];
const has = (it: Expectation, field: string) => typeof it === "object" && it !== null && field in it;
const varies = (part: unknown) => paramsIn(part).size + keysIn(part).size > 0;

function placeOf(contract: Contract, { at, column }: Cell): string {
  const change = contract.changes[at];
  return `${change && tableOf(contract, change)}.${column}`;
}

/** None where the contract does not show which cells keep the entry. */
function knownCells(contract: Contract, entry: Entry, others: readonly Entry[]): Cell[] {
  try {
    return cellsHolding(contract, entry, others);
  } catch (error) {
    if (error instanceof ContractError) return [];
    throw error;
  }
}

/**
 * Where a write did not store what the earlier contract asks, in words: one of the `repeated` among its `entries`, or the tie to the run's record.
 * `learned` is that write's own contract, and would take such a loss for the rule. What has moved to another column is no loss.
 */
export function lossesIn(
  learned: Contract,
  earlier: Contract,
  entries: readonly Entry[],
  repeated: readonly Entry[],
): string[] {
  const cells = cellsOf(learned);
  const inPlaceOf = (old: Cell) => cells.filter((it) => placeOf(learned, it) === placeOf(earlier, old));
  const isContradicted = (old: Cell, fits: (option: Cell) => boolean) =>
    inPlaceOf(old).length > 0 &&
    !inPlaceOf(old).some((it) =>
      optionsOf(it.expectation).some((expectation) => fits({ ...it, expectation })),
    );

  const dropped = repeated.flatMap((entry) => {
    const others = entries.filter((it) => it !== entry);
    const isStored = cells.some(
      (it) =>
        mentions(it, entry) &&
        !others.some((other) => mentions(it, other)) &&
        !has(it.expectation, "follows"),
    );
    const lost = (isStored ? [] : knownCells(earlier, entry, others)).filter(
      (old) =>
        !has(old.expectation, "follows") &&
        isContradicted(
          old,
          (it) =>
            agrees(it, entry) ||
            has(it.expectation, "follows") ||
            optionsOf(old.expectation).some((was) => JSON.stringify(was) === JSON.stringify(it.expectation)),
        ),
    );
    return lost.map((old) => `${placeOf(earlier, old)} does not hold what ${entry.step} enters`);
  });
  const untied = cellsOf(earlier).filter(
    (old) =>
      optionsOf(old.expectation).every((it) => has(it, "row")) &&
      isContradicted(old, ({ expectation }) => has(expectation, "row") || varies(expectation)),
  );
  const changedBy = (contract: Contract, isTied: boolean) =>
    contract.changes.flatMap((it) => {
      const where = it.kind === "create" ? undefined : contract.rows?.[it.row]?.where;
      return where && (varies(where) || where.some((part) => "row" in part)) === isTied
        ? tableOf(contract, it)
        : [];
    });
  const strayed = changedBy(earlier, true).filter(
    (table) => changedBy(learned, false).includes(table) && !changedBy(learned, true).includes(table),
  );
  return [
    ...dropped,
    ...untied.map((old) => `${placeOf(earlier, old)} is not that of the run's record`),
    ...strayed.map((table) => `the row of ${table} that it changed is not that of the run's record`),
  ];
}

/** The repeated entries of which `learned` says nothing, as where the record already had their values. */
export function unseenIn(
  learned: Contract,
  earlier: Contract,
  entries: readonly Entry[],
  repeated: readonly Entry[],
): Entry[] {
  const cells = cellsOf(learned);
  const places = new Set(cells.map((it) => placeOf(learned, it)));
  return repeated.filter(
    (entry) =>
      !cells.some((it) => mentions(it, entry)) &&
      knownCells(
        earlier,
        entry,
        entries.filter((it) => it !== entry),
      ).some((it) => !places.has(placeOf(earlier, it))),
  );
}
