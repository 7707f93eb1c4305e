import { memoryOracle } from "@flow/effect-verifier/memory";

export const TYPES = [
  { label: "First consultation", code: "NEW" },
  { label: "Follow-up visit", code: "FUP" },
  { label: "Telephone call", code: "TEL" },
];
const LATE_MS = 2000;

const PATIENTS = [
  { id: 41, mrn: "P1001", name: "Jane Sample", birth_date: "1980-01-01" },
  { id: 42, mrn: "P1002", name: "Phillip Turner", birth_date: "1975-03-09" },
  { id: 43, mrn: "P1003", name: "Philip Turner", birth_date: "1975-03-08" },
];

/** The clinic's server and its write faults, over arrays. `settings.fault` may change between saves. */
export function clinicServer(clock, settings) {
  const usual = { send_summary: 1, confidential: 0, location: null, created_at: "2029-12-01T09:00:00.000Z" };
  const old = { id: 1, patient_id: 43, type: "TEL", fee_cents: 1500, note: "Rang about a letter.", ...usual };
  const store = { patients: PATIENTS, encounters: [old], audit_log: [], bills: [] };
  const counts = { saves: 0 };
  let lastId = old.id;

  function save(patient, form, answer) {
    counts.saves++;
    const add = (change) => {
      const { type, fee, note, send_summary, location = null } = form;
      const values = {
        type,
        fee_cents: Math.round(fee * 100),
        note,
        send_summary: send_summary ? 1 : 0,
        location,
      };
      store.encounters.push({ id: ++lastId, patient_id: patient.id, ...usual, ...values, ...change });
    };
    const commit = (change) => {
      add(change);
      store.audit_log.push({ id: lastId, entity_id: lastId });
    };
    const bill = () => store.bills.push({ id: lastId, patient_id: patient.id, cents: 2500 });
    const faults = {
      none: [201, commit],
      phantom: [201],
      partial: [201, () => commit({ note: null })],
      "extra-field": [201, () => commit({ confidential: 1 })],
      duplicate: [201, add, commit],
      "wrong-record": [201, () => commit({ patient_id: 42 })],
      "lost-update": [201, () => store.encounters.shift(), commit],
      collateral: [201, commit, bill],
      rejected: [409],
      expired: [401],
      timeout: [undefined, commit],
      late: [201, () => clock.after(LATE_MS, commit)],
      "error-after-commit": [500, commit],
      "drop-before-commit": ["failed"],
      "drop-after-commit": ["failed", commit],
    };
    const [status, ...effects] = faults[settings.fault ?? "none"];
    for (const effect of effects) effect();
    if (status) clock.after(10, () => answer(status));
    settings.afterSave?.();
  }

  const { encounters, patients } = store;
  return {
    store,
    counts,
    save,
    /** "rest" reads what the clinic's API offers, and "sql" every table. */
    oracles: {
      sql: memoryOracle(store),
      rest: memoryOracle({ encounters, patients }, { patients: { lookupOnly: true } }),
    },
    /** What the store holds, once a late commit has had its time. */
    async judge({ mrn, fee, note }, more = {}) {
      await clock.sleep(LATE_MS);
      const [first, added, ...others] = encounters;
      if (first !== old || others.length + store.bills.length > 0) return "wrong";
      if (!added) return "unchanged";
      const patient_id = PATIENTS.find((it) => it.mrn === mrn).id;
      const wanted = { ...usual, patient_id, type: "NEW", fee_cents: Math.round(fee * 100), note, ...more };
      return Object.entries(wanted).every(([column, value]) => added[column] === value)
        ? "intended"
        : "wrong";
    },
  };
}
