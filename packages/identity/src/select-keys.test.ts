import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { kindOf, selectKeys } from "./index";

const now = new Date("2026-07-10T12:00:00Z");
const select = (record, neighbours = [], options = {}) => selectKeys(record, neighbours, { now, ...options });
const keys = (...args) => select(...args).keys.map(({ text, kind }) => `${text}:${kind}`);
const list = (text) => text.trim().split(/\s*(?:\n|¦)\s*/);

const FIELDS = {
  identifier: `MRN=P1 ¦ ID=7 ¦ Order no.=1001 ¦ Order=1001 ¦ Account number=12-345 ¦ Username=jsmith2 ¦ Email address=a@b.org
    Kundennummer=K-12 ¦ N° de commande=4471 ¦ Nº de pedido=4471 ¦ Código=AB ¦ 患者番号=100512 ¦ 患者ID=12 ¦ customer_id=12 ¦ Invoice #=12
    Nombre de usuario=ana ¦ Nom d'utilisateur=ana ¦ Login=ana ¦ MRN P1 ¦ Order #123 ¦ ID: 12 ¦ MG4408 ¦ 100512 ¦ INV-2026-0042 ¦ #4471
    jane@example.org ¦ 550e8400-e29b-41d4-a716-446655440000 ¦ Patient=MRN P1 ¦ NHS number=943 476 5919 ¦ Tracking=1Z999AA10123456784`,
  name: `Jane Sample ¦ 山田太郎 ¦ Иван Петров ¦ Acme, Inc. ¦ April May ¦ Bill Price ¦ Sarah Ward ¦ Last name=Low ¦ First name=jane ¦ Name=Today
    Nachname=Neu ¦ Nombre=Ana ¦ Nom=Roy ¦ 氏名=山田 ¦ Title=Open ¦ Subject=Status: all systems down ¦ Company=3M ¦ Product=widget
    Patient=Jane Sample ¦ Reason=Chest pain ¦ Q3 report.pdf ¦ report-2.pdf ¦ Last=Smith ¦ Name=None ¦ Jane Sample updated 10:42
    Title=A very long title that runs on for more words than any name would ever have ¦ Customer=Total Wine ¦ iPhone 15`,
  date: `1980-01-01 ¦ 09:00 ¦ Jul 8, 2026 ¦ 2026-07-08T10:42:00Z ¦ 09:00 – 09:30 ¦ DOB=01/01/1980 ¦ Due date=2026-08-01 ¦ DOB 1980-01-01
    Created=July 8, 2026, 9:05 a.m. ¦ Geburtsdatum=01.01.1980 ¦ 生年月日=1980年1月1日 ¦ Date paid=2026-07-01 ¦ Today 09:00 ¦ Visit date=8 Jul`,
  text: `Phone=555-0100 ¦ Phone number=5550100 ¦ +49 30 1234567 ¦ (555) 123-4567 ¦ Ward=3 ¦ Room number=101 ¦ Room 101 ¦ Postal code=90210
    SW1A 1AA ¦ 12 High Street ¦ Notes=Call back ¦ Role=Admin ¦ PLZ=10115 ¦ 電話番号=03-1234-5678 ¦ Called twice and left a message.`,
  changing: `Status=Escalated ¦ Account balance=12 ¦ Amount due=1200 ¦ Priority=P1 ¦ Last visit=2026-01-01 ¦ Last login=Never ¦ Age=45
    Assignee=Bob Ray ¦ Assigned to=Bob Ray ¦ Number of orders=1200 ¦ Qty=1500 ¦ Staff status=True ¦ Is admin=x ¦ updatedAt=10:42
    Status code=E42 ¦ Letzter Besuch=01.01.2026 ¦ Solde=12 ¦ Último acceso=ayer ¦ 最終ログイン=10:42 ¦ ステータス=確認中 ¦ Due=$40.00 ¦ Due=1200.00
    Active ¦ In progress ¦ High ¦ Yes ¦ $1,200.00 ¦ 1.200,50 € ¦ ¥1200 ¦ 45 ¦ 45% ¦ 5 min ago ¦ updated 10:42 ¦ 3 items ¦ Edit | Delete ¦ — ¦ ✓
    Status: Escalated ¦ Balance $5 ¦ Age 45 ¦ Assigned to Bob ¦ Erledigt ¦ 対応中 ¦ N/A ¦ Created=3 days ago ¦ 45 years ¦ Last seen never
    State=Open ¦ Clicks=15200`,
};

describe.each(Object.entries(FIELDS))("on its own, %s", (kind, fields) => {
  test.each(list(fields))("%s", (field) => {
    const [text, label] = field.split("=").reverse();
    expect(kindOf({ text, label }, { now })).toBe(kind);
  });
});

const jane = {
  Name: "Jane Sample",
  MRN: "P1",
  DOB: "1980-01-01",
  Status: "New",
  "Last seen": "10:42",
  Phone: "555-0100",
  "": "Open",
};

test("every name, identifier and date is kept, with or without neighbours or labels", () => {
  const expected = ["Jane Sample:name", "P1:identifier", "1980-01-01:date"];
  expect(keys(jane)).toEqual(expected);
  expect(keys(jane, [{ ...jane, Name: "Bob Ray", MRN: "P2", Status: "Closed" }])).toEqual(expected);
  expect(keys(["Jane Sample", "P1", "1980-01-01", "Active", "$12.00", "5 min ago", "", "Edit"])).toEqual(
    expected,
  );
});

test("each field left out has its reason", () => {
  expect(select(jane).omitted).toEqual([
    { index: 3, reason: '"Status" changes in normal use' },
    { index: 4, reason: '"Last seen" changes in normal use' },
    { index: 5, reason: "a detail or note that is not needed to tell the record apart" },
    { index: 6, reason: "a status, which changes in normal use" },
  ]);
});

test("twins are not distinct, and a value that they share is no identifier", () => {
  expect(select(jane, [jane])).toMatchObject({ distinct: false, generic: false });
  expect(keys(jane, [jane])).toEqual(["Jane Sample:name", "P1:name", "1980-01-01:date"]);
});

test("the steadiest field that separates a namesake is added, and no other", () => {
  expect(keys(jane, [{ ...jane, Status: "Closed", Phone: "555-0199" }]).slice(3)).toEqual(["555-0100:text"]);
  expect(keys(jane, [{ ...jane, Status: "Closed", "Last seen": "9:00" }]).slice(3)).toEqual(["New:text"]);
  expect(keys(["Acme", "23"], [["Acme", "45"]])).toEqual(["Acme:name", "23:text"]);
});

test("what only looks volatile is kept whole", () => {
  expect(keys(["Jane", "09:00"], [["Jane", "14:00"]])).toEqual(["Jane:name", "09:00:date"]);
  expect(select("Acme (23)", ["Acme (24)"]).keys).toEqual([{ index: 0, text: "Acme (23)", kind: "name" }]);
  expect(keys(["Order", "23"])).toEqual(["Order:name", "23:name"]);
  expect(select("Jane seen 09:00", ["Jane seen 14:00"]).keys).toEqual([
    { index: 0, text: "Jane seen 09:00", kind: "text" },
  ]);
});

test("neither a row number nor a running time breaks a tie", () => {
  expect(
    select(
      ["2", "Jane"],
      [
        ["1", "Jane"],
        ["3", "Bob"],
      ],
    ),
  ).toMatchObject({ keys: [{ text: "Jane" }], distinct: false });
  expect(select({ "#": "27", Name: "Jane" }, [{ "#": "26", Name: "Jane" }]).distinct).toBe(false);
  expect(select(["Jane", "5 min ago"], [["Jane", "2 min ago"]]).distinct).toBe(false);
  expect(keys({ ID: "2", Name: "Jane" }, [{ ID: "1", Name: "Jane" }])).toEqual(["2:identifier", "Jane:name"]);
  expect(
    keys(
      ["17", "Jane"],
      [
        ["4", "Bob"],
        ["52", "Ann"],
      ],
    ),
  ).toEqual(["17:name", "Jane:name"]);
});

test("the column decides what a word alone cannot", () => {
  expect(
    keys(
      ["Ann", "Low"],
      [
        ["Bob", "Ray"],
        ["Cy", "Dean"],
      ],
    ),
  ).toEqual(["Ann:name", "Low:name"]);
  expect(
    keys(
      ["Ann", "Smith"],
      [
        ["Bob", "Low"],
        ["Cy", "Smith"],
      ],
    ),
  ).toEqual(["Ann:name", "Smith:name"]);
  expect(
    keys(
      ["Ann", "Snoozed"],
      [
        ["Bob", "Open"],
        ["Cy", "Closed"],
      ],
    ),
  ).toEqual(["Ann:name"]);
  expect(keys(["Ann", "Open dossier"], [["Bob", "Open dossier"]])).toEqual(["Ann:name"]);
  expect(keys(["Ann", "90210"], [["Bob", "10001"]])).toEqual(["Ann:name", "90210:name"]);
});

test("a long number among short ones is a quantity", () => {
  expect(keys(["Bolt", "1500"], [["Nut", "20"]])).toEqual(["Bolt:name"]);
});

test("a row's title is a name in any case or shape", () => {
  expect(keys(["buy milk", "Done"], [["call bob", "Open"]])).toEqual(["buy milk:name"]);
  expect(keys(["P1", "jane", "sample"])).toEqual(["P1:identifier", "jane:name", "sample:name"]);
  expect(keys({ Room: "101", Status: "Free" })).toEqual(["101:name"]);
  expect(keys({ MRN: "P1", Notes: "call back" })).toEqual(["P1:identifier"]);
});

test("pieces of a split cell are judged by themselves", () => {
  const pieces = ["Jane Sample", "MRN P1", "Active", "updated 5 min ago"].map((text) => ({
    text,
    label: "Name",
  }));
  expect(keys(pieces)).toEqual(["Jane Sample:name", "MRN P1:identifier"]);
});

test("fields line up by label, and a shifted row is still a twin", () => {
  expect(select({ A: "Jane", B: "Roy" }, [{ B: "Roy", A: "Jane" }]).distinct).toBe(false);
  expect(select({ A: "Jane", B: "Roy" }, [{ A: "Roy", B: "Jane" }]).distinct).toBe(true);
  expect(select(["Jane", "P1"], [["NEW", "Jane", "P1"]]).distinct).toBe(false);
  expect(select(["Jane", "P1"], [["No more rows"], []]).distinct).toBe(true);
});

test("a single field is kept, and is generic only when it is a state that nothing sets apart", () => {
  for (const text of ["Cardiology", "Users", "High", "15", "Today"]) {
    expect(select(text, ["Low", "30"])).toMatchObject({ keys: [{ text }], distinct: true, generic: false });
  }
  expect(select("Today", ["Yesterday"]).keys[0].volatile).toBeUndefined();
  expect(select("Active")).toMatchObject({ generic: true });
  expect(select("Active", ["Active"])).toMatchObject({ generic: true, distinct: false });
  expect(select(["Active", "Edit"], [["Closed", "Edit"]])).toMatchObject({ generic: true });
  expect(select([])).toMatchObject({ keys: [], generic: true });
});

test("a written field is a key only when nothing else will do", () => {
  const user = { Name: "Jo Smith", Email: "a@x.org" };
  expect(keys(user, [{ Name: "Bo Ray", Email: "b@x.org" }], { written: [1] })).toEqual(["Jo Smith:name"]);
  expect(select(user, [{ ...user, Email: "b@x.org" }], { written: [1] }).keys[1]).toMatchObject({
    text: "a@x.org",
    written: true,
  });
  expect(select(["Jo Smith", "Active"], [], { written: [0] }).keys).toMatchObject([
    { text: "Jo Smith", written: true },
  ]);
});

test("a key with a changing part says which part", () => {
  expect(select(["Jane Sample updated 10:42", "P1"]).keys[0].volatile).toEqual([{ start: 12, end: 25 }]);
});

test("every field is a key or omitted, and a record is never distinct from its copy", () => {
  const cell = fc.oneof(
    fc.constantFrom(...Object.values(jane), "", "3", "5 min ago"),
    fc.string({ unit: "grapheme" }),
  );
  const row = fc.array(cell, { maxLength: 6 });
  fc.assert(
    fc.property(row, fc.array(row, { maxLength: 4 }), (record, others) => {
      const { keys, omitted, distinct } = select(record, [...others, record]);
      expect([...keys, ...omitted].map(({ index }) => index).sort()).toEqual([...record.keys()]);
      expect(distinct).toBe(false);
    }),
    { seed: 1, numRuns: 300 },
  );
});

test("bad input is refused with its cause", () => {
  expect(() => selectKeys(["a"], "b")).toThrow("neighbours must be a list");
  expect(() => selectKeys(["a"], [["b"], [[]]])).toThrow("neighbours[1][0] must be a string");
  expect(() => selectKeys(["a"], [], { written: [3] })).toThrow("written names field 3");
});
