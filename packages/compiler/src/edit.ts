import {
  type Instruction,
  type Key,
  type Outcome,
  parseWorkflow,
  type Rule,
  type Step,
  stepsOf,
  type When,
  type Workflow,
} from "@flow/ir";
import {
  instructionsOf,
  isStep,
  type Loop,
  mapInstructions,
  mapSteps,
  paramsIn,
  revised,
  targetOf,
} from "@flow/ir/internal";
import { CompileError } from "./error";
import { formulaOf } from "./formulas";

/** The ids of the first and the last of some neighbouring instructions. One id stands for both. */
export type Range = string | readonly [first: string, last: string];

type Request = Omit<Extract<Step, { action: "request" }>, keyof Step>;

/** Changes a workflow in code. Each call gives a new editor, and the workflow passed in stays as it is. */
export function edit(workflow: Workflow): Editor {
  return new Editor(workflow);
}

/** Changes to a workflow, one after another. */
export class Editor {
  /** `draft` is the workflow so far, which is not checked yet. */
  constructor(readonly draft: Workflow) {}

  /** The next revision. It fails, naming the field, if the edits do not fit together. */
  done(change = "Edited in code."): Workflow {
    return parseWorkflow(JSON.parse(JSON.stringify(revised(this.draft, change))), "The edited workflow");
  }

  set(
    fields: Partial<Pick<Workflow, "name" | "description" | "params" | "outputs" | "secrets" | "checkpoint">>,
  ): Editor {
    return new Editor({ ...this.draft, ...fields });
  }

  step(
    id: string,
    fields: Pick<Step, "optional" | "timeoutSeconds"> & Partial<Pick<Step, "checks">>,
  ): Editor {
    if (!stepsOf(this.draft).some((step) => step.id === id))
      throw new CompileError(`There is no step "${id}".`);
    return new Editor(mapSteps(this.draft, (step) => (step.id === id ? { ...step, ...fields } : step)));
  }

  outcome(outcome: Outcome): Editor {
    return new Editor({ ...this.draft, outcomes: [...(this.draft.outcomes ?? []), outcome] });
  }

  rule(rule: Rule): Editor {
    return new Editor({ ...this.draft, rules: [...(this.draft.rules ?? []), rule] });
  }

  /** Puts whatever `make` gives in the place of the range. */
  replace(range: Range, make: (instructions: Instruction[]) => Instruction[]): Editor {
    const [first, last] = typeof range === "string" ? [range, range] : range;
    let found = false;
    const within = (list: Instruction[]): Instruction[] => {
      const [from, to] = [first, last].map((id) => list.findIndex((it) => it.id === id));
      if (found || from === undefined || to === undefined || from < 0 || to < from) return list;
      found = true;
      return [...list.slice(0, from), ...make(list.slice(from, to + 1)), ...list.slice(to + 1)];
    };
    const everywhere = (list: Instruction[]) =>
      within(
        mapInstructions(list, (it) => {
          if (it.action === "each") return { ...it, steps: within(it.steps) };
          if (it.action !== "branch") return it;
          return {
            ...it,
            cases: it.cases.map((each) => ({ ...each, steps: within(each.steps) })),
            otherwise: it.otherwise && within(it.otherwise),
          };
        }),
      );
    const { steps, subflows } = this.draft;
    const changed = {
      steps: everywhere(steps),
      subflows:
        subflows && Object.fromEntries(Object.entries(subflows).map(([name, it]) => [name, everywhere(it)])),
    };
    if (!found) throw new CompileError(`"${first}" to "${last}" is not a range of one list of steps.`);
    return new Editor({ ...this.draft, ...changed });
  }

  /** Runs the range only when the conditions hold, or a formula such as "amount > 500". */
  when(range: Range, conditions: When | string, otherwise: Instruction[] = []): Editor {
    const when: When =
      typeof conditions === "string"
        ? [{ kind: "formula", holds: formulaOf(this.draft, conditions) }]
        : conditions;
    const editor = this.replace(range, (steps) => [
      { id: `if-${steps[0]?.id}`, action: "branch", cases: [{ when, steps }], otherwise },
    ]);
    // The run may now end elsewhere than the demonstration did.
    return this.draft.steps.at(-1)?.id === [range].flat().at(-1)
      ? editor.set({ checkpoint: { checks: [] } })
      : editor;
  }

  /** Repeats the range for each value of a new list parameter, which takes the place of `param`. */
  forEach(range: Range, { param, list, max }: { param: string; list: string; max: number }): Editor {
    const looped = this.#loop(range, param, max, () => ({ list }));
    return looped.set({
      params: { ...looped.draft.params, [list]: { type: "text", ...this.draft.params[param], list: true } },
    });
  }

  /**
   * Repeats the range for each record of the list from which it picks by `param`.
   * `where` gives, by column title, what a record must read.
   */
  forEachRecord(
    range: Range,
    { param, where = {}, max }: { param: string; where?: Record<string, Key["equals"]>; max: number },
  ): Editor {
    const isBound = (key: Key) => JSON.stringify(key.equals) === JSON.stringify([{ param }]);
    return this.#loop(range, param, max, ([first]) => {
      const target = first && isStep(first) ? targetOf(first) : undefined;
      const key = target?.record?.keys.find(isBound);
      if (!first || !isStep(first) || !target?.record || !key)
        throw new CompileError(`The loop's first step must pick a record by <${param}>.`);
      const filters = Object.entries(where).map(
        ([label, equals]): Key => ({ id: label, kind: "text", label, slot: "", nth: 0, equals }),
      );
      const record = { shape: target.record.shape, keys: [{ ...key, equals: undefined }, ...filters] };
      return { records: { ...target, record }, take: key.id, window: first.window };
    });
  }

  #loop(range: Range, param: string, max: number, of: (steps: Instruction[]) => Loop["of"]): Editor {
    const { [param]: looped, ...params } = this.draft.params;
    if (!looped) throw new CompileError(`There is no parameter "${param}".`);
    const editor = this.replace(range, (steps) => [
      { id: `each-${steps[0]?.id}`, action: "each", of: of(steps), as: param, max, steps },
    ]);
    const checks = this.draft.checkpoint.checks.filter((check) => !paramsIn(check).has(param));
    return editor.set({ params, checkpoint: { ...this.draft.checkpoint, checks } });
  }

  /** Moves the range into a subflow, and calls it in its place. */
  extract(range: Range, name: string): Editor {
    let moved: Instruction[] = [];
    const { draft } = this.replace(range, (steps) => {
      moved = steps;
      return [{ id: name, action: "call", subflow: name }];
    });
    return new Editor({ ...draft, subflows: { ...draft.subflows, [name]: moved } });
  }

  /** Replaces the range by a call of another workflow, such as a shared sign-in. Its steps are copied in. */
  include(range: Range, other: Workflow): Editor {
    const name = other.name.replace(/[^\w-]/g, "-");
    const ids = instructionsOf(other).map((it) => it.id);
    // Step ids, and the ids of their keys, get the subflow's name in front.
    const rename = (field: string, value: unknown) => {
      const own = (it: unknown) =>
        typeof it === "string" && ids.includes(it.replace(/(-to)?\..*/, "")) ? `${name}-${it}` : it;
      if (field === "holds" && Array.isArray(value)) return value.map(own);
      return ["id", "key", "samePageAs", "take"].includes(field) ? own(value) : value;
    };
    const steps: Instruction[] = JSON.parse(JSON.stringify(other.steps), rename);
    const { draft } = this.replace(range, () => [{ id: name, action: "call", subflow: name }]);
    return new Editor({
      ...draft,
      params: { ...other.params, ...draft.params },
      outputs: (draft.outputs ?? other.outputs) && { ...other.outputs, ...draft.outputs },
      computed: (draft.computed ?? other.computed) && {
        ...JSON.parse(JSON.stringify(other.computed ?? {}), rename),
        ...draft.computed,
      },
      secrets: { ...draft.secrets, ...other.secrets },
      origins: [...new Set([...draft.origins, ...other.origins])],
      subflows: { ...draft.subflows, ...other.subflows, [name]: steps },
    });
  }

  /** Makes the range's one write through the application's API. It keeps its id and its contract.
   * A parameter that chose an option by its label then takes the option's code. */
  request(range: Range, request: Request): Editor {
    const editor = this.replace(range, (steps) => {
      const [write, ...more] = stepsOf({ steps }).filter((step) => step.risk === "write");
      if (!write || more.length > 0)
        throw new CompileError("A request replaces a range with exactly one write.");
      const shown = stepsOf({ steps })[0]?.subject;
      const contract =
        write.contract && JSON.parse(JSON.stringify(write.contract), codesAsParams(stepsOf({ steps })));
      return [
        { id: write.id, action: "request", ...request, risk: "write", subject: shown, checks: [], contract },
      ];
    });
    // The page no longer ends where the demonstration did.
    return editor.draft.steps.at(-1)?.action === "request"
      ? editor.set({ checkpoint: { checks: [] } })
      : editor;
  }
}

function codesAsParams(removed: readonly Step[]) {
  const chosen = removed.flatMap((step) =>
    step.action === "select" ? [{ code: { key: `${step.id}.code` }, option: step.options[0] }] : [],
  );
  return (_: string, value: unknown) => {
    const option = chosen.find(({ code }) => JSON.stringify(code) === JSON.stringify(value))?.option;
    return Array.isArray(option) && option.length === 1 ? option[0] : value;
  };
}
