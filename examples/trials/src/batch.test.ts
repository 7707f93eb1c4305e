import { existsSync } from "node:fs";
import { describe, vi } from "vitest";
import { PASSWORD, clinicTest as test } from "../test/fixtures";
import { batchRows, csvOf, timesEntered } from "./batch";
import { otherEncounter } from "./clinic";

/** Saves the rows as a sheet, and runs the batch on them. */
function batchOn(desk, clinic) {
  return (rows, ...more) => {
    desk.write("rows.csv", csvOf(rows));
    const where = [
      "--rows",
      "rows.csv",
      "--out",
      "out",
      "--url",
      clinic.url,
      "--oracle",
      `sqlite:${clinic.dbPath}`,
    ];
    const running = desk.flow(["batch", "bundle", ...where, "--json", ...more]);
    const ended = running.then((exit) => {
      const result = exit.stdout ? JSON.parse(exit.stdout) : {};
      return { ...exit, ...result, statuses: result.rows?.map((row) => row.status) };
    });
    return Object.assign(ended, { child: running.child });
  };
}

describe.concurrent("a batch", () => {
  test("rehearses, goes past a halted row, and takes a sorted and corrected sheet", async ({
    desk,
    stage,
    expect,
  }) => {
    const clinic = await stage();
    const batch = batchOn(desk, clinic);
    const rows = batchRows(3).map((row, at) => ({ visit: `V${at}`, ...row }));
    rows[2].note = "=1+1 <b>x</b>";
    const typo = rows.with(1, { ...rows[1], mrn: "P9999" });
    const flags = ["--key", "Visit", "--timeout", "3", "--yes"];

    const plan = await batch(typo, ...flags, "--dry-run");
    expect([plan.toRun.length, existsSync(desk.path("out")), desk.browsers()]).toEqual([3, false, []]);
    const rehearsed = await batch(typo, ...flags, "--rehearse");
    expect([rehearsed.statuses, clinic.counts().saves], rehearsed.stderr).toEqual([
      ["ready", "halted", "ready"],
      0,
    ]);

    const first = await batch(typo, ...flags);
    expect([first.code, first.statuses], first.stderr).toEqual([1, ["verified", "halted", "verified"]]);
    expect(desk.browsers()).toHaveLength(2);
    expect(desk.read("out/results.csv")).toContain(`"'=1+1 <b>x</b>","verified"`);
    expect(desk.read("out/summary.html")).toContain("1 row halted: not-found at step");
    const signIns = JSON.parse(desk.read(`out/${first.rows[2].folder}/result.json`)).steps.slice(1, 4);
    expect(signIns.map((step) => step.checks)).toEqual(["skipped", "skipped", "skipped"]);

    const second = await batch([rows[2], rows[1], { ...rows[0], fee: "1.00" }], ...flags);
    expect([second.statuses, timesEntered(clinic, rows), clinic.counts().saves]).toEqual([
      ["verified", "verified", "held"],
      [1, 1, 1],
      3,
    ]);
    expect((await batch(rows, "--yes")).stderr).toContain("began with --key visit");
    expect((await desk.flow(["verify", `out/${first.rows[0].folder}`])).code).toBe(0);
    expect(JSON.stringify(desk.files())).not.toContain(PASSWORD);
  }, 180_000);

  // The other faults are in killed-batch.test.ts, on the scripted surface.
  test("whose process is killed halfway, four at once, writes no row twice", async ({
    desk,
    stage,
    expect,
  }) => {
    const clinic = await stage({ fault: "timeout" });
    const batch = batchOn(desk, clinic);
    const rows = batchRows(6);
    const running = batch(rows, "--yes", "--concurrency", "4", "--timeout", "60");
    await vi.waitUntil(() => clinic.counts().saves >= 3, { timeout: 120_000, interval: 5 });
    running.child.kill("SIGKILL");
    await running;
    clinic.configure({ target: otherEncounter.mrn });

    const { statuses, stderr } = await batch(rows.toReversed(), "--yes", "--concurrency", "4");
    const times = timesEntered(clinic, rows.toReversed());
    expect(statuses, stderr).toEqual(times.map((count) => ["needs-review", "verified"][count]));
    expect(times.filter((count) => count === 1).length).toBeGreaterThanOrEqual(3);
  });

  test("stops after a run of like failures, and at once without approval", async ({
    desk,
    stage,
    expect,
  }) => {
    const clinic = await stage({ fault: "duplicate" });
    const batch = batchOn(desk, clinic);
    expect((await batch(batchRows(4))).statuses).toEqual(["halted", "not-run", "not-run", "not-run"]);
    const { code, statuses, stopped } = await batch(batchRows(4), "--yes", "--max-failures", "2");
    expect([code, statuses, stopped]).toEqual([
      4,
      ["halted", "needs-review", "needs-review", "not-run"],
      expect.stringContaining("2 rows in a row"),
    ]);
  }, 120_000);

  test("points out identical rows and bad cells before anything runs", async ({ desk, expect }) => {
    const batch = batchOn(desk, { url: "http://127.0.0.1:1/", dbPath: "none" });
    const [row, other] = batchRows(2);
    expect(await batch([row, other, row], "--yes")).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("Rows 2 and 4 are identical"),
    });
    expect(await batch([row, { ...other, fee: "free" }], "--yes")).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("Cell C3 (fee)"),
    });
    expect([desk.browsers(), existsSync(desk.path("out"))]).toEqual([[], false]);
  });
});
