import type { Contract } from "@flow/ir";
import type { ExpectedChange, RowChange } from "@flow/ir/internal";
import { fieldsOf, isExact } from "../judge/rules";
import { withoutRewrites } from "../store/diff";
import { isStampName } from "../store/names";
import { changedColumns, groupBy } from "../store/rows";
import { bindValues } from "./bind-values";
import { type Expecting, expectChange } from "./expect-change";
import { RowNames } from "./row-names";
import { isLogRow } from "./sort-changes";
import type { StepChanges } from "./step-changes";

/** A log's rows, unless they are all that the write made or hold a value that no other row keeps. */
function logsAmong(step: StepChanges, rows: readonly RowChange[]): RowChange[] {
  const others = rows.filter((change) => !isLogRow(change, step.store));
  const keptElsewhere = others.flatMap((change) => [
    ...step.kept(change),
    ...changedColumns(change).flatMap((column) => step.embedded(change, column)),
  ]);
  const logs = rows.filter(
    (change) => !others.includes(change) && step.kept(change).every((value) => keptElsewhere.includes(value)),
  );
  return logs.length === rows.length ? logs.slice(1) : logs;
}

/** A main change that sets nothing but a time, as "Check in" does, must show a new one. */
function insistOnChange(main: ExpectedChange): ExpectedChange {
  const isGenerated = ([, expectation]: [string, unknown]) =>
    JSON.stringify(expectation) === '{"is":"generated"}';
  if (main.kind !== "update") return main;
  const generated = fieldsOf(main).filter(isGenerated);
  const telling = generated.filter(([column]) => !isStampName(column));
  if (fieldsOf(main).some(([, expectation]) => isExact(expectation))) return main;
  return {
    ...main,
    fields: {
      ...main.fields,
      ...Object.fromEntries(telling.map(([column]) => [column, { is: "changed" } as const])),
    },
  };
}

/** Rows that generalise alike become one change: so many created, or all that the lookup finds. */
function merge(same: readonly Expecting[], names: RowNames): ExpectedChange[] {
  const expected = same[0]?.expected;
  if (!expected) return [];
  if (expected.kind !== "create") return [same.length > 1 ? { ...expected, all: true } : expected];
  const name = same.map(({ change }) => names.given(change)).find((given) => given !== undefined);
  const { fields, ...head } = expected;
  return [{ ...head, ...(name && { name }), ...(same.length > 1 && { count: same.length }), fields }];
}

/** The contract of one write, from the rows that make up its effect. */
export function mineContract(
  step: StepChanges,
  effect: readonly RowChange[],
  restless: (table: string) => readonly string[],
): { contract: Contract; rows: Expecting[] } {
  const { store, input } = step;
  const lasting = [...groupBy(effect, ({ table }) => table)].flatMap(([table, changes]) =>
    withoutRewrites(store.table(table), changes),
  );
  const rows = lasting.length > 0 ? lasting : effect;
  const rewrites = [...new Set(effect.filter((change) => !rows.includes(change)).map(({ table }) => table))];
  const logs = logsAmong(step, rows);
  const records = rows.filter((change) => !logs.includes(change));
  const bindings = bindValues(step.story.form, records, store, input.now);
  const inLogs = bindValues(step.story.form, logs, store, input.now).filter(({ change, value }) =>
    step.kept(change).includes(value.codeOf ?? value),
  );
  const names = new RowNames();
  const write = { step, rows: records, names };
  const isShown = ({ table, before }: RowChange) =>
    before !== undefined && step.finder.subjects.has(store.idOf({ table, row: before }));
  const weight = ({ change, log, expected }: Expecting) => {
    const isTouchedOnly =
      expected.kind === "update" && !fieldsOf(expected).some(([, expectation]) => isExact(expectation));
    return log ? -2 : isTouchedOnly ? -1 : step.kept(change).length * 2 + Number(isShown(change));
  };
  const expecting = rows
    .map((change) =>
      expectChange(write, change, logs.includes(change), [...bindings, ...inLogs], restless(change.table)),
    )
    .sort((one, other) => weight(other) - weight(one));

  const changes = [
    ...groupBy(expecting, ({ change, expected }) =>
      JSON.stringify([names.given(change), { ...expected, resaved: [] }]),
    ).values(),
  ]
    .flatMap((same) => merge(same, names))
    .map((change, index) => (index === 0 ? insistOnChange(change) : change));

  const keys = Object.fromEntries(
    input.subjects.flatMap((subject) => subject.keys.map(({ id, text }) => [id, text])),
  );
  const lookups = names.rowsFor(changes, { params: input.params, keys });
  return {
    contract: { ...(lookups && { rows: lookups }), changes, ...(rewrites.length > 0 && { rewrites }) },
    rows: expecting,
  };
}
