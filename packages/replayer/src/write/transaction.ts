import type { Baseline } from "@flow/effect-verifier";
import type { Contract, EffectVerdict, Progress, WriteIntent, WriteReport } from "@flow/ir";
import type { AddedValue } from "@flow/ir/internal";
import type { Uses } from "../context";
import { type Halt, halt, isHalt, messageOf } from "../halt";
import type { Approval } from "../options";
import { decide, type Evidence, type WriteState } from "./decide";
import { maySendAgain, reportOf } from "./policy";

// One write, whether a click, a request or a person makes it:
//   openWrite   approve → baseline → journal
//   the caller  send → observe
//   judgeWrite  ask the oracle
//   closeWrite  record

/** A server that refuses a write has finished with it, give or take a moment. */
const AFTER_REFUSAL_MS = 500;

type Ports = Uses<"options" | "workflow" | "clock" | "signal" | "timeoutMs" | "emit" | "mask">;

/** A write between its approval and its record. */
export interface OpenWrite {
  readonly state: WriteState;
  readonly intent: WriteIntent;
  readonly baseline?: Baseline;
  readonly added: readonly AddedValue[];
}

export interface Proposal {
  intent: WriteIntent;
  contract?: Contract;
  progress: Progress & { params: Readonly<Record<string, string>> };
  /** The hidden ids of the records that the screen has open. */
  ids?: readonly string[];
  /** What a person entered beyond the workflow. */
  added: readonly AddedValue[];
  /** A person may make it by hand, which is their approval. An oracle that is down does not keep them out. */
  byHand?: boolean;
}

export const withEvidence = (write: OpenWrite, ...evidence: Evidence[]): OpenWrite => ({
  ...write,
  state: evidence.reduce(decide, write.state),
});

/** Asks for approval, and logs the answer. */
export async function askApproval(
  approve: Approval | undefined,
  intent: WriteIntent,
  emit: Ports["emit"],
): Promise<Evidence & { by?: string; advice?: string }> {
  const decision = typeof approve === "function" ? await approve(intent) : approve;
  const advice = typeof approve === "function" ? undefined : "To approve it, give the approve option.";
  const given = typeof decision === "object" ? decision : { approved: decision, by: "the caller", advice };
  const approved = given.approved === true;
  emit({ type: "approval", write: intent, approved, by: given.by });
  return { ...given, of: "approval", approved };
}

/** Approval, then the oracle's baseline, then the journal. Any of them can keep the write from being sent. */
export async function openWrite(ports: Ports, proposal: Proposal): Promise<OpenWrite | Halt> {
  const { intent, progress, added, byHand } = proposal;
  const { approve, journal } = ports.options;
  const approval: Awaited<ReturnType<typeof askApproval>> = byHand
    ? { of: "approval", approved: true }
    : await askApproval(approve, intent, ports.emit);
  const state = decide({ is: "proposed" }, approval);
  if (state.is !== "approved") {
    const who = approval.advice ? "" : ` It was declined by ${approval.by}.`;
    const seen = `This step writes, and the write was not approved.${who}`;
    return halt("not-approved", "approval of the write", seen, approval.advice ?? "");
  }

  const taken = await baselineOf(ports, proposal);
  if (isHalt(taken) && !byHand) return taken;
  const baseline = isHalt(taken) ? undefined : taken;

  try {
    await journal?.intend(intent, { ...structuredClone(progress), baseline, added });
  } catch (error) {
    const seen = `The journal could not be written: ${messageOf(error)}`;
    return halt("journal-failed", "the write in the journal", seen, "Make room for it.");
  }
  return { state: decide(state, { of: "journal" }), intent, baseline, added };
}

async function baselineOf(
  { options, workflow, signal }: Ports,
  { contract, ids, progress: { params, keys } }: Proposal,
): Promise<Baseline | Halt | undefined> {
  const { oracle, scope = workflow.scope } = options;
  if (typeof oracle !== "object" || !contract) return undefined;
  const take = options.baseline ?? (await import("@flow/effect-verifier")).takeBaseline;
  return take(oracle, contract, {
    bindings: { params, keys },
    ids,
    noise: workflow.noise,
    scope,
    signal,
  }).catch((error) =>
    halt("oracle-failed", "a baseline from the oracle", messageOf(error), "Check the oracle."),
  );
}

/** What the oracle finds, where the write has a baseline. */
export async function judgeWrite(
  ports: Ports,
  { state, baseline, added }: OpenWrite,
  waitMs = maySendAgain(state) || state.declined ? AFTER_REFUSAL_MS : ports.timeoutMs,
): Promise<EffectVerdict | undefined> {
  if (!baseline) return undefined;
  const { signal, clock } = ports;
  const { judgeEffect } = await import("@flow/effect-verifier");
  const effect = await judgeEffect(baseline, { waitMs, signal, clock, added });
  // A cancelled run still looks once, so that a write which landed is reported as such.
  return masked(ports.mask, signal?.aborted ? await judgeEffect(baseline, { added }) : effect);
}

/** A run does not outwait the commit deadline of its own write. A resume does. */
export const verdictOf = (
  effect: EffectVerdict,
  by: "oracle" | "read-back" = "oracle",
  pastDeadline = false,
): Evidence => ({ of: "verdict", effect, by, mayStillLand: pastDeadline ? null : "" });

/** Records the write's fate, and gives its report unless it never left. `url` is the page that it led to. */
export async function closeWrite(
  { options, emit, mask }: Ports,
  { state, intent }: OpenWrite,
  { url, quietly = state.is === "never-sent" }: { url?: string; quietly?: boolean } = {},
): Promise<WriteReport[]> {
  const write = reportOf(state, intent);
  // An address that holds a secret is not kept. A journal that fails keeps the write in doubt, which is safe.
  await options.journal?.settle?.(write, url && mask(url) === url ? url : undefined).catch(() => {});
  if (quietly) return [];
  emit({ type: "write-settled", write });
  return [write];
}

/** An application may store a secret as it was typed, and a difference would then quote it. */
export function masked(mask: Ports["mask"], effect: EffectVerdict): EffectVerdict {
  const cell = <Cell extends string | null | undefined>(value: Cell) => value && mask(value);
  const differences = effect.differences.map((difference) => ({
    ...difference,
    text: mask(difference.text),
    fields: difference.fields.map((it) => ({
      ...it,
      before: cell(it.before),
      after: cell(it.after),
      expected: cell(it.expected),
    })),
  }));
  return {
    ...effect,
    reason: mask(effect.reason),
    differences,
    notAttributed: effect.notAttributed?.map(mask),
  };
}
