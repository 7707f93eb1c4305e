import { isMutating, mayWrite, type SentRequest, type Step, showSignature, targetOf } from "@flow/ir";
import type { Match } from "../choosing/choice";
import { captionOf } from "../choosing/lineup";
import type { Uses } from "../context";
import { type Halt, halt } from "../halt";
import { fitsAny, showRequest } from "../signatures";
import { writeSignaturesOf } from "../write/answer";

type Scope = Uses<"surface" | "workflow" | "sequence" | "instance" | "bindings">;

export interface Gate {
  problem(): Halt | undefined;
  release(): Promise<void>;
}

/** Evidence whose change may mean that the control now does something else. */
const TELLING = ["container", "frame", "field", "href", "testId"];

/** A control that was found by weaker evidence may send only what the recorded one sent. */
export async function gateStep(
  scope: Scope,
  step: Step,
  match: Match | undefined,
  onlyRecorded = false,
): Promise<Gate | Halt | undefined> {
  const write = step.risk === "write";
  const overridden = targetOf(step)?.overridden === true;
  const doubtful = write && match?.comparison.changed.some((kind) => TELLING.includes(kind));
  if (!match || !(match.renamed || overridden || doubtful))
    return onlyRecorded ? keepToRecorded(scope, step) : undefined;
  const caption = captionOf(match.candidate.sight);
  if (overridden && match.comparison.changed.includes("href")) {
    return halt(
      "not-found",
      "the recorded link",
      `"${caption}" leads elsewhere than the recorded link did.`,
      "Correct the override.",
    );
  }
  const writes = writeSignaturesOf(step);
  if (!scope.surface.gate || (write && writes.length === 0)) {
    if (!write || !(match.renamed || overridden))
      return onlyRecorded ? keepToRecorded(scope, step) : undefined;
    const seen = `"${caption}" stands in its place, and there is no request by which to prove that it does the same.`;
    return halt("not-found", "the recorded control", seen, "Record the task again.");
  }
  const others = scope.sequence.flatMap((it) => (it.id === step.id ? [] : writeSignaturesOf(it)));
  let dropped: SentRequest | undefined;
  let proven = !write;
  const release = await scope.surface.gate((request) => {
    proven ||= fitsAny(scope, request, writes);
    // Where the recorded write was a GET, so may another be.
    const reads =
      !mayWrite(request) && (proven || writes.every(isMutating)) && !fitsAny(scope, request, others);
    const allowed = reads || isRecorded(scope, step, request);
    if (!allowed) dropped ??= request;
    return allowed;
  });
  return {
    release,
    problem: () =>
      dropped &&
      halt(
        "unexpected-request",
        writes.map(showSignature).join(", ") || "no request that changes anything",
        `"${caption}" stands in the recorded control's place, but it tried to send ${showRequest(dropped)}. The request was stopped.`,
        "Record the task again.",
      ),
  };
}

const isRecorded = (scope: Scope, step: Step, request: SentRequest) =>
  fitsAny(scope, request, step.requests) || fitsAny(scope, request, scope.workflow.background);

/** Drops whatever may write and was not recorded. The step's checks say whether it can do without that. */
async function keepToRecorded(scope: Scope, step: Step): Promise<Gate | Halt> {
  if (!scope.surface.gate) {
    const seen =
      "This step sent something unplanned before, and the surface cannot keep that from leaving again.";
    return halt("unexpected-request", "no second send", seen, "Finish the task by hand.");
  }
  const release = await scope.surface.gate(
    (request) => !mayWrite(request) || isRecorded(scope, step, request),
  );
  return { release, problem: () => undefined };
}
