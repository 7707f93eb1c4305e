import { expect, test } from "vitest";
import {
  bannerChecker,
  checkMutants,
  contractChecker,
  contractMutants,
  describeMutants,
  listMutants,
  runMutant,
} from "./mutants";

const wrongOf = ({ results }, checker) =>
  results
    .filter(({ answers }) => answers.some((answer) => answer.checker === checker && !answer.right))
    .map(({ name }) => name);

test("contracts are right about all twelve, while the weak checkers miss dup and extra", async () => {
  const report = await checkMutants();
  const onBoth = (...operators) =>
    ["encounter", "registration"].flatMap((store) => operators.map((operator) => `${store}/${operator}`));
  expect(report.passed).toBe(true);
  expect(report.results).toHaveLength(12);
  expect(wrongOf(report, "banner")).toEqual(onBoth("dup", "extra", "omit", "claim"));
  expect(wrongOf(report, "field-inclusion")).toEqual(onBoth("dup", "extra"));
  expect(describeMutants(report)[2]).toMatch(/^encounter\/dup +sent twice +caught +MISSED +MISSED$/);
});

test("a checker that refuses everything fails on control", async () => {
  const report = await checkMutants({ checkers: { never: async () => async () => false } });
  expect(report.passed).toBe(false);
  expect(wrongOf(report, "never")).toEqual(["encounter/control", "registration/control"]);
});

test("runs one by name, and lists the names for an unknown one", async () => {
  expect((await runMutant("encounter/omit")).results).toHaveLength(1);
  await expect(runMutant("nope")).rejects.toThrow(/encounter\/control/);
});

test("derives mutants from a contract, and exposes one that was edited too loose", async () => {
  const { contract } = listMutants()[0].task;
  expect((await checkMutants({ mutants: contractMutants({ save: contract }) })).passed).toBe(true);
  contract.changes[0].fields.note = { is: "anything" };
  expect(wrongOf(await checkMutants({ mutants: contractMutants({ save: contract }) }), "contract")).toEqual([
    "save/omit:note",
  ]);
});

test("every checker under test must be right", async () => {
  expect(
    (await checkMutants({ checkers: { contract: contractChecker, banner: bannerChecker } })).passed,
  ).toBe(false);
});
