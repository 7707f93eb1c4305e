import type { EffectVerdict, LiveRequest, Step, WriteReport } from "@flow/ir";
import { turnOf } from "@flow/ir/internal";
import { type Context, scopeOf } from "../context";
import { type Halt, halt, isHalt } from "../halt";
import { wasRefused } from "../program/state";
import type { Logged } from "../request-log";
import { fitsAny } from "../signatures";
import { addedValuesOf } from "../step/write-step";
import { calm, REST_MS } from "../waiting";
import { writeSignaturesOf } from "../write/answer";
import { intentOf } from "../write/intent";
import { haltOf, mayGoOn, maySendAgain } from "../write/policy";
import {
  closeWrite,
  judgeWrite,
  type OpenWrite,
  openWrite,
  verdictOf,
  withEvidence,
} from "../write/transaction";
import { reportUnplanned, unexplained } from "../write/unplanned";
import { type Halted, hasLanded, stretchFrom } from "./ahead";
import type { CarriedOn } from "./carry-on";
import { withShownKeys, withWantedKeys } from "./keys";
import { concernsWrite, observeTheirs, type Stay } from "./their-write";

/** The session, while a person has it. */
export interface HandOver {
  /** Ends their time, and says what they wrote. */
  takeBack(): Promise<CarriedOn>;
}

/** Readies the run for a person, who may make its next write: that gets a baseline, and its intent in the journal. */
export async function handOver(context: Context, halted: Halted): Promise<HandOver | Halt> {
  const { workflow, sequence, surface } = context;
  const { state, step, within } = halted;
  const before = await surface.read(step.window ?? 0);
  const next = sequence
    .slice(sequence.indexOf(step))
    .find((it) => it.risk === "write" && !hasLanded(halted, it));
  const stretch = stretchFrom(workflow, step);
  const way = state.doneUpTo ? [] : stretch.slice(0, next ? stretch.indexOf(next) + 1 : 0);
  const known = { ...state.known, bindings: withWantedKeys(state.known.bindings, way) };
  const scope = scopeOf(context, known);
  const write =
    next &&
    (await openWrite(context, {
      intent: intentOf(scope, next, within),
      contract: next.contract,
      progress: { ...known.bindings, outputs: state.outputs, choices: state.choices },
      added: addedValuesOf(known),
      byHand: true,
    }));
  if (isHalt(write)) return write;
  const refusedBefore = next !== undefined && wasRefused(state, turnOf({ step: next.id, within }));
  const release = surface.standBy();

  async function takeBack(): Promise<CarriedOn> {
    release();
    const intact = await calm(context, REST_MS, context.timeoutMs)
      .then(() => surface.activity())
      .then(
        () => true,
        () => false,
      );
    const logged = surface.takeRequests();
    const own = next ? writesOf(next, logged) : [];
    const repeated = sequence.flatMap((it) => writesOf(it, logged));
    const others = [...new Set([...repeated, ...unexplained(scope, logged)])].filter(
      (it) => !own.includes(it),
    );
    const view = await surface.read(next?.window ?? 0).catch(() => undefined);
    const bindings =
      view && next?.subject ? withShownKeys(known.bindings, way, next.subject, view) : known.bindings;
    const stay = write &&
      !isHalt(write) && { step: next, before, refusedBefore, view, own, others, intact, way, write };
    const theirs = stay ? await judgeTheirs({ ...scope, bindings }, stay) : undefined;

    // A write that is wrong or in doubt answers for whatever else they sent, short of another write of the workflow.
    const strays = theirs?.stop ? others.filter((it) => repeated.includes(it)) : others;
    const where = { step: `${step.id}-by-hand`, within, effect: theirs?.aside };
    const unplanned = await reportUnplanned(scope, where, strays);
    const writes = [...(theirs?.writes ?? []), ...unplanned.writes];
    const stop = unplanned.stop ?? theirs?.stop;
    if (stop || !theirs?.done) return { checks: "unchecked", writes, stop };
    const screenBehind = theirs.writes.some((it) => it.state === "verified");
    return {
      checks: "unchecked",
      writes,
      known: { ...known, bindings, added: [], standIns: [] },
      doneUpTo: next,
      screenBehind,
      stop: unread(way),
    };
  }

  /** A signature that harmless steps send too proves no write. */
  function writesOf(writer: Step, logged: readonly Logged[]): LiveRequest[] {
    const reads = sequence.flatMap((it) => it.requests ?? []).filter((it) => !it.writes);
    return logged
      .map(({ request }) => request)
      .filter((it) => fitsAny(scope, it, writeSignaturesOf(writer)) && !fitsAny(scope, it, reads));
  }

  return { takeBack };
}

interface Theirs {
  writes: WriteReport[];
  done: boolean;
  stop?: Halt;
  /** What they changed in tables that the write is not about. */
  aside?: EffectVerdict;
}

/** Hands what a person did to the write's machine, as evidence. */
async function judgeTheirs(
  scope: Parameters<typeof observeTheirs>[0] & Context,
  stay: Stay & { write: OpenWrite },
): Promise<Theirs> {
  const seen = withEvidence(stay.write, { of: "input" }, await observeTheirs(scope, stay));
  // Where their sending could not be seen, only a store that stays unchanged past the deadline clears them.
  const deadline = stay.own.length === 0 && !maySendAgain(seen.state) && scope.workflow.commitDeadlineSeconds;
  const effect = await judgeWrite(scope, seen, deadline ? deadline * 1000 : undefined);
  // Off the straight way to the write, the baseline was taken for keys that the run did not have yet.
  const counts = effect && concernsWrite(stay, seen.state, effect);
  const isAside = effect && !effect.unchanged && stay.way.length === 0;
  const verdict = isAside ? { ...effect, verdict: "cannot-tell" as const } : effect;
  const isPast = Boolean(deadline) && !scope.signal?.aborted;
  const write = counts && verdict ? withEvidence(seen, verdictOf(verdict, "oracle", isPast)) : seen;

  if (maySendAgain(write.state)) {
    await closeWrite(scope, write, { quietly: true });
    const beside = effect?.differences.filter((it) => it.status !== "missing") ?? [];
    const reason = "A person changed tables that the workflow's next write does not.";
    const aside =
      effect && beside.length > 0
        ? ({ ...effect, verdict: "cannot-tell", reason, differences: beside } as const)
        : undefined;
    return { writes: [], done: false, aside };
  }
  const done = mayGoOn(write.state);
  const writes = await closeWrite(
    scope,
    { ...write, state: { by: "person", ...write.state } },
    { url: done ? stay.view?.url : undefined },
  );
  return { writes, done, stop: haltOf(write.state) };
}

function unread(passed: readonly Step[]): Halt | undefined {
  const names = passed.flatMap((it) => (it.action === "read" && !it.optional ? [it.output] : []));
  if (names.length === 0) return undefined;
  const seen = `A person made the write before the run had read ${names.join(" and ")}.`;
  return halt("unreadable-output", `a value for ${names.join(" and ")}`, seen, "Finish the task by hand.");
}
