import { expect, test } from "vitest";
import { judgeEffect, takeBaseline } from "../src/index";
import { restoreBaseline, SavedBaseline, saveBaseline } from "../src/internal";
import { demonstrate, hurried, param } from "./demonstrate";

const SCHEMA = `
CREATE TABLE patients (id INTEGER PRIMARY KEY, mrn VARCHAR(9), phone VARCHAR(20));
CREATE TABLE visits (id INTEGER PRIMARY KEY, patient_id INTEGER REFERENCES patients (id), kind VARCHAR(20), note TEXT);
CREATE TABLE doses (id VARCHAR(9) PRIMARY KEY, visit_id INTEGER REFERENCES visits (id), pad TEXT);
CREATE TABLE billing (id INTEGER PRIMARY KEY, patient_id INTEGER REFERENCES patients (id), memo TEXT);
CREATE TABLE audit_log (id INTEGER PRIMARY KEY, entity_id INTEGER);
CREATE TABLE settings (id INTEGER PRIMARY KEY, level INTEGER);
INSERT INTO patients VALUES (11, 'P1001', ''), (12, 'P1002', ''), (13, 'P1003', ''); INSERT INTO settings VALUES (1, 1);
INSERT INTO visits VALUES (1, 12, 'Triage', ''), (2, 13, 'Triage', ''); INSERT INTO doses VALUES ('d1', 1, '');`;

const bindings = {
  params: { kind: "Follow-up", note: "Sore left knee" },
  keys: { mrn: "P1002", "kind.label": "Follow-up", "kind.code": "Follow-up" },
};

/** What every SQL oracle must do. `open()` gives `{ oracle, exec(sql) }` on an empty database. */
export function sqlConformance(open) {
  async function clinic({ busy = false, fill = "" } = {}) {
    const { oracle, exec } = await open();
    await exec(SCHEMA + fill);
    let id = 100_000;
    const visit = (patient, kind, note) =>
      `INSERT INTO visits VALUES (${++id}, ${patient}, '${kind}', '${note}'); INSERT INTO audit_log VALUES (${id + 500_000}, ${id});`;
    const charge = (patient, memo = "") => `INSERT INTO billing VALUES (${++id}, ${patient}, '${memo}');`;
    const commit = (sql) => exec(`BEGIN; ${sql} COMMIT;`);
    const colleague = () =>
      commit(
        `${visit(13, id % 2 ? "Triage" : "Follow-up", `n${id}`)} ${charge(13)} UPDATE patients SET phone = '${id}' WHERE id = 13;`,
      );
    const amid = (sql?) => async () => {
      if (busy) await colleague();
      if (sql) await commit(sql);
      if (busy) await colleague();
    };
    // The colleague is still at work when the demonstration has ended.
    const watched = { ...oracle, version: async () => (await amid()()) ?? oracle.version?.() };
    const mined = await demonstrate(watched, [
      { id: "open", picks: { mrn: ["P1001", "identifier"] } },
      { id: "kind", entered: [param("Kind", "Triage", "kind", { code: "Triage" })] },
      {
        id: "save",
        posts: true,
        entered: [param("Note", "Short of breath", "note")],
        act: amid(visit(11, "Triage", "Short of breath")),
      },
    ]);
    const good = () => visit(12, "Follow-up", "Sore left knee");
    const judge = (sql) =>
      mined.run(amid(sql), { ...bindings, using: oracle, clock: hurried(busy ? colleague : undefined) });
    return { ...mined, oracle, commit, colleague, visit, charge, good, judge };
  }

  test("among others' work, learns none of it, confirms a good write, and refutes what touches it", async () => {
    const { contracts, noise, judge, good, visit, charge } = await clinic({ busy: true });
    expect(Object.keys(contracts)).toEqual(["save"]);
    expect(contracts.save.changes.map(({ table, count }) => [table, count])).toEqual([
      ["visits", undefined],
      ["audit_log", undefined],
    ]);
    expect(noise).toEqual({ tables: [], columns: {} });
    expect(await judge(good())).toMatchObject({
      verdict: "confirmed",
      reason: expect.stringMatching(/Others were at work in .*billing/),
      notAttributed: expect.arrayContaining(["updated patients (id 13)"]),
    });
    expect(await judge("")).toMatchObject({ verdict: "refuted", unchanged: true, scoped: false });
    const faults = {
      duplicate: good() + good(),
      wrongRecord: visit(13, "Follow-up", "Sore left knee"),
      copyUnderAnother: good() + visit(13, "Follow-up", "Sore left knee"),
      strayCharge: good() + charge(12),
      leakedNote: good() + charge(13, "Re: Sore left knee"),
      subjectEdited: `${good()} UPDATE patients SET phone = 'x' WHERE id = 12;`,
      subjectsDoseEdited: `${good()} UPDATE doses SET pad = 'x';`,
      subjectsVisitMoved: `${good()} UPDATE visits SET patient_id = 13 WHERE id = 1;`,
      quietTable: `${good()} UPDATE settings SET level = 2;`,
    };
    for (const [fault, sql] of Object.entries(faults))
      expect([fault, await judge(sql)]).toMatchObject([fault, { verdict: "refuted", unchanged: false }]);
  });

  test("on a quiet store, refutes damage to another record", async () => {
    const { judge, good, charge, commit } = await clinic();
    expect(await judge(good())).toEqual(expect.not.objectContaining({ notAttributed: expect.anything() }));
    expect((await judge(good() + charge(13))).verdict).toBe("refuted");
    expect((await judge(`${good()} SAVEPOINT s; ${charge(13)} RELEASE SAVEPOINT s;`)).verdict).toBe(
      "refuted",
    );
    await commit("DELETE FROM billing;");
    expect((await judge(`${good()} DELETE FROM visits WHERE id = 2;`)).verdict).toBe("refuted");
  });

  test("sees every change in large tables, also after a restart", async () => {
    const many = (row) =>
      Array.from({ length: 700 }, (_, at) => `(${row(at + 10)}, '${"x".repeat(900)}')`).join();
    const fill = `INSERT INTO visits VALUES ${many((at) => `${at}, ${at === 77 ? 12 : 13}, 'Triage'`)};
      INSERT INTO doses VALUES ${many((at) => `'d${at}', 2`)};`;
    const { oracle, contracts, commit, colleague, good } = await clinic({ fill });
    const judge = async (sql, busy?) => {
      const baseline = await takeBaseline(oracle, contracts.save, { bindings });
      const saved = SavedBaseline.parse(JSON.parse(JSON.stringify(saveBaseline(baseline, "key"))));
      await commit(good() + sql);
      const restored = await restoreBaseline(oracle, contracts.save, saved, { bindings, key: "key" });
      const verdicts = [];
      for (const one of [baseline, restored]) verdicts.push(await judgeEffect(one, { clock: hurried(busy) }));
      expect(verdicts[1].verdict).toBe(verdicts[0].verdict);
      return verdicts[0].reason;
    };
    expect(await judge("UPDATE visits SET kind = kind WHERE id = 50;")).toMatch(/^Exactly/);
    expect(await judge("UPDATE visits SET kind = 'Triagf' WHERE id = 600;")).toMatch(
      /^Not in the contract: updated visits \(id 600\)/,
    );
    expect(await judge("DELETE FROM visits WHERE id = 601;")).toMatch(
      /^Not in the contract: deleted visits \(id 601\)/,
    );
    expect(await judge("UPDATE doses SET pad = NULL WHERE id = 'd99';")).toMatch(
      /updated doses \(id "d99"\)/,
    );
    expect(await judge("DELETE FROM doses WHERE id = 'd98';")).toMatch(/deleted doses/);
    expect(await judge("DELETE FROM visits WHERE id = 77;", colleague)).toMatch(
      /^Not in the contract: deleted visits \(id 77\): patient_id 12/,
    );
  });

  return clinic;
}
