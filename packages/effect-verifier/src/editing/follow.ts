import type { Contract, Template } from "@flow/ir";
import { type Expectation, type Lookup, standingKey } from "@flow/ir/internal";
import { ContractError } from "../examples/merge";
import { withoutSkipped } from "../judge/left-out";
import { fieldsOf, tableOf } from "../judge/rules";
import { anyOf } from "../mine/explain-cell";
import {
  cellsHolding,
  cellsOf,
  constantIn,
  type Entry,
  mapTemplates,
  mentions,
  namedBy,
  SAME_NAME,
  standsFor,
  withCells,
} from "./cells";

/** No parameter can have this name. */
const GONE = " gone";

const isDependence = (it: Expectation) => typeof it === "object" && it !== null && "follows" in it;

function bound(
  contract: Contract,
  entry: Entry,
  others: readonly Entry[],
  value: Template,
  code: Template,
): Contract {
  const rewrite = (it: Template) => (it === entry.code ? code : standsFor(it, entry) ? value : it);
  const dependent = cellsOf(contract).filter(
    (cell) =>
      isDependence(cell.expectation) && mentions(cell, entry) && !others.some((it) => mentions(cell, it)),
  );
  const cells = [...dependent, ...cellsHolding(contract, entry, others)].map((cell) => {
    const expectation = mapTemplates(cell.expectation, rewrite);
    if (JSON.stringify(expectation) !== JSON.stringify(cell.expectation)) return { ...cell, expectation };
    const isFlag = entry.checked !== undefined && !entry.chooses;
    return {
      ...cell,
      expectation: isFlag ? { equals: value, form: "boolean" as const } : entry.chooses ? code : value,
    };
  });
  const isOwn = (it: Template) => standsFor(it, entry) && !others.some((other) => standsFor(it, other));
  const follow = (lookup: Lookup): Lookup => ({
    ...lookup,
    where: lookup.where.map((it) => ("shownAs" in it && isOwn(it.shownAs) ? { ...it, shownAs: value } : it)),
  });
  const rows = contract.rows && Object.entries(contract.rows).map(([name, it]) => [name, follow(it)]);
  return { ...withCells(contract, cells), rows: rows && Object.fromEntries(rows) };
}

/** The contract once the entry has another value, such as a parameter. */
function as(contract: Contract, entry: Entry, others: readonly Entry[], value: Template): Contract {
  return bound(contract, entry, others, value, [{ key: `${entry.step}.code` }]);
}

/** The contract once the entry is gone, and the application's own default stands in its columns. */
function without(contract: Contract, entry: Entry, others: readonly Entry[]): Contract {
  const gone = [{ param: GONE }];
  const marked = bound(contract, entry, others, gone, gone);
  if (!JSON.stringify(marked).includes(JSON.stringify(gone))) return contract;
  const standing = entry.checked === undefined || entry.chooses ? "" : String(!entry.checked);
  const left = withoutSkipped(marked, { params: {}, keys: { [standingKey(entry.step, GONE)]: standing } });
  const [main] = left.changes;
  if (JSON.stringify(left).includes(JSON.stringify(gone)))
    throw new ContractError(`its contract finds the record by what ${entry.step} enters`);
  if (main?.kind === "update" && fieldsOf(main).length === 0)
    throw new ContractError("it would be left with nothing to store");
  return left;
}

/** The contract once the entry is made only in some runs. `when` is the parameter's value that says which, if one does. */
function sometimes(
  contract: Contract,
  entry: Entry,
  others: readonly Entry[],
  when?: { name: string; equals: string },
): Contract {
  const left = without(contract, entry, others);
  if (
    left.changes.length !== contract.changes.length ||
    Object.keys(left.rows ?? {}).length < Object.keys(contract.rows ?? {}).length
  )
    throw new ContractError(`its contract looks a row up by what ${entry.step} enters`);
  const cells = cellsHolding(contract, entry, others).map((cell) => {
    const { at, column, expectation } = cell;
    const change = left.changes[at];
    const value = mentions(cell, entry) && isDependence(expectation) ? undefined : constantIn(expectation);
    if (when && value !== undefined)
      return {
        ...cell,
        expectation: {
          follows: [[{ param: when.name }]],
          examples: [{ when: [when.equals], value }],
        },
      };
    const kept: Expectation = change?.kind === "update" ? { row: change.row, column } : null;
    const otherwise = cellsOf(left).find((it) => it.at === at && it.column === column)?.expectation ?? kept;
    return { ...cell, expectation: anyOf([expectation, otherwise]) };
  });
  return withCells(left, cells);
}

/** The contract with a new entry in the one column that has its name, or nothing when there is no such column. */
function added(contract: Contract, entry: Entry): Contract | undefined {
  const isUnbound = (it: Expectation) => !/"(param|key|row)"/.test(JSON.stringify(it));
  const [cell, rival] = cellsOf(contract).filter(
    (it) => isUnbound(it.expectation) && namedBy(entry, it.column) > SAME_NAME,
  );
  const [value, more] = entry.values;
  if (!cell || rival || value === undefined || more !== undefined) return undefined;
  if (entry.checked !== undefined && entry.chooses) return undefined;
  const expectation: Expectation =
    entry.checked !== undefined
      ? { equals: String(entry.checked), form: "boolean" }
      : entry.chooses
        ? anyOf([value, [{ key: `${entry.step}.code` }]])
        : value;
  return withCells(contract, [{ ...cell, expectation }]);
}

/** A contract that was learned again, with what the earlier one said of an entry that this example does not speak for. */
function kept(learned: Contract, earlier: Contract, entry: Entry, others: readonly Entry[]): Contract {
  const tables = (contract: Contract) => contract.changes.map((it) => `${it.kind} ${tableOf(contract, it)}`);
  const conditional = cellsOf(earlier).filter(
    ({ column, expectation }) => isDependence(expectation) && namedBy(entry, column) > 0,
  );
  const cells = [...cellsHolding(earlier, entry, others), ...conditional].map((cell) => ({
    ...cell,
    at: tables(learned).indexOf(tables(earlier)[cell.at] ?? ""),
  }));
  return withCells(learned, cells);
}

/** How a contract follows a change to one of its write's entries. Each throws a `ContractError` where it cannot. */
export const followEntry = { as, without, sometimes, added, kept };
