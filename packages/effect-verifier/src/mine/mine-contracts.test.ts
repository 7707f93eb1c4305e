import { expect, test } from "vitest";
import { demonstrate, fixed, param } from "../../test/demonstrate";
import { sqliteStore } from "../../test/stores";
import { acceptVerdict, mergeContracts } from "../index";
import { checkMutants, contractMutants } from "../mutants";

/** Steps act by `sql`. `verdict` judges a run's SQL; every mined contract must also kill its own mutants. */
async function mine(schema, script, overrides?) {
  const { db, oracle } = await sqliteStore(schema);
  const mined = await demonstrate(
    oracle,
    script.map(({ sql, ...step }) => ({ ...step, act: sql && (() => db.exec(sql)) })),
    overrides,
  );
  if (Object.keys(mined.contracts).length > 0) {
    const { results } = await checkMutants({ mutants: contractMutants(mined.contracts, mined.noise) });
    expect(results.filter(({ answers }) => !answers[0].right).map(({ name }) => name)).toEqual([]);
  }
  const verdict = async (sql, bindings?) => (await mined.run(() => db.exec(sql), bindings)).verdict;
  return { ...mined, verdict, db };
}

test("an edit form: a log that names the record as text, resaved columns, a value that is already there", async () => {
  const save = (
    id,
    email,
    more = "",
  ) => `UPDATE account SET email = '${email}', joined = substr(joined, 1, 19), phone = coalesce(phone, '') ${more} WHERE id = ${id};
    INSERT INTO admin_log SELECT NULL, id, login, '[${email.length}]', 1 FROM account WHERE id = ${id};`;
  const { verdict } = await mine(
    `CREATE TABLE account (id INTEGER PRIMARY KEY, login TEXT, email TEXT, city TEXT, phone TEXT, fax TEXT, staff INT, joined TEXT);
     CREATE TABLE admin_log (id INTEGER PRIMARY KEY, object_id TEXT, object_repr TEXT, message TEXT, user_id REFERENCES account);
     INSERT INTO account VALUES (1, 'demo', '', '', '', NULL, 1, ''), (2, 'jsmith', 'a@x.test', 'Oslo', '555', NULL, 0, '2020-01-01 10:00:00'),
       (3, 'jsmith2', 'b@x.test', 'Rome', NULL, NULL, 1, '2021-01-01 10:00:00.123456')`,
    [
      { id: "open", picks: { login: ["jsmith", "identifier"] } },
      {
        id: "save",
        posts: true,
        entered: [param("Email", "new@x.test", "email"), param("City", "Oslo", "city")],
        sql: save(2, "new@x.test"),
      },
    ],
  );
  const run = (email, city = "Rome") => ({ params: { email, city }, keys: { login: "jsmith2" } });
  expect(await verdict(save(3, "c@x.test"), run("c@x.test"))).toBe("confirmed");
  expect(await verdict(save(3, "c@x.test"), run("c@x.test"))).toBe("confirmed");
  expect(await verdict("SELECT 1", run("c@x.test"))).toBe("confirmed");
  expect(await verdict(save(3, "d@x.test"), run("d@x.test", "Bern"))).toBe("refuted");
  expect(await verdict(save(3, "d@x.test", ", city = 'Bern'"), run("d@x.test", "Bern"))).toBe("confirmed");
  for (const [index, more] of [", staff = 0", ", fax = ''", ", email = 'E2@X.TEST'"].entries())
    expect(await verdict(save(3, `e${index}@x.test`, more), run(`e${index}@x.test`, "Bern"))).toBe("refuted");
  expect(await verdict(save(2, "f@x.test"), run("f@x.test", "Bern"))).toBe("refuted");
});

test("twins told apart by the value that is overwritten, derived columns, and a session that changes on every request", async () => {
  const touch =
    "UPDATE session SET vars = hex(randomblob(8)); INSERT INTO cache VALUES (hex(randomblob(4)));";
  const save = (id, email, card = email) =>
    `${touch} UPDATE contacts SET email = '${email}', vcard = 'FN:John\nEMAIL:${card}\nEND', words = ' john ${email.replace("ss", "s")}' WHERE id = ${id}`;
  const { verdict, contracts } = await mine(
    `CREATE TABLE session (sess_id TEXT PRIMARY KEY, vars TEXT); CREATE TABLE cache (k); INSERT INTO session VALUES ('s', '');
     CREATE TABLE contacts (id INTEGER PRIMARY KEY, name TEXT, email TEXT, vcard TEXT, words TEXT, del INT);
     INSERT INTO contacts VALUES (1, 'John Smith', 'a@x.test', '', '', 0), (2, 'John Smith', 'b@x.test', '', '', 0), (3, 'John Smith', 'a@x.test', '', '', 1)`,
    [
      { id: "list", posts: true, sql: touch },
      { id: "open", picks: { name: ["John Smith", "name"], email: ["b@x.test", "identifier"] } },
      {
        id: "save",
        posts: true,
        entered: [param("Email", "new@x.test", "email")],
        sql: save(2, "new@x.test"),
      },
    ],
  );
  const run = (old, email) => ({ params: { email }, keys: { name: "John Smith", email: old } });
  expect(Object.keys(contracts)).toEqual(["save"]);
  expect(await verdict(save(1, "ross@x.test"), run("a@x.test", "ross@x.test"))).toBe("confirmed");
  expect(await verdict(save(1, "c@x.test", "lost"), run("ross@x.test", "c@x.test"))).toBe("refuted");
  expect(await verdict(save(2, "d@x.test"), run("c@x.test", "d@x.test"))).toBe("refuted");
});

test("a short code that equals an id by chance, and stamps that the demonstrated record already had", async () => {
  const save = (id, name) =>
    `UPDATE party SET name = '${name}', write_uid = 1, write_date = datetime('now') WHERE id = ${id}`;
  const { verdict } = await mine(
    `CREATE TABLE party (id INTEGER PRIMARY KEY, code TEXT, name TEXT, create_uid INT, write_uid INT, write_date TEXT);
     INSERT INTO party VALUES (1, '1', 'Acme Ltd', 1, 1, NULL), (2, '3', 'Acme Ltd', 1, NULL, NULL), (3, '2', 'Acme Ltd', 1, NULL, NULL)`,
    [
      { id: "open", picks: { code: ["1", "identifier"], name: ["Acme Ltd", "name"] } },
      { id: "save", posts: true, entered: [param("Name", "Acme Group", "name")], sql: save(1, "Acme Group") },
    ],
  );
  expect(
    await verdict(save(2, "Other"), { params: { name: "Other" }, keys: { code: "3", name: "Acme Ltd" } }),
  ).toBe("confirmed");
  expect(
    await verdict(save(2, "Third"), { params: { name: "Third" }, keys: { code: "2", name: "Acme Ltd" } }),
  ).toBe("refuted");
});

test("a transfer between two picked records moves both balances", async () => {
  const transfer = (
    from,
    to,
    amount,
    credit = amount,
  ) => `UPDATE accounts SET balance = balance - ${amount}, version = version + 1 WHERE id = ${from};
    UPDATE accounts SET balance = balance + ${credit}, version = version + 1 WHERE id = ${to};
    INSERT INTO transfers VALUES (NULL, ${from}, ${to}, ${amount}, 'TX-' || abs(random() % 9000 + 10000));`;
  const { verdict } = await mine(
    `CREATE TABLE accounts (id INTEGER PRIMARY KEY, number TEXT, kind TEXT, balance REAL, version INT);
     CREATE TABLE transfers (id INTEGER PRIMARY KEY, source REFERENCES accounts, target REFERENCES accounts, amount REAL, reference TEXT);
     INSERT INTO accounts VALUES (1, '00101', 'Checking', 500.1, 1), (2, '00102', 'Checking', 20.2, 4), (3, '00103', 'Savings', 0.3, 9)`,
    [
      { id: "from", picks: { a: ["00101", "identifier"], ak: ["Checking", "text"] } },
      { id: "to", picks: { b: ["00102", "identifier"], bk: ["Checking", "text"] } },
      {
        id: "save",
        posts: true,
        entered: [param("Amount", "$100.10", "amount")],
        sql: transfer(1, 2, 100.1),
      },
    ],
  );
  const run = {
    params: { amount: "1,000.7" },
    keys: { a: "00103", ak: "Savings", b: "00101", bk: "Checking" },
  };
  expect(await verdict(transfer(3, 1, 1000.7), run)).toBe("confirmed");
  expect(await verdict(transfer(1, 3, 1000.7), run)).toBe("refuted");
  expect(await verdict(transfer(3, 1, 1000.7, 1000), run)).toBe("refuted");
  expect(await verdict(transfer(3, 1, 1000.7) + transfer(3, 1, 1000.7), run)).toBe("refuted");
});

test("an order with its line: no declared keys, a typed 1, a chosen product, a copied price and a computed total", async () => {
  const order = (
    customer,
    product,
    quantity,
    day,
    parent = "last_insert_rowid()",
  ) => `INSERT INTO orders VALUES (NULL, ${customer}, '${day}', 1, datetime('now'));
    INSERT INTO order_lines SELECT NULL, ${parent}, id, ${quantity}, price, price * ${quantity} FROM products WHERE id = ${product};`;
  const { verdict } = await mine(
    `CREATE TABLE customers (id INTEGER PRIMARY KEY, name TEXT); CREATE TABLE products (id INTEGER PRIMARY KEY, title TEXT, price INT);
     CREATE TABLE orders (id INTEGER PRIMARY KEY, cust_id INT, due TEXT, open INT, made TEXT);
     CREATE TABLE order_lines (id INTEGER PRIMARY KEY, order_id INT, product_id INT, quantity INT, price INT, total INT);
     INSERT INTO customers VALUES (1, 'Ada Byron'), (2, 'Bo Li'); INSERT INTO products VALUES (1, 'Bolt', 15), (2, 'Nut', 7)`,
    [
      { id: "open", picks: { name: ["Ada Byron", "name"] } },
      { id: "product", entered: [param("Item", "Bolt", "item", { code: "1" })] },
      {
        id: "save",
        posts: true,
        entered: [param("Quantity", "1", "quantity"), param("Due", "14.03.2031", "due")],
        sql: order(1, 1, 1, "2031-03-14"),
      },
    ],
  );
  const run = {
    params: { item: "Nut", quantity: "3", due: "01.02.2032" },
    keys: { name: "Bo Li", "product.code": "2" },
  };
  expect(await verdict(order(2, 2, 3, "2032-02-01"), run)).toBe("confirmed");
  for (const fault of [
    order(1, 2, 3, "2032-02-01"),
    order(2, 1, 3, "2032-02-01"),
    order(2, 2, 1, "2032-02-01"),
    order(2, 2, 3, "2032-01-02"),
    order(2, 2, 3, "2032-02-01", 1),
  ])
    expect(await verdict(fault, run)).toBe("refuted");
});

const PEOPLE = `CREATE TABLE people (id INTEGER PRIMARY KEY, name TEXT, views INT DEFAULT 0, arrived_at TEXT, password TEXT);
  CREATE TABLE details (person_id REFERENCES people, kind TEXT, value TEXT, PRIMARY KEY (person_id, kind));
  CREATE TABLE access_log (id INTEGER PRIMARY KEY, person_id REFERENCES people);
  INSERT INTO people (id, name) VALUES (1, 'Ada Byron'), (2, 'Bo Li');
  INSERT INTO details VALUES (1, 'city', 'Oslo'), (2, 'city', 'Rome'), (2, 'job', 'Cook');`;
const ada = { id: "open", picks: { name: ["Ada Byron", "name"] } };
const bo = { keys: { name: "Bo Li" } };

test("a row that belongs to the subject is found through it", async () => {
  const set = (id, kind, value) =>
    `UPDATE details SET value = '${value}' WHERE person_id = ${id} AND kind = '${kind}'`;
  const { verdict } = await mine(PEOPLE, [
    ada,
    { id: "save", posts: true, entered: [param("City", "Bern", "city")], sql: set(1, "city", "Bern") },
  ]);
  expect(await verdict(set(2, "job", "Lima"), { ...bo, params: { city: "Lima" } })).toBe("refuted");
  expect(await verdict(set(2, "city", "Lima"), { ...bo, params: { city: "Lima" } })).toBe("confirmed");
});

test("a delete by a plain link is a write, and takes however many rows the subject has", async () => {
  const remove = (id) => `DELETE FROM details WHERE person_id = ${id}; DELETE FROM people WHERE id = ${id}`;
  const { verdict } = await mine(PEOPLE, [ada, { id: "save", sql: remove(1) }]);
  expect(await verdict("SELECT 1", bo)).toBe("refuted");
  expect(await verdict(remove(2), bo)).toBe("confirmed");
});

test("viewing is no write, and a write that only sets a time must set it", async () => {
  const view = (id) =>
    `UPDATE people SET views = views + 1 WHERE id = ${id}; INSERT INTO access_log VALUES (NULL, ${id});`;
  const arrive = (id) => `UPDATE people SET arrived_at = datetime('now') WHERE id = ${id};`;
  const { verdict, contracts } = await mine(PEOPLE, [
    { ...ada, sql: view(1) },
    { id: "save", posts: true, sql: arrive(1) + view(1) },
  ]);
  expect(Object.keys(contracts)).toEqual(["save"]);
  expect(await verdict(view(2), bo)).toBe("refuted");
  expect(await verdict(arrive(2) + view(2) + view(1), bo)).toBe("confirmed");
});

test("form tokens that are tied to the sign-in's session alone are noise, and a note on a therapy session is none", async () => {
  const token = "INSERT INTO open_forms VALUES (NULL, 1);";
  const note = (text) => `DELETE FROM open_forms; INSERT INTO notes VALUES (NULL, 1, '${text}');`;
  const { verdict, contracts } = await mine(
    `CREATE TABLE session (id INTEGER PRIMARY KEY); CREATE TABLE open_forms (id INTEGER PRIMARY KEY, session_id REFERENCES session);
     CREATE TABLE therapy_session (id INTEGER PRIMARY KEY); INSERT INTO therapy_session VALUES (1);
     CREATE TABLE notes (id INTEGER PRIMARY KEY, held_in REFERENCES therapy_session, body TEXT)`,
    [
      { id: "in", signIn: true, posts: true, sql: "INSERT INTO session VALUES (1)" },
      { id: "form", sql: token },
      { id: "save", posts: true, entered: [param("Note", "Slept well", "text")], sql: note("Slept well") },
    ],
  );
  expect(Object.keys(contracts)).toEqual(["save"]);
  const params = { text: "No change" };
  expect(await verdict(token + note("No change"), { params })).toBe("confirmed");
  expect(await verdict(note("No change").repeat(2), { params })).toBe("refuted");
});

test("a new password must change the stored one, and reaches no recording", async () => {
  const set = (id, hash) => `UPDATE people SET password = '${hash}' WHERE id = ${id}`;
  const { verdict, recording } = await mine(`${PEOPLE} UPDATE people SET password = 'old-one'`, [
    ada,
    { id: "save", posts: true, entered: [fixed("Password", "•••")], sql: set(1, "new-one") },
  ]);
  expect(recording).not.toMatch(/old-one|new-one/);
  expect(await verdict("SELECT 1", bo)).toBe("refuted");
  expect(await verdict(set(2, "another"), bo)).toBe("confirmed");
});

test("a second write follows the row that the first one created", async () => {
  const register = (name) => `INSERT INTO people (name) VALUES ('${name}')`;
  const describe = (id) => `INSERT INTO details VALUES (${id}, 'job', 'Pilot')`;
  const { verdict } = await mine(PEOPLE, [
    { id: "first", posts: true, entered: [param("Name", "Cy Dunn", "name")], sql: register("Cy Dunn") },
    { id: "save", posts: true, entered: [fixed("Job", "Pilot")], sql: describe(3) },
  ]);
  const params = { name: "Ada Byron" };
  expect(await verdict(register("Ada Byron"), { params, step: "first" })).toBe("confirmed");
  expect(await verdict(describe(1), { params })).toBe("refuted");
  expect(await verdict(describe(4), { params })).toBe("confirmed");
});

test("a table named like noise is the record when it keeps what was typed", async () => {
  const book = (topic) => `INSERT INTO sessions VALUES (NULL, '${topic}');`;
  const { verdict, noise } = await mine("CREATE TABLE sessions (id INTEGER PRIMARY KEY, topic TEXT)", [
    { id: "look", sql: book("Another topic") },
    { id: "save", posts: true, entered: [param("Topic", "Grief", "topic")], sql: book("Grief") },
  ]);
  expect(noise.tables).toEqual([]);
  expect(await verdict(book("Sleep"), { params: { topic: "Sleep" } })).toBe("confirmed");
  expect(await verdict(book("Sleep") + book("Sleep"), { params: { topic: "Sleep" } })).toBe("refuted");
});

test("rows that are deleted and inserted again under new keys are no change", async () => {
  const tag = (name) =>
    `INSERT INTO tags (name) SELECT name FROM tags; DELETE FROM tags WHERE id IN (SELECT min(id) FROM tags GROUP BY name); INSERT INTO tags (name) VALUES ('${name}');`;
  const { verdict } = await mine(
    "CREATE TABLE tags (id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT); INSERT INTO tags VALUES (1, 'first')",
    [{ id: "save", posts: true, entered: [param("Tag", "second", "tag")], sql: tag("second") }],
  );
  expect(await verdict(tag("third"), { params: { tag: "third" } })).toBe("confirmed");
  expect(
    await verdict(`${tag("fourth")} DELETE FROM tags WHERE name = 'first'`, { params: { tag: "fourth" } }),
  ).toBe("refuted");
});

test("a late commit belongs to the step that asked for it; overrides and notes tell the author the rest", async () => {
  const script = [
    {
      id: "save",
      posts: true,
      entered: [param("Name", "Cy Dunn", "name"), param("Reason", "Walk-in", "reason")],
    },
    { id: "back", sql: "INSERT INTO people (name) VALUES ('Cy Dunn')" },
  ];
  const { contracts, notes } = await mine(PEOPLE, script);
  expect(Object.keys(contracts)).toEqual(["save"]);
  expect(notes).toEqual([
    'Step save: the value of "Reason" was not found in the store, so it is not checked.',
  ]);
  const overridden = await mine(PEOPLE, script, { save: "harmless", back: "write" });
  expect(overridden.contracts).toEqual({});
  expect(overridden.notes[0]).toMatch(/back is declared a write/);
});

const SHOP = `${PEOPLE} CREATE TABLE sales (id INTEGER PRIMARY KEY, person_id REFERENCES people, kind TEXT, count INT, price REAL, x REAL, room TEXT);
  CREATE TABLE watchers (person_id REFERENCES people, level TEXT, since TEXT);`;
const sell = (person, kind, count, price, x, room = "A") =>
  `INSERT INTO sales VALUES (NULL, ${person}, '${kind}', ${count}, ${price}, ${x}, '${room}');`;
const chosen = (kind) => ({ id: "kind", entered: [param("Kind", kind, "kind", { code: kind })] });
const choosing = (kind, params = {}) => ({
  params: { kind, ...params },
  keys: { ...bo.keys, "kind.code": kind },
});

test.each([
  ["product", 37.5, 7.7],
  ["sum", 15.5, 8.1],
  ["difference", 9.5, -5.9],
])("a %s of entered values is checked", async (_, demonstrated, right) => {
  const entered = [param("Count", "3", "count"), param("Price", "12.50", "price")];
  const { verdict } = await mine(SHOP, [
    ada,
    { id: "save", posts: true, entered, sql: sell(1, "Bolt", 3, 12.5, demonstrated) },
  ]);
  const run = { ...bo, params: { count: "7", price: "1.10" } };
  expect(await verdict(sell(2, "Bolt", 7, 1.1, right), run)).toBe("confirmed");
  for (const wrong of [right + 0.01, demonstrated])
    expect(await verdict(sell(2, "Bolt", 7, 1.1, wrong), run)).toBe("refuted");
});

test("a fee that may follow from a choice is named as not checked, until an example shows it", async () => {
  const seen = sell(2, "Bolt", 1, 0, 0, "A") + sell(2, "Bolt", 1, 0, 0, "A") + sell(2, "Nuts", 1, 0, 0, "B");
  const example = (kind, fee, room) =>
    mine(SHOP + seen, [ada, chosen(kind), { id: "save", posts: true, sql: sell(1, kind, 1, 0, fee, room) }]);
  const { run, db, verdict, contracts } = await example("Bolt", 45, "A");
  expect(await verdict(sell(2, "Bolt", 1, 0, 46), choosing("Bolt"))).toBe("refuted");
  expect(await verdict(sell(2, "Nuts", 0, 0, 80, "B"), choosing("Nuts"))).toBe("refuted");
  expect(await run(() => db.exec(sell(2, "Nuts", 1, 0, 80, "B")), choosing("Nuts"))).toMatchObject({
    verdict: "confirmed",
    notCovered: [
      expect.stringMatching(/^sales.x, which is not checked/),
      expect.stringMatching(/^sales.room/),
    ],
  });
  const first = contracts.save;
  contracts.save = mergeContracts(first, (await example("Nuts", 80, "B")).contracts.save);
  expect(await verdict(sell(2, "Nuts", 1, 0, 80, "B"), choosing("Nuts"))).toBe("confirmed");
  expect(await verdict(sell(2, "Nuts", 1, 0, 45, "B"), choosing("Nuts"))).toBe("refuted");
  expect(mergeContracts(first, (await example("Nuts", 45, "B")).contracts.save).changes[0].fields.x).toBe(
    "45",
  );
});

test.each(["n", "sales_count"])(
  "%s, which went from 0 to 1, may be a flag or a counter, until a second example decides",
  async (n) => {
    const bump = (id, to) => `UPDATE people SET ${n} = ${to} WHERE id = ${id}; ${sell(id, "Bolt", 1, 0, 0)}`;
    const example = (from, to) =>
      mine(`${SHOP} ALTER TABLE people ADD ${n} INT DEFAULT ${from}`, [
        ada,
        chosen("Bolt"),
        { id: "save", posts: true, sql: bump(1, to) },
      ]);
    const { verdict, contracts } = await example(0, 1);
    const judge = (to) => verdict(bump(2, to), choosing("Bolt"));
    expect([await judge(1), await judge(2), await judge(4), await judge(1)]).toEqual([
      "confirmed",
      "confirmed",
      "refuted",
      "confirmed",
    ]);
    contracts.save = mergeContracts(contracts.save, (await example(1, 2)).contracts.save);
    expect([await judge(1), await judge(2)]).toEqual(["refuted", "confirmed"]);
  },
);

const watch = (id) => `INSERT INTO watchers VALUES (${id}, 'all', datetime('now', '-1 day'));`;
const comment = (id, more = "") => sell(id, "Call back", 1, 0, 0) + more;
const commenting = (more) => [
  ada,
  { id: "save", posts: true, entered: [param("Kind", "Call back", "kind")], sql: comment(1, more) },
];

test("a side row that is already there is not due again, but a charge is", async () => {
  const run = { ...bo, params: { kind: "Call back" } };
  const { verdict } = await mine(SHOP, commenting(watch(1)));
  expect(await verdict(comment(2), run)).toBe("refuted");
  expect([await verdict(comment(2, watch(2)), run), await verdict(comment(2), run)]).toEqual([
    "confirmed",
    "confirmed",
  ]);
  const charge = (id) => `INSERT INTO watchers VALUES (${id}, '25.00', NULL)`;
  const charged = await mine(SHOP, commenting(charge(1)));
  expect([await charged.verdict(comment(2, charge(2)), run), await charged.verdict(comment(2), run)]).toEqual(
    ["confirmed", "refuted"],
  );
});

test("a reviewed run widens its contract, but never as to the record, an entered value or a duplicate", async () => {
  const { run, db, verdict, contracts } = await mine(SHOP, commenting(""));
  const bindings = { ...bo, params: { kind: "Call back" } };
  const accept = async (sql) => acceptVerdict(contracts.save, await run(() => db.exec(sql), bindings));
  for (const sql of [comment(1), sell(2, "Other", 1, 0, 0), comment(2) + comment(2), "SELECT 1"])
    await expect(accept(sql)).rejects.toThrow(/cannot be accepted/);
  const other = sell(2, "Call back", 1, 0, 0, "B") + watch(2);
  contracts.save = await accept(other);
  expect([await verdict(other, bindings), await verdict(comment(2), bindings)]).toEqual([
    "confirmed",
    "confirmed",
  ]);
  expect(await verdict(comment(2, watch(1)), bindings)).toBe("refuted");
});

test("opening a record may mark it as read, and one change by a colleague is neither a write nor noise", async () => {
  const { contracts, noise } = await mine(
    `${SHOP} ALTER TABLE people ADD gelesen INT DEFAULT 0; CREATE TABLE stock (item TEXT)`,
    [
      { ...ada, opens: true, sql: "UPDATE people SET gelesen = 1 WHERE id = 1" },
      { id: "back", sql: watch(2) },
      { id: "tick", sentNothing: true, sql: "INSERT INTO stock VALUES ('Bolt')" },
      commenting("")[1],
    ],
  );
  expect([Object.keys(contracts), noise]).toEqual([
    ["save"],
    { tables: [], columns: { people: ["gelesen"] } },
  ]);
});

test("a contract that does not follow the picked record confirms no write for another", async () => {
  const { verdict } = await mine(SHOP, [
    { id: "open", picks: { name: ["Lady Lovelace", "name"] } },
    commenting("")[1],
  ]);
  const judge = (name) => verdict(comment(1), { params: { kind: "Call back" }, keys: { name } });
  expect([await judge("Lady Lovelace"), await judge("Mr Li")]).toEqual(["confirmed", "cannot-tell"]);
});
