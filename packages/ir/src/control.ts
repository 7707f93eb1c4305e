import { z } from "zod";
import { Formula } from "./formula";
import { id, Step, screenChecks } from "./step";
import { Target } from "./target";
import { ParamName } from "./template";

/** More passes than this are a batch. */
const MAX_PASSES = 10_000;

/** All of these must hold. */
export const When = z
  .array(
    z.discriminatedUnion("kind", [
      ...screenChecks,
      z.strictObject({ kind: z.literal("param"), name: ParamName, equals: z.string() }),
      z.strictObject({ kind: z.literal("formula"), holds: Formula }),
    ]),
  )
  .min(1);
export type When = z.infer<typeof When>;

/** Whether a condition is about the page, and not about the run's values. */
export const isOnScreen = (it: When[number]) => it.kind !== "param" && it.kind !== "formula";

/** Takes the first case that holds. Without `otherwise` it waits for one, and halts if none comes. */
export interface Branch {
  id: string;
  action: "branch";
  cases: { when: When; steps: Instruction[] }[];
  otherwise?: Instruction[];
}

/** Runs its steps once for each value, which they know as the parameter `as`. */
export interface Loop {
  id: string;
  action: "each";
  of: z.infer<typeof Items>;
  as: string;
  /** With more values than this, the run halts before the first pass. */
  max: number;
  steps: Instruction[];
}

const Items = z.union([
  z.strictObject({ list: ParamName }),
  /** The records that have the target's control and fit its keys. Each gives the text of one key, by its id. */
  z.strictObject({ records: Target, take: z.string(), window: z.int().min(1).optional() }),
]);

const Call = z.strictObject({ id, action: z.literal("call"), subflow: id });

/** A step, or the control flow around steps. */
export type Instruction = Step | Branch | Loop | z.infer<typeof Call>;

export const Instructions: z.ZodType<Instruction[]> = z.lazy(() =>
  z.array(
    z.discriminatedUnion("action", [
      ...Step.options,
      z.strictObject({
        id,
        action: z.literal("branch"),
        cases: z.array(z.strictObject({ when: When, steps: Instructions })).min(1),
        otherwise: Instructions.optional(),
      }),
      z.strictObject({
        id,
        action: z.literal("each"),
        of: Items,
        as: ParamName,
        max: z.int().min(1).max(MAX_PASSES),
        steps: Instructions,
      }),
      Call,
    ]),
  ),
);

/** A screen that is a business answer, such as "no such member". It ends the run with its code. */
export const Outcome = z.strictObject({ code: id, description: z.string().optional(), when: When });
export type Outcome = z.infer<typeof Outcome>;

const RuleShape = z.strictObject({
  id,
  when: When,
  /** Steps dismiss it. "sign-in" repeats the steps that are marked so, and returns to the page. */
  recover: z.union([z.enum(["reload", "sign-in"]), z.array<z.ZodType<Step>>(Step).min(1)]),
  budget: z.int().min(1).max(100),
});

/** What to do about an interruption, and how many times in one run. */
export interface Rule extends z.infer<typeof RuleShape> {}
export const Rule: z.ZodType<Rule> = RuleShape;

/** Whether this is a step, and not control flow. */
export function isStep(instruction: Instruction): instruction is Step {
  return "risk" in instruction;
}

/** The lists of instructions directly inside this one. */
export function bodiesOf(instruction: Instruction): Instruction[][] {
  if (instruction.action === "each") return [instruction.steps];
  if (instruction.action !== "branch") return [];
  return [...instruction.cases.map((it) => it.steps), instruction.otherwise ?? []];
}

interface Program {
  steps: readonly Instruction[];
  subflows?: Readonly<Record<string, readonly Instruction[]>>;
}

/** Every instruction once, in the order in which it is written, with a subflow's at its first call. */
export function instructionsOf({ steps, subflows = {} }: Program): Instruction[] {
  const called = new Set<string>();
  const expand = (instruction: Instruction): Instruction[] => {
    if (instruction.action !== "call") return [instruction, ...bodiesOf(instruction).flat().flatMap(expand)];
    const { subflow } = instruction;
    if (called.has(subflow) || !Object.hasOwn(subflows, subflow)) return [instruction];
    called.add(subflow);
    return [instruction, ...(subflows[subflow] ?? []).flatMap(expand)];
  };
  return steps.flatMap(expand);
}

/** Every step once, those inside branches, loops and subflows too. */
export function stepsOf(program: Program): Step[] {
  return instructionsOf(program).filter(isStep);
}

/** The list with each instruction, at any depth, replaced by what `change` gives for it. */
export function mapInstructions(
  list: readonly Instruction[],
  change: (instruction: Instruction) => Instruction | Instruction[],
): Instruction[] {
  const inside = (steps: readonly Instruction[]) => mapInstructions(steps, change);
  return list.flatMap((it) => {
    if (it.action === "each") return change({ ...it, steps: inside(it.steps) });
    if (it.action !== "branch") return change(it);
    const cases = it.cases.map(({ when, steps }) => ({ when, steps: inside(steps) }));
    return change({ ...it, cases, ...(it.otherwise && { otherwise: inside(it.otherwise) }) });
  });
}
