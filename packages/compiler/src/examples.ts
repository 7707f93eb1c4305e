import { ContractError, mergeContracts, mergeNoise } from "@flow/effect-verifier";
import { parseWorkflow, type Recording, stepsOf, type Workflow } from "@flow/ir";
import { isEntry, mapSteps } from "@flow/ir/internal";
import { captionOf, type Draft, recordedControlOf } from "./draft";
import { CompileError } from "./error";
import { pickOf } from "./keys";
import { readingOptionsOf } from "./knowledge";
import { proposeParams } from "./propose";
import { same } from "./text";
import { draftsOf } from "./tidy";

type Params = Readonly<Record<string, string>>;

/** What a step entered, or the keys of the record that it picked, each by its place in the step. */
function valuesOf(draft: Draft, recording: Recording): Map<string, string> {
  if (draft.action === "fill") return new Map(draft.secret ? [] : [["text", draft.text]]);
  if (draft.action === "pick-date") return new Map([["text", draft.text]]);
  if (draft.action === "upload") return new Map(draft.files.map((file, at) => [`file ${at}`, file]));
  if (draft.action === "select")
    return new Map(
      draft.options.flatMap(
        ({ label, code }, at) =>
          [
            [`label ${at}`, label],
            [`code ${at}`, code],
          ] as const,
      ),
    );
  const control = recordedControlOf(draft);
  const keys =
    (control && pickOf(control, { id: draft.id, reading: readingOptionsOf(recording) })?.keys) ?? [];
  return new Map([
    ...keys.map(({ key, text }) => [`key ${key.id}`, text] as const),
    ...(control?.record?.fields ?? []).map(({ text }, at) => [`field ${at}`, text] as const),
  ]);
}

function requireSameTask(first: readonly Draft[], other: readonly Draft[], number: number): void {
  const describe = (draft?: Draft) => {
    const control = recordedControlOf(draft);
    // What a click hits may bear its record's name.
    return draft
      ? `${draft.action}${control && isEntry(draft) && !control.record ? ` "${captionOf(control)}"` : ""}`
      : "the end";
  };
  for (let at = 0; at < Math.max(first.length, other.length); at++)
    if (describe(first[at]) !== describe(other[at]))
      throw new CompileError(
        `Recording ${number} is not of the same task: its step s${at + 1} is ${describe(other[at])}, and the first's is ${describe(first[at])}.`,
      );
}

/** The parameters' values in each recording: those that are given for the first, and any other value that varies. */
export function paramsAcross(first: Recording, further: readonly Recording[], given: Params): Params[] {
  const drafts = draftsOf(first);
  const places = drafts.flatMap((draft, step) =>
    [...valuesOf(draft, first)].map(([place, text]) => ({ step, place, text })),
  );
  /** For each further recording, what it has where the first has a value. */
  const counterparts = further.map((recording, at) => {
    const theirs = draftsOf(recording);
    requireSameTask(drafts, theirs, at + 2);
    const values = theirs.map((draft) => valuesOf(draft, recording));
    return (value: string) => {
      const found =
        places.find(({ text }) => same(text, value)) ?? places.find(({ text }) => text.includes(value));
      const text = found && values[found.step]?.get(found.place);
      if (!found || text === undefined) return value;
      const [before = "", after = ""] = same(found.text, value) ? [] : found.text.split(value);
      return text.startsWith(before) && text.endsWith(after)
        ? text.slice(before.length, text.length - after.length)
        : text;
    };
  });
  const stepsWith = (value: string) =>
    places.filter(({ text }) => same(text, value) || text.includes(value)).map(({ step }) => step);
  const covered = Object.values(given).flatMap((value) => {
    const exact = places.filter(({ text }) => same(text, value)).map(({ step }) => step);
    return exact.length > 0 ? exact : stepsWith(value);
  });
  const params = { ...given };
  for (const { name, value } of proposeParams(first)) {
    const isCovered = places.some(({ step, text }) => same(text, value) && covered.includes(step));
    if (!isCovered && counterparts.some((theirs) => !same(theirs(value), value)))
      params[Object.hasOwn(params, name) ? `${name}_${Object.keys(params).length + 1}` : name] = value;
  }
  return [
    params,
    ...counterparts.map((theirs) =>
      Object.fromEntries(Object.entries(params).map(([name, value]) => [name, theirs(value)])),
    ),
  ];
}

/** The workflow whose contracts and noise also fit another demonstration's. */
export function withExample(workflow: Workflow, other: Workflow): Workflow {
  const theirs = new Map(stepsOf(other).map((step) => [step.id, step]));
  const merged = mapSteps(workflow, (step) => {
    const contract = theirs.get(step.id)?.contract;
    if (!contract) return step;
    if (step.risk !== "write")
      throw new CompileError(
        `Step ${step.id} writes in only some of the recordings. Say so with --write ${step.id}.`,
      );
    try {
      return { ...step, contract: step.contract ? mergeContracts(step.contract, contract) : contract };
    } catch (error) {
      throw error instanceof ContractError ? new CompileError(`Step ${step.id}: ${error.message}`) : error;
    }
  });
  const noise =
    workflow.noise && other.noise ? mergeNoise(workflow.noise, other.noise) : (workflow.noise ?? other.noise);
  return parseWorkflow(JSON.parse(JSON.stringify({ ...merged, noise })));
}
