import { setLexicon } from "@flow/locale";
import { describe, expect, onTestFinished, test } from "vitest";
import { demonstrate, fixed, param } from "../../test/demonstrate";
import { serve, sqliteStore } from "../../test/stores";
import { describeContract, judgeEffect, parseScope, takeBaseline } from "../index";
import { restOracle } from "../rest";

const SCHEMA = `
CREATE TABLE users (id INTEGER PRIMARY KEY, username TEXT, password_hash TEXT, last_login TEXT);
CREATE TABLE sessions (token TEXT PRIMARY KEY, user_id REFERENCES users);
CREATE TABLE patients (id INTEGER PRIMARY KEY, mrn TEXT, first_name TEXT, last_name TEXT, born TEXT);
CREATE TABLE visits (id INTEGER PRIMARY KEY AUTOINCREMENT, patient_id REFERENCES patients, author_id REFERENCES users,
  type TEXT, fee_cents INTEGER, note TEXT, private INTEGER DEFAULT 0, created_at TEXT DEFAULT CURRENT_TIMESTAMP);
CREATE TABLE billing (id INTEGER PRIMARY KEY, patient_id REFERENCES patients);
CREATE TABLE audit_log (id INTEGER PRIMARY KEY, user_id REFERENCES users, action TEXT, entity_id INTEGER);
INSERT INTO users VALUES (1, 'demo', 'hunter2-hashed', NULL);
INSERT INTO patients VALUES (1, 'P1001', 'Jane', 'Sample', '1980-01-01'), (2, 'P1002', 'Omar', 'Khan', '1992-06-30'), (3, 'P1003', 'Jane', 'Sample', '1980-01-02');`;

const signIn = `UPDATE users SET last_login = datetime('now', (random() % 999) || ' seconds');
  INSERT INTO sessions VALUES ('tok-' || hex(randomblob(4)), 1);`;
const audit = "INSERT INTO audit_log VALUES (NULL, 1, 'visit', last_insert_rowid());";
const visit = ({ patient = 2, type = "'FU'", fee = 9900, note = "'Knee'", hidden = 0 } = {}) =>
  `INSERT INTO visits (patient_id, author_id, type, fee_cents, note, private) VALUES (${patient}, 1, ${type}, ${fee}, ${note}, ${hidden});`;

const params = { type: "Follow-up", fee: "99", note: "Knee" };
const omar = {
  params,
  keys: { mrn: "MRN P1002", name: "Khan, Omar", born: "Jun 30, 1992", "type.code": "FU" },
};
const jane = {
  params,
  keys: { mrn: "MRN P1001", name: "Sample, Jane", born: "Jan 1, 1980", "type.code": "FU" },
};

async function clinic() {
  const { db, oracle } = await sqliteStore(SCHEMA);
  const sql = (text) => () => db.exec(text);
  const mined = await demonstrate(oracle, [
    {
      id: "login",
      signIn: true,
      posts: true,
      entered: [fixed("User", "demo"), fixed("Password", "•••")],
      act: sql(`${signIn} INSERT INTO audit_log VALUES (NULL, 1, 'login', NULL)`),
    },
    {
      id: "open",
      picks: {
        mrn: ["MRN P1001", "identifier"],
        name: ["Sample, Jane", "name"],
        born: ["Jan 1, 1980", "date"],
      },
    },
    { id: "type", entered: [param("Type", "Triage", "type", { code: "TR" })] },
    { id: "fill", entered: [param("Fee", "120.50", "fee"), param("Note", "Short of breath", "note")] },
    {
      id: "save",
      posts: true,
      act: sql(visit({ patient: 1, type: "'TR'", fee: 12050, note: "'Short of breath'" }) + audit),
    },
  ]);
  const { url } = await serve((address) => ({
    body: db.prepare(`SELECT * FROM ${address.pathname.slice(1)}`).all(),
  }));
  const rest = (collections = { visits: {} }) => restOracle({ baseUrl: url, collections });
  return { ...mined, oracle, sql, rest };
}

const faults = (patient, other) => ({
  phantom: "SELECT 1",
  partial: visit({ patient, note: "NULL" }) + audit,
  "extra field": visit({ patient, hidden: 1 }) + audit,
  duplicate: visit({ patient }) + visit({ patient }) + audit,
  "wrong record": visit({ patient: other }) + audit,
  "wrong code": visit({ patient, type: "'TR'" }) + audit,
  "lost update": `${visit({ patient }) + audit} DELETE FROM visits WHERE id = 1`,
  collateral: `${visit({ patient }) + audit} INSERT INTO billing VALUES (NULL, ${patient})`,
  "logged twice": visit({ patient }) + audit + audit,
});

test("a mined contract reads as what was demonstrated, and the recording holds no secret", async () => {
  const { contracts, noise, recording } = await clinic();
  expect(Object.keys(contracts)).toEqual(["save"]);
  expect(noise).toEqual({ tables: ["sessions"], columns: { users: ["last_login"] } });
  expect(describeContract(contracts.save).join("\n")).toMatch(
    /Creates 1 row in visits.*patient_id = the id of patient.*type = \{key type.code\}, fee_cents = \{fee\} in cents, note = \{note\}, private = 0, created_at = a generated value/,
  );
  expect(recording).not.toMatch(/hunter2|tok-/);
});

describe("with SQL on everything", () => {
  test("confirms another patient's visit amid noise", async () => {
    const { run, sql } = await clinic();
    expect(await run(sql(visit() + audit + signIn), omar)).toMatchObject({
      verdict: "confirmed",
      unchanged: false,
      scoped: false,
    });
  });

  test.each(Object.entries(faults(2, 1)))("refutes %s", async (name, fault) => {
    const { run, sql } = await clinic();
    expect(await run(sql(`${signIn + fault}`), omar)).toMatchObject({
      verdict: "refuted",
      unchanged: name === "phantom",
    });
  });

  test("shows the wrong field, and names --scope only for a foreign change", async () => {
    const { run, sql } = await clinic();
    expect((await run(sql(faults(2, 1)["wrong record"]), omar)).reason).toBe(
      "Wrongly created visits (id 2): patient_id is 1, expected 2 (the id of patient).",
    );
    expect((await run(sql(faults(2, 1).collateral), omar)).reason).toMatch(
      /created billing \(id 1\): patient_id 2\.$/,
    );
    expect((await run(sql(`${visit() + audit} INSERT INTO billing VALUES (NULL, 3)`), omar)).reason).toMatch(
      /created billing \(id 2\): patient_id 3.*--scope/,
    );
  });

  test("sees a table that the write creates", async () => {
    const { run, sql } = await clinic();
    expect(
      (await run(sql(`${visit() + audit} CREATE TABLE copies AS SELECT * FROM patients`), omar)).verdict,
    ).toBe("refuted");
  });
});

describe("with REST on one collection", () => {
  const unseen = ["collateral", "logged twice"];
  test.each([
    ["the recorded patient", jane, 1, 3, {}],
    ["another patient", omar, 2, 1, { patients: { lookupOnly: true } }],
  ])("misses only what lies outside it, and says so, for %s", async (_, bindings, patient, other, more) => {
    const { run, sql, rest } = await clinic();
    for (const [name, fault] of Object.entries({ none: visit({ patient }), ...faults(patient, other) })) {
      const { verdict, notCovered } = await run(sql(fault), {
        ...bindings,
        using: rest({ visits: {}, ...more }),
      });
      expect([name, verdict]).toEqual([
        name,
        name === "none" || unseen.includes(name) ? "confirmed" : "refuted",
      ]);
      expect(notCovered.join()).toMatch(/audit_log.*everything outside visits/);
    }
  });

  test("never confirms a subject that it cannot look up, and catches a third patient once it can", async () => {
    const { run, sql, rest } = await clinic();
    expect(await run(sql(visit({ patient: 3 })), { ...omar, using: rest() })).toMatchObject({
      verdict: "cannot-tell",
      reason: expect.stringMatching(/cannot look up the subject.*Let it read patients/),
    });
    const using = rest({ visits: {}, patients: { lookupOnly: true } });
    expect((await run(sql(visit({ patient: 3 })), { ...omar, using })).verdict).toBe("refuted");
    expect((await run(sql(visit()), { ...omar, using })).verdict).toBe("confirmed");
  });

  test("never confirms without the main table or its values", async () => {
    const { run, sql, rest } = await clinic();
    await expect(run(sql(visit()), { ...omar, using: rest({ billing: {} }) })).rejects.toThrow(
      /changes visits, which .* does not audit/,
    );
    expect(
      (await run(sql(visit()), { ...omar, using: rest({ visits: { columns: ["created_at"] } }) })).verdict,
    ).toBe("cannot-tell");
  });
});

describe("on a busy system", () => {
  const others = `${visit({ patient: 3 }) + audit} INSERT INTO billing VALUES (NULL, 3); UPDATE patients SET born = NULL WHERE id = 1;`;

  test("the subject scope ignores other people's work, and still catches faults on the subject", async () => {
    const { run, sql } = await clinic();
    const scoped = { ...omar, scope: parseScope("subject") };
    const quiet = await run(sql(others + visit() + audit), scoped);
    expect(quiet).toMatchObject({
      verdict: "confirmed",
      scoped: true,
      covered: ["the subject's rows of billing, patients, visits"],
    });
    for (const name of ["phantom", "partial", "duplicate", "wrong record", "collateral"])
      expect([name, (await run(sql(others + faults(2, 1)[name]), scoped)).verdict]).toEqual([
        name,
        "refuted",
      ]);
  });

  test("a table scope says what it left out, and refuses a misspelt table", async () => {
    const { run, sql } = await clinic();
    const { verdict, notCovered } = await run(sql(faults(2, 1).collateral), {
      ...omar,
      scope: parseScope("visits"),
    });
    expect([verdict, notCovered.join()]).toEqual([
      "confirmed",
      expect.stringMatching(/changes to audit_log, billing/),
    ]);
    await expect(run(sql(visit()), { ...omar, scope: parseScope("visit") })).rejects.toThrow(
      /scope names visit,/,
    );
    expect(parseScope(" subject, a,b")).toEqual({ subject: true, tables: ["a", "b"] });
    expect(() => parseScope("a,,b")).toThrow(/A scope is/);
  });
});

describe("waiting", () => {
  test("confirms a write that lands late and in parts", async () => {
    const { run, sql } = await clinic();
    const act = () => {
      setTimeout(sql(visit({ note: "NULL" })), 30);
      setTimeout(sql(`UPDATE visits SET note = 'Knee' WHERE id = 2; ${audit}`), 250);
    };
    expect((await run(act, { ...omar, waitMs: 30_000 })).verdict).toBe("confirmed");
  });

  test("reads no row while nothing is written", async () => {
    const { oracle, contracts, noise, sql } = await clinic();
    const asked = [];
    const watched = {
      ...oracle,
      look: (use) => asked.push("look") && oracle.look(use),
      version() {
        if (asked.push("version") === 6) sql(visit() + audit)();
        return oracle.version();
      },
    };
    const baseline = await takeBaseline(watched, contracts.save, { bindings: omar, noise });
    expect((await judgeEffect(baseline, { waitMs: 30_000 })).verdict).toBe("confirmed");
    expect(asked).toEqual(["version", "look", "version", "version", "version", "version", "look"]);
  });

  test.each([
    ["never moves", async () => "1"],
    ["cannot be read", () => Promise.reject(new Error("down"))],
  ])("judges by the rows when the version %s", async (_, version) => {
    for (const [write, verdict] of [
      [visit() + audit, "confirmed"],
      [faults(2, 1).collateral, "refuted"],
    ]) {
      const { oracle, run, sql } = await clinic();
      const using = { ...oracle, version };
      expect(await run(sql(write), { ...omar, using, waitMs: 60 })).toMatchObject({
        verdict,
        unchanged: false,
      });
    }
  });

  test("does not wait out the deadline for a wrong write", async () => {
    const { run, sql } = await clinic();
    expect((await run(sql(faults(2, 1).duplicate), { ...omar, waitMs: 3_600_000 })).verdict).toBe("refuted");
  });

  test("outlasts an outage, and cannot tell when it is stopped", async () => {
    const { oracle, contracts, noise, sql } = await clinic();
    let failures = 0;
    const flaky = {
      ...oracle,
      look: (use) => (failures-- > 0 ? Promise.reject(new Error("down")) : oracle.look(use)),
    };
    const baseline = await takeBaseline(flaky, contracts.save, { bindings: omar, noise });
    expect(
      (await judgeEffect(baseline, { waitMs: 3_600_000, signal: AbortSignal.timeout(30) })).verdict,
    ).toBe("cannot-tell");
    sql(visit() + audit)();
    failures = 3;
    expect((await judgeEffect(baseline, { waitMs: 30_000 })).verdict).toBe("confirmed");
  });
});

test("halts before the write when a value or the subject is missing", async () => {
  const { run } = await clinic();
  await expect(run(() => {}, { ...omar, params: {} })).rejects.toThrow(/needs the parameter "fee"/);
  await expect(run(() => {}, { ...omar, keys: { ...omar.keys, mrn: "MRN P1009" } })).rejects.toThrow(
    /no row of patients where mrn is shown in "MRN P1009"/,
  );
});

test("with no words at all, every fault is still refuted", async () => {
  onTestFinished(setLexicon({ builtIn: false }));
  const { run, sql } = await clinic();
  const logsAnother = `${visit()} INSERT INTO audit_log VALUES (NULL, 1, 'visit', 1);`;
  expect((await run(sql(visit() + audit), omar)).verdict).toBe("confirmed");
  for (const [name, fault] of Object.entries({ ...faults(2, 1), logsAnother }))
    expect([name, (await run(sql(fault), omar)).verdict]).toEqual([name, "refuted"]);
});
