import { everyStep, type LiveRequest, type Step, type WriteReport } from "@flow/ir";
import { mayWrite } from "@flow/ir/internal";
import type { Uses } from "../context";
import { type Halt, halt } from "../halt";
import type { Logged } from "../request-log";
import { fitsAny, showRequest } from "../signatures";
import { writeSignaturesOf } from "./answer";
import { LOOK_FIRST } from "./policy";

/** A shorter value may stand in any request by chance. */
const TELLING_LENGTH = 4;
const MAX_NAMED = 3;

type Scope = Uses<"workflow" | "instance" | "bindings" | "entries" | "options" | "emit" | "mask">;

/** The requests that may write, and that neither a harmless step nor the page by itself sent in the demonstration. */
export function unexplained(
  scope: Uses<"workflow" | "instance" | "bindings">,
  logged: readonly Logged[],
): LiveRequest[] {
  const steps = everyStep(scope.workflow);
  const reads = steps.flatMap((step) => step.requests ?? []).filter((it) => !it.writes);
  const known = [...reads, ...(scope.workflow.background ?? [])];
  const certain = steps.flatMap((step) => (step.doubt ? [] : writeSignaturesOf(step)));
  return (
    logged
      .filter(({ request }) => mayWrite(request) && !fitsAny(scope, request, known))
      // The answer to a pager's request is the list that follows.
      .filter(({ request, paging }) => !paging || fitsAny(scope, request, certain))
      .map(({ request }) => request)
  );
}

/**
 * Reports requests that left with no approval and no journal. One that is a write of the workflow, or that holds
 * an entered value, is in doubt and stops the run. Any other may be a mere statistic, so the run goes on and says so.
 */
export async function reportUnplanned(
  scope: Scope,
  where: Pick<WriteReport, "step" | "within" | "effect">,
  requests: readonly LiveRequest[],
  /** The step before, if it is only doubtfully a write: the rest of its requests may still be coming. */
  trailing?: Step,
): Promise<{ writes: WriteReport[]; stop?: Halt }> {
  if (requests.length === 0) return { writes: [] };
  const signatures = everyStep(scope.workflow).flatMap((step) =>
    step === trailing ? [] : writeSignaturesOf(step),
  );
  const entered = [...scope.entries.values()].flatMap(({ wanted: { value = "" } }) =>
    value.length >= TELLING_LENGTH ? [value] : [],
  );
  const planned = requests.find((it) => fitsAny(scope, it, signatures));
  const telling = planned ?? requests.find((it) => it.values?.some(({ value }) => entered.includes(value)));
  const names = [...new Set((telling ? [telling] : requests).map(showRequest))];
  const unplanned = scope.mask(names.slice(0, MAX_NAMED).join(", "));
  const write: WriteReport = { ...where, state: telling ? "unknown" : "unverified", unplanned };
  await scope.options.journal?.unplanned?.(write).catch(() => {});
  scope.emit({ type: "write-settled", write });
  if (!telling) return { writes: [write] };
  const why = planned
    ? "which in the demonstration only a write sent"
    : "with an entered value, which the demonstration did not";
  return {
    writes: [write],
    stop: halt("write-unknown", "no write", `The page sent ${unplanned}, ${why}.`, LOOK_FIRST),
  };
}
