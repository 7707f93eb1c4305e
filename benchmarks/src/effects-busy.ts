import { setTimeout as sleep } from "node:timers/promises";
import { judgeEffect, mineContracts, takeBaseline, watchChanges } from "@flow/effect-verifier";
import { openOracle } from "@flow/effect-verifier/open";
import type { Oracle } from "@flow/ir";
import { countFlag, printTable } from "./report";
import { ENGINES, type Exec } from "./stores";

const PATIENTS = 2000;
const CHANGES_A_SECOND = 20;
/** How long a step of the demonstration takes, and a write on either side of its commit. */
const STEP_MS = 300;
const HALF_WRITE_MS = 75;
const WAIT_MS = 500;
const KINDS = ["Triage", "Follow-up", "Review"];
const FEES = [8500, 12_050, 4000];

const each = (row: (id: number) => string) =>
  Array.from({ length: PATIENTS }, (_, at) => `(${row(at + 1)})`).join();
const mrnOf = (patient: number) => `P${10_000 + patient}`;
const SCHEMA = `
CREATE TABLE patients (id INTEGER PRIMARY KEY, mrn VARCHAR(9) UNIQUE, phone VARCHAR(20));
CREATE TABLE visits (id INTEGER PRIMARY KEY, patient_id INTEGER REFERENCES patients (id), kind VARCHAR(20), fee_cents INTEGER, note TEXT, urgent INTEGER);
CREATE TABLE billing (id INTEGER PRIMARY KEY, patient_id INTEGER REFERENCES patients (id), memo TEXT);
CREATE TABLE audit_log (id INTEGER PRIMARY KEY, action VARCHAR(20), entity_id INTEGER);
CREATE TABLE stock (id INTEGER PRIMARY KEY, units INTEGER);
CREATE TABLE settings (id INTEGER PRIMARY KEY, level INTEGER);
INSERT INTO patients VALUES ${each((id) => `${id}, '${mrnOf(id)}', ''`)};
INSERT INTO visits VALUES ${each((id) => `${id}, ${id}, '${KINDS[id % 3]}', ${FEES[id % 3]}, 'First seen', 0`)};
INSERT INTO stock VALUES (1, 0); INSERT INTO settings VALUES (1, 0);`;

let lastId = 100_000;
const visit = (patient: number, kind = "Follow-up", note = "NULL", urgent = 0) =>
  `INSERT INTO visits VALUES (${++lastId}, ${patient}, '${kind}', ${FEES[KINDS.indexOf(kind)]}, ${note}, ${urgent});
   INSERT INTO audit_log VALUES (${lastId + 1_000_000}, 'visit', ${lastId});`;
const charge = (patient: number, memo = "''") =>
  `INSERT INTO billing VALUES (${++lastId}, ${patient}, ${memo});`;
const commit = (exec: Exec, sql: string) => exec(`BEGIN; ${sql} COMMIT;`);

/** Others work on any patient, this run's too, with the same kinds and fees. Gives the function that stops them. */
function colleagues(exec: Exec): () => Promise<void> {
  let [seed, working] = [1, true];
  const random = (below: number) => {
    seed = (seed * 48_271) % 2_147_483_647;
    return seed % below;
  };
  const acts = [
    (patient: number) => visit(patient, KINDS[random(3)], `'Note ${lastId}'`),
    (patient: number) => charge(patient),
    (patient: number) => `UPDATE patients SET phone = '555-${random(10_000)}' WHERE id = ${patient};`,
    (patient: number) =>
      `DELETE FROM billing WHERE patient_id = ${patient}; UPDATE stock SET units = units + 1;`,
  ];
  const done = (async () => {
    for (let due = performance.now(); working; due += 1000 / CHANGES_A_SECOND) {
      await sleep(Math.max(0, due - performance.now()));
      await commit(exec, acts[random(acts.length)]?.(1 + random(PATIENTS)) ?? "");
    }
  })();
  return () => {
    working = false;
    return done;
  };
}

/** What an application may do, for a patient, another patient and a note in quotes. */
type Write = (patient: number, other: number, note: string) => string;
const good: Write = (patient, _, note) => visit(patient, "Follow-up", note);
const plus =
  (more: Write): Write =>
  (...given) =>
    good(...given) + more(...given);

const ON_THE_WRITE: Record<string, Write> = {
  phantom: () => "",
  partial: (patient) => visit(patient),
  "extra field": (patient, _, note) => visit(patient, "Follow-up", note, 1),
  duplicate: plus(good),
  "wrong record": (_, other, note) => good(other, 0, note),
  "a copy under another patient": plus((_, other, note) => good(other, 0, note)),
  "the note in another's bill": plus((_, other, note) => charge(other, note)),
  "a stray charge on the patient": plus((patient) => charge(patient)),
  "the patient's old visit lost": plus((patient) => `DELETE FROM visits WHERE id = ${patient};`),
};
/** PostgreSQL cannot tell this from a colleague's transaction, on a quiet store either. */
const APART = "the same, committed before the write";
const ELSEWHERE: Record<string, Write> = {
  "a change in a table that nobody uses": plus(() => "UPDATE settings SET level = level + 1;"),
  "fifty others' visits changed": plus(
    () => "UPDATE visits SET urgent = urgent + 1 WHERE id BETWEEN 1901 AND 1950;",
  ),
  "a stray charge on another patient": plus((_, other) => charge(other)),
  "the same, committed after the write": plus((_, other) => `COMMIT; BEGIN; ${charge(other)}`),
  [APART]: (patient, other, note) => `${charge(other)} COMMIT; BEGIN; ${good(patient, other, note)}`,
  "another's old visit lost": plus((_, other) => `DELETE FROM visits WHERE id = ${other};`),
};

async function demonstrate(oracle: Oracle, exec: Exec) {
  const params = { kind: "Triage", fee: "85.00", note: "Short of breath" };
  const entered = Object.entries(params).map(([param, text]) => ({
    text,
    label: param,
    template: [{ param }],
    ...(param === "kind" && { code: text }),
  }));
  const watcher = await watchChanges(oracle);
  const steps = [];
  for (const id of ["list", "open", "fill", "save"]) {
    if (id === "save") await commit(exec, visit(7, params.kind, `'${params.note}'`));
    await sleep(STEP_MS);
    steps.push({
      id,
      change: await watcher.changes(),
      signIn: false,
      sentMutatingRequest: id === "save",
      entered: id === "fill" ? entered : [],
    });
  }
  const subjects = [
    { step: "open", parameterised: true, keys: [{ id: "mrn", text: mrnOf(7), kind: "identifier" as const }] },
  ];
  const { contracts, noise } = mineContracts({
    steps,
    params,
    subjects,
    located: await watcher.locate([mrnOf(7)]),
    now: new Date(),
  });
  const { save: contract, ...others } = contracts;
  if (!contract || Object.keys(others).length > 0)
    throw new Error(`The writes are ${Object.keys(contracts)}.`);
  return { contract, noise };
}

/** By case, how many runs were confirmed. */
async function arm(
  open: () => ReturnType<(typeof ENGINES)["SQLite"]>,
  isBusy: boolean,
  cases: readonly [string, Write, number][],
) {
  const store = await open();
  const exec = await store.connect();
  await exec(SCHEMA);
  const stop = isBusy ? colleagues(await store.connect()) : undefined;
  const oracle = await openOracle(store.spec);
  try {
    const { contract, noise } = await demonstrate(oracle, exec);
    const confirmed = new Map<string, number>();
    let run = 0;
    for (const [name, write, runs] of cases)
      for (let left = runs; left > 0; left--) {
        const [patient, note] = [10 + (++run % (PATIENTS / 2 - 10)), `Seen again, case ${run}`];
        const bindings = {
          params: { kind: "Follow-up", fee: "120.50", note },
          keys: { mrn: mrnOf(patient), "fill.code": "Follow-up", "fill.label": "Follow-up" },
        };
        const baseline = await takeBaseline(oracle, contract, { bindings, noise });
        await sleep(HALF_WRITE_MS);
        await commit(exec, write(patient, patient + PATIENTS / 2, `'${note}'`));
        await sleep(HALF_WRITE_MS);
        const { verdict, reason } = await judgeEffect(baseline, { waitMs: WAIT_MS });
        if (write === good && verdict !== "confirmed") console.error(`A good write: ${reason}`);
        confirmed.set(name, (confirmed.get(name) ?? 0) + Number(verdict === "confirmed"));
      }
    return confirmed;
  } finally {
    await stop?.();
    await oracle.close();
    await store.close();
  }
}

/** Mines and judges a write on each engine, with no flag: among others' work, and alone. */
export async function busyEffects(runs: number): Promise<void> {
  const faults = Object.entries({ ...ON_THE_WRITE, ...ELSEWHERE }).map(
    ([name, write]): [string, Write, number] => [name, write, runs],
  );
  const columns: { title: string; isBusy: boolean; goodRuns: number; confirmed: Map<string, number> }[] = [];
  for (const isBusy of [true, false])
    for (const [engine, open] of Object.entries(ENGINES)) {
      const goodRuns = isBusy ? countFlag("good", 100) : runs;
      const confirmed = await arm(open, isBusy, [["good", good, goodRuns], ...faults]);
      columns.push({ title: `${engine}, ${isBusy ? "busy" : "quiet"}`, isBusy, goodRuns, confirmed });
    }
  printTable(
    ["Confirmed", ...columns.map(({ title }) => title)],
    [
      [
        "a good write",
        ...columns.map(({ confirmed, goodRuns }) => `${confirmed.get("good")} of ${goodRuns}`),
      ],
      ...faults.map(([name]) => [
        name,
        ...columns.map(({ confirmed }) => `${confirmed.get(name)} of ${runs}`),
      ]),
    ],
  );
  const missed = (isBusy: boolean, names: readonly string[]) =>
    columns.some((it) => it.isBusy === isBusy && names.some((name) => it.confirmed.get(name) !== 0));
  const goals = {
    "99% of good writes confirmed": columns.every(
      (it) => (it.confirmed.get("good") ?? 0) >= 0.99 * it.goodRuns,
    ),
    "No fault on the subject or the entered values missed": !missed(true, Object.keys(ON_THE_WRITE)),
    "On a quiet store, none missed but a stray commit before the write": !missed(
      false,
      faults.map(([name]) => name).filter((name) => name !== APART),
    ),
  };
  for (const [goal, met] of Object.entries(goals)) console.log(`${goal}: ${met ? "met" : "NOT MET"}.`);
  if (Object.values(goals).includes(false)) process.exitCode = 1;
}
