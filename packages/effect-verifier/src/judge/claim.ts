import { type Bindings, type Contract, Row, type TableInfo } from "@flow/ir";
import { contractHoles, skippedEntries, standingKey } from "@flow/ir/internal";
import { z } from "zod";
import { entryOf, identityOf, pick } from "../store/rows";
import type { Plan } from "./plan";
import { neededColumns, tableOf } from "./rules";

const Texts = z.record(z.string(), z.string());

/** What a claim holds beside its contract, as plain JSON. */
export const ClaimDetails = z.strictObject({
  bindings: z.strictObject({ params: Texts, keys: Texts }),
  found: z.record(
    z.string(),
    z.union([
      z.strictObject({ source: z.enum(["store", "recording"]), rows: z.array(Row) }),
      z.strictObject({ source: z.literal("unknown"), rows: z.tuple([]), otherThan: Row.optional() }),
    ]),
  ),
  /** The stored rows that it updates or deletes. */
  targets: z.array(z.string()),
});

/** The change that one write is about to make, so that the verdicts on other writes can leave it out. */
export interface Claim extends z.infer<typeof ClaimDetails> {
  contract: Contract;
  /** It was made after the baseline that it is shown to. */
  later?: boolean;
}

export const targetName = (table: TableInfo, row: Row) => JSON.stringify(table.name) + identityOf(table, row);

export function targetsOf({ contract, found, tables }: Plan): string[] {
  return contract.changes.flatMap((change) => {
    const table = tables.get(tableOf(contract, change));
    if (change.kind === "create" || !table) return [];
    return found.get(change.row)?.rows.map((row) => targetName(table, row)) ?? [];
  });
}

/** The claim of the write that a baseline was taken for. It holds entered values and keys. */
export function claimOf({ plan }: { plan: Plan }): Claim {
  const { contract } = plan;
  const found = [...plan.found].map(([name, it]) => {
    const isKeyless = plan.tables.get(entryOf(contract.rows, name)?.table ?? "")?.key.length === 0;
    if (it.source !== "store" || isKeyless) return [name, it];
    return [name, { ...it, rows: it.rows.map((row) => pick(row, neededColumns(contract, name))) }];
  });
  return {
    contract,
    bindings: usedBindings(plan),
    found: Object.fromEntries(found),
    targets: targetsOf(plan),
  };
}

function usedBindings({ contract, bindings }: { contract: Contract; bindings: Bindings }) {
  const holes = new Set(contractHoles(contract).map((hole) => JSON.stringify(hole)));
  const used = (kind: string, values: Bindings["params"]) =>
    Object.fromEntries(
      Object.entries(values).filter(([name]) => holes.has(JSON.stringify({ [kind]: name }))),
    );
  const skipped = skippedEntries(bindings.keys).map((it) => [standingKey(it.step, it.param), it.standing]);
  const keys = { ...used("key", bindings.keys), ...Object.fromEntries(skipped) };
  return { params: used("param", bindings.params), keys };
}

/** Whether no oracle could tell the two writes apart if they were under way together. */
export function claimsCollide(one: Claim, other: Claim): boolean {
  const essence = ({ contract, bindings, found }: Claim) => JSON.stringify([bindings, found, contract]);
  return one.targets.some((target) => other.targets.includes(target)) || essence(one) === essence(other);
}
