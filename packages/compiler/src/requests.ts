import type { Step } from "@flow/ir";
import { isMutating, mayWrite, type RecordedRequest, type Signature } from "@flow/ir/internal";
import { signatureOf } from "./addresses";
import type { Draft } from "./draft";
import type { Knowledge } from "./knowledge";
import type { ObservedRisk } from "./risk";
import { nonEmpty, unique } from "./text";

/** A request that leaves later than this is not the step's own reaction. */
const REACTION_MS = 1500;

/** Whether a page can be waiting for its answer, as it does for the data that it loads. */
const isAwaited = ({ periodic, answer, channel }: RecordedRequest) =>
  !periodic && answer !== "pending" && answer !== "none" && channel !== "beacon";

/**
 * The first request, which the run waits for, and those that may change something, by which it knows the step.
 * `harmless` holds the demonstration's harmless steps.
 */
export function requestsOf(
  observed: ObservedRisk,
  harmless: readonly ObservedRisk[],
  knowledge: Knowledge,
  drafts: readonly Draft[],
): Step["requests"] {
  const { draft, unprompted, stream } = observed;
  const nameOf = (request: RecordedRequest) => JSON.stringify(signatureOf(request, knowledge));
  const isRead = (request: RecordedRequest) =>
    harmless.some(({ draft }) =>
      draft.requests.some((it) => isMutating(it) && nameOf(it) === nameOf(request)),
    );
  // Reading the record again after a save is no part of the write, and its answer must not pass for the write's.
  const onlyRereads = (it: RecordedRequest) =>
    it.operation !== undefined && it.carries.length === 0 && isRead(it);
  const suspects = harmless.includes(observed) ? [] : writingOf(observed);
  const writing = nonEmpty(suspects.filter((it) => !onlyRereads(it))) ?? suspects;
  const goes = draft.action === "navigate" || draft.action === "history";
  const own = draft.requests.filter((it) => {
    if (writing.includes(it)) return true;
    // A step's requests have no shape, so one signature cannot be both its write and not.
    if (stream.includes(it) || writing.some((other) => nameOf(other) === nameOf(it))) return false;
    if (unprompted.includes(it)) return isAwaited(it);
    return (!goes || isMutating(it)) && !it.periodic;
  });
  const first = own.find((it) => it.answer !== "none");
  const kept = own.filter(
    (it) => isMutating(it) || writing.includes(it) || (it === first && it.after < REACTION_MS),
  );
  return nonEmpty(
    unique(
      kept.map((request) => ({
        ...signatureOf(request, knowledge),
        channel: request.channel,
        writes: writing.includes(request) || undefined,
        fields: writing.includes(request) ? fieldsOf(request, drafts) : undefined,
        redirects: (writing.includes(request) && /^30[1-3]$/.test(String(request.answer))) || undefined,
      })),
    ),
  );
}

function fieldsOf({ fields }: RecordedRequest, drafts: readonly Draft[]): RecordedRequest["fields"] {
  const idsOf = (indexes: readonly string[]) =>
    drafts.filter((draft) => draft.from.some((at) => indexes.includes(String(at)))).map(({ id }) => id);
  return fields?.map((field) => ({
    ...field,
    from: field.from && idsOf(field.from),
    idOf: field.idOf && idsOf([field.idOf])[0],
  }));
}

/** The requests that carry a write. Where none looks like one, the likeliest of the others made it. */
function writingOf({ draft, unexplained, unprompted, stream }: ObservedRisk): RecordedRequest[] {
  const accepted = draft.requests.filter((it) => typeof it.answer !== "number" || it.answer < 400);
  const own = accepted.filter((it) => !unprompted.includes(it) && !it.periodic);
  return (
    nonEmpty(accepted.filter((it) => unexplained.includes(it))) ??
    nonEmpty(own.filter((it) => mayWrite(it) && !stream.includes(it))) ??
    nonEmpty(stream) ??
    nonEmpty(own.filter((it) => isMutating(it) && it.carries.length > 0).slice(0, 1)) ??
    nonEmpty(own.slice(0, 1)) ??
    accepted.filter((it) => mayWrite(it) && isAwaited(it))
  );
}

/** What the application may send during any step. `steps` are those that `observed` became. */
export function backgroundOf(
  observed: readonly ObservedRisk[],
  steps: readonly Step[],
  knowledge: Knowledge,
): Signature[] | undefined {
  const nameOf = (request: RecordedRequest) => JSON.stringify(signatureOf(request, knowledge));
  const recurs = (request: RecordedRequest) =>
    observed.filter(({ unprompted }) => unprompted.some((it) => nameOf(it) === nameOf(request))).length > 1;
  const background = new Set(
    observed.flatMap(({ draft, unprompted }, at) => [
      ...unprompted.filter((it) => !isAwaited(it) || recurs(it)),
      // A timer's request that holds an entered value, where the author has said that it is harmless.
      ...(steps[at]?.risk === "harmless" ? draft.requests.filter((it) => it.periodic) : []),
    ]),
  );
  const all = observed.flatMap(({ draft }) => draft.requests);
  const streams = observed.flatMap(({ stream }) => stream).map((it) => signatureOf(it, knowledge));
  const signatures = [...background]
    .filter((request) => !streams.some((it) => JSON.stringify(it) === nameOf(request)))
    .map((request) => {
      const alike = all.filter((it) => nameOf(it) === nameOf(request));
      // The shape keeps a write to the same address from passing for it. One that takes only beacons needs none.
      const onlyBeacons = alike.every((it) => it.channel === "beacon" && background.has(it));
      const varies = alike.some((it) => it.shape !== request.shape);
      const shape = isMutating(request) && !(onlyBeacons && varies) ? request.shape : undefined;
      return { ...signatureOf(request, knowledge), shape };
    });
  return nonEmpty(unique([...signatures, ...streams]));
}
