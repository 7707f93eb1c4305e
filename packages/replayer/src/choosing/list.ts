import type { Bindings, Candidate, Target } from "@flow/ir";
import type { Choice } from "./choice";
import { comparer } from "./compare";

type Row = NonNullable<Candidate["record"]>;

/** A few rows say what kind of list it is. */
const SAMPLE_ROWS = 3;

/** The records of the list in which the target is, or would be: the one whose controls are most like it. */
export function listOf(
  target: Target,
  candidates: readonly Candidate[],
  choice: Choice,
  bindings: Bindings,
): Row[] {
  const lists = new Map<string, { weight: number; rows: Map<string, Row> }>();
  const compare = comparer(target.evidence, bindings);
  for (const { record, sight } of candidates) {
    if (!record) continue;
    const list = lists.get(record.list) ?? { weight: Number.NEGATIVE_INFINITY, rows: new Map() };
    lists.set(record.list, list);
    list.rows.set(record.ref, record);
    if (list.rows.size > SAMPLE_ROWS) continue;
    const { agreed, weight } = compare(sight);
    if (record.shape === target.record?.shape || agreed.includes("name"))
      list.weight = Math.max(list.weight, weight);
  }
  const found =
    choice.verdict === "one" ? choice.match : choice.verdict === "several" ? choice.twins[0] : undefined;
  const [likeliest] = [...lists.values()]
    .filter((list) => Number.isFinite(list.weight))
    .sort((a, b) => b.weight - a.weight || b.rows.size - a.rows.size);
  return [...((lists.get(found?.candidate.record?.list ?? "") ?? likeliest)?.rows.values() ?? [])];
}
