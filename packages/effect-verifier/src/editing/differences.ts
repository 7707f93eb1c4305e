import type { Contract } from "@flow/ir";
import type { ExpectedChange } from "@flow/ir/internal";
import { describeContract, describeExpectation } from "../describe";
import { fieldsOf, tableOf } from "../judge/rules";

const bare = (contract: Contract): Contract => ({
  ...contract,
  changes: contract.changes.map((it) => (it.kind === "delete" ? it : { ...it, fields: {} })),
});

function columnsOf(contract: Contract): Map<string, string> {
  const tables = contract.changes.map((it) => tableOf(contract, it));
  const named = (change: ExpectedChange, at: number) => {
    const nth = tables.slice(0, at).filter((it) => it === tables[at]).length;
    const which = nth > 0 ? ` (in its change ${nth + 1} there)` : "";
    return fieldsOf(change).map(
      ([column, it]) => [`${tableOf(contract, change)}.${column}${which}`, describeExpectation(it)] as const,
    );
  };
  return new Map(contract.changes.flatMap(named));
}

/** What one contract demands otherwise than another, a sentence for each column. Empty only where they are equal. */
export function contractDifferences(before: Contract, after: Contract): string[] {
  const [old, now] = [describeContract(bare(before)), describeContract(bare(after))];
  const [was, is] = [columnsOf(before), columnsOf(after)];
  const lines = [
    ...old.filter((it) => !now.includes(it)).map((it) => `Its contract no longer says: ${it}`),
    ...now.filter((it) => !old.includes(it)).map((it) => `Its contract now says: ${it}`),
    ...[...new Set([...was.keys(), ...is.keys()])]
      .filter((column) => was.get(column) !== is.get(column))
      .map(
        (column) =>
          `Its contract expects ${column} to be ${is.get(column) ?? "left alone"}, and no longer ${was.get(column) ?? "left alone"}.`,
      ),
  ];
  const isSame = JSON.stringify(before) === JSON.stringify(after);
  return lines.length > 0 || isSame ? lines : ["Its contract differs in detail, and reads the same."];
}
