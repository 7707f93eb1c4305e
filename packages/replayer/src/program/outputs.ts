import type { RunResult, Workflow } from "@flow/ir";
import { type Loop, type OutputRecord, readsIn, recordsName } from "@flow/ir/internal";
import type { StepEnd } from "../step/end";
import type { Cursor } from "./cursor";

type Outputs = RunResult["outputs"];
type Read = Pick<RunResult, "outputs" | "tables"> & { pass?: Pass };

/** A pass of a loop: the output that holds its record, and the values of the loops around it. */
export interface Pass {
  into: string;
  keys: Record<string, string>;
  within?: string;
}

const listAt = (outputs: Outputs, name: string) => {
  const list = Object.hasOwn(outputs, name) ? outputs[name] : undefined;
  return Array.isArray(list) ? list : [];
};

/** The pass that this place is in. A loop's frame has moved on by the time its body runs. */
export function passAt(workflow: Workflow, cursor: Cursor): Pass | undefined {
  const loops = cursor.flatMap((it) => ("passes" in it ? [{ ...it.passes, at: it.at - 1 }] : []));
  const inner = loops.at(-1);
  if (!inner) return undefined;
  const keys = Object.fromEntries(loops.map(({ loop, values, at }) => [loop.as, values[at] ?? ""]));
  return { into: recordsName(inner.loop, workflow), keys, within: cursor.at(-1)?.within };
}

const isTable = ({ outputs }: Workflow, name: string) => outputs?.[name]?.type === "table";

/** The outputs as a loop begins, so that one with no pass gives empty lists. */
export function withLists(workflow: Workflow, outputs: Outputs, loop: Loop): Outputs {
  const names = readsIn(workflow, [loop]).map(({ name, loops }) =>
    isTable(workflow, name) ? name : recordsName(loops.at(-1) ?? loop, workflow),
  );
  return { ...Object.fromEntries(names.map((name) => [name, []])), ...outputs };
}

/** The outputs with a record for the pass that begins, if it reads anything. What it does not read stays null. */
export function withRecord(
  workflow: Workflow,
  outputs: Outputs,
  loop: Loop,
  pass: Pass | undefined,
): Outputs {
  const own = readsIn(workflow, loop.steps).filter(
    (it) => it.loops.length === 0 && !isTable(workflow, it.name),
  );
  if (!pass || own.length === 0) return outputs;
  const record = { ...Object.fromEntries(own.map(({ name }) => [name, null])), ...pass.keys };
  return { ...outputs, [pass.into]: [...listAt(outputs, pass.into), { ...pass.keys, ...record }] };
}

/** The outputs and tables, with what a step has read. */
export function withRead({ outputs, tables, pass }: Read, { output, table }: StepEnd): Omit<Read, "pass"> {
  if (table) {
    const { name, records, whole } = table;
    const others = (tables ?? []).filter((it) => it.name !== name || it.within !== pass?.within);
    const keyed = (whole ? records : []).map((it): OutputRecord => ({ ...pass?.keys, ...it }));
    return {
      outputs: { ...outputs, [name]: pass ? [...listAt(outputs, name), ...keyed] : records },
      tables: [...others, { name, within: pass?.within, rows: records.length, whole }],
    };
  }
  if (!output) return { outputs };
  const read = { [output.name]: output.value };
  if (!pass) return { outputs: { ...outputs, ...read } };
  const list = listAt(outputs, pass.into);
  const last = list.at(-1);
  // A pass that began in format 1 has no record yet.
  const isOwn =
    typeof last === "object" && Object.entries(pass.keys).every(([name, it]) => last[name] === it);
  const records = isOwn ? list.with(-1, { ...last, ...read }) : [...list, { ...pass.keys, ...read }];
  return { outputs: { ...outputs, [pass.into]: records } };
}
