import { judgeEffect, type Scope, takeBaseline } from "@flow/effect-verifier";
import { openOracle } from "@flow/effect-verifier/open";
import type { Contract, Oracle } from "@flow/ir";
import { countFlag, median, printTable } from "./report";
import { ENGINES, type Exec } from "./stores";

const MILLION = 1_000_000;
const VISITS_PER_PATIENT = 20;
const SCOPED_RUNS = 11;
const WHOLE_RUNS = 3;
const LIMIT_MS = 2_500;
const MEMORY_LIMIT_MB = 200;
/** What a row may cost in the largest store, against its cost among a million. */
const LINEAR_WITHIN = 1.25;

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

function seedOf(engine: "SQLite" | "PostgreSQL", rows: number): string {
  const patients = rows / VISITS_PER_PATIENT;
  const [upTo, text, time, end] =
    engine === "SQLite"
      ? [
          (count: number) =>
            `(WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ${count}) SELECT i FROM n)`,
          "hex(randomblob(16))",
          "datetime(1700000000 + i * 37, 'unixepoch')",
          "PRAGMA wal_checkpoint(TRUNCATE)",
        ]
      : [
          (count: number) => `generate_series(1, ${count}) AS n(i)`,
          "md5(i::text)",
          "to_timestamp(1700000000 + i * 37)",
          "ANALYZE",
        ];
  return `CREATE TABLE patients (id INTEGER PRIMARY KEY, mrn TEXT UNIQUE, name TEXT);
    CREATE TABLE visits (id INTEGER PRIMARY KEY, patient_id INTEGER, fee_cents INTEGER, note TEXT, created_at TIMESTAMP);
    INSERT INTO patients SELECT i, 'P' || i, 'Patient ' || i FROM ${upTo(patients)};
    INSERT INTO visits SELECT i, 1 + i % ${patients}, i % 50000, 'Seen about ' || ${text}, ${time} FROM ${upTo(rows)};
    CREATE INDEX visits_patient ON visits (patient_id); ${end}`;
}

let lastId = 1_000_000_000;

async function audit(oracle: Oracle, exec: Exec, scope?: Scope) {
  const started = performance.now();
  const baseline = await takeBaseline(oracle, contract, { bindings, scope });
  const baselineMs = performance.now() - started;
  await exec(`INSERT INTO visits (id, patient_id, note) VALUES (${++lastId}, 1042, 'Short of breath')`);
  const written = performance.now();
  const { verdict, reason } = await judgeEffect(baseline);
  if (verdict !== "confirmed") throw new Error(`A good write was not confirmed: ${reason}`);
  return { baseline, baselineMs, verdictMs: performance.now() - written };
}

async function measure(engine: "SQLite" | "PostgreSQL", rows: number) {
  const store = await ENGINES[engine]();
  try {
    const exec = await store.connect();
    await exec(seedOf(engine, rows));
    let peak = 0;
    const sampler = setInterval(() => {
      peak = Math.max(peak, process.memoryUsage.rss());
    }, 5).unref();
    // Each audit has an oracle of its own, as each run has.
    const whole: { baselineMs: number; verdictMs: number }[] = [];
    for (let run = 0; run < WHOLE_RUNS; run++) {
      const oracle = await openOracle(store.spec);
      const { baselineMs, verdictMs } = await audit(oracle, exec).finally(oracle.close);
      whole.push({ baselineMs, verdictMs });
    }
    clearInterval(sampler);

    const oracle = await openOracle(store.spec);
    const scoped: number[] = [];
    for (let run = 0; run < SCOPED_RUNS; run++) {
      const { baselineMs, verdictMs } = await audit(oracle, exec, { subject: true });
      scoped.push(baselineMs + verdictMs);
    }
    const baseline = await takeBaseline(oracle, contract, { bindings });
    await exec(`UPDATE visits SET fee_cents = fee_cents + 1 WHERE id = ${rows / 2}`);
    const { reason } = await judgeEffect(baseline).finally(oracle.close);
    if (!reason.includes(`updated visits (id ${rows / 2})`)) throw new Error("One changed cent went unseen.");
    return {
      engine,
      rows,
      scopedMs: median(scoped),
      baselineMs: median(whole.map((it) => it.baselineMs)),
      verdictMs: median(whole.map((it) => it.verdictMs)),
      megabytes: peak / 1e6,
    };
  } finally {
    await store.close();
  }
}

/** How an audit grows with the store. `--rows` is the size of the largest, on PostgreSQL. */
export default async function oracleScale(): Promise<void> {
  const largest = countFlag("rows", 10 * MILLION);
  const results: Awaited<ReturnType<typeof measure>>[] = [];
  for (const rows of [MILLION / 10, MILLION].filter((it) => it <= largest))
    for (const engine of ["SQLite", "PostgreSQL"] as const) results.push(await measure(engine, rows));
  if (largest > MILLION) results.push(await measure("PostgreSQL", largest));
  printTable(
    [
      "Engine",
      "Rows",
      "Scoped baseline and verdict, ms",
      "Whole baseline, ms",
      "Whole verdict, ms",
      "Peak process MB",
    ],
    results.map((it) => [
      it.engine,
      it.rows,
      ...[it.scopedMs, it.baselineMs, it.verdictMs, it.megabytes].map(Math.round),
    ]),
  );
  const costOf = ({ baselineMs, verdictMs, rows }: (typeof results)[number]) =>
    ((baselineMs + verdictMs) * MILLION) / rows;
  const atMillion = results.filter(({ rows }) => rows === MILLION);
  const [million, most] = [atMillion.at(-1), results.find(({ rows }) => rows > MILLION)];
  const goals = {
    ...(million && {
      [`A million rows in ${LIMIT_MS} ms and ${MEMORY_LIMIT_MB} MB`]: atMillion.every(
        (it) => costOf(it) <= LIMIT_MS && it.megabytes <= MEMORY_LIMIT_MB,
      ),
    }),
    ...(million && most && { "Linear growth": costOf(most) <= LINEAR_WITHIN * costOf(million) }),
  };
  for (const [goal, met] of Object.entries(goals)) console.log(`${goal}: ${met ? "met" : "NOT MET"}.`);
  if (Object.values(goals).includes(false)) process.exitCode = 1;
}
