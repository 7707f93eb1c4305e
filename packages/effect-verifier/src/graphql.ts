import type { Oracle } from "@flow/ir";
import { z } from "zod";
import { OracleError } from "./oracle-error";
import { isRecord, scalarCell, valueAt } from "./oracles/flatten";
import type { Fetch } from "./oracles/http-client";
import { httpOracle, type Source } from "./oracles/http-oracle";
import { endOf, factsOf, IF_ALL } from "./oracles/paging";
import { GraphqlOptions, parseOptions, type Query } from "./oracles/rest-options";
import { shapeOf } from "./oracles/rest-source";

export type { GraphqlOptions };

const Sent = z.object({ query: z.string(), variables: z.record(z.string(), z.unknown()) });
const Errors = z.object({ errors: z.array(z.object({ message: z.string().optional() })).min(1) });
const TEXTS_AND_COMMENTS = /"""(?:\\"""|[\s\S])*?"""|"(?:\\.|[^"\\\n\r])*"|#[^\n\r]*/g;

/** Whether a document names a mutation or a subscription outside all of its brackets, where operations begin. */
function mayWrite(document: string): boolean {
  let depth = 0;
  for (const [token] of document.replace(TEXTS_AND_COMMENTS, " ").matchAll(/[{}()]|\w+/g)) {
    depth += Number("{(".includes(token)) - Number("})".includes(token));
    if (depth <= 0 && (token === "mutation" || token === "subscription")) return true;
  }
  return false;
}

/** The lists that lie in an answer, outside any list, each with the object that holds it. */
function listsIn(holder: unknown): { holder: unknown; field: string; list: unknown[] }[] {
  return Object.entries(isRecord(holder) ? holder : {}).flatMap(([field, value]) =>
    Array.isArray(value) ? [{ holder, field, list: value }] : listsIn(value),
  );
}

function sourceOf(name: string, collection: Query): Source {
  const { query, variables = {}, filters, items, paging } = collection;
  if (mayWrite(query))
    throw new OracleError(`The GraphQL oracle only reads, and the document for ${name} is no query.`);
  const { table, rowOf } = shapeOf(name, collection);
  return {
    table,
    filters,
    start: (url, filter) => [
      { url, body: { query, variables: { ...variables, ...(filter && Object.fromEntries([filter])) } } },
    ],
    page({ url, body, json }) {
      const [error] = Errors.safeParse(json).data?.errors ?? [];
      if (error)
        throw new Error(`the query for ${name} failed: ${JSON.stringify(error.message?.slice(0, 200))}`);
      const data = valueAt(json, "data");
      const named = items === undefined ? undefined : valueAt(data, items);
      const [found, rival] = listsIn(data).filter(
        (it) => items === undefined || it.list === named || it.holder === named,
      );
      if (!found || rival)
        throw new Error(
          `the answer for ${name} holds ${found ? "several lists" : "no list"}; set "items" to where its rows are`,
        );
      const { holder, field, list } = found;
      const rows = list.map((item) => rowOf(field === "edges" ? valueAt(item, "node") : item));
      if (paging === "none") return { rows };

      const sent = Sent.parse(body);
      const cursor = scalarCell(valueAt(holder, "pageInfo.endCursor"));
      if (valueAt(holder, "pageInfo.hasNextPage") === true && cursor && /\$after\b/.test(query))
        return { rows, next: { url, body: { query, variables: { ...sent.variables, after: cursor } } } };
      const limits = [...query.matchAll(/\b(first|last|limit|take)\s*:\s*(?:(\d+)|\$(\w+))/g)].map(
        ([, , size, variable = ""]): [string, string] => ["limit", size ?? String(sent.variables[variable])],
      );
      const { total, doubt, size } = endOf(factsOf(holder, list), list.length, limits);
      // No convention asks a GraphQL server for what follows a bare list.
      const why = size === "odd" ? `nothing says that it ends after ${list.length} items; ${IF_ALL}` : doubt;
      return {
        rows,
        total,
        doubt: why?.replace(
          'set "paging"',
          'take $after and ask for pageInfo { hasNextPage endCursor }, ask for totalCount, or set "paging"',
        ),
      };
    },
  };
}

/** Reads the answers to some GraphQL queries, each as a table. */
export function graphqlOracle(options: GraphqlOptions, fetch?: Fetch): Oracle {
  const { url, collections, ...server } = parseOptions(
    GraphqlOptions,
    options,
    "The GraphQL oracle's configuration",
  );
  const sources = Object.entries(collections).map(([name, collection]) => sourceOf(name, collection));
  return httpOracle(
    { ...server, baseUrl: url },
    "application/graphql-response+json, application/json",
    sources,
    fetch,
  );
}
