import type { Redactor } from "@flow/evidence";
import type { Camera, EventSink, RunEvent, Stop } from "@flow/ir";
import { EVENT_FORMAT, type Mark } from "@flow/ir/internal";
import type { Attempt } from "./attempt";
import type { SessionOptions } from "./options";
import type { Controls } from "./snapshot";
import type { Stage } from "./stage";

type Unstamped<Event> = Event extends unknown ? Omit<Event, "format" | "at"> : never;
export type Emit = (event: Unstamped<RunEvent>) => void;

export const stamping =
  (sink: EventSink): Emit =>
  (event) =>
    sink({ format: EVENT_FORMAT, at: new Date().toISOString(), ...event });

/** Everything that a session knows. */
export interface State {
  options: SessionOptions;
  stage: Stage;
  redactor: Redactor;
  camera?: Camera;
  emit: Emit;
  /** The start URL's comes first. */
  origins: string[];
  window: number;
  controls: Controls;
  attempt: Attempt;
  attempts: Attempt[];
  /** For each recorded step, the attempt that made it. */
  authors: Attempt[];
  /** The outputs, and the recorded step after which each was read. */
  reads: Map<string, { after: number; mark: Mark }>;
  /** The secrets that were typed, in order, and the controls that hold one. */
  typed: { names: Set<string>; refs: string[] };
  /** The fields of the record that was last clicked in a list. */
  subject: Attempt["about"]["subject"];
  /** What the application has said in rejecting a form. */
  complaints: Set<string>;
  /** What the next reply has to say, beside its own answer. */
  news: string[];
  stop?: Stop;
}

/** A guardrail says no: to the evidence, and to the model. */
export function refuse(state: State, refused: "origin" | "secret" | "write", detail: string): string {
  state.emit({ type: "guardrail", refused, detail });
  return `Refused: ${detail}`;
}

export function originProblem({ origins }: State, url: string): string | undefined {
  const origin = URL.canParse(url) && /^https?:/.test(url) ? new URL(url).origin : url.slice(0, 80);
  return origins.includes(origin) ? undefined : `${origin} is not an allowed origin.`;
}
