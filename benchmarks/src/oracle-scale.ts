import { fork } from "node:child_process";
import type { Measured } from "./oracle-audit";
import { countFlag, median, printTable } from "./report";
import { ENGINES, type Exec } from "./stores";

const MILLION = 1_000_000;
const VISITS_PER_PATIENT = 20;
const WHOLE_RUNS = 3;
const LIMIT_MS = 2_500;
const MEMORY_LIMIT_MB = 200;
/** What a row may cost in the largest store, against its cost among a million. */
const LINEAR_WITHIN = 1.25;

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

function audit(spec: string, exec: Exec, flags: string[]): Promise<Measured> {
  const child = fork(new URL("oracle-audit.js", import.meta.url), [spec, ...flags]);
  return new Promise((resolve, reject) => {
    child.on("exit", (code) => reject(new Error(`An audit ended with ${code}.`)));
    child.on("message", (message: string | Measured) =>
      typeof message === "string" ? exec(message).then(() => child.send("done"), reject) : resolve(message),
    );
  });
}

async function measure(engine: "SQLite" | "PostgreSQL", rows: number) {
  const store = await ENGINES[engine]();
  try {
    const exec = await store.connect();
    await exec(seedOf(engine, rows));
    const runs: Measured[] = [];
    for (let run = countFlag("runs", WHOLE_RUNS); run > 0; run--)
      runs.push(await audit(store.spec, exec, run === 1 ? ["--check"] : []));
    const of = (figure: keyof Measured) => median(runs.map((it) => it[figure]));
    return {
      engine,
      rows,
      scopedMs: of("scopedMs"),
      baselineMs: of("baselineMs"),
      verdictMs: of("verdictMs"),
      megabytes: of("megabytes"),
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
