import { type Bindings, describeStep, type Recording, type Step, stepsOf, type Workflow } from "@flow/ir";
import { hasHoles, instructionsOf, isStep, paramsIn, showSignature, targetOf } from "@flow/ir/internal";
import { compilePart } from "../compile";
import { named, placeOf, rangeOf } from "../edits/places";
import { END } from "../edits/schema";
import { CompileError } from "../error";
import { same } from "../text";
import { draftsOf } from "../tidy";
import { type Matching, matchSteps } from "./match";
import { type Names, namesOf, renamed } from "./rename";

/** A recording in which a workflow performed some of the actions, and someone the others. */
export interface Mixed {
  recording: Recording;
  /** For each recorded action, the step that performed it. One that was done by hand has none. */
  performers: readonly (string | undefined)[];
  /** The step before which the hand took over, or "end". */
  at: string;
  /** The last step that it replaces. Without this, it replaces what it did again. */
  until?: string;
  /** The run's values: parameters, new ones too, computed values and those of loops. */
  values: Bindings["params"];
  /** What the run had read. */
  outputs?: Bindings["params"];
}

/** A mixed recording, compiled and put in the workflow's own names. */
export interface Part extends Pick<Matching, "dropped"> {
  compiled: Workflow;
  names: Names;
  /** What was done by hand. A step that replaces an old one has its id. */
  fresh: Step[];
  /** The workflow's own steps as this recording shows them, by id. */
  performed: Map<string, Step>;
  /** The text of each key. */
  keys: Bindings["keys"];
  /** By step id, the recorded action that shows it. */
  actions: Record<string, number>;
  notes: string[];
}

export function partOf(workflow: Workflow, mixed: Mixed): Part {
  const { recording, performers, at, until, values } = mixed;
  const drafts = draftsOf(recording);
  const old = new Map(stepsOf(workflow).map((it) => [it.id, it]));
  const performerOf = new Map(drafts.map(({ id, from }) => [id, performers[from.at(-1) ?? 0]]));
  const byHand = drafts.filter(({ id }) => performerOf.get(id) === undefined);
  const typed = Object.entries(mixed.outputs ?? {}).filter(([, text]) =>
    byHand.some((it) => it.action === "fill" && same(it.text, text)),
  );
  const settled = (id: string, step?: Step) => (step && !step.doubt ? [[id, step.risk] as const] : []);
  const known = drafts.flatMap(({ id }) => {
    const step = old.get(performerOf.get(id) ?? "");
    const isMain = drafts.findLast((it) => performerOf.get(it.id) === step?.id)?.id === id;
    return step?.risk === "write" && !isMain ? [] : settled(id, step);
  });
  const compileWith = (risks: readonly (readonly [string, Step["risk"]])[]) =>
    compilePart(recording, {
      params: values,
      outputs: Object.fromEntries(typed),
      unique: Object.keys(values).filter(
        (name) => workflow.params[name]?.unique ?? !Object.hasOwn(workflow.params, name),
      ),
      risks: Object.fromEntries(risks),
    });
  const isFresh = (step: Step) =>
    step.action === "read"
      ? !typed.some(([name]) => name === step.output)
      : performerOf.get(step.id) === undefined;

  const trial = stepsOf(compileWith(known).workflow).filter(isFresh);
  if (trial.length === 0)
    throw new CompileError(
      `Nothing was done by hand, so there is nothing to put in.${at === END ? "" : ` If the task no longer needs ${at}, delete it.`}`,
    );
  const later = performers.slice(byHand.at(-1)?.from.at(-1) ?? performers.length);
  const candidates = at === END ? [] : until ? rangeOf(workflow, at, until) : followers(workflow, at);
  const stays = candidates.findIndex(({ id }) => later.includes(id));
  const { twins, dropped } = matchSteps(trial, stays < 0 ? candidates : candidates.slice(0, stays), {
    isRange: until !== undefined,
    views: (byHand.length > 0
      ? byHand.flatMap((it) => [it.before, it.after])
      : [recording.end?.later]
    ).filter((it) => it !== undefined),
  });
  // The author's word on a step holds for its twin: that it writes always, and that it is harmless if it sends the same.
  const sends = (step: Step) => String(step.requests?.map(showSignature));
  const inherited = trial.flatMap((step) => {
    const twin = twins.get(step.id);
    return step.action !== "read" &&
      twin &&
      (twin.risk === "write" || (step.doubt && sends(step) === sends(twin)))
      ? settled(step.id, twin)
      : [];
  });
  const { workflow: compiled, keys, notes } = compileWith([...known, ...inherited]);

  const steps = stepsOf(compiled);
  const newId = idMaker(workflow);
  const idOf = (step: Step) => {
    if (step.action !== "read" || twins.has(step.id))
      return twins.get(step.id)?.id ?? performerOf.get(step.id) ?? newId();
    return [...old.values()].find((it) => it.action === "read" && it.output === step.output)?.id ?? step.id;
  };
  const ids = new Map(steps.map((step) => [step.id, idOf(step)]));
  const alike = steps.flatMap((step) => {
    const twin = old.get(ids.get(step.id) ?? "");
    return twin?.action === step.action ? [[step.id, twin] as const] : [];
  });
  const names = namesOf(steps, ids, new Map(alike));
  const own = steps.filter((step) => !isFresh(step) && alike.some(([id]) => id === step.id));
  const fresh = steps.filter(isFresh).map((step) => {
    const twin = twins.get(step.id);
    // Callers know an output by its name.
    return { ...renamed(step, names), ...(twin?.action === "read" && { output: twin.output }) };
  });
  refuseFixedRecord([...twins.values(), ...stepsOf({ steps: dropped })], fresh);
  return {
    ...{ compiled, names, fresh, dropped },
    performed: new Map(own.map((step) => renamed(step, names)).map((step) => [step.id, step])),
    keys: Object.fromEntries(Object.entries(keys).map(([id, text]) => [names.key(id), text])),
    actions: Object.fromEntries(
      drafts.flatMap(({ id, from }) => (byHand.some((it) => it.id === id) ? [[ids.get(id), from[0]]] : [])),
    ),
    notes: notes.flatMap((note) => {
      const [, id = ""] = /^(?:Step )?(s\d+)\b/.exec(note) ?? [];
      const isNew = byHand.some((it) => it.id === id) || later.includes(performerOf.get(id));
      return id && isNew ? note.replace(id, ids.get(id) ?? id) : [];
    }),
  };
}

/** The texts by which a step tells its record from the others. */
function pickingTexts(step: Step) {
  const { record, evidence } = targetOf(step) ?? {};
  return [evidence?.name, evidence?.label, ...(record?.keys ?? []).map(({ equals }) => equals)];
}

/** A hand that took another record than the run's would send every later run there. */
function refuseFixedRecord(replaced: readonly Step[], fresh: readonly Step[]): void {
  const isOpen = (step: Step) => pickingTexts(step).some(hasHoles);
  const old = replaced.find(isOpen);
  if (!old || fresh.some(isOpen)) return;
  const fixed =
    fresh.find((it) => (targetOf(it)?.record?.keys.length ?? 0) > 1) ??
    fresh.find(({ id }) => id === old.id && paramsIn(pickingTexts(old)).size > 0);
  if (fixed)
    throw new CompileError(
      `${named(old)} follows the run's values, and what was done in its place does not: ${describeStep(fixed)}. Every run would take that one record. Record again, and take the record that the run names.`,
    );
}

/** The step and those after it in its list, up to the first loop or call. */
function followers(workflow: Workflow, id: string) {
  const { list, at } = placeOf(workflow, id);
  const end = list.findIndex((it, index) => index > at && !isStep(it) && it.action !== "branch");
  return list.slice(at, end < 0 ? undefined : end);
}

/** Counts on from the highest id that any revision has had, which the notes of the revisions name. */
function idMaker(workflow: Workflow): () => string {
  const texts = [...instructionsOf(workflow).map(({ id }) => id), ...(workflow.provenance.changes ?? [])];
  let last = (texts.join(" ").match(/(?<=\bs)\d{1,6}\b/g) ?? []).reduce(
    (most, it) => Math.max(most, Number(it)),
    0,
  );
  return () => `s${++last}`;
}
