import { expect, test } from "vitest";
import { complaintsIn } from "./complaint";

const scope = {
  bindings: { params: {}, keys: {} },
  entries: new Map([["s1", { wanted: { value: "Latex" } }]]),
};
const toast = { messages: [["Blorp ", { any: true }]] };

test.for([
  ["text", "No se pudo guardar", undefined, true],
  ["message", "Kayıt başarısız", undefined, true],
  ["message", "Zib wabble", undefined, false],
  ["message", "Zib wabble", toast, true],
  ["message", "Blorp 18", toast, false],
  ["text", "Zib wabble", toast, false],
  ["text", "Zib wabble", { ...toast, only: true }, true],
  ["text", "Zib Latex", { ...toast, only: true }, false],
])("the %s %j, where the demonstration got %j, may be a refusal: %s", ([role, text, replies, complains]) => {
  const view = { blocks: [{ role, text, place: "p" }] };
  expect(complaintsIn(scope, { checks: [], replies }, view, { blocks: [] })).toEqual(complains ? [text] : []);
});
