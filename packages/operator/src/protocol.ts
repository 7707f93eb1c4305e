import type { RunResult, Takeover, WriteIntent } from "@flow/ir";
import type { Labelled, Owner } from "@flow/ir/internal";
import { z } from "zod";
import { MAX_NAME, MAX_TEXT } from "./limits";

const text = z.string().max(MAX_TEXT);
const MouseButton = z.enum(["left", "middle", "right"]);
const modifiers = z.array(z.enum(["Alt", "Control", "Meta", "Shift"])).max(4);
/** Shares of the picture's width and height. */
const point = { x: z.number().min(0).max(1), y: z.number().min(0).max(1) };
const index = z.int().min(0);

function command<Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) {
  return z.strictObject({ type: z.literal(type), ...shape });
}

/** What is meant for the application. */
export const Input = z.discriminatedUnion("type", [
  command("move", point),
  command("down", { ...point, button: MouseButton, count: z.int().min(1).max(3), modifiers }),
  command("up", { ...point, button: MouseButton, count: z.int().min(1).max(3), modifiers }),
  command("wheel", { ...point, across: z.number(), down: z.number() }),
  command("key", { key: z.string().regex(/^([A-Z]\w{1,20}|.)$/u), modifiers }),
  command("text", { text }),
  command("navigate", { url: text }),
  command("history", { move: z.enum(["back", "forward", "reload"]) }),
  /** Without an option, the list is only closed. */
  command("choose", { option: index.optional() }),
  command("answer", { accept: z.boolean(), text: text.optional() }),
]);
export type Input = z.infer<typeof Input>;

export const Command = z.discriminatedUnion("type", [
  ...Input.options,
  command("name", { name: z.string().trim().max(MAX_NAME) }),
  command("show", { window: index }),
  command("claim", {}),
  command("resume", { output: text.optional() }),
  command("skip", {}),
  command("abort", {}),
  command("stop", {}),
  /** The id keeps a second click from deciding the next write. */
  command("decide", { id: index, approved: z.boolean() }),
]);
export type Command = z.infer<typeof Command>;

export interface Choice {
  label: string;
  options: { label: string; disabled: boolean; selected: boolean }[];
}

/** All that the operator's page shows, apart from the picture. */
export interface State {
  owner: Owner;
  /** The keys of the records that the run has picked, and the values that it was given. */
  run?: { record: Labelled[]; values: Labelled[] };
  /** The person's name, where whoever gave them the page knows it. */
  actor?: string;
  canStop: boolean;
  /** `problem` is why the last resume failed. */
  halt?: Pick<Takeover, "stop" | "canSkip" | "output"> & { problem?: string };
  approval?: { id: number; write: WriteIntent };
  /** Until the run gives up waiting. */
  leftMs?: number;
  windows: { window: number; url: string }[];
  window: number;
  dialog?: { type: string; message: string; text: string };
  choice?: Choice;
}

/** How a run ended. `report` is its report's HTML. */
export interface Ended {
  message: string;
  status?: RunResult["status"];
  report?: string;
}

/** Pictures go as binary messages beside these. */
export type Message = { state: State } | { notice: string } | { ended: Ended };
