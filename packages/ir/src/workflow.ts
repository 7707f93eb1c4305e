import { z } from "zod";
import { Signature } from "./address";
import { BrowserSettings } from "./browser";
import { type Instruction, Instructions, isStep, mapInstructions, Outcome, Rule, stepsOf } from "./control";
import { Noise, Scope } from "./effects";
import { Computed } from "./formula";
import { dayOf } from "./formula-values";
import { Output } from "./output";
import { Param } from "./param";
import { referenceProblems } from "./references";
import { Check, id, type Step } from "./step";
import { Pagers } from "./target";
import { ParamName, SecretName } from "./template";

/** The format version of the workflows that this release writes. */
export const WORKFLOW_FORMAT = 2;

const Origin = z
  .string()
  .refine((text) => /^https?:/.test(text) && URL.canParse(text) && new URL(text).origin === text, {
    error: "an origin is like https://example.org, with no path",
  });

const WorkflowShape = z.strictObject({
  $schema: z.string().optional(),
  format: z.literal(WORKFLOW_FORMAT),
  name: z
    .string()
    .regex(/^[\p{L}\p{N}][\p{L}\p{N}_.-]{0,63}$/u, "a name holds up to 64 letters, digits, _, . and -"),
  description: z.string().optional(),
  /** Counts from 1. Healing, teaching and editing each raise it. */
  revision: z.int().min(1),
  provenance: z.strictObject({
    recordedAt: z.iso.datetime(),
    /** Who or what made the demonstration. */
    by: z.enum(["person", "script", "model", "import"]),
    /** What each later revision changed. */
    changes: z.array(z.string()).optional(),
    /** The earlier revision that an undo has brought back. */
    restores: z.int().min(1).optional(),
  }),
  params: z.record(ParamName, Param),
  outputs: z.record(ParamName, Output).optional(),
  /** Each may use those before it. */
  computed: z.record(ParamName, Computed).optional(),
  /** Each secret, and the only origins to which it may be given. */
  secrets: z.record(SecretName, z.strictObject({ origins: z.array(Origin) })),
  /** The origins from which pages may load. The first is the application's own, which a start URL replaces. */
  origins: z.array(Origin),
  viewport: z.strictObject({ width: z.int().positive(), height: z.int().positive() }).optional(),
  browser: BrowserSettings.optional(),
  steps: Instructions.refine((steps) => steps.length > 0, { error: "a workflow needs a step" }),
  subflows: z.record(id, Instructions).optional(),
  /** What must hold after the last step. */
  checkpoint: z.strictObject({ window: z.int().min(1).optional(), checks: z.array(Check) }),
  outcomes: z.array(Outcome).optional(),
  rules: z.array(Rule).optional(),
  /** Requests that the application sends by itself. They are neither awaited nor taken for writes. */
  background: z.array(Signature).optional(),
  pagers: Pagers.optional(),
  noise: Noise.optional(),
  /** What an oracle reads, unless a run is given another scope. */
  scope: Scope.optional(),
  /** The author's word that a write which has not landed after this long never will. Only then is it sent again. */
  commitDeadlineSeconds: z.number().positive().max(86_400).optional(),
});

/** A compiled task: what `workflow.json` holds, and what the replayer runs. */
export interface Workflow extends z.infer<typeof WorkflowShape> {}
export const Workflow: z.ZodType<Workflow> = WorkflowShape.superRefine((workflow, context) => {
  for (const problem of referenceProblems(workflow)) context.addIssue({ code: "custom", ...problem });
});

/** The JSON Schema of `workflow.json`, for editors and for programs in other languages. */
export function workflowJsonSchema(): Record<string, unknown> {
  return z.toJSONSchema(WorkflowShape, { reused: "ref" });
}

/** The steps of the workflow and of its rules. */
export function everyStep(workflow: Workflow): Step[] {
  const recoveries = (workflow.rules ?? []).flatMap(({ recover }) => (Array.isArray(recover) ? recover : []));
  return [...stepsOf(workflow), ...recoveries];
}

/** The workflow with every step changed: those of its loops, branches, subflows and rules too. */
export function mapSteps(workflow: Workflow, change: (step: Step) => Step): Workflow {
  const inside = (list: Instruction[]) => mapInstructions(list, (it) => (isStep(it) ? change(it) : it));
  const { steps, subflows, rules } = workflow;
  return {
    ...workflow,
    steps: inside(steps),
    ...(subflows && {
      subflows: Object.fromEntries(Object.entries(subflows).map(([name, it]) => [name, inside(it)])),
    }),
    ...(rules && {
      rules: rules.map((rule) =>
        Array.isArray(rule.recover) ? { ...rule, recover: rule.recover.map(change) } : rule,
      ),
    }),
  };
}

/** The workflow's next revision, with a note of what changed. */
export function revised(workflow: Workflow, change: string): Workflow {
  const { revision } = workflow;
  const { restores, ...provenance } = workflow.provenance;
  return {
    ...workflow,
    revision: revision + 1,
    provenance: { ...provenance, changes: [...(provenance.changes ?? []), change] },
  };
}

/** What a run's formulas take for today: the date where its browser is. Zones are loaded only for a workflow that asks. */
export function todayFor(workflow: Workflow, ms: number, timeZone = workflow.browser?.timeZone): string {
  return dayOf(ms, timeZone && JSON.stringify(workflow).includes('"op":"today"') ? timeZone : undefined);
}
