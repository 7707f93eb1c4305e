import { describeStep, type Step, stepsOf, type Workflow } from "@flow/ir";
import { targetOf } from "@flow/ir/internal";
import { CompileError } from "./error";
import { nameOnlyPicks } from "./name-only";

/** A place at which a workflow proves less than it could. */
export interface WeakSpot {
  rule:
    | "unchecked-step"
    | "no-key"
    | "name-only"
    | "no-subject"
    | "no-contract"
    | "doubtful-risk"
    | "no-checkpoint";
  /** An error is a way for a run to go wrong silently or to halt every time. A warning is a missing safeguard. */
  severity: "error" | "warning";
  step?: string;
  problem: string;
  fix: string;
}

/** Steps that are checked by reading back what they entered, or that change nothing to check. */
const SELF_CHECKED = ["fill", "select", "check", "pick-date", "upload", "read", "request"];

export function isChecked(step: Step): boolean {
  return (
    step.checks.length > 0 ||
    (SELF_CHECKED.includes(step.action) && !(step.action === "fill" && step.consumed))
  );
}

/** Where a workflow is weaker than it could be, and what to do about each. */
export function lint(workflow: Workflow): WeakSpot[] {
  const spots: WeakSpot[] = [];
  /** The last step that picked a record, until a page has shown that record. */
  let unshown: Step | undefined;
  for (const step of stepsOf(workflow)) {
    if (step.subject) unshown = undefined;
    for (const spot of spotsOf(step, unshown, workflow.noise !== undefined))
      spots.push({ ...spot, step: step.id });
    if (targetOf(step)?.record?.keys.some((key) => key.kind === "identifier" || key.equals === undefined))
      unshown = step;
  }
  for (const { step, param, identifier } of nameOnlyPicks(workflow)) {
    spots.push({
      rule: "name-only",
      severity: "error",
      step,
      problem: `only ${param} picks the record, so a namesake is taken once that record is gone`,
      fix: `Compile again with a --param for its ${identifier.label ?? "identifier"}, or with --unique ${param}.`,
    });
  }
  if (workflow.checkpoint.checks.length > 0) return spots;
  const problem = "nothing is checked after the last step";
  return [
    ...spots,
    {
      rule: "no-checkpoint",
      severity: "warning",
      problem,
      fix: 'Say what the last page shows: flow edit <bundle> check end "<text>".',
    },
  ];
}

/** A bundle that must halt on every run is none. */
export function refuseKeyless(workflow: Workflow): void {
  const spot = lint(workflow).find(({ rule }) => rule === "no-key");
  if (spot) throw new CompileError(`${spot.step}: ${spot.problem}. ${spot.fix}`);
}

/** `watched` says that the workflow was recorded with an oracle. */
function spotsOf(step: Step, unshown: Step | undefined, watched: boolean): WeakSpot[] {
  const spots: WeakSpot[] = [];
  const add = (rule: WeakSpot["rule"], severity: WeakSpot["severity"], problem: string, fix: string) =>
    spots.push({ rule, severity, problem, fix });
  const write = step.risk === "write";
  const record = targetOf(step)?.record;
  if (!isChecked(step)) {
    const severity = write && !step.contract ? "error" : "warning";
    add(
      "unchecked-step",
      severity,
      `nothing on the screen is checked after ${describeStep(step)}`,
      `Say what it should show: flow edit <bundle> check ${step.id} "<text>".`,
    );
  }
  if (record && (record.keys.length === 0 || record.twins) && !record.opened) {
    add(
      "no-key",
      "error",
      "no key tells its record from the others, so every run halts here",
      "Record the task on a list that shows a name or an identifier, or search for the record first.",
    );
  }
  if (write && !record && unshown) {
    add(
      "no-subject",
      "warning",
      `no page between ${unshown.id} and this write shows which record it is for`,
      "Record with --oracle, so that the contract checks the record.",
    );
  }
  if (write && !step.contract) {
    add(
      "no-contract",
      "warning",
      "this write has no contract, so only the screen says that it landed",
      `Record the task with ${watched ? "an --oracle that reads what this step changes" : "--oracle"}.`,
    );
  }
  if (step.doubt) {
    add(
      "doubtful-risk",
      "warning",
      `it is only taken for ${write ? "a write" : "harmless"}: ${step.doubt}`,
      `Say which it is, to flow compile or flow teach: --write ${step.id} or --harmless ${step.id}.`,
    );
  }
  return spots;
}
