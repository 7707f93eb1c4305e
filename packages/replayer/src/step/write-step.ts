import type { EffectVerdict, Progress, Step } from "@flow/ir";
import type { AddedValue } from "@flow/ir/internal";
import { type Context, type Known, scopeOf } from "../context";
import { halt, isHalt } from "../halt";
import type { Evidence } from "../write/decide";
import { intentOf } from "../write/intent";
import { haltOf, mayGoOn, maySendAgain } from "../write/policy";
import {
  closeWrite,
  judgeWrite,
  masked,
  type OpenWrite,
  openWrite,
  verdictOf,
  withEvidence,
} from "../write/transaction";
import { isEnd, type StepEnd, stopped } from "./end";
import { observationOf } from "./observation";
import type { Pausing } from "./pause";
import { endOf, type Performed, perform } from "./perform";
import { photograph, pictureOf } from "./photograph";
import type { Prepare, Prepared } from "./prepare";
import { isRetry, persist } from "./retry";

/** A page whose record changes after each approval is asked about this often. */
const MAX_PROPOSALS = 3;

/** What a write needs to know of the run before it. */
export interface Past extends Partial<Omit<Progress, "keys">> {
  within?: string;
  /** The application has refused this very write already. */
  refusedBefore?: boolean;
  /** Reaches the record again in a fresh page, where that stands in for an oracle. */
  reopen?(known: Known): Promise<EffectVerdict | undefined>;
}

type Options = Past & { prepare: Prepare; waitMs: number };

export const addedValuesOf = ({ added }: Pick<Known, "added">): AddedValue[] =>
  added.map(({ label, wanted: { value, code, checked } }) => ({ label, value, code, checked }));

/** A step that writes: find and guard, open the write, send, observe, judge, record. */
export async function* writeStep(
  context: Context,
  known: Known,
  step: Step,
  options: Options,
): Pausing<StepEnd> {
  const { prepare, waitMs, within, outputs = {}, choices = {} } = options;
  for (let proposals = 0; proposals < MAX_PROPOSALS; proposals++) {
    const ready = yield* persist(context, known, waitMs, prepare);
    if (isEnd(ready)) return ready;
    const scope = scopeOf(context, ready.known);
    if (!ready.action) return yield* standsAlready(context, step, ready);

    const shot = ready.match && photograph(scope, step, "before", ready.match.candidate.ref);
    // Whoever is asked for approval should not see the screenshot's masks.
    if (typeof context.options.approve === "function") await shot;
    const [write] = await Promise.all([
      openWrite(context, {
        intent: intentOf(scope, step, within),
        contract: step.contract,
        ids: [...scope.ids.values()].flat(),
        progress: { ...scope.bindings, outputs, choices },
        added: addedValuesOf(scope),
      }),
      shot,
    ]);
    if (isHalt(write)) return { ...stopped(write), known: ready.known };

    const sent = yield* send(context, step, ready, write, options);
    if (sent !== "changed") return isEnd(sent) ? sent : await conclude(context, sent, write, options);
  }
  const seen = "The record or its values changed after each approval.";
  return stopped(
    halt("wrong-subject", "the record that was approved", seen, "Find out what keeps changing the page."),
  );
}

/** A box that is already ticked needs no click, and so sends nothing. */
async function* standsAlready(context: Context, step: Step, ready: Prepared): Pausing<StepEnd> {
  const performed = yield* perform(context, step, ready, {});
  if (isRetry(performed)) return stopped(performed.retry);
  return isEnd(performed) ? performed : endOf(context, performed);
}

/** Gives the write's input. On every path on which that reached no control, the write is withdrawn. */
async function* send(
  context: Context,
  step: Step,
  ready: Prepared,
  write: OpenWrite,
  { prepare, waitMs, within }: Options,
): Pausing<Performed | StepEnd | "changed"> {
  const { approve, oracle, journal, camera } = context.options;
  // A person, an oracle or a disk takes its time, and the page may have moved on meanwhile.
  let current = approve === true && !oracle && !journal && !camera ? ready : undefined;
  let reached = false;
  try {
    const sent = yield* persist<Performed | { changed: true }>(
      context,
      ready.known,
      waitMs,
      async function* (leftMs) {
        const prepared = current ?? (yield* prepare(leftMs));
        current = undefined;
        if (isEnd(prepared) || isRetry(prepared)) return prepared;
        const intent = intentOf(scopeOf(context, prepared.known), step, within);
        if (!prepared.action || JSON.stringify(intent) !== JSON.stringify(write.intent))
          return { changed: true };
        return yield* perform(context, step, prepared, { write: write.state });
      },
    );
    reached = "aftermath" in sent;
    return "changed" in sent ? "changed" : sent;
  } finally {
    if (!reached)
      await closeWrite(context, withEvidence(write, { of: "withdrawal", seen: "It reached no control." }));
  }
}

async function conclude(
  context: Context,
  performed: Performed,
  open: OpenWrite,
  past: Past,
): Promise<StepEnd> {
  const { aftermath, known } = performed;
  const seen = withEvidence(
    open,
    { of: "input" },
    await observationOf(context, performed, past.refusedBefore),
  );
  const followed = seen.state.is === "accepted";
  // The screen has had its say, so it is photographed while the oracle and the journal have theirs.
  const picturing = followed && !past.reopen ? pictureOf(scopeOf(context, known), performed.step) : undefined;
  const write = withEvidence(seen, ...(await verdictsOn(context, seen, known, past)));
  const writes = await closeWrite(context, write, { url: followed ? aftermath.view?.url : undefined });

  const end = { ...endOf(context, performed), writes, picture: await picturing };
  // A write that was never answered leaves the screen with nothing to be checked against.
  const checks = aftermath.answer?.is === "lost" ? "unchecked" : end.checks;
  if (!mayGoOn(write.state)) {
    const stop = (write.state.is === "never-sent" && aftermath.problem) || haltOf(write.state);
    const ending = maySendAgain(write.state) ? aftermath.ending : undefined;
    return { ...end, checks, patches: [], stop: ending ? ending.stop : stop, outcome: ending?.outcome };
  }
  return {
    ...end,
    checks,
    stop: aftermath.ending?.stop,
    known: { ...known, added: [], standIns: [] },
    screenBehind: !followed,
  };
}

async function verdictsOn(
  context: Context,
  write: OpenWrite,
  known: Known,
  { reopen }: Past,
): Promise<Evidence[]> {
  const effect = await judgeWrite(context, write);
  if (effect) return [verdictOf(effect)];
  const reread = maySendAgain(write.state) ? undefined : await reopen?.(known).catch(() => undefined);
  return reread ? [verdictOf(masked(context.mask, reread), "read-back")] : [];
}
