import { Patch } from "@flow/ir";
import { z } from "zod";

const name = z.string().min(1);
const range = { first: name, last: name.optional() };
const edit = <Kind extends string, Shape extends z.ZodRawShape>(kind: Kind, shape: Shape) =>
  z.strictObject({ kind: z.literal(kind), ...shape });

/** In the place of a step's id: after the last step. */
export const END = "end";
export const TEXT_ROLES = ["text", "heading", "message", "error"] as const;
export const OUTPUT_TYPES = ["text", "number", "number-comma", "date-ymd", "date-dmy", "date-mdy"] as const;

/** One change to a workflow, as plain data. */
export const Edit = z.discriminatedUnion("kind", [
  edit("delete", { steps: z.array(name).min(1) }),
  edit("move", { step: name, side: z.enum(["before", "after"]), of: name }),
  /** What the step types or chooses becomes this parameter, which may be one that the workflow has. */
  edit("param", { step: name, param: name }),
  edit("fixed", { param: name, value: name }),
  edit("rename", { param: name, to: name }),
  edit("optional", { param: name }),
  edit("required", { param: name }),
  edit("default", { param: name, value: name }),
  edit("unique", { param: name }),
  edit("risk", { step: name, risk: z.enum(["write", "harmless"]) }),
  edit("timeout", { step: name, seconds: z.number().optional() }),
  /** A hidden value of the write's request may differ from run to run. */
  edit("varies", { step: name, field: name }),
  /** In `text`, "…" stands for any words and "<name>" for a parameter. */
  edit("check", {
    step: name,
    text: name,
    role: z.enum(TEXT_ROLES).optional(),
    gone: z.boolean().optional(),
  }),
  /** `number` counts from 1. */
  edit("uncheck", { step: name, number: z.int().min(1) }),
  edit("output", { name, after: name, label: name, type: z.enum(OUTPUT_TYPES).optional() }),
  edit("no-output", { name }),
  /** `if` is "name=value" for a parameter, which may be new, or a formula. `shows` is a text on the page. */
  edit("when", { ...range, if: name.optional(), shows: name.optional() }),
  /** Without `list`, over the records of the list from which the first step picks. */
  edit("loop", { ...range, param: name, list: name.optional(), max: z.number() }),
  /** Takes away a condition or a loop, and keeps its steps. */
  edit("unwrap", { step: name }),
  edit("heal", { patches: z.array(Patch).min(1) }),
]);
export type Edit = z.infer<typeof Edit>;
export type EditOf<Kind extends Edit["kind"]> = Extract<Edit, { kind: Kind }>;
