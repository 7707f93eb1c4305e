import fc from "fast-check";
import { expect, test } from "vitest";
import { changedCode, fieldDifference, fieldsOfRequest, strayId } from "./request-fields";

const post = (values, path = "/patients/41/pay") => ({
  url: `https://app.test${path}`,
  values: Object.entries(values).map(([name, value]) => ({ name, value })),
});
const sources = (amount, id, street) => ({
  entered: [{ step: "s2", texts: [amount] }],
  subject: [id],
  form: [street],
});
const sent = {
  csrf: "a81f0c2e",
  side: "1",
  cents: "12050",
  street: "Elm Road",
  account: "CHK",
  at: "1790000000",
};
const recorded = fieldsOfRequest(post(sent), sources("120.50", "41", "Elm Road"));
const other = { ...sent, csrf: "77b0d913", cents: "8500", street: "Oak Lane", at: "1790009999" };

test.for([
  ["nothing but what may vary", {}, undefined],
  ["a new empty field", { memo: "" }, undefined],
  ["another constant", { side: "2" }, /another value in "side"/],
  ["a constant that became the subject's id", { account: "43" }, /"account"/],
  ["a constant that became a token", { account: "0123456789abcdef0123456789abcdef" }, /"account"/],
  ["a value that was not entered", { cents: "9900" }, /"cents"/],
  ["the entry in another unit", { cents: "85" }, /"cents"/],
  ["ten times the entry", { cents: "85000" }, /"cents"/],
  ["the entry under another key", { cents: undefined, weight: "85" }, /has "weight"/],
  ["a field less", { side: undefined }, /lacks "side"/],
])("a request with %s", ([, change, difference]) => {
  const values = Object.fromEntries(
    Object.entries({ ...other, ...change }).filter(([, it]) => it !== undefined),
  );
  const found = fieldDifference(
    recorded,
    post(values, "/patients/43/pay"),
    sources("85.00", "43", "Oak Lane"),
  );
  expect(found).toEqual(difference && expect.stringMatching(difference));
});

test.for([
  ["85", "85.00", true],
  ["1.234,50", "1234.5", true],
  ["14.03.2026", "2026-03-14", true],
  ["(415) 555-0132", "4155550132", true],
  ["85", "850", false],
  ["85", "8.5", false],
  ["85", "8500", false],
  ["85", "-85", false],
])("an entry of %s that is sent as %s is the same value: %s", ([entry, value, same]) => {
  const fields = fieldsOfRequest(post({ amount: "120" }), sources("120", "41", ""));
  expect(fieldDifference(fields, post({ amount: value }), sources(entry, "41", "")) === undefined).toBe(same);
});

test("a request that named the picked record must name the run's own", () => {
  const ids = (id) => new Map([["s1", [id]]]);
  const fields = fieldsOfRequest(post({ member: "4711", version: "3" }, "/pay"), {
    ...sources("", "4711", ""),
    ids: ids("4711"),
  });
  const stray = (member) => strayId(fields, post({ member, version: "8" }, "/pay"), ids("4712"));
  expect([stray("4712"), stray("4711")]).toEqual([undefined, '"member"']);
});

test("a flag that equals the record's id by chance does not vary with it", () => {
  const fields = fieldsOfRequest(post({ id: "1", choice: "1" }, "/pay"), sources("", "1", ""));
  const sent = (choice) => fieldDifference(fields, post({ id: "2", choice }, "/pay"), sources("", "2", ""));
  expect([sent("1"), sent("2")]).toEqual([undefined, 'it has another value in "choice"']);
});

test("an id in the address may vary only as the subject's does", () => {
  const found = fieldDifference(
    recorded,
    post(other, "/patients/44/pay"),
    sources("85.00", "43", "Oak Lane"),
  );
  expect(found).toContain("its address");
});

test("any request agrees with itself, and keeps none of its values", () => {
  const value = fc.stringMatching(/^[g-z ]{8,20}$/);
  const property = fc.property(
    fc.dictionary(fc.stringMatching(/^[a-f]{1,6}$/), value),
    value,
    (values, typed) => {
      const fields = fieldsOfRequest(post(values), sources(typed, "41", ""));
      expect(fieldDifference(fields, post(values), sources(typed, "41", ""))).toBeUndefined();
      expect(Object.values(values).filter((it) => JSON.stringify(fields).includes(it))).toEqual([]);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test.for([
  ["state", "approved", "rejected", true],
  ["paid", "0", "1", true],
  ["account", "4711", "4712", true],
  ["lock_version", "0", "1", false],
  ["rowVersion", "7", "8", false],
  ["owner_id", "1", "2", false],
  ["stand", "48213", "48214", false],
  ["x", "qkzvtrwa", "hpoeiwma", false],
  ["x", "aGhTkLmQ", "pRwXnBvC", false],
  ["x", "ahoewima", "k3j9x0aa", false],
  ["_token", "alpha", "omega", false],
  ["lang", "en", "de", false],
  ["post[author]", "mreyes", "bchen", false],
  ["createdBy", "mreyes", "bchen", false],
  ["assignee", "mreyes", "bchen", true],
  ["weekday", "Thu", "Fri", false],
  ["pay_to", "DE44500105175407324931", "DE89370400440532013000", true],
  ["ref", "DE44500105175407324932", "DE89370400440532013001", false],
])("%s going from %s to %s is a changed code: %s", ([name, was, is, changed]) => {
  const fields = fieldsOfRequest(post({ [name]: was }, "/pay"), sources("", "41", ""));
  expect(changedCode(fields, post({ [name]: is }, "/pay"), [])).toBe(changed ? name : undefined);
});
