import type { LiveRequest, Step } from "@flow/ir";
import {
  changedCode,
  hasFields,
  holdsDecision,
  mayWrite,
  namesOperation,
  paramsIn,
  targetOf,
} from "@flow/ir/internal";
import { captionOf } from "../choosing/lineup";
import type { Uses } from "../context";
import { fitsAny } from "../signatures";
import { writeSignaturesOf } from "../write/answer";
import type { Prepared } from "./prepare";

type Scope = Uses<"workflow" | "sequence" | "instance" | "bindings" | "added">;
type Write = ReturnType<typeof writeSignaturesOf>[number];
type RequestField = NonNullable<Write["fields"]>[number];

/** A request with more unexplained values than this may be a copy of its record. */
const MAX_BESIDE_RECORD = 4;
/** These name an operation in one protocol, and a part of the record in another, as a payment's method does. */
const ALSO_ATTRIBUTE = /^(method|mode|event|function)$/i;

const usesParam = ({ checks, contract, subject, requests, page, replies, dialogs, ...doing }: Step) =>
  !doing.signIn && paramsIn(doing).size > 0;

/** A search for a parameter may open its record with no list between. */
function looksUp(way: readonly Step[]): boolean {
  const entered = way.findIndex(usesParam);
  return (
    entered >= 0 &&
    way.slice(entered).some((it) => it.risk === "harmless" && !it.signIn && it.requests?.length)
  );
}

/** The steady fields of a write that neither the run's record nor one of its parameters may have set. */
function codesOf(
  { sequence, added }: Scope,
  step: Step,
  { method, fields = [], operation }: Write,
  caption: string,
) {
  const steady = fields.filter((it) => it.steady);
  if (steady.length === 0) return [];
  const way = sequence.slice(0, sequence.findIndex(({ id }) => id === step.id) + 1);
  const sent = new Set(fields.flatMap(({ from = [] }) => from));
  const picks = (it: Step) => targetOf(it)?.record !== undefined;
  // A parameter that the request does not hold may have left its mark on any value.
  const steers = (it: Step) => !sent.has(it.id) && usesParam(it);
  const opened = way.findLastIndex(
    (it) =>
      picks(it) ||
      (it.id !== step.id && (it.action === "navigate" || it.checks.some(({ kind }) => kind === "address"))),
  );
  const isSteered = added.length > 0 || way.slice(opened + 1).some(steers);
  if (!isSteered && !looksUp(way) && !way.some((it) => picks(it) || steers(it))) return steady;
  const unexplained = fields.filter((it) => it.digest && !it.from && !it.varies);
  const isShort = unexplained.length <= MAX_BESIDE_RECORD;
  // A PUT or a PATCH says by itself what it does.
  if (!isShort && (method === "PUT" || method === "PATCH"))
    return steady.filter((it) => namesOperation(it, operation) && !ALSO_ATTRIBUTE.test(it.name));
  // A form that edits a record carries the rest of it along. A bare button has only its words to say what it does.
  const decides = (it: RequestField) => !step.holds?.length || holdsDecision(it, caption);
  return steady.filter(
    (it) => namesOperation(it, operation) || (isShort && !isSteered && it.steady === "word" && decides(it)),
  );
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
  const caption = match ? captionOf(match.candidate.sight) : "";
  const writes = writeSignaturesOf(step).map((write) => ({
    write,
    codes: codesOf(scope, step, write, caption),
  }));
  if (step.action === "request" || writes.every(({ codes }) => codes.length === 0)) return undefined;
  // What the page shows of the record is the record's, and a button may send its own caption.
  const shown = [
    ...(view?.blocks.flatMap((it) => (it.listed || it.role === "heading" ? [] : it.text.split("\t"))) ?? []),
    ...(match?.candidate.record?.fields.map(({ text }) => text) ?? []),
    ...Object.values(scope.bindings.keys),
    caption,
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
