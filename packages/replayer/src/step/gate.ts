import type { LiveRequest, Step } from "@flow/ir";
import { fieldDifference, isMutating, mayWrite, showSignature, strayId, targetOf } from "@flow/ir/internal";
import { captionOf } from "../choosing/lineup";
import type { Uses } from "../context";
import { type Halt, halt } from "../halt";
import { fitsAny, showRequest } from "../signatures";
import { writeSignaturesOf } from "../write/answer";
import type { Prepared } from "./prepare";
import { idsOfPicks, sourcesOf } from "./sources";
import { notComparable, standInOf } from "./stand-in";
import { codeCheck } from "./steady";

type Scope = Parameters<typeof sourcesOf>[0] &
  Uses<"workflow" | "sequence" | "instance" | "standIns" | "added">;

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
  prepared: Prepared,
  onlyRecorded = false,
): Promise<Gate | Halt | undefined> {
  const { match } = prepared;
  const write = step.risk === "write";
  const overridden = targetOf(step)?.overridden === true;
  const caption = `"${match ? captionOf(match.candidate.sight) : step.id}"`;
  if (overridden && match?.comparison.changed.includes("href")) {
    const seen = `${caption} leads elsewhere than the recorded link did.`;
    return halt("not-found", "the recorded link", seen, "Correct the override.");
  }
  const writes = writeSignaturesOf(step);
  const canHold = scope.surface.gate !== undefined && (!write || writes.length > 0);
  // An HTTP step sends the workflow's own values, whatever the page holds.
  const standIn =
    write && step.action !== "request" ? (standInOf(step, match) ?? scope.standIns[0]) : undefined;
  if (standIn && !(canHold && writes.every((it) => it.fields))) return notComparable(standIn);
  const replaced =
    match?.renamed || overridden ? `${caption} stands in the recorded control's place` : undefined;
  if (write && replaced && !canHold) return notComparable(replaced);

  const isChanged = write && match?.comparison.changed.some((kind) => TELLING.includes(kind));
  const why = standIn ?? replaced ?? (isChanged ? `${caption} has changed` : undefined);
  if (why && canHold)
    return hold(scope, step, prepared, { why, compares: write && (!overridden || !!standIn) });
  const checks = canHold
    ? [await subjectCheck(scope, step, prepared), steadyCheck(scope, step, prepared)]
    : [];
  if (checks.some(Boolean)) return keepTo(scope, step, checks);
  return onlyRecorded ? keepToRecorded(scope, step) : undefined;
}

/** Says why a request must not leave. */
type RequestCheck = ((request: LiveRequest) => Halt | undefined) | undefined;

/** A page may show one record and still hold the id of another, in a hidden field or a script. */
async function subjectCheck(scope: Scope, step: Step, prepared: Prepared): Promise<RequestCheck> {
  const writes = writeSignaturesOf(step);
  if (!writes.some((it) => it.fields?.some(({ idOf }) => idOf))) return undefined;
  const ids = await idsOfPicks(scope, step, prepared);
  return (request) => {
    const places = writes
      .filter((it) => fitsAny(scope, request, [it]))
      .map(({ fields = [] }) => strayId(fields, request, ids));
    if (places.length === 0 || !places.every(Boolean)) return undefined;
    return halt(
      "wrong-subject",
      "a request for the record that was picked",
      `Its request to ${showRequest(request)} names another record in ${places[0]}. It was stopped.`,
      "Report that to the application's makers.",
    );
  };
}

/** A page may look as it did, and ask the server for something else. */
function steadyCheck(scope: Scope, step: Step, prepared: Prepared): RequestCheck {
  const changeIn = codeCheck(scope, step, prepared);
  if (!changeIn) return undefined;
  return (request) => {
    const field = changeIn(request);
    if (field === undefined) return undefined;
    return halt(
      "unexpected-request",
      "the recorded request",
      `Its request to ${showRequest(request)} has another value in "${field}" than the recorded one. It was stopped.`,
      `If that value may differ, say so: flow edit <bundle> varies ${step.id} ${field}. Otherwise record this step again.`,
    );
  };
}

/** Holds the write of a control that has not changed to these checks alone. */
async function keepTo(scope: Scope, step: Step, checks: readonly RequestCheck[]): Promise<Gate | undefined> {
  let stop: Halt | undefined;
  const httpOnly = writeSignaturesOf(step).every(({ method }) => method !== "SEND");
  const release = await scope.surface.gate?.(
    (request) => {
      const objection = checks.map((check) => check?.(request)).find(Boolean);
      stop ??= objection;
      return !objection;
    },
    { httpOnly },
  );
  return release && { release, problem: () => stop };
}

async function hold(
  scope: Scope,
  step: Step,
  prepared: Prepared,
  { why, compares }: { why: string; compares: boolean },
): Promise<Gate | undefined> {
  const writes = writeSignaturesOf(step);
  const others = scope.sequence.flatMap((it) => (it.id === step.id ? [] : writeSignaturesOf(it)));
  const sources = compares ? await sourcesOf(scope, step, prepared) : undefined;
  let proven = step.risk !== "write";
  let stopped: string | undefined;

  function objection(request: LiveRequest): string | undefined {
    const alike = writes.filter((it) => fitsAny(scope, request, [it]));
    const differences = alike.map(
      ({ fields }) => fields && sources && fieldDifference(fields, request, sources),
    );
    if (alike.length > 0 && differences.every(Boolean))
      return `its request to ${showRequest(request)} is not the recorded one: ${differences[0]}`;
    proven ||= alike.length > 0;
    // Where the recorded write was a GET, so may another be.
    const reads =
      !mayWrite(request) && (proven || writes.every(isMutating)) && !fitsAny(scope, request, others);
    return reads || isRecorded(scope, step, request) ? undefined : `it tried to send ${showRequest(request)}`;
  }

  const release = await scope.surface.gate?.((request) => {
    const reason = objection(request);
    stopped ??= reason;
    return reason === undefined;
  });
  const expected = writes.map(showSignature).join(", ") || "no request that changes anything";
  const problem = () =>
    stopped === undefined
      ? undefined
      : halt(
          "unexpected-request",
          expected,
          `${why}, but ${stopped}. The request was stopped.`,
          "Record this step again.",
        );
  return release && { release, problem };
}

const isRecorded = (scope: Scope, step: Step, request: LiveRequest) =>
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
