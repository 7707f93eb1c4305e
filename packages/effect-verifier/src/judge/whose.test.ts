import { expect, test } from "vitest";
import { demonstrate, hurried, param } from "../../test/demonstrate";
import { sqliteStore } from "../../test/stores";
import { judgeEffect, learnContract, takeBaseline } from "../index";

const SCHEMA = `
CREATE TABLE patients (id INTEGER PRIMARY KEY, mrn TEXT, phone TEXT, balance INT);
CREATE TABLE visits (id INTEGER PRIMARY KEY, patient_id INT, mrn TEXT, payer TEXT, pulse INT, cents INT);
CREATE TABLE billing (id INTEGER PRIMARY KEY, patient_id INT, mrn TEXT, payer TEXT);
CREATE TABLE notes (id INTEGER PRIMARY KEY, owner_type TEXT, owner_id INT, body TEXT);
WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 60)
  INSERT INTO patients SELECT i, 'P' || (1000 + i), '', 90000 FROM n;
INSERT INTO billing SELECT NULL, 22, 'P1022', 'Acme' FROM patients LIMIT 20;
INSERT INTO visits (cents) VALUES (5000), (5000), (5000);`;

const COLLEAGUE = `UPDATE patients SET balance = balance + 5000 WHERE id = 60;
  INSERT INTO visits VALUES (NULL, 60, 'P1060', 'Zenith', 64, 5000);
  INSERT INTO billing VALUES (NULL, 60, 'P1060', 'Zenith'); INSERT INTO notes VALUES (NULL, 'Visit', 22, 'Of P10221')`;

const by = (name) => [{ param: name }];
const rows = { patient: { table: "patients", where: [{ columns: ["mrn"], shownAs: [{ key: "mrn" }] }] } };
const visit = (fields) => ({ changes: [{ kind: "create", table: "visits", fields }] });
const WRITES = {
  picked: [
    {
      rows,
      ...visit({ patient_id: { row: "patient", column: "id" }, pulse: by("pulse"), cents: by("cents") }),
    },
    "INSERT INTO visits (patient_id, pulse, cents) VALUES (22, 117, 3711)",
  ],
  edited: [
    { rows, changes: [{ kind: "update", row: "patient", fields: { phone: by("phone") } }] },
    "UPDATE patients SET phone = '555-7788' WHERE id = 22",
  ],
  "typed code": [visit({ mrn: by("mrn") }), "INSERT INTO visits (mrn) VALUES ('P1022')"],
  "typed id": [visit({ patient_id: by("id") }), "INSERT INTO visits (patient_id) VALUES (22)"],
  "typed name": [visit({ payer: by("payer") }), "INSERT INTO visits (payer) VALUES ('Acme')"],
};
const params = { mrn: "P1022", id: "22", payer: "Acme", phone: "555-7788", pulse: "117", cents: "3711" };

async function amongOthers(contract, sql, given = params) {
  const { db, oracle } = await sqliteStore(SCHEMA);
  const baseline = await takeBaseline(oracle, contract, {
    bindings: { params: given, keys: { mrn: "P1022" } },
  });
  db.exec(`${COLLEAGUE}; ${sql}; ${COLLEAGUE}`);
  return (await judgeEffect(baseline, { clock: hurried(() => db.exec(COLLEAGUE)) })).verdict;
}

test.each(Object.keys(WRITES))("among others, a good write is confirmed: %s", async (write) => {
  expect(await amongOthers(...WRITES[write])).toBe("confirmed");
});

test.each([
  ["picked", "INSERT INTO notes VALUES (NULL, 'Clinic::Patient', 22, '')"],
  ["picked", "INSERT INTO notes (body) VALUES ('Dunning letter to P1022.')"],
  ["picked", "UPDATE patients SET balance = balance - 3711 WHERE id = 5"],
  ["picked", "INSERT INTO visits (patient_id, pulse) VALUES (5, 117)"],
  ["picked", "UPDATE patients SET phone = NULL WHERE id > 30"],
  ["picked", "DELETE FROM patients WHERE id BETWEEN 30 AND 50"],
  ["edited", "UPDATE patients SET phone = '555-7788' WHERE id < 8"],
  ["typed code", "INSERT INTO billing (mrn) VALUES ('P1022')"],
  ["typed code", "INSERT INTO billing (patient_id) VALUES (22)"],
  ["typed code", "DELETE FROM billing WHERE id = 1"],
  ["typed code", "UPDATE patients SET balance = 0 WHERE id = 22"],
  ["typed id", "INSERT INTO billing (patient_id) VALUES (22)"],
  ["typed id", "UPDATE patients SET balance = 0 WHERE id = 22"],
  ["typed name", "INSERT INTO billing (payer) VALUES ('Acme')"],
])("among others, a write on a record is refuted (%s) when it also does %s", async (write, fault) => {
  const [contract, sql] = WRITES[write];
  expect(await amongOthers(contract, `${sql}; ${fault}`)).toBe("refuted");
});

test("a colleague may enter the usual amount too, and move a balance by it", async () => {
  const [contract, sql] = WRITES.picked;
  expect(await amongOthers(contract, sql.replace("3711", "5000"), { ...params, cents: "5000" })).toBe(
    "confirmed",
  );
});

test("on a quiet store, a fee that the write books to a fixed record is learned", async () => {
  const { db, oracle } = await sqliteStore(SCHEMA);
  const save = (id, fee) =>
    db.exec(
      `INSERT INTO visits (patient_id) VALUES (${id}); UPDATE patients SET balance = balance + ${fee} WHERE id = 1`,
    );
  const { contract, notes } = await learnContract(oracle, () => save(21, 150), { params: { mrn: "P1021" } });
  expect(notes.join()).toMatch(/patients moved too/);
  const judge = async (fee) => {
    const baseline = await takeBaseline(oracle, contract, {
      bindings: { params: { mrn: "P1023" }, keys: {} },
    });
    save(23, fee);
    return (await judgeEffect(baseline, { clock: hurried() })).verdict;
  };
  expect([await judge(150), await judge(15), await judge(0)]).toEqual(["confirmed", "refuted", "refuted"]);
});

test("among others, a row that only quotes the record's code is learned as the write's", async () => {
  const { db, oracle } = await sqliteStore(SCHEMA);
  const save = (id) => () =>
    db.exec(`INSERT INTO visits (patient_id, cents) VALUES (${id}, 3711); ${COLLEAGUE};
      INSERT INTO notes (body) VALUES ('Seen: P10${id}')`);
  const { run } = await demonstrate(oracle, [
    { id: "open", picks: { mrn: ["P1021", "identifier"] }, sentNothing: true, act: () => db.exec(COLLEAGUE) },
    { id: "save", posts: true, entered: [param("Cents", "3711", "cents")], act: save(21) },
  ]);
  const { verdict, reason } = await run(save(23), {
    params,
    keys: { mrn: "P1023" },
    clock: hurried(() => db.exec(COLLEAGUE)),
  });
  expect(verdict, reason).toBe("confirmed");
});

test("a colleague's row is not learned because it has the entered amount, or its cents for an id", async () => {
  const { db, oracle } = await sqliteStore(`${SCHEMA} CREATE TABLE charges (patient_id INT, cents INT)`);
  const colleague = () =>
    db.exec("INSERT INTO charges VALUES (60, 1235); UPDATE patients SET phone = random() WHERE id = 35");
  const { contracts } = await demonstrate(oracle, [
    { id: "open", picks: { mrn: ["P1021", "identifier"] }, sentNothing: true, act: colleague },
    {
      id: "save",
      posts: true,
      entered: [param("Fee", "12.35", "fee")],
      act: () => [db.exec("INSERT INTO visits (patient_id, cents) VALUES (21, 1235)"), colleague()],
    },
  ]);
  expect(contracts.save.changes).toMatchObject([{ table: "visits" }]);
});
