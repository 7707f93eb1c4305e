import type { Instruction, Step } from "@flow/ir";
import { instructionsOf, isStep, turnOf } from "@flow/ir/internal";
import { type Context, scopeOf, withKeys } from "../context";
import { halt } from "../halt";
import type { Earlier } from "../options";
import { isAt } from "../step/checks";
import type { StepEnd } from "../step/end";
import { subjectOf } from "../write/intent";
import { outranksScreen } from "../write/policy";
import { returnTo } from "./return";
import type { RunState } from "./state";

/** The state with what an earlier attempt wrote, read and chose. */
export function restored(state: RunState, { written, unplanned = [], outputs, choices }: Earlier): RunState {
  const writes = [...written.map((it) => it.report), ...unplanned];
  const last = written.at(-1)?.report;
  if (!last) return { ...state, writes };
  return { ...state, writes, outputs, choices, doneUpTo: { turn: turnOf(last), by: "earlier" } };
}

/** Whether the last write is known from better than the screen, and no look at the screen has since failed. */
function needsNoScreen({ written, unconfirmed }: Earlier): boolean {
  const last = written.at(-1)?.report;
  return last !== undefined && outranksScreen(last) && !unconfirmed;
}

/** Whether the earlier attempt left nothing to do, and nothing to check. */
export function isAllDone({ workflow }: Pick<Context, "workflow">, earlier: Earlier): boolean {
  const last = earlier.written.at(-1)?.report;
  return (
    last !== undefined &&
    !last.within &&
    needsNoScreen(earlier) &&
    !hasWorkAfter(instructionsOf(workflow), last.step)
  );
}

function hasWorkAfter(instructions: readonly Instruction[], id: string): boolean {
  return instructions
    .slice(instructions.findIndex((it) => it.id === id) + 1)
    .some(
      (it) =>
        it.action === "call" ||
        (isStep(it) &&
          (it.risk === "write" ||
            it.action === "read" ||
            it.checks.some((check) => check.kind === "download"))),
    );
}

/** The state after this pass of a loop, if an earlier attempt finished it. Its record may have left the list by now. */
export async function afterDonePass(
  context: Context,
  state: RunState,
  pass: string,
  body: readonly Instruction[],
): Promise<RunState | undefined> {
  const { resume } = context.options;
  if (state.doneUpTo?.by !== "earlier" || !resume) return undefined;
  const { turn } = state.doneUpTo;
  if (!turn.startsWith(`${pass}/`)) return state;
  const id = turn.slice(pass.length + 1);
  if (id.includes("/") || hasWorkAfter(body, id)) return undefined;
  const screenBehind = needsNoScreen(resume);
  const url = resume.written.at(-1)?.url;
  // If this was the last pass, the checkpoint is still to be seen.
  if (!screenBehind && url) await returnTo(scopeOf(context, state.known), url).catch(() => false);
  return { ...state, doneUpTo: undefined, screenBehind };
}

/** How a step that is already done ends. A harmless one that leads to the present screen is performed again. */
export async function passOver(
  context: Context,
  state: RunState,
  step: Step,
  within?: string,
): Promise<StepEnd | undefined> {
  const { resume } = context.options;
  const skipped: StepEnd = { checks: "skipped" };
  if (state.doneUpTo?.by === "person" || !resume)
    return { ...skipped, screenBehind: state.doneUpTo?.screenBehind ?? false };
  const landed = ({ id }: Step) =>
    resume.written.find(({ report }) => turnOf(report) === turnOf({ step: id, within }));
  const withEarlier = (isOwn: (key: string) => boolean) =>
    withKeys(state.known, Object.fromEntries(Object.entries(resume.keys).filter(([key]) => isOwn(key))));

  if (step.action === "read") return { ...skipped, known: withEarlier((key) => key === step.id) };
  if (step.risk !== "write") {
    const holders = context.sequence.filter((it) => it.holds?.includes(step.id));
    return holders.length > 0 && holders.every(landed) ? skipped : undefined;
  }
  // The record that the write itself picked is not looked for again.
  const known = withEarlier((key) => key.startsWith(`${step.id}.`));
  const write = landed(step);
  // A step that format 1 held as harmless was performed, and is in no journal.
  if (!write) return step.rejudged ? { ...skipped, known } : skipped;

  const scope = scopeOf(context, known);
  if (JSON.stringify(subjectOf(scope, step)) !== JSON.stringify(write.subject)) {
    const seen = "The steps now lead to another record, or to one whose keys have changed.";
    return {
      ...skipped,
      stop: halt("wrong-subject", "the record of the earlier write", seen, "Finish the task by hand."),
    };
  }
  const url = write.url ?? pageAfter(context, { ...state, known }, step);
  if (url) await returnTo(scope, url);
  return { ...skipped, known, screenBehind: needsNoScreen(resume) };
}

/** Where a write whose answer was lost would have led: a page that this run has seen, or one with a fixed address. */
function pageAfter(
  { workflow, instance }: Context,
  { trail, known: { bindings } }: RunState,
  step: Step,
): string | undefined {
  const address = step.checks.find((check) => check.kind === "address")?.address;
  if (!address) return undefined;
  const seen = trail
    .flatMap(({ view }) => view?.url ?? [])
    .findLast((url) => isAt({ instance, bindings }, address, url));
  const fixed = address.path.every((segment) => typeof segment === "string") && !address.query;
  return (
    seen ?? (fixed ? instance.toLive(`${workflow.origins[0]}/${address.path.join("/")}`, false) : undefined)
  );
}
