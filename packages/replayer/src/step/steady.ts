import type { LiveRequest, Step } from "@flow/ir";
import { changedCode, hasFields, mayWrite, namesOperation, paramsIn, targetOf } from "@flow/ir/internal";
import { captionOf } from "../choosing/lineup";
import type { Uses } from "../context";
import { fitsAny } from "../signatures";
import { writeSignaturesOf } from "../write/answer";
import type { Prepared } from "./prepare";

type Scope = Uses<"workflow" | "sequence" | "instance" | "bindings" | "added">;
type Write = ReturnType<typeof writeSignaturesOf>[number];

/** A request with more unexplained values than this may be a copy of its record. */
const MAX_BESIDE_RECORD = 4;

/** The steady fields of a write that neither the run's record nor one of its parameters may have set. */
function codesOf({ sequence, added }: Scope, step: Step, { fields = [], operation }: Write) {
  const steady = fields.filter((it) => it.steady);
  if (steady.length === 0) return [];
  const way = sequence.slice(0, sequence.findIndex(({ id }) => id === step.id) + 1);
  const sent = new Set(fields.flatMap(({ from = [] }) => from));
  const picks = (it: Step) => targetOf(it)?.record !== undefined;
  // A parameter that the request does not hold may have left its mark on any value.
  const steers = ({ checks, contract, subject, requests, page, replies, dialogs, ...doing }: Step) =>
    !sent.has(doing.id) && !doing.signIn && paramsIn(doing).size > 0;
  const opened = way.findLastIndex(
    (it) =>
      picks(it) ||
      (it.id !== step.id && (it.action === "navigate" || it.checks.some(({ kind }) => kind === "address"))),
  );
  const isSteered = added.length > 0 || way.slice(opened + 1).some(steers);
  if (!isSteered && !way.some((it) => picks(it) || steers(it))) return steady;
  const unexplained = fields.filter((it) => it.digest && !it.from && !it.varies);
  const isPlain = !isSteered && unexplained.length <= MAX_BESIDE_RECORD;
  return steady.filter((it) => (isPlain && it.steady === "word") || namesOperation(it, operation));
}

/**
 * Gives the function that names the field in which a request has another code than the write's had, though the page
 * looks the same. A write with no codes has none.
 */
export function codeCheck(
  scope: Scope,
  step: Step,
  { match, view }: Prepared,
): ((request: LiveRequest) => string | undefined) | undefined {
  const writes = writeSignaturesOf(step).map((write) => ({ write, codes: codesOf(scope, step, write) }));
  if (step.action === "request" || writes.every(({ codes }) => codes.length === 0)) return undefined;
  // What the page shows of the record is the record's, and a button may send its own caption.
  const shown = [
    ...(view?.blocks.flatMap((it) => (it.listed || it.role === "heading" ? [] : it.text.split("\t"))) ?? []),
    ...(match?.candidate.record?.fields.map(({ text }) => text) ?? []),
    ...Object.values(scope.bindings.keys),
    ...(match ? [captionOf(match.candidate.sight)] : []),
  ];

  return (request) => {
    const isOther =
      fitsAny(scope, request, step.requests) || fitsAny(scope, request, scope.workflow.background);
    // The code that has changed may be the operation.
    const alike = writes.filter(
      ({ write }) =>
        fitsAny(scope, request, [write]) ||
        (!isOther &&
          mayWrite(request) &&
          fitsAny(scope, request, [{ ...write, operation: undefined }]) &&
          hasFields(write.fields ?? [], request)),
    );
    const changed = alike.map(({ codes }) => changedCode(codes, request, shown));
    return changed.every(Boolean) ? changed[0] : undefined;
  };
}
