import { normalise } from "@flow/identity";
import { type RunEvent, stepsOf, type Workflow } from "@flow/ir";
import {
  computedText,
  FormulaError,
  instructionsOf,
  type Labelled,
  paramsIn,
  targetOf,
  todayFor,
} from "@flow/ir/internal";
import { paramProblems, RunError, type Runtime } from "@flow/runner";

export type Params = NonNullable<NonNullable<Parameters<Runtime["replay"]>[1]>["params"]>;

/** Those of the given values that the workflow has parameters for. The others name new ones. */
export const ownParams = (workflow: Workflow, params: Params): Params =>
  Object.fromEntries(Object.entries(params).filter(([name]) => Object.hasOwn(workflow.params, name)));

/** Refuses values from which no steps could be learned, before anything is done with them. */
export function requireTelling(workflow: Workflow, params: Params): void {
  const problems = paramProblems(workflow, ownParams(workflow, params)).map((it) => it.message);
  const values = Object.entries(valuesOf(workflow, params, []));
  for (const [name, text] of values) {
    const [first] = values.find(([, other]) => normalise(other) === normalise(text)) ?? [];
    if (first !== name)
      problems.push(
        `${first} and ${name} have the same value, so they could not be told apart. Give two different ones.`,
      );
  }
  if (problems.length > 0) throw new RunError(problems.join("\n"));
}

/** What a run has read, by output. */
export const outputsOf = (events: readonly RunEvent[]): Record<string, string> =>
  Object.fromEntries(
    events.flatMap((it) =>
      it.type === "output-read" && typeof it.value !== "object" ? [[it.name, String(it.value)]] : [],
    ),
  );

/** The text for which each parameter, computed value and loop stood in a run, as it was typed. */
export function valuesOf(
  workflow: Workflow,
  params: Params,
  events: readonly RunEvent[],
): Record<string, string> {
  const values: Record<string, string> = {};
  const set = (name: string, value: unknown, decimal?: string) => {
    const text = String(value ?? "");
    if (text.trim() !== "")
      values[name] = decimal && !text.includes(decimal) ? text.replace(".", decimal) : text;
  };
  for (const name of Object.keys({ ...workflow.params, ...params })) {
    const param = workflow.params[name];
    if (!param?.list)
      set(name, String(params[name] ?? "").trim() ? params[name] : param?.default, param?.decimal);
  }
  for (const loop of instructionsOf(workflow).filter((it) => it.action === "each")) {
    const [first] = stepsOf(loop);
    const keys = (first && targetOf(first)?.record?.keys) ?? [];
    const label = keys.find((key) => paramsIn(key.equals).has(loop.as))?.label;
    const picked = events.find((it) => it.type === "record-picked" && it.step === first?.id);
    const asked =
      picked?.type === "record-picked" ? picked.keys.filter((it) => it.expected !== undefined) : [];
    if ("list" in loop.of)
      set(loop.as, [params[loop.of.list]].flat()[0], workflow.params[loop.of.list]?.decimal);
    else set(loop.as, (asked.find((it) => it.label === label) ?? asked[0])?.live);
  }
  const keys = Object.fromEntries(
    events.flatMap((it) => (it.type === "output-read" ? [[it.step, String(it.value)]] : [])),
  );
  for (const [name, computed] of Object.entries(workflow.computed ?? {})) {
    try {
      set(
        name,
        computedText(computed, {
          workflow,
          bindings: { params: values, keys },
          today: todayFor(workflow, Date.now()),
          fold: normalise,
        }),
      );
    } catch (error) {
      // It needs an output that the run has not come to.
      if (!(error instanceof FormulaError)) throw error;
    }
  }
  return values;
}

/** The records that a run picked, and what it has entered since its last write. */
export function intentOf(events: readonly RunEvent[]): { subject: Labelled[]; entries: Labelled[] } {
  const since = events.slice(
    events.findLastIndex((it) => it.type === "write-settled" || it.type === "record-picked") + 1,
  );
  return {
    subject: events.flatMap((it) =>
      it.type === "record-picked" ? it.keys.map(({ label, live }) => ({ label, value: live })) : [],
    ),
    entries: since.flatMap((it) => (it.type === "step-started" && it.values) || []),
  };
}
