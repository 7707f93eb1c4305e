import type { StepReport, WriteIntent, WriteReport } from "@flow/ir";
import type { RecordedRequest } from "@flow/ir/internal";
import type { WriteState } from "@flow/replayer/write";

/** One action, or one turn of a person's, and all that came of it until the next. */
export interface Attempt {
  id: string;
  description: string;
  /** What an approver is shown. */
  about: Pick<WriteIntent, "subject" | "entries">;
  byPerson?: boolean;
  /** Going back or reloading, which may send a form again. */
  revisits?: boolean;
  interruption?: boolean;
  /** The links that were on show before it, by `linkKey`. */
  links: ReadonlySet<string>;
  /** Resolves once the input has been given. */
  acting?: Promise<unknown>;
  approval?: Promise<boolean>;
  /** Present once a write was let through. It is `certain` when a label or a request's name says so. */
  write?: { state: WriteState; requests: RecordedRequest[]; certain: boolean; report?: WriteReport };
  /** The page turned its form down. */
  rejected?: boolean;
  /** Why it is no step. */
  failure?: string;
  report?: StepReport;
}

export function newAttempt(id: string, description: string, more: Partial<Attempt> = {}): Attempt {
  return { id, description, about: { subject: [], entries: [] }, links: new Set(), ...more };
}
