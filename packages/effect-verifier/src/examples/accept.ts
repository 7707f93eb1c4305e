import type { Contract, EffectVerdict } from "@flow/ir";
import type { Difference, Expectation, ExpectedChange } from "@flow/ir/internal";
import { fieldsOf, isLog, tableOf } from "../judge/rules";
import { anyOf } from "../mine/explain-cell";
import { isMadeUp } from "../mine/unentered";
import { entryOf } from "../store/rows";
import { ContractError, isBinding, readingsOf } from "./merge";

const refusal = ({ text }: Difference, why: string) =>
  new ContractError(`This cannot be accepted, since ${why}: ${text}.`);

/** A further reading of a field that held something else. A constant gains a choice, and any other rule gives way. */
function widened(field: Expectation | undefined, cell: string | null): Expectation {
  if (field === undefined || cell === null || cell === "") return { is: "anything" };
  const isFixed = readingsOf(field).every((it) => it === null || typeof it === "string");
  return isFixed && !isMadeUp(cell)
    ? anyOf([field, cell])
    : { is: field === null ? "anything" : "generated" };
}

function withWrong(contract: Contract, difference: Difference): ExpectedChange[] {
  const [change, rival] = contract.changes.filter(
    (it) => it.kind === difference.kind && tableOf(contract, it) === difference.table,
  );
  if (!change || rival || change.kind === "delete")
    throw refusal(difference, "it fits several of the contract's changes");
  const fields = difference.fields
    .filter(({ expected }) => expected !== undefined)
    .map(({ column, after = null }) => {
      const field = entryOf(change.fields, column);
      if (field !== undefined && isBinding(field))
        throw refusal(difference, `${column} names the record or keeps an entered value`);
      return [column, widened(field, after)];
    });
  return contract.changes.map((it) =>
    it === change ? { ...change, fields: { ...change.fields, ...Object.fromEntries(fields) } } : it,
  );
}

function withMissing(contract: Contract, difference: Difference): ExpectedChange[] {
  const [change, rival] = contract.changes.filter(
    (it) => it.kind === difference.kind && tableOf(contract, it) === difference.table,
  );
  if (!change || rival || change.kind === "delete" || change === contract.changes[0])
    throw refusal(difference, "that change is the write itself");
  return contract.changes.map((it) => (it === change ? { ...change, optional: true } : it));
}

function withUndeclared(contract: Contract, difference: Difference): ExpectedChange[] {
  const { kind, table, fields } = difference;
  if (
    contract.changes.some(
      (it) =>
        it.kind === "create" &&
        it.table === table &&
        !isLog(it) &&
        fieldsOf(it).some(([, field]) => isBinding(field)),
    )
  )
    throw refusal(difference, "it would let a duplicate pass");
  if (kind !== "create" || !fields.some(({ pointsTo }) => pointsTo))
    throw refusal(
      difference,
      "only a new row that points to one of the contract's can be learned from a run. Record the task again, and compile both recordings",
    );
  const expected = fields.map(({ column, after = null, pointsTo }): [string, Expectation] => [
    column,
    pointsTo ?? (after !== null && isMadeUp(after) ? { is: "generated" } : after),
  ]);
  return [...contract.changes, { kind, table, optional: true, fields: Object.fromEntries(expected) }];
}

/** The contract that also allows what a refuted run did, once a person has found that run good. */
export function acceptVerdict(contract: Contract, { differences }: EffectVerdict): Contract {
  const steps = { wrong: withWrong, missing: withMissing, undeclared: withUndeclared };
  let { changes } = contract;
  for (const it of differences)
    if (it.status !== "expected") changes = steps[it.status]({ ...contract, changes }, it);
  return { ...contract, changes };
}
