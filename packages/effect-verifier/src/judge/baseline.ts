import {
  type Bindings,
  Contract,
  type Noise,
  type Oracle,
  type RowFilter,
  type StoreView,
  type TableInfo,
} from "@flow/ir";
import type { RowChange } from "@flow/ir/internal";
import { z } from "zod";
import { lookAt, OracleError, versionOf } from "../oracle-error";
import { describeNoise, matchesTable, NO_NOISE, noisyColumns } from "../store/noise";
import { cellOf } from "../store/rows";
import { type Audit, auditTable, changesIn } from "./audit";
import type { Claim } from "./claim";
import { findRows } from "./find-rows";
import { withoutSkipped } from "./left-out";
import { requireOpenedRows } from "./opened-row";
import type { Plan } from "./plan";
import { listNames, requireRows, requireTables, requireValues } from "./preconditions";
import { fieldsOf, tableOf } from "./rules";
import { planReads, type Read, type Scope } from "./scope";
import { tiesOf } from "./subject";

/** Compressed rows that a baseline keeps, so that a difference can show old values. */
const KEPT_BYTES = 8 << 20;

export interface BaselineOptions {
  bindings?: Bindings;
  /** The ids in the links by which the screen reached its records. */
  ids?: readonly string[];
  noise?: Noise;
  scope?: Scope;
  /** The other writes that may land between this baseline and its verdict. Asked after each look at the store. */
  others?: () => readonly Claim[];
  signal?: AbortSignal;
}

/** The store before a write. Pass it to `judgeEffect`, as often as needed; its fields are not an interface. */
export interface Baseline extends Pick<BaselineOptions, "others"> {
  oracle: Oracle;
  /** Read before the rows, so a write between the two shows as a newer version. */
  version?: string;
  plan: Plan;
  scope: Scope;
  reads: Audit[];
  /** Every table that existed, audited or not. */
  present: ReadonlySet<string>;
  covered: string[];
  notCovered: string[];
}

function coverageOf(oracle: Oracle, tables: readonly TableInfo[], reads: readonly Read[], noise: Noise) {
  const partly = reads.filter((read) => read.filters).map((read) => read.table.name);
  const unread = tables
    .map((table) => table.name)
    .filter((name) => !matchesTable(noise.tables, name) && !reads.some((read) => read.table.name === name));
  const listed = (label: string, names: readonly string[]) =>
    names.length > 0 ? [`${label} ${listNames(names)}`] : [];
  return {
    covered: [
      ...listed(
        "every row of",
        reads.filter((read) => !read.filters).map((read) => read.table.name),
      ),
      ...listed("the subject's rows of", partly),
    ],
    notCovered: [
      ...(oracle.blindSpots ?? []),
      ...listed("changes to", unread),
      ...listed("other records' rows of", partly),
      ...listed("noise:", describeNoise(noise)),
    ],
  };
}

/** A folder that the write will create is an empty table until then. */
function withAwaited(oracle: Oracle, tables: readonly TableInfo[], contract: Contract): readonly TableInfo[] {
  if (!oracle.tablesAppear) return tables;
  const names = new Set(contract.changes.map((change) => tableOf(contract, change)));
  return [
    ...tables,
    ...[...names]
      .filter((name) => !tables.some((table) => table.name === name))
      .map((name) => ({ name, key: [] })),
  ];
}

/** The rows of a table that the contract names. */
function namedIn({ contract, found }: Plan, { name, key: [column] }: TableInfo): RowFilter[] {
  const rows = Object.entries(contract.rows ?? {}).flatMap(
    ([row, { table }]) => (table === name && found.get(row)?.rows) || [],
  );
  return column === undefined ? [] : [{ column, values: rows.flatMap((row) => cellOf(row, column) ?? []) }];
}

/** Reads the store before a write. Throws an OracleError when the write could not be judged afterwards. */
export async function takeBaseline(
  oracle: Oracle,
  whole: Contract,
  options: BaselineOptions = {},
): Promise<Baseline> {
  const {
    bindings: given = { params: {}, keys: {} },
    noise = NO_NOISE,
    scope = {},
    others,
    signal,
  } = options;
  const parsed = Contract.safeParse(whole, { jitless: true });
  if (!parsed.success) throw new OracleError(`The contract is not valid.\n${z.prettifyError(parsed.error)}`);
  const bindings = { params: { ...given.params }, keys: { ...given.keys } };
  const contract = withoutSkipped(whole, bindings);
  requireValues({ contract, bindings });
  const version = await versionOf(oracle, signal);
  return lookAt(
    oracle,
    async (store) => {
      const view = {
        tables: withAwaited(oracle, store.tables, contract),
        read: store.read.bind(store),
        digests: store.digests,
      };
      requireTables(oracle, view.tables, contract, scope);
      const bound = { contract, bindings, noise, found: await findRows(view, contract, bindings) };
      const planned = planReads(bound, view.tables, scope);
      const plan = { ...bound, tables: new Map(planned.map(({ table }) => [table.name, table])) };
      requireRows(oracle, plan);
      await requireOpenedRows(view, plan, options.ids ?? []);
      const budget = { bytes: KEPT_BYTES };
      const expected = contract.changes.flatMap(fieldsOf).map(([column]) => column);
      const reads: Baseline["reads"] = [];
      for (const read of planned) {
        const ignored = noisyColumns(noise, read.table.name).filter((column) => !expected.includes(column));
        const ties = tiesOf(plan, read.table, view.tables);
        const needed = contract.rewrites?.includes(read.table.name)
          ? undefined
          : [...ties, ...namedIn(plan, read.table)];
        reads.push(await auditTable(view, read, { budget, ignored, ties, needed, signal }));
      }
      const present = new Set(view.tables.map((table) => table.name));
      return {
        oracle,
        version,
        plan,
        scope,
        reads,
        present,
        others,
        ...coverageOf(oracle, view.tables, planned, noise),
      };
    },
    signal,
  );
}

/** What changed since the baseline, in the rows that it covers and in tables that are new. */
export async function changesSince(
  { oracle, plan, scope, reads, present }: Baseline,
  view: StoreView,
  signal?: AbortSignal,
): Promise<RowChange[]> {
  const added = planReads(
    plan,
    view.tables.filter((table) => !present.has(table.name)),
    scope,
  ).map((read): Audit => ({ ...read, copy: { table: read.table, pages: [], ignored: [] } }));
  const changes: RowChange[][] = [];
  for (const audit of [...reads, ...added]) {
    const live = view.tables.find(({ name }) => name === audit.table.name);
    if (!live && (!oracle.tablesAppear || audit.digests))
      throw new OracleError(`${oracle.name} no longer has ${audit.table.name}.`);
    changes.push(await changesIn(view, audit, live, signal));
  }
  return changes.flat();
}
