import type { Recording } from "@flow/ir";
import { mayWrite, type RecordedRequest, type RecordedStep } from "@flow/ir/internal";
import { wantedOutputs } from "./outputs";
import { observeRisks, type Risk } from "./risk";
import { draftsOf } from "./tidy";

/**
 * Whether a request that the last of these steps is about to send may write, by the evidence that `compile` uses.
 * Without the answer and the next page, more requests are in doubt than afterwards.
 */
export function foreseeRisk(steps: readonly RecordedStep[], request: RecordedRequest): Risk {
  const last = steps.at(-1);
  if (!last || !mayWrite(request)) return { write: false };
  // The pages that the step has loaded show whether this request is sent by a page as it loads.
  const pages = last.requests.filter((it) => it.loads && it !== request && !mayWrite(it));
  const drafts = draftsOf({ steps: [...steps.slice(0, -1), { ...last, requests: [...pages, request] }] });
  const observed = observeRisks(drafts, { unanswered: true }).at(-1);
  if (request.periodic && observed?.unprompted.includes(request)) return { write: false };
  const { write = true, doubt } = observed ?? {};
  return { write, doubt };
}

/** The indexes of the steps that `foreseeRisk` had to doubt, and whose answers then showed a search or a look-up. */
export function lookUpsIn(recording: Recording): number[] {
  const drafts = draftsOf(recording);
  const observed = observeRisks(drafts, { wanted: wantedOutputs(drafts, {}) });
  return observed.flatMap(({ draft, asks, write }) => (asks && !write && !draft.change ? draft.from : []));
}
