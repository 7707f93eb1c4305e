import { once } from "node:events";
import { judgeEffect, type Scope, takeBaseline } from "@flow/effect-verifier";
import { openOracle } from "@flow/effect-verifier/open";
import type { Contract } from "@flow/ir";
import { median } from "./report";

// Audits one store in a process of its own, as a run does. Its parent makes the writes.

const SCOPED_RUNS = 11;

const contract: Contract = {
  rows: { patient: { table: "patients", where: [{ columns: ["mrn"], shownAs: [{ key: "mrn" }] }] } },
  changes: [
    {
      kind: "create",
      table: "visits",
      fields: { patient_id: { row: "patient", column: "id" }, note: [{ param: "note" }] },
    },
  ],
};
const bindings = { params: { note: "Short of breath" }, keys: { mrn: "P1042" } };

export interface Measured {
  baselineMs: number;
  verdictMs: number;
  megabytes: number;
  scopedMs: number;
}

async function exec(sql: string): Promise<void> {
  process.send?.(sql);
  await once(process, "message");
}

const oracle = await openOracle(process.argv[2] ?? "");

async function audit(scope?: Scope) {
  const started = performance.now();
  const baseline = await takeBaseline(oracle, contract, { bindings, scope });
  const baselineMs = performance.now() - started;
  await exec(
    "INSERT INTO visits (id, patient_id, note) SELECT max(id) + 1, 1042, 'Short of breath' FROM visits",
  );
  const written = performance.now();
  const { verdict, reason } = await judgeEffect(baseline);
  if (verdict !== "confirmed") throw new Error(`A good write was not confirmed: ${reason}`);
  return { baseline, baselineMs, verdictMs: performance.now() - written };
}

let peak = 0;
const sampler = setInterval(() => {
  peak = Math.max(peak, process.memoryUsage.rss());
}, 5);
const { baseline, ...whole } = await audit();
clearInterval(sampler);
const megabytes = Math.max(peak, process.memoryUsage.rss()) / 1e6;
if (process.argv.includes("--check")) {
  await exec("UPDATE visits SET fee_cents = fee_cents + 1 WHERE id = 54321");
  const { reason } = await judgeEffect(baseline);
  if (!reason.includes("updated visits (id 54321)")) throw new Error("One changed cent went unseen.");
}
const scoped: number[] = [];
for (let run = 0; run < SCOPED_RUNS; run++) {
  const { baselineMs, verdictMs } = await audit({ subject: true });
  scoped.push(baselineMs + verdictMs);
}
await oracle.close();
process.send?.({ ...whole, megabytes, scopedMs: median(scoped) } satisfies Measured, () =>
  process.disconnect(),
);
