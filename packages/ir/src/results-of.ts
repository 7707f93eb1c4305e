import { bodiesOf, type Instruction, type Loop } from "./control";
import type { Column, Output } from "./output";
import type { Workflow } from "./workflow";

type Program = Pick<Workflow, "steps" | "subflows" | "outputs">;

/** The output that holds a record for each pass of a loop: "members" for that list, "invoices" for <invoice>. */
export function recordsName({ id, of, as }: Loop, { outputs = {} }: Pick<Workflow, "outputs">): string {
  const name = "list" in of ? of.list : `${as}s`;
  return Object.hasOwn(outputs, name) ? id : name;
}

/** The outputs that are read in these instructions, each with the loops around it. */
export function readsIn(workflow: Program, steps: readonly Instruction[]): { name: string; loops: Loop[] }[] {
  const called = new Set<string>();
  const visit = (list: readonly Instruction[], loops: Loop[]): ReturnType<typeof readsIn> =>
    list.flatMap((it) => {
      if (it.action === "read") return [{ name: it.output, loops }];
      if (it.action !== "call")
        return visit(bodiesOf(it).flat(), it.action === "each" ? [...loops, it] : loops);
      const call = JSON.stringify([it.subflow, loops.map(({ id }) => id)]);
      if (called.has(call)) return [];
      called.add(call);
      return visit(workflow.subflows?.[it.subflow] ?? [], loops);
    });
  return visit(steps, []);
}

/** The types of a result's outputs. What is read in a loop stands in records, beside the loop's value. */
export function resultsOf(workflow: Program): Record<string, Output> {
  const results = new Map<string, Output>();
  for (const { name, loops } of readsIn(workflow, workflow.steps)) {
    const output = workflow.outputs?.[name] ?? { type: "text" };
    const loop = loops.at(-1);
    if (!loop) {
      if (!results.has(name)) results.set(name, output);
      continue;
    }
    const into = output.type === "table" ? name : recordsName(loop, workflow);
    const earlier = results.get(into);
    const columns = [
      ...loops.map(({ as }): Column => ({ title: as, type: "text" })),
      ...(earlier?.type === "table" ? earlier.columns : []),
      ...(output.type === "table" ? output.columns : [{ ...output, title: name }]),
    ];
    results.set(into, { type: "table", columns: [...new Map(columns.map((it) => [it.title, it])).values()] });
  }
  return Object.fromEntries(results);
}
