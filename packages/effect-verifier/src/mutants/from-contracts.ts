import type { Contract, Noise, Row } from "@flow/ir";
import { isUpkeep } from "../judge/check-row";
import { fieldsOf, optionsOf, tableOf } from "../judge/rules";
import { isStampName } from "../store/names";
import { matchesTable } from "../store/noise";
import { cellOf, pick } from "../store/rows";
import { type Mutant, OPERATORS, type Operator } from "./mutant";
import { sampleBindings } from "./samples";
import { SAMPLE_KEY, Simulation } from "./simulate";

const EXTRA_COLUMN = "one_more_field";

function mutantsOf(id: string, contract: Contract, noise?: Noise): Mutant[] {
  const [main] = contract.changes;
  if (!main) return [];
  const bindings = sampleBindings(contract);
  const table = tableOf(contract, main);
  const before = new Simulation(contract, bindings).store;
  const run = (times: number, spoil?: (row: Row) => void) => {
    const simulation = new Simulation(contract, bindings);
    const [row] = Array.from({ length: times }, () => simulation.write());
    if (row) spoil?.(row);
    return { after: simulation.store, row };
  };
  const good = run(1);
  const old = before[table]?.find((row) => row[SAMPLE_KEY] === good.row?.[SAMPLE_KEY]);
  // A field that may hold anything is dropped too, so that a contract which was edited too loose shows.
  const droppable = fieldsOf(main)
    .filter(
      ([column, expectation]) =>
        (!isUpkeep(expectation) ||
          (JSON.stringify(expectation).includes("anything") && !isStampName(column))) &&
        cellOf(good.row, column) !== cellOf(old, column),
    )
    .map(([column]) => column);
  // The simulated record stands for the demonstrated one, which `unfound` asks for.
  const task = {
    table,
    intended: pick(good.row ?? {}, droppable),
    contract: { ...contract, unfound: undefined },
    bindings,
    noise,
  };
  const mutant = (operator: Operator, after: Mutant["after"], column?: string): Mutant => ({
    name: `${id}/${operator}${column ? `:${column}` : ""}`,
    operator,
    description: column ? `without ${column}` : OPERATORS[operator],
    task,
    key: SAMPLE_KEY,
    before,
    after,
    banner: operator === "unsubmit" ? undefined : "Saved",
  });
  // Setting a field twice leaves the same store as setting it once, which no checker could tell.
  const accumulates = contract.changes.some(
    (change) =>
      (change.kind === "create" && !(change.log && matchesTable(noise?.tables ?? [], change.table))) ||
      fieldsOf(change).some(([, expectation]) =>
        optionsOf(expectation)
          .slice(0, 1)
          .some((rule) => rule && ("plus" in rule || "minus" in rule || "appends" in rule)),
      ),
  );
  return [
    mutant("control", good.after),
    ...(accumulates ? [mutant("dup", run(2).after)] : []),
    ...(good.row
      ? [mutant("extra", run(1, (row) => Object.assign(row, { [EXTRA_COLUMN]: "unasked" })).after)]
      : []),
    ...droppable.map((column) =>
      mutant("omit", run(1, (row) => Object.assign(row, { [column]: cellOf(old, column) })).after, column),
    ),
    mutant("unsubmit", before),
    mutant("claim", before),
  ];
}

/** Mutants of a bundle's own writes, by step id, on stores that are made up to fit the contracts. */
export function contractMutants(contracts: Readonly<Record<string, Contract>>, noise?: Noise): Mutant[] {
  return Object.entries(contracts).flatMap(([id, contract]) => mutantsOf(id, contract, noise));
}
