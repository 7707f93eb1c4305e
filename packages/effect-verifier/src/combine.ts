import type { Oracle, StoreView, TableInfo } from "@flow/ir";
import { lookAt, OracleError } from "./oracle-error";

function joined(views: readonly StoreView[]): StoreView {
  const homes = new Map<string, { view: StoreView; table: TableInfo }>();
  const tables = views.flatMap((view, at) => {
    const taken = new Set(homes.keys());
    const nameOf = (name: string) => (taken.has(name) ? `${at + 1}:${name}` : name);
    return view.tables.map((table) => {
      homes.set(nameOf(table.name), { view, table });
      const references = table.references?.map((it) => ({ ...it, table: nameOf(it.table) }));
      return { ...table, name: nameOf(table.name), ...(references && { references }) };
    });
  });
  function digested({ name }: TableInfo) {
    const home = homes.get(name);
    if (!home?.view.digests)
      throw new OracleError(`The baseline of ${name} was taken with another kind of oracle.`);
    return { digests: home.view.digests, table: home.table };
  }
  const through =
    <Rest extends unknown[], T>(use: (home: ReturnType<typeof digested>, ...rest: Rest) => T) =>
    (table: TableInfo, ...rest: Rest) =>
      use(digested(table), ...rest);
  return {
    tables,
    mayLag: views.some((view) => view.mayLag),
    read({ name }, filter) {
      const home = homes.get(name);
      return home?.view.read(home.table, filter) ?? [];
    },
    async origins({ name }, rows) {
      const home = homes.get(name);
      const origins = (await home?.view.origins?.(home.table, rows)) ?? [];
      // Two servers may number their transactions alike.
      const server = home && views.indexOf(home.view);
      return origins.map((it) => it && { ...it, transaction: `${server}:${it.transaction}` });
    },
    digests: {
      async suits({ name }) {
        const home = homes.get(name);
        return (await home?.view.digests?.suits(home.table)) ?? false;
      },
      of: through(({ digests, table }, options) => digests.of(table, options)),
      rows: through(({ digests, table }, ids) => digests.rows(table, ids)),
      idIsKey: through(({ digests, table }) => digests.idIsKey(table)),
    },
  };
}

/** Several oracles as one. A table whose name an earlier oracle has taken gets its oracle's place: `2:notes`. */
export function combineOracles(oracles: readonly Oracle[]): Oracle {
  const [first, second] = oracles;
  if (!first) throw new OracleError("Name at least one oracle.");
  if (!second) return first;
  if (new Set(oracles).size < oracles.length) throw new OracleError("One oracle is given twice.");
  return {
    name: oracles.map(({ name }) => name).join(" and "),
    get blindSpots() {
      return oracles.flatMap(({ name, blindSpots = [] }) => blindSpots.map((spot) => `in ${name}, ${spot}`));
    },
    tablesAppear: oracles.some((oracle) => oracle.tablesAppear),
    look<T>(use: (view: StoreView) => Promise<T>, signal?: AbortSignal) {
      const gather = (views: readonly StoreView[]): Promise<T> => {
        const next = oracles[views.length];
        return next ? lookAt(next, (view) => gather([...views, view]), signal) : use(joined(views));
      };
      return gather([]);
    },
    ...(oracles.every((oracle) => oracle.version) && {
      version: async () => JSON.stringify(await Promise.all(oracles.map((oracle) => oracle.version?.()))),
    }),
    async close() {
      await Promise.all(oracles.map((oracle) => oracle.close()));
    },
  };
}
