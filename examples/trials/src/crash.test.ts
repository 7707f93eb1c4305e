import { existsSync, readFileSync, statSync, symlinkSync, truncateSync } from "node:fs";
import { startClinic } from "@flow/example-clinic";
import { RunResult } from "@flow/ir";
import { writeBundle } from "@flow/ir/files";
import { test as base, describe, vi } from "vitest";
import { openDesk, said } from "../test/desk";
import { paramFlags } from "./cli";
import { compileTwoWrites, recordTwoWrites, timesWritten, twoWrites } from "./crash";
import { openLab } from "./lab";

const lab = await openLab();
const recording = await recordTwoWrites(lab).finally(lab.close);

/** A clinic, a folder with the bundle, and the commands that work on them. */
// biome-ignore lint/correctness/noEmptyPattern: Vitest reads a fixture's needs from this pattern.
const test = base.extend("begin", ({}, { onCleanup }) => {
  const closing = [];
  onCleanup(() => Promise.all(closing.map((it) => it.close())));
  return async ({ fault = "none", oracle = true } = {}) => {
    const [desk, clinic] = [openDesk(), await startClinic({ fault })];
    closing.push(desk, clinic);
    await writeBundle(desk.path("bundle"), compileTwoWrites(recording));
    const flags = ["--yes", "--json", ...(oracle ? ["--oracle", `sqlite:${clinic.dbPath}`] : [])];
    const replay = (...more) =>
      desk.flow([
        "replay",
        "bundle",
        "--url",
        clinic.url,
        "--out",
        "run",
        ...paramFlags(twoWrites),
        ...flags,
        ...more,
      ]);
    const parsed = ({ stdout, stderr }) =>
      stdout ? RunResult.parse(JSON.parse(stdout)) : { message: stderr };
    return {
      desk,
      clinic,
      replay,
      parsed,
      resume: async (...more) => parsed(await desk.flow(["resume", "run", ...flags, ...more])),
      /** Runs until `moment` resolves, then ends the process with no warning and mends the clinic. */
      async killAt(moment) {
        const running = replay("--timeout", "60");
        await moment(running);
        running.child.kill("SIGKILL");
        await running;
        clinic.configure({});
      },
      saves: (count) => () =>
        vi.waitUntil(() => clinic.counts().saves >= count, { timeout: 50_000, interval: 5 }),
    };
  };
});

describe.concurrent("a run that is killed", () => {
  test("before its first write starts over, and keeps its state to its owner until it is settled", async ({
    begin,
    expect,
  }) => {
    const { desk, clinic, killAt, resume } = await begin();
    await killAt((running) => said(running, /^5\//m));
    expect(statSync(desk.path("run/state.json")).mode & 0o777).toBe(0o600);
    expect(readFileSync(desk.path("run/state.json"), "utf8")).not.toContain("demo-pass-123");
    expect([(await resume()).status, timesWritten(clinic)]).toEqual(["verified", [1, 1]]);
    expect(existsSync(desk.path("run/state.json"))).toBe(false);
    expect((await desk.flow(["verify", "run"])).code).toBe(0);
    expect([(await resume()).status, clinic.counts().saves]).toEqual(["verified", 2]);
  });

  test("between send and answer finds its write, even with a torn journal", async ({ begin, expect }) => {
    const { desk, clinic, killAt, resume, saves } = await begin({ fault: "timeout" });
    await killAt(saves(1));
    expect(readFileSync(desk.path("run/state.json"), "utf8")).not.toContain("Jane");
    truncateSync(desk.path("run/journal.jsonl"), 20);
    const result = await resume();
    expect([result.status, timesWritten(clinic)], result.message).toEqual(["verified", [1, 1]]);
    expect(
      readFileSync(desk.path("run/journal.jsonl"), "utf8")
        .trim()
        .split("\n")
        .slice(1)
        .map((line) => JSON.parse(line).type),
    ).toEqual(["settled", "intended", "settled"]);
  });

  test("between its two writes makes only the second, and not with a changed bundle", async ({
    begin,
    expect,
  }) => {
    const { desk, clinic, killAt, resume } = await begin();
    await killAt((running) => said(running, /^12\//m));
    const bundle = readFileSync(desk.path("bundle/workflow.json"), "utf8");
    desk.write("bundle/workflow.json", bundle.replace("15.00", "16.00"));
    expect((await resume()).message).toContain("The bundle has changed");
    desk.write("bundle/workflow.json", bundle);
    const result = await resume();
    expect([result.status, timesWritten(clinic)], result.message).toEqual(["verified", [1, 1]]);
  });

  test("with no oracle goes on after a write that a person found", async ({ begin, expect }) => {
    const { desk, clinic, killAt, resume, saves } = await begin({ fault: "timeout", oracle: false });
    await killAt(saves(1));
    expect((await resume()).status).toBe("needs-review");
    await desk.flow(["resolve", "run", "--landed", "--note", "It is in the chart."]);
    const result = await resume();
    expect(result, result.message).toMatchObject({
      status: "completed",
      writes: [{ by: "person" }, { state: "unverified" }],
    });
    expect(timesWritten(clinic)).toEqual([1, 1]);
  });
});

describe.concurrent("a run folder", () => {
  test("is never run by two processes", async ({ begin, expect }) => {
    const { replay, resume, saves } = await begin({ fault: "timeout" });
    const running = replay("--timeout", "60");
    await saves(1)();
    expect((await resume()).message).toContain(`in use by process ${running.child.pid}`);
    running.child.kill("SIGKILL");
    await running;
  });

  test.skipIf(!existsSync("/dev/full"))("whose disk is full sends no write", async ({ begin, expect }) => {
    const { desk, clinic, replay, parsed } = await begin();
    const running = replay();
    await said(running, /^1\//m);
    symlinkSync("/dev/full", desk.path("run/state.json.partial"));
    expect([parsed(await running).stop.reason, clinic.counts().saves]).toEqual(["journal-failed", 0]);
  });

  test("with an idempotency key gives the first result again, for the same call alone", async ({
    begin,
    expect,
  }) => {
    const { desk, clinic, replay, parsed } = await begin();
    const first = parsed(await replay("--idempotency-key", "order 17"));
    expect([first.status, parsed(await replay("--idempotency-key", "order 17"))]).toEqual([
      "verified",
      first,
    ]);
    const params = paramFlags({ ...twoWrites, fee: "1.00" });
    const other = await desk.flow([
      "replay",
      "bundle",
      "--url",
      clinic.url,
      "--out",
      "run",
      ...params,
      "--idempotency-key",
      "order 17",
    ]);
    expect([other.code, other.stderr, clinic.counts().saves]).toEqual([
      2,
      expect.stringContaining("other parameters"),
      2,
    ]);
  });
});
