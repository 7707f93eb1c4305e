import { hash } from "node:crypto";
import { applyOverride, asFormat1, OverrideError, stepsOf, type Workflow } from "@flow/ir";
import { earlierRevisions, readOverride } from "@flow/ir/files";
import type { Format1Workflow } from "@flow/ir/internal";
import { paramChecker } from "@flow/replayer/internal";
import { RunError } from "./errors";
import { type Kept, keptIn } from "./kept";
import type { RunState } from "./state";

export const digestOf = (workflow: Workflow | Format1Workflow) => hash("sha256", JSON.stringify(workflow));

/** A run that began in format 1 holds the digest of its workflow in that format. */
function beganWith(state: RunState, workflow: Workflow): boolean {
  return [workflow, asFormat1(workflow)].some((it) => it && digestOf(it) === state.workflow);
}

/**
 * The workflow on which a run goes on. That is the current one, unless the run's values do not fit it, or it differs
 * in what the run has written. Then it is the bundle's revision that the run began on.
 */
export async function revisionFor(
  state: RunState,
  current: Workflow,
  given?: Kept | false,
): Promise<Workflow> {
  if (beganWith(state, current)) return current;
  const hasWritten = state.pending !== undefined || state.written.length > 0;
  const fits = paramChecker(current)(state.params).length === 0;
  if (fits && !hasWritten) return current;
  const own = await ownRevision(state, { ...keptIn(state), ...(given || {}) });
  if (own) return fits && !state.pending && isSameSoFar(state, own, current) ? current : own;
  if (!hasWritten) return current;
  throw new RunError(
    "The bundle has changed since this run wrote with it, and does not keep that revision. Put the earlier one back, or finish the task by hand.",
  );
}

async function ownRevision(state: RunState, { bundle, override }: Kept): Promise<Workflow | undefined> {
  if (bundle === undefined) return undefined;
  const wording = override === undefined ? undefined : await readOverride(override);
  for await (const earlier of earlierRevisions(bundle)) {
    try {
      const workflow = wording ? applyOverride(earlier, wording) : earlier;
      if (beganWith(state, workflow)) return workflow;
    } catch (error) {
      if (!(error instanceof OverrideError)) throw error;
    }
  }
  return undefined;
}

/** Whether two revisions are the same up to the run's last write, with the whole of any loop or branch around that. */
function isSameSoFar({ written }: RunState, own: Workflow, current: Workflow): boolean {
  const wrote = ({ id }: { id: string }) => written.some(({ report }) => report.step === id);
  const last = own.steps.findLastIndex((it) => stepsOf({ ...own, steps: [it] }).some(wrote));
  const soFar = ({ steps, subflows }: Workflow) => JSON.stringify([steps.slice(0, last + 1), subflows]);
  return soFar(own) === soFar(current);
}
