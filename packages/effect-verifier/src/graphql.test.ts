import { expect, test } from "vitest";
import { conformance } from "../test/conformance";
import { readAll, serve } from "../test/stores";
import { graphqlOracle } from "./graphql";

const paged = (name) => ({
  query: `query ($after: String) { ${name}(first: 900, after: $after) { edges { node { ...All } } pageInfo { hasNextPage endCursor } } }`,
});

conformance(async () => {
  const store = {};
  const { url, stop } = await serve((_, request) => {
    const { query, variables } = JSON.parse(request.body);
    const [name, from] = [/people|notes/.exec(query)[0], Number(variables.after ?? 0)];
    const edges = store[name].slice(from, from + 900).map((node) => ({ node }));
    return {
      body: {
        data: {
          [name]: {
            edges,
            pageInfo: { hasNextPage: from + 900 < store[name].length, endCursor: `${from + 900}` },
          },
        },
      },
    };
  });
  const oracle = graphqlOracle({
    url: `${url}/graphql`,
    collections: { people: paged("people"), notes: paged("notes") },
  });
  return { oracle, put: (tables) => Object.assign(store, tables), cut: stop };
});

const two = [{ id: 1 }, { id: 2 }];

test.each([
  [{ data: { things: two }, errors: [{ message: "Partly down" }] }, /failed: "Partly down"/],
  [{ data: { things: { nodes: two, pageInfo: { hasNextPage: true } } } }, /may not be whole/],
  [{ data: { things: { nodes: two, totalCount: 3 } } }, /has 3 items/],
  [{ data: { things: two } }, /as a full page would; take \$after/],
  [{ data: { things: null } }, /holds no list/],
])("never takes %j for the whole list", async (body, message) => {
  const { url } = await serve(() => ({ body }));
  const oracle = graphqlOracle({ url, collections: { things: { query: "{ things(first: 2) { id } }" } } });
  await expect(readAll(oracle, "things")).rejects.toThrow(message);
});

test.for([
  ["{ things { id } }", two, undefined, false],
  ["{ things(first: 50) { id } }", two, undefined, false],
  ["{ things { id } }", two, "none", true],
  ["{ things { nodes { id } totalCount } }", { nodes: two, totalCount: 2 }, undefined, true],
])("%s with %j and the paging %s is whole: %s", async ([query, things, paging, isWhole]) => {
  const { url } = await serve(() => ({ body: { data: { things } } }));
  const reading = readAll(graphqlOracle({ url, collections: { things: { query, paging } } }), "things");
  if (isWhole) expect(await reading).toHaveLength(2);
  else await expect(reading).rejects.toThrow(/nothing says that it ends.*totalCount/);
});

test("sends nothing but queries", () => {
  const open = (query) => () =>
    graphqlOracle({ url: "http://127.0.0.1", collections: { things: { query } } });
  expect(open('query { a(b: "}") } # {\nmutation { wipe }')).toThrow(/only reads/);
  expect(open("{ mutation { id } }")).not.toThrow();
});
