import fc from "fast-check";
import { expect, test } from "vitest";
import { fieldDifference, fieldsOfRequest } from "./request-fields";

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
