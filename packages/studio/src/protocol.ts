import { type Change, Edit } from "@flow/compiler";
import type { WriteIntent } from "@flow/ir";
import type { Labelled } from "@flow/ir/internal";
import type { SharedScreen } from "@flow/operator";
import { z } from "zod";

const command = <Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) =>
  z.strictObject({ type: z.literal(type), ...shape });
const share = z.number().min(0).max(1);

/** How far a trial goes: to before a step, one step on, or to the end. */
const Goal = z.strictObject({
  before: z.string().optional(),
  oneStep: z.boolean().optional(),
  record: z.boolean().optional(),
});
export type Goal = z.infer<typeof Goal>;

export const Command = z.discriminatedUnion("type", [
  command("edit", { edit: Edit }),
  command("undo", {}),
  /** `version` is that of the draft whose difference was shown. */
  command("save", { version: z.int() }),
  command("reload", {}),
  command("runs", {}),
  command("patch", { id: z.string(), accept: z.boolean() }),
  command("try", {
    goal: Goal,
    params: z.record(z.string(), z.union([z.string(), z.array(z.string())])),
    secrets: z.record(z.string(), z.string()),
  }),
  /** The id keeps a second click from deciding the next write. */
  command("decide", { id: z.int(), approved: z.boolean() }),
  command("point", { x: share, y: share }),
  command("recorded", { until: z.string().optional() }),
  command("stop", {}),
]);
export type Command = z.infer<typeof Command>;

export interface Weakness {
  isError: boolean;
  problem: string;
  fixes: { label: string; does: Edit | "check" | "record" }[];
}

export interface StepView {
  kind: "step";
  id: string;
  words: string;
  writes: boolean;
  marks: string[];
  facts: Labelled[];
  checks: string[];
  weaknesses: Weakness[];
  /** `target` is its left, top, width and height, as shares of the picture. */
  picture?: { name: string; target?: readonly number[] };
  hasControl: boolean;
  fixedValue?: string;
  timeout?: number;
}

/** A branch, a loop or a call, with its ways. */
export interface BlockView {
  kind: "branch" | "each" | "call";
  id: string;
  ways: { words: string; items: ItemView[] }[];
}
export type ItemView = StepView | BlockView;

export interface ParamView {
  name: string;
  words: string;
  isList: boolean;
  isRequired: boolean;
  /** What the demonstration had. */
  example?: string;
}

/** The draft, in plain words. */
export interface WorkflowView {
  version: number;
  name: string;
  revision: number;
  description?: string;
  items: ItemView[];
  end: Pick<StepView, "checks" | "weaknesses">;
  params: ParamView[];
  missingSecrets: string[];
  outputs: Labelled[];
  keys: Labelled[];
  writes: { step: string; words: string; contract: string[] }[];
  others: string[];
  unsaved: Change[];
  /** What the last edit or undo did. */
  latest: Change[];
  canUndo: boolean;
  hasPictures: boolean;
}

export interface RunView {
  folder: string;
  startedAt: string;
  revision: string | number;
  status: string;
  message: string;
  patches: { id: string; step: string; changes: string[] }[];
}

export interface TrialView extends SharedPrompts {
  phase: "running" | "paused" | "approval" | "recording" | "ended";
  /** The step that is under way, or before which it waits. */
  step?: string;
  passed: string[];
  /** The page still stands as it did before `step`. */
  isBefore: boolean;
  hasScreen: boolean;
  approval?: { id: number; write: WriteIntent };
  ending?: { tone: "good" | "warn" | "bad"; text: string };
}
type SharedPrompts = SharedScreen["prompts"];

/** Pictures of the live screen go as binary messages beside these. */
export interface Update {
  workflow?: WorkflowView;
  runs?: RunView[];
  trial?: TrialView | null;
}
