import type { Appearance } from "./appearance";
import type { AddedValue } from "./effects";
import type { RunEvent } from "./events";
import type { RunResult, Stop, WriteIntent, WriteReport } from "./result";
import type { Bindings } from "./template";

/** Gives a secret's value by its name, or undefined when it has none. */
export type Secrets = (name: string) => string | undefined;

/** Takes each event of a run as it happens. */
export type EventSink = (event: RunEvent) => void;

export interface Clock {
  /** Milliseconds since the epoch. */
  now(): number;
  /** Lets time pass, for a clock that is not the real one. */
  sleep?(ms: number): Promise<void>;
}

/** A screenshot, with its sensitive text already masked. */
export interface Capture {
  image: Uint8Array;
  type: "image/png" | "image/jpeg";
  /** Left, top, width and height of the step's target, as shares of the image's own width and height. */
  target?: readonly [number, number, number, number];
}

/** Asks a run for screenshots, and takes them. */
export interface Camera {
  /** By default there are screenshots only around writes and where a run stops. */
  everyStep?: boolean;
  /** Whether to mask this text. */
  hides(shown: { text: string; label?: string }): boolean;
  /** It belongs to the step that is under way, if one is. */
  keep(capture: Capture, moment: "before" | "after" | "stop"): void;
}

/** What a run has learned, and would need in order to go on after a crash. It holds personal data and no secret. */
export interface Progress {
  keys: Readonly<Record<string, string>>;
  outputs: RunResult["outputs"];
  /** By turn: the case that each branch took, and the values that each loop works through. */
  choices: Readonly<Record<string, number | readonly string[]>>;
}

/** Remembers each write before it is sent, and what became of it. */
export interface Journal<Baseline = unknown> {
  /** When this rejects, the write is not sent. `params` includes the values of the loops around it. */
  intend(
    write: WriteIntent,
    state: Progress & { params: Bindings["params"]; baseline?: Baseline; added?: readonly AddedValue[] },
  ): Promise<void>;
  /** "refused" also stands for a write that never left. `url` is the page that it led to. */
  settle?(write: WriteReport, url?: string): Promise<void>;
  /** Something left that was never intended. */
  unplanned?(write: WriteReport): Promise<void>;
}

/** A halted run, as it is put to a person. */
export interface Takeover {
  stop: Stop;
  window: number;
  /** The step is optional. */
  canSkip: boolean;
  /** The output that the step could not read, which the person may supply. */
  output?: { name: string; type: string };
  /**
   * Checks the step's postcondition and the subject, and performs the step if it is still to do.
   * Resolves to the reason when the run cannot go on yet. `clicked` holds the controls that the person clicked.
   */
  resume(given: { output?: string; clicked?: readonly Appearance[] }): Promise<string | undefined>;
}

/** Hands the live session to a person. */
export interface Escalation {
  /** Resolves to "resumed" only after `resume` has passed. */
  takeOver(takeover: Takeover, signal?: AbortSignal): Promise<"resumed" | "skipped" | "aborted">;
}
