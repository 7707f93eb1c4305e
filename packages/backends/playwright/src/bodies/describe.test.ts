import { expect, test } from "vitest";
import { describe } from "./describe";

const post = (body: unknown, query = "", method = "POST") =>
  describe(
    { method, url: `https://shop.example/api${query}` },
    typeof body === "string" ? body : JSON.stringify(body),
  );
const PERSISTED = { operationName: "List", extensions: { persistedQuery: { sha256Hash: "ab12" } } };
const BOTH = "query List { a } mutation Save { b }";

test.for([
  ["a query", { query: "query List { a }" }, "query List", true],
  ["a nameless query", { query: "{ first: orders { id } }" }, "query first", true],
  ["a fragment, then a query", { query: "fragment F on A { id } query List { ...F }" }, "query List", true],
  [
    "a fragment, then a mutation",
    { query: "fragment F on A { id } mutation Save { a { ...F } }" },
    "mutation Save",
  ],
  ["a comment, then a mutation", { query: "# query List {\nmutation { save }" }, "mutation save"],
  ["the chosen query", { query: BOTH, operationName: "List" }, "query List", true],
  ["the chosen mutation", { query: BOTH, operationName: "Save" }, "mutation Save"],
  ["no choice among two", { query: BOTH }, undefined],
  ["a persisted operation", PERSISTED, undefined],
  ["a batch of queries", [{ query: "{ a }" }, { query: "{ b }" }], "query a query b", true],
  ["a batch with a mutation", [{ query: "{ a }" }, { query: "mutation { b }" }], "query a mutation b"],
  ["a batch with a persisted operation", [{ query: "{ a }" }, PERSISTED], "query a"],
  ["an empty batch", [], undefined],
  ["a query beside other data", { action: "store", query: "{ a }" }, "store query a"],
  ["a broken document", { query: "query List { a" }, undefined],
  ["a document nested too deeply", { query: "{a".repeat(50_000) + "}".repeat(50_000) }, undefined],
  [
    "a subscription's frame",
    { id: "1", type: "subscribe", payload: { query: "subscription { a }" } },
    "subscription a",
    true,
  ],
  ["an RPC call", { jsonrpc: "2.0", method: "orders.save" }, "orders.save"],
  ["a form", "draft&fn[modify]=Save", "modify"],
] as const)("%s names its operation, and reads only if that is proven", ([, body, operation, reads]) => {
  const described = post(body);
  expect([described.operation, described.reads]).toEqual([operation, reads]);
});

test("a query does not read when its address or its method says otherwise", () => {
  expect(post({ query: BOTH, operationName: "List" }, "?operationName=Save").reads).toBeUndefined();
  expect(post({ query: "{ a }" }, "", "PUT").reads).toBeUndefined();
});

test("a shape follows field names and constant words, and neither order, numbers nor tokens", () => {
  const shape = (body: unknown) => post(body).shape;
  const base = shape({ kind: "archive", id: 7, csrf: "abc" });
  expect(shape({ csrf: "xyz", id: 81, kind: "archive" })).toBe(base);
  expect(shape({ kind: "delete", id: 7, csrf: "abc" })).not.toBe(base);
  expect(shape({ kind: "archive", order: 7, csrf: "abc" })).not.toBe(base);
});

test("any text comes back as a value, however the body encodes it", () => {
  let seed = 14;
  const letters = [...'aZ9 &=+%"\\{[\n;é漢😀-'];
  const letter = () => {
    seed = (seed * 48_271) % 2_147_483_647;
    return letters[seed % letters.length];
  };
  for (let round = 0; round < 300; round++) {
    const note = Array.from({ length: 1 + (round % 12) }, letter).join("");
    const bodies = [
      JSON.stringify({ rows: [{ note }] }),
      `42${JSON.stringify(["save", { note }])}`,
      String(new URLSearchParams({ note })),
      String(new URLSearchParams({ data: JSON.stringify({ note }) })),
      `--b\r\nContent-Disposition: form-data; name="note"\r\n\r\n${note}\r\n--b--\r\n`,
    ];
    for (const body of bodies)
      expect(post(body).values, body).toContainEqual(expect.objectContaining({ name: "note", value: note }));
  }
});
