import { hash } from "node:crypto";
import { RunResult, type Stop, WriteIntent, type WriteReport } from "@flow/ir";
import { earlyResult } from "@flow/ir/internal";
import { describeWrites, mayRunAgain, needsReview } from "@flow/replayer/write";
import { RunState } from "@flow/runner";
import { z } from "zod";
import { hasEnded, STATUSES } from "../vocabulary";

export const WaitsFor = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("approval"), approval: z.string(), write: WriteIntent }),
  z.object({ kind: z.literal("takeover") }),
]);

/** What a person did to a run. */
export const Deed = z.object({
  at: z.iso.datetime(),
  by: z.string(),
  action: z.enum(["approve", "decline", "cancel", "resolve", "resume", "takeover", "close"]),
  note: z.string().optional(),
});
export type Deed = z.infer<typeof Deed>;

/** A run, as the service stores it. What it may write next is in its own state, and not here. */
export const StoredRun = z.object({
  id: z.string(),
  workflow: z.string(),
  instance: z.string(),
  caller: z.string(),
  batch: z.string().optional(),
  params: z.record(z.string(), z.union([z.string(), z.array(z.string())])),
  record: z.array(z.string()).describe("The values that pick its record."),
  subjects: z.array(z.string()),
  status: z.enum(STATUSES),
  createdAt: z.iso.datetime(),
  endedAt: z.iso.datetime().optional(),
  /** How many attempts have given a result. */
  attempts: z.int(),
  /** When the attempt began that has not given one yet. In a queued run, that attempt was interrupted. */
  begunAt: z.iso.datetime().optional(),
  /** Of the last attempt. */
  result: RunResult.optional(),
  waitsFor: WaitsFor.optional(),
  /** It holds for the one write that it names. */
  decision: z.object({ write: WriteIntent, approved: z.boolean(), by: z.string() }).optional(),
  cancelledBy: z.string().optional(),
  /** This attempt's halt goes to a person. */
  attended: z.boolean().optional(),
  /** Nobody will go on with it. */
  closed: z.boolean().optional(),
  history: z.array(Deed),
  /** Of a run on Temporal: its state between attempts, and where its evidence is. */
  remote: z
    .object({
      state: RunState.optional(),
      evidence: z.object({ worker: z.string(), report: z.string() }).optional(),
      /** Its state is not known, so no further attempt is safe. */
      lost: z.boolean().optional(),
    })
    .optional(),
});
export type StoredRun = z.infer<typeof StoredRun>;

/** Names one write with its values. */
export const approvalOf = ({ step, within, description, subject, entries }: WriteIntent) =>
  hash("sha256", JSON.stringify([step, within, description, subject, entries])).slice(0, 24);

export const isUnfinished = ({ status }: Pick<StoredRun, "status">) =>
  status === "halted" || status === "needs-review";

/** Begins the name of a schedule's caller. No token's name holds a colon. */
export const SCHEDULE = "schedule:";

const reasonOf = ({ result }: StoredRun) => (result && "stop" in result ? result.stop.reason : undefined);

/** It has halted, and a new run can take its place. */
export const isReplaceable = (run: StoredRun) =>
  run.status === "halted" && reasonOf(run) !== "awaiting-resume" && mayRunAgain(run.result?.writes ?? []);

/** Whether it waits for someone, has a write in doubt, has written a part of its task, or halted with nobody to hear it. */
export function needsPerson(run: StoredRun): boolean {
  if (run.closed || !(run.status === "waiting" || isUnfinished(run))) return false;
  const reason = reasonOf(run);
  const isUnheard = run.caller.startsWith(SCHEDULE) && reason !== "cancelled" && reason !== "not-approved";
  return !isReplaceable(run) || isUnheard;
}

export const mayExpire = (run: StoredRun) => hasEnded(run.status) && !needsPerson(run);

/** The result of a run that the service itself has stopped. Its writes decide whether it needs review. */
export function stoppedResult(
  { result }: Pick<StoredRun, "result">,
  reason: Stop["reason"],
  seen: string,
  writes: WriteReport[] = result?.writes ?? [],
): RunResult {
  const stop = { reason, expected: "the run to go on", seen, advice: "" };
  const early = earlyResult({ status: "halted", stop, message: `${seen}\n  ${describeWrites(writes)}` });
  const { outputs = {}, steps = [], downloads = [] } = result ?? {};
  return {
    ...early,
    status: writes.some(needsReview) ? "needs-review" : "halted",
    stop,
    outputs,
    steps,
    downloads,
    writes,
  };
}

export const ended = (result: RunResult): Partial<StoredRun> => ({
  ...{ status: result.status, result, endedAt: new Date().toISOString() },
  ...{ waitsFor: undefined, decision: undefined, cancelledBy: undefined, attended: undefined },
});

/** What becomes of a run that holds no browser, given what people have decided so far. */
export function afterDecisions(run: StoredRun): Partial<StoredRun> {
  const { waitsFor, decision, cancelledBy } = run;
  if (cancelledBy) return ended(stoppedResult(run, "cancelled", `The run was cancelled by ${cancelledBy}.`));
  if (waitsFor?.kind !== "approval" || !decision || approvalOf(decision.write) !== waitsFor.approval)
    return {};
  if (decision.approved) return { status: "queued", waitsFor: undefined };
  return ended(
    stoppedResult(
      run,
      "not-approved",
      `The write was declined by ${decision.by}: ${decision.write.description}.`,
    ),
  );
}
