import { z } from "zod";
import { OutputValue } from "./output";
import { Patch } from "./patch";
import { StepReport, WriteIntent, WriteReport } from "./result";

/** The format version of the events that this release writes. */
export const EVENT_FORMAT = 2;

function event<Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) {
  return z.strictObject({
    // Version 2 only adds to version 1.
    format: z.literal([1, EVENT_FORMAT]),
    at: z.iso.datetime(),
    type: z.literal(type),
    ...shape,
  });
}

/** Who may give input to the application. There is one owner at a time. */
export const Owner = z.enum(["automation", "waiting", "person", "resuming"]);
export type Owner = z.infer<typeof Owner>;

/** An event between a step's start and its end belongs to that step. */
export const RunEvent = z.discriminatedUnion("type", [
  event("run-started", { resumed: z.literal(true).optional() }),
  event("step-started", {
    step: z.string(),
    within: StepReport.shape.within,
    number: z.int(),
    of: z.int(),
    description: z.string(),
    values: StepReport.shape.values,
    write: z.boolean(),
  }),
  event("record-picked", {
    step: z.string(),
    /** A key with no `expected` was read from the record that the others selected. */
    keys: z.array(z.strictObject({ label: z.string(), expected: z.string().optional(), live: z.string() })),
  }),
  event("output-read", { step: z.string(), name: z.string(), value: OutputValue }),
  event("patch-proposed", { patch: Patch }),
  event("recovery", { rule: z.string(), use: z.int(), budget: z.int(), recovered: z.boolean() }),
  event("guardrail", { refused: z.enum(["origin", "action", "secret", "write"]), detail: z.string() }),
  event("approval", { write: WriteIntent, approved: z.boolean(), by: z.string() }),
  event("write-sending", { step: z.string() }),
  event("write-settled", { write: WriteReport }),
  event("step-finished", { report: StepReport }),
  event("owner-changed", { from: Owner, to: Owner, actor: z.string(), reason: z.string() }),
  /** A person's input. It is out of turn unless a person was the owner. */
  event("input", { actor: z.string(), owner: Owner, description: z.string(), outOfTurn: z.boolean() }),
  /** As the provider reported it. */
  event("model-call", {
    model: z.string(),
    responseId: z.string().optional(),
    inputTokens: z.int().optional(),
    outputTokens: z.int().optional(),
  }),
  event("run-finished", { status: z.string(), message: z.string() }),
]);
export type RunEvent = z.infer<typeof RunEvent>;
