import { type RunResult, stepsOf, type Workflow } from "@flow/ir";
import { outputValue, targetOf } from "@flow/ir/internal";
import { replay } from "@flow/replayer";
import type { Pairs } from "./options";
import type { State } from "./state";

export interface Proof {
  /** "exact" also needed no healing, and read what the demonstration read. */
  verdict: "exact" | "passed" | "failed";
  words: string;
  result: RunResult;
}

/** Replays the workflow in a fresh context with no model and no approval, so it stops before its first write. */
export async function prove(state: State, workflow: Workflow, params: Pairs): Promise<Proof> {
  const { timeoutMs, signal } = state.options;
  const secrets = { ...state.options.secrets };
  for (const [theirs, ours] of secretNames(state, workflow))
    secrets[theirs] = state.options.secrets?.[ours] ?? "";
  const result = await state.stage.withFreshSurface((surface) =>
    replay(workflow, { surface, params, secrets, timeoutMs, signal }),
  );
  const stop = "stop" in result ? result.stop : undefined;
  if (result.status !== "completed" && stop?.reason !== "not-approved") {
    if (!wasUsedUp(workflow, result)) return { verdict: "failed", words: result.message, result };
    const words = `The proof reached only step ${stop?.step?.number}, since the record is no longer as it was before the write. Replay it for another record without approval to prove the rest.`;
    return { verdict: "passed", words, result };
  }
  const same = Object.entries(result.outputs).every(([name, value]) => {
    const [output, read] = [workflow.outputs?.[name], state.reads.get(name)];
    return !output || !read || outputValue(output, read.mark.text) === value;
  });
  const reach = stop ? `up to its first write, step ${stop.step?.number}` : "to its end";
  const words = `A replay with no model proved it ${reach}.${same ? "" : " It read other values than the discovery did."}`;
  return { verdict: same && result.patches.length === 0 ? "exact" : "passed", words, result };
}

/** The compiler names secrets in its own way. Each of its names, with the one that the session knew. */
export function secretNames({ typed }: State, workflow: Workflow): [theirs: string, ours: string][] {
  const [theirs = [], ours = []] = [Object.keys(workflow.secrets), [...typed.names]].map((names) =>
    names.filter((name) => name !== "TOTP"),
  );
  return theirs.flatMap((name, at) => (ours[at] ? [[name, ours[at]]] : []));
}

/** The demonstration's own write may have deleted its record, or taken it off the list that it was picked from. */
function wasUsedUp(workflow: Workflow, result: RunResult): boolean {
  if (
    result.status !== "halted" ||
    !/^(not-found|check-failed|wrong-subject|ambiguous)$/.test(result.stop.reason)
  )
    return false;
  const steps = stepsOf(workflow);
  const at = steps.findIndex((step) => step.id === result.stop.step?.id);
  const next = result.stop.reason === "check-failed" ? 1 : 0;
  const aboutRecord = steps
    .slice(at, at + next + 1)
    .some((step) => step.subject || targetOf(step)?.record?.keys.some((key) => key.kind !== "text"));
  return at >= 0 && aboutRecord && steps.slice(at).some((step) => step.risk === "write");
}
