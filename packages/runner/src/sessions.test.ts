import { expect, test } from "vitest";
import { poolSessions } from "./sessions";

test("a session serves run after run, until it is old or its surface fails", async () => {
  const counts = { opened: 0, closed: 0 };
  const pool = poolSessions();
  const open = pool.over(async () => ({
    surface: ++counts.opened,
    reset: async () => {},
    close: async () => void counts.closed++,
  }));
  const run = async (result = { status: "verified" }) => {
    const { surface, signedIn = false, close } = await open({});
    await close(result);
    return [surface, signedIn];
  };
  expect(await run()).toEqual([1, false]);
  for (let more = 49; more > 0; more--) expect(await run()).toEqual([1, true]);
  expect(await run({ status: "halted", stop: { reason: "surface-failed" } })).toEqual([2, false]);
  expect(await run()).toEqual([3, false]);
  await pool.close();
  expect(counts).toEqual({ opened: 3, closed: 3 });
});
