import { expect, test } from "vitest";
import { conformance } from "../test/conformance";
import { demonstrate, param } from "../test/demonstrate";
import { readAll, serve } from "../test/stores";
import { fhirOracle, restOracle } from "./rest";

conformance(async () => {
  const store = {};
  const { url, stop } = await serve((address, request) => {
    if (request.method !== "GET" || request.headers.authorization !== "Bearer t0ken")
      return { status: 401, body: {} };
    const [rows, from] = [
      store[address.pathname.slice("/api/".length)],
      Number(address.searchParams.get("from")),
    ];
    const body = {
      data: rows.slice(from, from + 900),
      next: from + 900 < rows.length ? `?from=${from + 900}` : null,
    };
    return { body: JSON.stringify(body).replace(/"id":"(\d+)"/g, '"id":$1') };
  });
  const oracle = restOracle({
    baseUrl: `${url}/api`,
    auth: { bearer: "t0ken" },
    collections: { people: {}, notes: {} },
  });
  return { oracle, put: (tables) => Object.assign(store, tables), cut: stop };
});

const items = [1, 2, 3, 4, 5].map((id) => ({ id }));
const from = (start) => items.slice(start, start + 2);
const at = (url, name) => Number(url.searchParams.get(name) ?? 0);

test.each([
  [
    "a Link header",
    undefined,
    (url) => ({
      body: from(at(url, "n")),
      headers: at(url, "n") < 4 ? { link: `</x>; rel="prev", <?n=${at(url, "n") + 2}>; rel="next"` } : {},
    }),
  ],
  [
    "a nested URL",
    { next: "links.more" },
    (url) => ({
      body: { rows: from(at(url, "n")), links: { more: at(url, "n") < 4 ? `?n=${at(url, "n") + 2}` : null } },
    }),
  ],
  [
    "a cursor",
    { cursor: "end", param: "after" },
    (url) => ({
      body: { rows: from(at(url, "after")), end: at(url, "after") < 4 ? at(url, "after") + 2 : null },
    }),
  ],
  ["page numbers", { page: "p" }, (url) => ({ body: from(Math.max(0, at(url, "p") - 1) * 2) })],
  ["offsets", { offset: "skip" }, (url) => ({ body: from(at(url, "skip")) })],
])("pages by %s", async (_, paging, answer) => {
  const { url } = await serve(answer);
  const rows = await readAll(restOracle({ baseUrl: url, collections: { things: { paging } } }), "things");
  expect(rows.map(({ id }) => id)).toEqual(["1", "2", "3", "4", "5"]);
});

test("flattens, renames, ignores and filters", async () => {
  const { url, requests } = await serve(() => ({
    body: [{ id: 1, owner: { id: "a&b" }, done: true, links: { self: "/1" } }],
  }));
  const things = { rename: { "owner.id": "owner_id" }, ignore: ["links"], filters: { owner_id: "owner" } };
  const oracle = restOracle({ baseUrl: url, auth: { user: "me", password: "pw" }, collections: { things } });
  expect(await readAll(oracle, "things", { column: "owner_id", values: ["a&b"] })).toEqual([
    { id: "1", owner_id: "a&b", done: "1" },
  ]);
  expect(requests).toMatchObject([
    { url: "/things?owner=a%26b", headers: { authorization: "Basic bWU6cHc=" } },
  ]);
});

test.each([
  [{ status: 401, body: "bad token t0ken" }, /answered 401$/],
  [{ body: "<html>Sign in</html>" }, /did not answer with JSON/],
  [{ body: { error: "busy" } }, /holds no list/],
  [{ body: [{ uuid: 1 }] }, /has no id; set "key"/],
  [{ body: { data: items, next: "/things" } }, /pages of things repeat/],
])("never reads %j as an empty collection", async (answer, message) => {
  const { url } = await serve(() => answer);
  await expect(
    readAll(restOracle({ baseUrl: url, auth: { bearer: "t0ken" }, collections: { things: {} } }), "things"),
  ).rejects.toThrow(message);
});

test("takes its credentials to no other origin", async () => {
  const other = await serve(() => ({ body: [] }));
  for (const answer of [
    { body: { data: items, next: other.url } },
    { status: 302, headers: { location: other.url }, body: "" },
  ]) {
    const { url } = await serve(() => answer);
    await expect(
      readAll(restOracle({ baseUrl: url, auth: { bearer: "t0ken" }, collections: { things: {} } }), "things"),
    ).rejects.toThrow(/another origin|302/);
  }
  expect(other.requests).toEqual([]);
});

test("follows a FHIR subject through its reference", async () => {
  const patient = (id, value) => ({ resourceType: "Patient", id, identifier: [{ value }] });
  const resources = [patient("7", "P1001"), patient("8", "P1002")];
  const { url } = await serve((address) => {
    const [all, index] = [
      resources.filter(({ resourceType }) => address.pathname === `/${resourceType}`),
      at(address, "n"),
    ];
    const link =
      index + 1 < all.length ? [{ relation: "next", url: `${address.pathname}?n=${index + 1}` }] : [];
    return {
      body: {
        resourceType: "Bundle",
        link,
        entry: all.slice(index, index + 1).map((resource) => ({ resource })),
      },
    };
  });
  const observe = (id, value) => () =>
    resources.push({
      resourceType: "Observation",
      id: `o${resources.length}`,
      status: "final",
      subject: { reference: `Patient/${id}` },
      valueQuantity: { value },
    });
  const { run } = await demonstrate(
    fhirOracle({ baseUrl: url, resources: ["Observation"], lookupOnly: ["Patient"] }),
    [
      { id: "open", picks: { mrn: ["MRN P1001", "identifier"] } },
      { id: "save", posts: true, entered: [param("Weight", "70.50", "weight")], act: observe(7, 70.5) },
    ],
  );
  const bindings = { params: { weight: "81" }, keys: { mrn: "MRN P1002" } };
  expect((await run(observe(8, 81), bindings)).verdict).toBe("confirmed");
  expect((await run(observe(7, 81), bindings)).verdict).toBe("refuted");
});

const things = (url, more?) =>
  readAll(restOracle({ baseUrl: url, collections: { things: {} }, ...more }), "things");
const onward = (url) => (at(url, "n") < 4 ? `?n=${at(url, "n") + 2}` : undefined);

test.each([
  ["@odata.nextLink", (url) => ({ body: { value: from(at(url, "n")), "@odata.nextLink": onward(url) } })],
  ["links.next", (url) => ({ body: { data: from(at(url, "n")), links: { next: onward(url) } } })],
  [
    "_links.next.href",
    (url) => ({ body: { data: from(at(url, "n")), _links: { next: { href: onward(url) } } } }),
  ],
  [
    "a list of links",
    (url) => ({ body: { items: from(at(url, "n")), links: [{ rel: "next", href: onward(url) }] } }),
  ],
  [
    "two relations",
    (url) => ({
      body: from(at(url, "n")),
      headers: onward(url) && { link: `<${onward(url)}>; rel="last next"` },
    }),
  ],
  [
    "has_more",
    (url) => ({ body: { data: from(at(url, "starting_after")), has_more: at(url, "starting_after") < 4 } }),
  ],
  [
    "a token",
    (url) => ({
      body: {
        items: from(at(url, "pageToken")),
        nextPageToken: at(url, "pageToken") < 4 ? at(url, "pageToken") + 2 : null,
      },
    }),
  ],
  [
    "a count of pages",
    (url) => ({ body: { items: from(Math.max(0, at(url, "page") - 1) * 2), total_pages: 3 } }),
  ],
])("follows %s unasked", async (_, answer) => {
  expect(await things((await serve(answer)).url)).toHaveLength(5);
});

const counted = (length, first = 0) => Array.from({ length }, (_, id) => ({ id: first + id }));

test.each([
  ["a larger total", () => ({ body: { data: items, meta: { total: 6 } } })],
  ["a larger total in a header", () => ({ body: items, headers: { "x-total-count": "6" } })],
  ["a flag", () => ({ body: { data: items, count: 5, hasMore: true } })],
  ["an unknown cursor", () => ({ body: { data: items, continuation: "abc" } })],
  ["a full page before another", (url) => ({ body: counted(20, at(url, "offset")) })],
  ["an odd page before another", (url) => ({ body: counted(12, at(url, "offset")) })],
  ["a next page onto which a row has moved", (url) => ({ body: counted(12, at(url, "offset") && 11) })],
  ["a cap of its own", (url) => ({ body: counted(40, 40 * at(url, "page")) })],
  ["a count that is the page's own", (url) => ({ body: { count: 50, data: counted(50, at(url, "skip")) } })],
  ["a next link that is no address", () => ({ body: { data: items, nextLink: "c2Vjb25k" } })],
  ["a usual cap", () => ({ body: counted(1000) })],
])("does not take a list for whole with %s", async (_, answer) => {
  await expect(things((await serve(answer)).url)).rejects.toThrow(/may not be whole/);
});

test("takes a list of a page's length for whole on evidence, or on the author's word", async () => {
  expect(await things((await serve(() => ({ body: counted(20) }))).url)).toHaveLength(20);
  expect(await things((await serve(() => ({ body: { data: counted(100), total: 100 } }))).url)).toHaveLength(
    100,
  );
  const { url } = await serve(() => ({ body: counted(100) }));
  expect(await things(url, { collections: { things: { paging: "none" } } })).toHaveLength(100);
});

test("a list without pages is whole while others add to it, and on a server that refuses to be asked for more", async () => {
  let length = 20;
  expect(await things((await serve(() => ({ body: counted(length++) }))).url)).toHaveLength(20);
  const strict = await serve(({ search }) => (search ? { status: 400, body: "" } : { body: items }));
  expect(await things(strict.url)).toHaveLength(5);
});

test("a misspelt path of the next page does not end the list", async () => {
  const { url } = await serve(() => ({ body: { data: items, next_url: "?n=5" } }));
  const collections = { things: { paging: { next: "nextUrl" } } };
  await expect(things(url, { collections })).rejects.toThrow(/has no nextUrl/);
});

test.each([204, 404])("a %i ends a list whose pages are counted", async (status) => {
  const { url } = await serve((address) => (at(address, "p") > 1 ? { status, body: "" } : { body: items }));
  expect(await things(url, { collections: { things: { paging: { page: "p" } } } })).toHaveLength(5);
});

test("waits when it is asked to, but not for ever", async () => {
  const busy = (after) => ({ status: 429, headers: { "retry-after": after }, body: "" });
  const { url, requests } = await serve(() => (requests.length < 3 ? busy("0") : { body: items }));
  expect(await things(url)).toHaveLength(5);
  await expect(things((await serve(() => busy("3600"))).url)).rejects.toThrow(/answered 429/);
});

test("gets a token with a client's credentials, and another when that is refused", async () => {
  let [issued, valid] = [0, 1];
  const { url } = await serve((address, { headers, body }) => {
    if (address.pathname !== "/token")
      return headers.authorization === `Bearer t${valid}` ? { body: items } : { status: 401, body: "" };
    const isKnown =
      headers.authorization === `Basic ${btoa("flow:s3cret")}` && body === "grant_type=client_credentials";
    return isKnown ? { body: { access_token: `t${++issued}`, expires_in: 3600 } } : { status: 401, body: "" };
  });
  const auth = { oauth: { tokenUrl: `${url}/token`, clientId: "flow", clientSecret: "s3cret" } };
  const oracle = restOracle({ baseUrl: url, auth, collections: { things: {} } });
  for (valid of [1, 1, 2]) expect(await readAll(oracle, "things")).toHaveLength(5);
  expect(issued).toBe(2);
});

test("reads two FHIR searches of one type as one table, and no bundle that was cut short", async () => {
  const entry = (...ids) => ids.map((id) => ({ resource: { resourceType: "Observation", id } }));
  const costly = {
    resource: { resourceType: "OperationOutcome", issue: [{ severity: "warning", code: "too-costly" }] },
  };
  const bundles = {
    a: { entry: entry("1", "2"), total: 2 },
    b: { entry: entry("2", "3") },
    c: { entry: entry("1"), total: 2 },
    d: { entry: [costly] },
  };
  const { url } = await serve((address) => ({
    body: { resourceType: "Bundle", ...bundles[address.searchParams.get("code")] },
  }));
  const read = (...codes) =>
    readAll(
      fhirOracle({ baseUrl: url, resources: codes.map((it) => `Observation?code=${it}`) }),
      "Observation",
    );
  expect(await read("a", "b")).toHaveLength(3);
  for (const code of ["c", "d"]) await expect(read(code)).rejects.toThrow(/may not be whole/);
});
