import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { runBatch } from "@flow/runner/batch";
import { test } from "vitest";
import { scriptedClinic, workflow } from "../test/scripted/clinic";
import { realClock } from "../test/scripted/real-clock";
import { batchRows } from "./batch";

const numbered = (rows) => rows.map((params, at) => ({ number: at + 2, params }));

/** A file that is being put in place has either name, as it would after a kill. */
function copyAsItIs(from, to) {
  try {
    cpSync(from, to, { recursive: true });
  } catch (error) {
    if (error.code !== "ENOENT") throw error;
    rmSync(to, { recursive: true, force: true });
    copyAsItIs(from, to);
  }
}

test.concurrent.for([
  ["none", 1],
  ["timeout", 4],
  ["late", 4],
  ["drop-after-commit", 4],
  ["drop-before-commit", 4],
])(
  "a batch that is killed halfway under the fault %s, %s at once, writes no row twice",
  async ([fault, concurrency], { expect, onTestFinished }) => {
    const dir = mkdtempSync(join(tmpdir(), "flow-killed-"));
    onTestFinished(() => rmSync(dir, { recursive: true }));
    const [out, left] = [join(dir, "out"), join(dir, "left")];
    const clinic = scriptedClinic({ fault }, realClock);
    const { patients, encounters } = clinic.store;
    const rows = batchRows(6).map((row, at) => ({ ...row, mrn: patients[at % patients.length].mrn }));
    const run = (order, folder, more) =>
      runBatch(
        workflow,
        numbered(order),
        clinic.runOptions(folder, { oracle: clinic.oracles.sql, concurrency, ...more }),
      );

    // A kill leaves the folder as it is at the third save, and nothing more reaches the server.
    const kill = new AbortController();
    clinic.settings.afterSave = () => {
      if (clinic.counts.saves !== 3) return;
      copyAsItIs(out, left);
      clinic.settings.fault = "drop-before-commit";
      kill.abort();
    };
    const down = () => Promise.reject(new Error("The process has gone."));
    const oracle = { ...clinic.oracles.sql };
    kill.signal.addEventListener("abort", () => Object.assign(oracle, { look: down }));
    await run(rows, out, { oracle, signal: kill.signal, timeoutMs: 3000 });

    clinic.settings.fault = "none";
    const batch = await run(rows.toReversed(), left, { timeoutMs: 3000 });
    const times = rows.toReversed().map(({ mrn, note, fee }) => {
      const { id } = patients.find((it) => it.mrn === mrn);
      return encounters.filter((it) => it.patient_id === id && it.note === note && it.fee_cents === fee * 100)
        .length;
    });
    expect(batch.rows.map((row) => row.status)).toEqual(times.map((it) => ["needs-review", "verified"][it]));
    const stored = fault === "drop-before-commit" ? 0 : 1;
    expect(times.filter((count) => count === stored).length).toBeGreaterThanOrEqual(3);
  },
);
