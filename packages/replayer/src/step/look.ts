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
  /** One record of the target's list, and a text that differs when the list shows other records. */
  list?: { record: string; listing: string };
}

export type Look = () => Promise<LookResult>;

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
    const rows = target.record ? listOf(target, candidates, choice, bindings) : [];
    const [first] = rows;
    const list = first && {
      record: first.ref,
      listing: JSON.stringify([rows.length, first.fields, rows.at(-1)?.fields]),
    };
    // A control counts as renamed only if no row at all still has it.
    const renamed = words.length > 0 && choice.verdict === "one" && choice.match.renamed;
    return { choice: renamed ? (await lookerFor(scope, step, target, true)()).choice : choice, list };
  };
}
