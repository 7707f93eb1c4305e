import type { Outcome, Stop, StopReason } from "@flow/ir";

/**
 * Why a stage cannot go on. The run adds which step it was.
 * `advice` says how to put the cause right. Whether to run again depends on the writes, so the ending says that.
 */
export type Halt = Omit<Stop, "step">;

/** What ends a run before its program does. */
export type Ending = { stop: Stop; outcome?: undefined } | { outcome: Outcome; stop?: undefined };

export function halt(reason: StopReason, expected: string, seen: string, advice: string): Halt {
  return { reason, expected, seen, advice };
}

export function isHalt(value: unknown): value is Halt {
  return typeof value === "object" && value !== null && "reason" in value && "advice" in value;
}

export const cancelled = () => halt("cancelled", "the run to go on", "The run was cancelled.", "");

export function surfaceFailed(error: unknown): Halt {
  return halt("surface-failed", "the application to stay open", messageOf(error), "");
}

export function messageOf(error: unknown): string {
  return (error instanceof Error ? error.message : String(error)).replace(/\n.*/s, "");
}
