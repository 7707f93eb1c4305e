import type { Query, Step, Target } from "@flow/ir";
import type { Choice } from "../choosing/choice";
import { choose } from "../choosing/choose";
import { wordsOf } from "../choosing/identify";
import { listOf } from "../choosing/list";
import type { Uses } from "../context";
import { seenInPixels } from "../pixels";

/** What one look at the page makes of a target. */
export interface LookResult {
  choice: Choice;
  /** One record of the target's list, and texts that differ when it shows other records, or begins with another. */
  list?: { record: string; listing: string; first: string };
}

export type Look = () => Promise<LookResult>;

export function listingOf(rows: ReturnType<typeof listOf>): LookResult["list"] {
  const [first, last] = [rows[0], rows.at(-1)].map((row) => JSON.stringify(row?.fields ?? []));
  return rows[0] && first
    ? { record: rows[0].ref, listing: `${rows.length} ${first} ${last}`, first }
    : undefined;
}

/** With `all`, no record of a long list is left out, however unlike the wanted one it is. */
export function lookerFor(
  scope: Uses<"surface" | "clock" | "bindings">,
  step: Step,
  recorded: Target,
  all = false,
): Look {
  const { surface, clock, bindings } = scope;
  const pixels = seenInPixels(scope, step, recorded);
  const target = pixels?.target ?? recorded;
  const { role, tag } = target.evidence;
  const query: Query = { window: step.window ?? 0, role, tag, shape: target.record?.shape, ...pixels?.query };
  const words = target.record && !all ? wordsOf(target.record, bindings) : [];

  return async () => {
    const candidates = await surface.find(words.length > 0 ? { ...query, words } : query);
    const choice = choose(target, candidates, {
      bindings,
      now: new Date(clock.now()),
      write: step.risk === "write",
    });
    const list = listingOf(target.record ? listOf(target, candidates, choice, bindings) : []);
    // A control counts as renamed only if no row at all still has it.
    const renamed = words.length > 0 && choice.verdict === "one" && choice.match.renamed;
    return { choice: renamed ? (await lookerFor(scope, step, target, true)()).choice : choice, list };
  };
}
