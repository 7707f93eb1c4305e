import { expect, test } from "vitest";
import { paramChecker, readParams } from "./inputs";

const workflow = { params: { fee: { type: "number", decimal: "," } }, steps: [] };

test.for([
  ["120,50", "120,50"],
  ["1.200,50", "1.200,50"],
  ["85.00", "85,00"],
  [1.234, "1,234"],
  ["-3", "-3"],
  ["1.250", undefined],
  ["12.0,5", undefined],
  ["viel", undefined],
])("where the application takes a decimal comma, %j is typed as %j", ([fee, typed]) => {
  const problems = paramChecker(workflow)({ fee });
  expect(problems.length > 0 ? undefined : readParams(workflow, { params: { fee } }).fee).toBe(typed);
});
