import type { Instruction } from "@flow/ir";
import type { Loop } from "@flow/ir/internal";

/** A loop that is under way. */
export interface Passes {
  loop: Loop;
  values: readonly string[];
  /** The address at which it began, and how long the trail was then. */
  start?: string;
  trail: number;
}

type Frame = { at: number; within?: string } & ({ list: readonly Instruction[] } | { passes: Passes });

/** Where a run is in its program: the lists and loops around that place, innermost last. It is plain data. */
export type Cursor = readonly Frame[];

/** What is to be done next, and where the run is once it has been. */
export type Place = { within?: string; after: Cursor } & (
  | { instruction: Instruction }
  | { passes: Passes; index: number }
);

/** The cursor at the start of a list, after whose end it goes on from `cursor`. */
export function enter(cursor: Cursor, list: readonly Instruction[], within?: string): Cursor {
  return [...cursor, { list, at: 0, within }];
}

export function enterLoop(cursor: Cursor, passes: Passes, within?: string): Cursor {
  return [...cursor, { passes, at: 0, within }];
}

/** Undefined at the program's end. */
export function placeOf(cursor: Cursor): Place | undefined {
  const frame = cursor.at(-1);
  if (!frame) return undefined;
  const { at, within } = frame;
  const around = cursor.slice(0, -1);
  const after = [...around, { ...frame, at: at + 1 }];
  if ("passes" in frame)
    return at < frame.passes.values.length
      ? { passes: frame.passes, index: at, within, after }
      : placeOf(around);
  const instruction = frame.list[at];
  return instruction ? { instruction, within, after } : placeOf(around);
}
