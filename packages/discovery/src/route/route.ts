import type { Recording } from "@flow/ir";
import type { RecordedStep } from "@flow/ir/internal";

/** A recorded step, and what the session knew of it. */
export interface Leg {
  step: RecordedStep;
  /** Its index in the recording as it was made. */
  index: number;
  failed?: boolean;
  interruption?: boolean;
  /** It wrote, or may have. */
  wrote?: boolean;
  /** The links that were on show before it, by `linkKey`. */
  links?: ReadonlySet<string>;
}

/** The way that a demonstration took. */
export interface Route {
  legs: Leg[];
  end: Recording["end"];
}

export const targetOf = (step: RecordedStep | undefined) =>
  step && "target" in step ? step.target : undefined;

export const isEntry = ({ action }: RecordedStep) =>
  action === "fill" || action === "select" || action === "check";

/** A target's node begins with the name of its document. */
export const documentOf = (step: RecordedStep | undefined) => targetOf(step)?.node.split(".")[0];

/** An ordinary recording of these legs alone. */
export function recordingOf({ legs, end }: Route, made: Recording): Recording {
  const places = new Map(legs.map((leg, at) => [leg.index, at]));
  const steps = legs.map(({ step }) => ({
    ...step,
    requests: step.requests.map((request) => ({
      ...request,
      carries: request.carries.flatMap((index) => places.get(index) ?? []),
    })),
  }));
  return { ...made, steps, end };
}
