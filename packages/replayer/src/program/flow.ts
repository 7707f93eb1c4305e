import type { Instruction } from "@flow/ir";
import { type Branch, instructionsOf, type Loop, turnOf } from "@flow/ir/internal";
import { type Context, type Known, scopeOf } from "../context";
import { type Ending, type Halt, halt, isHalt, surfaceFailed } from "../halt";
import { readList } from "../inputs";
import type { Pausing } from "../step/pause";
import { lookWithHelp } from "../takeover/between-steps";
import { isEnding } from "../waiting";
import { chooseCase } from "./branch";
import { type Cursor, enter, enterLoop, type Passes, type Place } from "./cursor";
import { passAt, withLists, withRecord } from "./outputs";
import { matchingRecords } from "./records";
import type { Recovery } from "./recovery";
import { afterDonePass } from "./resume";
import { returnTo } from "./return";
import type { RunState } from "./state";

/** Where a run is, and what it has come to. */
export interface Move {
  state: RunState;
  cursor: Cursor;
  ending?: Ending;
}

type Choice = RunState["choices"][string];
type Chosen = Choice | Halt | { ending: Ending };

const stopOf = (chosen: Chosen) =>
  isHalt(chosen) ? chosen : typeof chosen === "object" && "ending" in chosen ? chosen.ending.stop : undefined;

/** Follows a call, a branch or a loop to the steps that come next. */
export async function steer(
  context: Context,
  recovery: Recovery,
  before: RunState,
  place: Place,
): Promise<Move> {
  let state = before;
  const { within, after } = place;
  if ("passes" in place) return beginPass(context, state, place);
  const { instruction } = place;
  if (instruction.action === "call") {
    const steps = context.workflow.subflows?.[instruction.subflow] ?? [];
    return { state, cursor: enter(after, steps, turnOf({ step: instruction.id, within })) };
  }
  if (instruction.action !== "branch" && instruction.action !== "each") return { state, cursor: after };

  const turn = turnOf({ step: instruction.id, within });
  let start: string | undefined;
  const look = async (now: RunState): Promise<Chosen> => {
    // Reading a list may turn its pages.
    if (instruction.action === "each") start = (await context.surface.read(0).catch(() => undefined))?.url;
    // A resumed run keeps its choices, since its own writes may have changed what they were made from.
    return now.choices[turn] ?? recovery.run(now, choose(context, now, instruction)).catch(surfaceFailed);
  };
  const helped = await lookWithHelp(context, state, { id: instruction.id, within, look, stopOf });
  const choice = helped.stop ?? helped.answer;
  state = helped.state;
  if (isHalt(choice))
    return {
      state,
      cursor: after,
      ending: { stop: { ...choice, seen: `In ${instruction.id}: ${choice.seen}` } },
    };
  if (typeof choice === "object" && "ending" in choice)
    return { state, cursor: after, ending: choice.ending };

  const chosen = { ...state, choices: { ...state.choices, [turn]: choice } };
  if (instruction.action === "branch") {
    const taken = typeof choice === "number" ? instruction.cases[choice]?.steps : undefined;
    return { state: chosen, cursor: enter(after, taken ?? instruction.otherwise ?? [], within) };
  }
  const passes = {
    loop: instruction,
    values: typeof choice === "number" ? [] : choice,
    start,
    trail: state.trail.length,
  };
  return {
    // The checkpoint describes the end of a pass.
    state: {
      ...chosen,
      outputs: withLists(context.workflow, state.outputs, instruction),
      screenBehind: true,
    },
    cursor: enterLoop(after, passes, within),
  };
}

async function* choose(
  context: Context,
  { known: { bindings }, alerts }: RunState,
  instruction: Branch | Loop,
): Pausing<Chosen> {
  const scope = { ...context, bindings };
  const { ending } = yield { bindings };
  if (ending) return { ending };
  if (instruction.action === "branch") return yield* chooseCase(scope, instruction, alerts);
  const { of, max } = instruction;
  const found =
    "list" in of ? readList(context.workflow, context.options, of.list) : await matchingRecords(scope, of);
  if (isHalt(found) || found.length <= max) return found;
  const advice = 'Narrow the list, or raise the loop\'s "max".';
  return halt("over-limit", `at most ${max} records`, `${found.length} records match.`, advice);
}

const bodyOf = ({ workflow }: Pick<Context, "workflow">, { steps }: Loop) =>
  instructionsOf({ steps, subflows: workflow.subflows });

async function beginPass(
  context: Context,
  state: RunState,
  place: Place & { passes: Passes; index: number },
): Promise<Move> {
  const { loop, values, start, trail } = place.passes;
  const { index, after } = place;
  const body = bodyOf(context, loop);
  const within = turnOf({ step: `${loop.id}[${index + 1}]`, within: place.within });
  const known = forPass(state.known, body, { [loop.as]: values[index] ?? "" });
  const done = await afterDonePass(context, { ...state, known }, within, body);
  if (done) return { state: done, cursor: after };

  const moves =
    (index > 0 || "records" in loop.of) && start?.startsWith("http") && loop.steps[0]?.action !== "navigate";
  // If it does not open, the pass's first step says what is missing.
  if (moves && start && !isEnding(context)) await returnTo(scopeOf(context, known), start).catch(() => false);
  const { workflow } = context;
  // An earlier attempt has begun the record of a pass that it left unfinished.
  const outputs =
    state.doneUpTo?.by === "earlier"
      ? state.outputs
      : withRecord(workflow, state.outputs, loop, passAt(workflow, after));
  return {
    state: { ...state, known, outputs, trail: state.trail.slice(0, trail) },
    cursor: enter(after, loop.steps, within),
  };
}

/** Nothing of one pass may stand in for what the next one skips or cannot read. */
function forPass(known: Known, body: readonly Instruction[], value: Record<string, string>): Known {
  const isOwn = (key: string) =>
    body.some(({ id }) => key === id || key.startsWith(`${id}.`) || key.startsWith(`${id}-to.`));
  const keys = Object.fromEntries(Object.entries(known.bindings.keys).filter(([key]) => !isOwn(key)));
  const entries = new Map([...known.entries].filter(([id]) => !isOwn(id)));
  return { ...known, entries, added: [], bindings: { params: { ...known.bindings.params, ...value }, keys } };
}
