import { normalise } from "@flow/identity";
import {
  type Block,
  type Outcome,
  parseWorkflow,
  type Recording,
  type Rule,
  type Step,
  stepsOf,
  type When,
  type Workflow,
} from "@flow/ir";
import {
  type Pattern,
  patternMatcher,
  type RecordedView,
  revised,
  showPattern,
  targetOf,
} from "@flow/ir/internal";
import { type CompileOptions, compile } from "./compile";
import { CompileError } from "./error";
import { type Knowledge, loosen, readingOptionsOf } from "./knowledge";
import { letters, literalOf, unique } from "./text";
import { draftsOf } from "./tidy";

/** Two texts that must both show make a screen unmistakable. Each further one is one more to be reworded. */
const MAX_TEXTS = 2;
const MIN_LETTERS = 4;
const MAX_LENGTH = 160;
const TELLING: readonly Block["role"][] = ["error", "message", "heading", "text"];
const DEFAULT_BUDGET = 2;

/** Adds a business outcome, from a recording that ends on its screen. */
export function teachOutcome(
  workflow: Workflow,
  recording: Recording,
  outcome: Omit<Outcome, "when">,
): Workflow {
  const drafts = draftsOf(recording);
  const last = drafts.at(-1);
  const alerts = last?.dialogs
    .filter((it) => it.type === "alert")
    .map((it): Block => ({ role: "message", text: it.message, place: "" }));

  const shown = [...(alerts ?? []), ...(recording.end?.settled.blocks ?? [])];
  const when = screenOf(
    shown,
    drafts.map((draft) => draft.before),
    workflow,
    recording,
  );
  if (!when)
    throw new CompileError(
      "The recording's last step brought up no text that its earlier pages lack. End it on the outcome's own screen.",
    );
  const others = (workflow.outcomes ?? []).filter(
    (it) => it.code !== outcome.code || JSON.stringify(it.when) !== JSON.stringify(when),
  );
  return checked(
    revised(
      { ...workflow, outcomes: [...others, { ...outcome, when }] },
      `Learned the outcome ${outcome.code}.`,
    ),
  );
}

/** Adds a recovery rule, from a recording of the same task in which the interruption appears and is dealt with. */
export function teachRule(
  workflow: Workflow,
  recording: Recording,
  { id, budget = DEFAULT_BUDGET, risks }: { id: string; budget?: number } & Pick<CompileOptions, "risks">,
): Workflow {
  const drafts = draftsOf(recording);
  const steps = stepsOf(compile(recording, { risks }).workflow).filter((step) => step.action !== "read");
  const [from, to] = extraSteps(steps, stepsOf(workflow));
  const extra = steps.slice(from, to);
  if (extra.length === 0)
    throw new CompileError(
      "The recording has no step that the bundle lacks. Record the interruption, and how to get past it.",
    );
  const healthy = [...drafts.slice(0, from).map((draft) => draft.before), drafts[to - 1]?.after];
  const rule = ruleOf(id, extra, budget);
  const signsIn = rule.recover === "sign-in";
  const when = screenOf(
    drafts[from]?.before?.blocks ?? [],
    signsIn ? healthy.slice(-1) : healthy,
    signsIn ? undefined : workflow,
    recording,
  );
  if (!when)
    throw new CompileError(
      `Before ${steps[from]?.id}, the page showed no text of the interruption's own by which to know it.`,
    );
  if (!signsIn) refuseWrite(extra);
  const rules = [...(workflow.rules ?? []).filter((it) => it.id !== id), { ...rule, when }];
  return checked(revised({ ...workflow, rules }, `Learned the rule ${id}.`));
}

const checked = (workflow: Workflow) => parseWorkflow(JSON.parse(JSON.stringify(workflow)));

/** To teach a step as a recovery is the author's word that it is harmless, which settles only a doubt. */
function refuseWrite(steps: readonly Step[]): void {
  const write = steps.find((step) => step.risk === "write" && !step.doubt);
  if (write)
    throw new CompileError(
      `${write.id} of the recording writes, and a recovery may not. If it changes nothing, add --harmless ${write.id}.`,
    );
}

function ruleOf(id: string, steps: readonly Step[], budget: number): Omit<Rule, "when"> {
  if (
    steps.some((step) => step.action === "fill" && typeof step.value === "object" && "secret" in step.value)
  )
    return { id, recover: "sign-in", budget };
  if (steps.every((step) => step.action === "history" && step.move === "reload"))
    return { id, recover: "reload", budget };
  // Where it leads depends on where it appeared, so only its going is checked.
  const recover = steps.map(
    ({ page, samePageAs, holds, blanks, subject, doubt, contract, replies, ...step }, at): Step => ({
      ...step,
      id: `${id}-${at + 1}`,
      risk: "harmless",
      requests: step.requests?.map(({ writes, redirects, ...request }) => request),
      checks: [],
    }),
  );
  return { id, recover, budget };
}

/** The first run of steps that are not the bundle's next one. */
function extraSteps(taught: readonly Step[], known: readonly Step[]): [from: number, to: number] {
  const acting = known.filter((step) => step.action !== "read");
  const from = taught.findIndex((step, at) => !isLike(step, acting[at]));
  if (from < 0) return [0, 0];
  const resumes = taught.findIndex((step, at) => at > from && isLike(step, acting[from]));
  return [from, resumes < 0 ? taught.length : resumes];
}

function isLike(taught: Step, known: Step | undefined): boolean {
  if (taught.action !== known?.action) return false;
  const [mine, theirs] = [taught, known].map((step) => targetOf(step)?.evidence);
  const caption = (evidence: typeof mine) => evidence?.name ?? evidence?.label ?? evidence?.icon ?? "";
  const pattern = caption(theirs);
  return (
    mine?.role === theirs?.role && (typeof pattern !== "string" || pattern === showPattern(caption(mine)))
  );
}

/** The texts that tell a screen from the healthy ones, whatever record it is about. */
function screenOf(
  shown: readonly Block[],
  healthy: readonly (RecordedView | undefined)[],
  workflow: Workflow | undefined,
  recording: Recording,
): When | undefined {
  const data = recording.steps.flatMap((step) => [
    ...(step.action === "fill" && step.text ? [step.text] : []),
    ...(("target" in step && step.target?.record?.fields.map((field) => field.text)) || []),
  ]);
  const knowledge: Knowledge = {
    reading: readingOptionsOf(recording),
    holes: [],
    gaps: data,
    foreign: [],
    values: [],
  };
  const expected = (workflow ? stepsOf(workflow) : [])
    .flatMap((step) => step.checks)
    .flatMap((it) => (it.kind === "text" ? [it.text] : []));
  const fits = (pattern: Pattern, text: string) =>
    patternMatcher(pattern, { params: {}, keys: {} }, normalise)?.(text) ?? false;
  const texts = TELLING.flatMap((role) =>
    shown.flatMap((block) => {
      const text = loosen(block.text, knowledge, { numbers: true });
      const usable = block.role === role && !block.listed && !block.label && block.text.length <= MAX_LENGTH;
      const usual =
        expected.some((it) => fits(it, block.text)) ||
        healthy.some((view) => view?.blocks.some((it) => fits(text, it.text)));
      return usable && !usual && letters(literalOf(text)).length >= MIN_LETTERS
        ? [{ kind: "text" as const, role, text }]
        : [];
    }),
  );
  const [first] = texts;
  // An error or a message speaks for itself.
  return first && unique(texts).slice(0, first.role === "error" || first.role === "message" ? 1 : MAX_TEXTS);
}
