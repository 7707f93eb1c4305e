import { stepsOf } from "./control";
import { ALL_OF } from "./step";
import { mapSteps, type Workflow } from "./workflow";

/** A shorter list is easier to read in full. */
const MIN_SHARED = 8;

/** In `holds`, "...s9" stands for all that step s9 holds. Here each is spelled out. */
export function withHoldsInFull(workflow: Workflow): Workflow {
  const full = new Map<string, string[]>();
  let isShort = false;
  for (const { id, holds } of stepsOf(workflow)) {
    if (!holds) continue;
    const isOfWrite = (it: string) => it.startsWith(ALL_OF);
    isShort ||= holds.some(isOfWrite);
    full.set(
      id,
      holds.flatMap((it) => (isOfWrite(it) ? (full.get(it.slice(ALL_OF.length)) ?? []) : it)),
    );
  }
  return isShort ? withHolds(workflow, full) : workflow;
}

/** A long form that is saved after each field would otherwise list all earlier fields at each save. */
export function withHoldsInShort(workflow: Workflow): Workflow {
  const short = new Map<string, string[]>();
  let last = { id: "", holds: [] as string[] };
  for (const { id, holds } of stepsOf(workflow)) {
    if (!holds) continue;
    const shared = last.holds.length;
    if (shared >= MIN_SHARED && last.holds.every((it, at) => holds[at] === it))
      short.set(id, [`${ALL_OF}${last.id}`, ...holds.slice(shared)]);
    last = { id, holds };
  }
  return short.size > 0 ? withHolds(workflow, short) : workflow;
}

const withHolds = (workflow: Workflow, holds: ReadonlyMap<string, string[]>) =>
  mapSteps(workflow, (step) => (holds.has(step.id) ? { ...step, holds: holds.get(step.id) } : step));
