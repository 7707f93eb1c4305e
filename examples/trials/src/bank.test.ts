import { afterAll, describe, test } from "vitest";
import { replayUnder } from "./arena";
import { bankArena } from "./bank";
import { openLab } from "./lab";

const lab = await openLab();
afterAll(lab.close);
const arena = await bankArena(lab);

test("with two doubts settled, only the form is a write of all that the bank POSTs", ({ expect }) => {
  const writes = arena.workflow.steps.filter((step) => step.risk === "write");
  expect(writes.map((step) => step.target.evidence.name)).toEqual(["Submit"]);
});

describe.concurrent("drift on the bank", () => {
  test.for(arena.conditions)("$name: $expect", async (condition, { expect }) => {
    const halts = condition.expect === "halt";
    const { grade, result } = await replayUnder(
      lab,
      arena,
      [condition.name],
      halts ? { timeoutMs: 2500 } : {},
    );
    expect(grade, result.message).toBe(halts ? "right halt" : "correct");
    if (halts) expect(result.status, result.message).toBe("halted");
    if (condition.name.startsWith("required-field")) expect(result.message).toContain("Source of Funds");
  });
});
