import { CompileError, proposeParams } from "@flow/compiler";
import { lookUpsIn, type Proposal } from "@flow/compiler/internal";
import type { Recording } from "@flow/ir";
import { indexOfWords } from "@flow/ir/internal";
import { type Built, build, withDismissals } from "../route/build";
import { withoutDetours } from "../route/detours";
import { withoutFailures } from "../route/failures";
import { type Route, recordingOf } from "../route/route";
import type { FinishInput } from "../tools";
import type { Pairs, Reply } from "./options";
import { type Proof, prove, secretNames } from "./proof";
import type { State } from "./state";

export interface Finished extends Built {
  params: Pairs;
  proof: Proof;
}

/** Ends the recording, with each value that was read marked in it. */
export function stopRecording({ stage, reads }: State): Promise<Recording> {
  for (const { after, mark } of reads.values()) {
    const step = stage.recorder.steps[after];
    if (step) step.marks = [...(step.marks ?? []), mark];
  }
  return stage.recorder.stop();
}

export function routeOf({ authors }: State, { steps, end }: Recording): Route {
  const legs = steps.map((step, index) => {
    const { failure, interruption, write, links } = authors[index] ?? {};
    return { step, index, failed: failure !== undefined, interruption, wrote: write !== undefined, links };
  });
  return withoutFailures({ legs, end });
}

/** Compiles and proves the shortest route that works. What does not compile goes back to the caller. */
export async function finish(
  state: State,
  made: Recording,
  input: FinishInput & { name?: string },
): Promise<Finished | Reply> {
  const whole = routeOf(state, made);
  const asked = lookUpsIn(recordingOf(whole, made));
  const legs = whole.legs.map((leg, at) => (asked.includes(at) ? { ...leg, wrote: false } : leg));
  const direct = withoutDetours({ ...whole, legs });
  const { params, unused } = await paramsOf(state, recordingOf(direct, made), input.params ?? {});
  const options = {
    name: input.name ?? state.options.name,
    description: input.description,
    params,
    outputs: Object.fromEntries([...state.reads].map(([name, { mark }]) => [name, mark.text])),
  };
  const routes = [direct, whole].flatMap((route) => [route, withDismissals(route)]);
  const tried = new Set<string>();
  let best: Finished | undefined;
  for (const route of routes) {
    const key = JSON.stringify(route.legs.map((leg) => [leg.index, leg.interruption ?? false]));
    if (tried.has(key) || best?.proof.verdict === "exact") continue;
    tried.add(key);
    let built: Built;
    try {
      built = build(route, made, options);
    } catch (error) {
      if (!(error instanceof CompileError)) throw error;
      if (!best) return { ok: false, text: `${error.message} Call finish again with that put right.` };
      continue;
    }
    const proof = await prove(state, built.workflow, params);
    if (!best || RANK[proof.verdict] > RANK[best.proof.verdict]) best = { ...built, params, proof };
  }
  if (!best) throw new Error("No route was tried.");
  const renamed = secretNames(state, best.workflow).filter(([theirs, ours]) => theirs !== ours);
  const notes = [
    ...best.notes,
    ...unused.map(
      ({ name, value }) =>
        `"${value}" is from the goal and is fixed in the workflow. It could be the parameter ${name}.`,
    ),
    ...renamed.map(([theirs, ours]) => `The workflow knows the secret ${ours} as ${theirs}.`),
  ];
  return { ...best, notes };
}

const RANK = { failed: 0, passed: 1, exact: 2 };

async function paramsOf({ options }: State, recording: Recording, named: Pairs) {
  const goal = options.goal.toLowerCase();
  const given = options.params ?? named;
  const fromGoal = proposeParams(recording).filter(
    ({ name, value }) =>
      indexOfWords(goal, value.toLowerCase()) >= 0 &&
      !Object.hasOwn(given, name) &&
      !Object.values(given).includes(value),
  );
  const proposals: Proposal[] = [
    ...Object.entries(named).map(([name, value]) => ({ name, value })),
    ...fromGoal,
  ];
  const chosen = !options.params && (await options.chooseParams?.(proposals));
  return chosen ? { params: chosen, unused: [] } : { params: given, unused: fromGoal };
}
