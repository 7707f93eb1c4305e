import { z } from "zod";
import { Address, Channel, Signature } from "./address";
import { BlockRole, clickManner, DialogType, Point } from "./appearance";
import { Contract } from "./effects";
import { Assertion } from "./formula";
import { Pattern } from "./pattern";
import { Reading } from "./reading";
import { requestShape } from "./request";
import { RequestField } from "./request-fields";
import { Shown, Target } from "./target";
import { ParamName, SecretName, Template } from "./template";

/** The checks that look at the page alone. */
export const screenChecks = [
  z.strictObject({ kind: z.literal("address"), address: Address }),
  z.strictObject({
    kind: z.literal("text"),
    role: BlockRole,
    label: z.string().optional(),
    text: Pattern,
    absent: z.literal(true).optional(),
    /** Only pixels show it. */
    drawn: z.literal(true).optional(),
  }),
] as const;

/** What must hold after a step. */
export const Check = z.discriminatedUnion("kind", [
  ...screenChecks,
  /** The next step's target appears. Finding that target settles it. */
  z.strictObject({ kind: z.literal("next-target") }),
  /** A PDF's first page must hold each of `names`, or the file is not passed on. */
  z.strictObject({ kind: z.literal("download"), names: z.array(Pattern).min(1).optional() }),
]);
export type Check = z.infer<typeof Check>;

/** What a step types: text with holes, a secret, or a one-time code. */
export const Input = z.union([
  Template,
  z.strictObject({ secret: SecretName }),
  /** A one-time code from the TOTP seed in that secret; with `digit`, only that digit of it. */
  z.strictObject({
    totp: SecretName,
    digits: z.int().min(6).max(8),
    digit: z.int().min(0).max(7).optional(),
  }),
]);
export type Input = z.infer<typeof Input>;

/** A request that the step sent in the demonstration. */
export const ExpectedRequest = Signature.extend({
  /** Absent for a window's own documents and fetches. */
  channel: Channel.optional(),
  /** It carries the step's write, so its answer decides the write's fate. */
  writes: z.literal(true).optional(),
  /** The server accepted it with a redirect. */
  redirects: z.literal(true).optional(),
  /** What a write's request held. One from a control that has changed is held against these. */
  fields: z.array(RequestField).optional(),
});
export type ExpectedRequest = z.infer<typeof ExpectedRequest>;

export const ALL_OF = "...";

export const id = z.string().regex(/^[\w-]{1,64}$/, "an id holds letters, digits, _ and -");
const common = {
  /** A write needs approval, is journalled, and is never sent twice. */
  risk: z.enum(["harmless", "write"]),
  /** Why the compiler was unsure of the risk. */
  doubt: z.string().optional(),
  /** It is skipped when its target is not on the page, once that has come to rest. */
  optional: z.literal(true).optional(),
  /** The optional parameter that it enters. It is skipped when that has no value. */
  enters: ParamName.optional(),
  /** It is part of signing in. */
  signIn: z.literal(true).optional(),
  /** Takes the place of the run's timeout. */
  timeoutSeconds: z.number().positive().max(86_400).optional(),
  /** The window to act in, in order of opening. The first is 0. */
  window: z.int().min(1).optional(),
  /** Where the page must be before the step. */
  page: Address.optional(),
  /** An earlier step whose very URL, record id included, the page must still have. */
  samePageAs: id.optional(),
  /** What the page must show of the subject before the step. */
  subject: z.array(Shown).optional(),
  /** What must be true of the run's values before the step. */
  asserts: z.array(Assertion).optional(),
  /** Earlier steps whose entries must still stand in their fields. In a file, "...s9" stands for all that s9 holds. */
  holds: z
    .array(z.string().regex(/^(\.{3})?[\w-]{1,64}$/, "an id holds letters, digits, _ and -"))
    .optional(),
  /** Required fields that the demonstration left empty. */
  blanks: z.array(z.string()).optional(),
  dialogs: z
    .array(
      z.strictObject({ type: DialogType, message: Pattern, accept: z.boolean(), text: Template.optional() }),
    )
    .optional(),
  requests: z.array(ExpectedRequest).optional(),
  /** What must hold after it. */
  checks: z.array(Check),
  /** Of a write with no message to check: those that came and went after it, and whether no other text came. */
  replies: z.strictObject({ messages: z.array(Pattern), only: z.literal(true).optional() }).optional(),
  /** What it must change in the store. */
  contract: Contract.optional(),
  /** Format 1 held it as harmless, on no evidence. This is what it said there, until the author has settled it. */
  rejudged: z
    .strictObject({
      doubt: z.string().optional(),
      signIn: z.literal(true).optional(),
      requests: z.array(ExpectedRequest).optional(),
      /** The names of its fields, in their order, which a run's digest of the workflow depends on. */
      fields: z.array(z.string()),
    })
    .optional(),
};

function step<Name extends string, Shape extends z.ZodRawShape>(action: Name, shape: Shape) {
  return z.strictObject({ id, action: z.literal(action), ...shape, ...common });
}

export const Step = z.discriminatedUnion("action", [
  step("navigate", { url: Template }),
  step("history", { move: z.enum(["back", "forward", "reload"]) }),
  step("click", { target: Target, ...clickManner }),
  step("hover", { target: Target }),
  step("drag", { target: Target, to: Target, at: Point.optional() }),
  step("fill", {
    target: Target,
    value: Input,
    /** Send each character as a key, for fields that listen to keys. */
    keystrokes: z.literal(true).optional(),
    /** The field empties or replaces itself once it has the text, so there is nothing to read back. */
    consumed: z.literal(true).optional(),
  }),
  step("select", { target: Target, options: z.array(Pattern) }),
  /** The target opens a calendar, in which the date is clicked. */
  step("pick-date", {
    target: Target,
    value: Template,
    /** The label of the field that receives the date, and the order of a date's numbers there. */
    field: z.string().optional(),
    order: z.enum(["ymd", "dmy", "mdy"]),
    day: z.strictObject({ role: z.string(), tag: z.string().optional() }),
  }),
  step("check", { target: Target, checked: z.boolean() }),
  step("upload", { target: Target, files: z.array(z.strictObject({ param: ParamName })) }),
  step("press", { target: Target.optional(), key: z.string().min(1) }),
  /** Later steps can use the text that it read, as the key with this step's id. */
  step("read", { output: ParamName, from: Reading }),
  step("request", requestShape),
]);

type Of<Action> = Extract<z.infer<typeof Step>, { action: Action }>;
/** Opens an address. */
export interface NavigateStep extends Of<"navigate"> {}
/** Goes back or forward, or reloads. */
export interface HistoryStep extends Of<"history"> {}
/** Clicks a control. */
export interface ClickStep extends Of<"click"> {}
/** Rests the pointer on a control. */
export interface HoverStep extends Of<"hover"> {}
/** Drags one control onto another. */
export interface DragStep extends Of<"drag"> {}
/** Replaces a field's text. */
export interface FillStep extends Of<"fill"> {}
/** Chooses options by their labels. */
export interface SelectStep extends Of<"select"> {}
/** Clicks a date in the calendar that its target opens. */
export interface PickDateStep extends Of<"pick-date"> {}
/** Ticks or clears a box. */
export interface CheckStep extends Of<"check"> {}
/** Gives files to a field. */
export interface UploadStep extends Of<"upload"> {}
/** Presses a key or a chord. */
export interface PressStep extends Of<"press"> {}
/** Reads an output from the page. */
export interface ReadStep extends Of<"read"> {}
/** Sends a write over HTTP, with the session's cookies. */
export interface RequestStep extends Of<"request"> {}

/** One action of a workflow, with what must hold before and after it. Switch on `action`. */
export type Step =
  | NavigateStep
  | HistoryStep
  | ClickStep
  | HoverStep
  | DragStep
  | FillStep
  | SelectStep
  | PickDateStep
  | CheckStep
  | UploadStep
  | PressStep
  | ReadStep
  | RequestStep;

/** Whether a step, recorded or compiled, gives a field its value. */
export function isEntry({ action }: { action: string }): boolean {
  return ["fill", "select", "check", "pick-date", "upload"].includes(action);
}

/** The step's target, if it acts on a control. */
export function targetOf(step: Step): Target | undefined {
  return "target" in step ? step.target : undefined;
}

/** The names of the secrets that a step types or sends. */
export function secretsOf(step: Step): string[] {
  const inputs =
    step.action === "fill"
      ? [step.value]
      : step.action === "request"
        ? Object.values(step.headers ?? {})
        : [];
  return inputs.flatMap((input) => {
    if (typeof input === "string" || Array.isArray(input)) return [];
    return "secret" in input ? input.secret : input.totp;
  });
}

/** Whether the step types a secret or a one-time code. */
export function typesSecret(step: Step): boolean {
  return step.action === "fill" && secretsOf(step).length > 0;
}
