import fc from "fast-check";
import { expect, test } from "vitest";
import { histories } from "../test/histories/generate";
import { play } from "../test/histories/play";
import { expectPromisesKept } from "../test/histories/promises";

test("no promise about a write is broken in the first 5,000 histories", () => expectPromisesKept(0));

test("a history in which nothing goes wrong finishes at the first attempt", () => {
  const property = fc.asyncProperty(histories, async (history) => {
    const smooth = { ...history, checkpointFails: false, clicks: [], attempts: [{ approves: true }] };
    const { results, app } = await play(smooth, { send() {}, result() {} });
    expect(results[0].status, results[0].message).toBe(history.oracle ? "verified" : "completed");
    expect(app.sends.map((it) => it.name)).toEqual(history.writes);
  });
  return fc.assert(property, { seed: 1, numRuns: 200 });
});
