import { describe, expect, test } from "vitest";
import { click, fill, openRow, password, recordingOf, request, view } from "../test/recordings";
import { compile } from "./compile";
import { foreseeRisk } from "./foresee";
import { teachRule } from "./teach";

const page = view("/", []);
const post = (path, more) => request("POST", path, more);
const frame = (more) => request("SEND", "/socket", { channel: "websocket", answer: "none", ...more });
const beacon = (path, more) => post(path, { channel: "beacon", answer: "none", ...more });
const riskOf = ({ risk, doubt, signIn }) => (signIn ? "sign-in" : doubt ? `doubtful ${risk}` : risk);
const stepsOf = (items, options) => compile(recordingOf(...items), options).workflow.steps;
const riskAt = (id, items, options) => riskOf(stepsOf(items, options).find((step) => step.id === id));
const showing = (blocks, controls = []) => ({ ...view("/", controls), blocks });
const table = (...rows) =>
  showing(
    rows.flatMap((cells, row) =>
      cells.map((text, at) => ({
        role: "text",
        text,
        place: "td",
        listed: true,
        cell: { column: `c${at}`, row },
      })),
    ),
  );
const card = (values, ...more) =>
  showing([
    ...Object.entries(values).map(([label, text]) => ({ role: "text", label, text, place: "dd" })),
    ...more,
  ]);

test.for([
  ["a POST from Save", "write", click("Save", [post("/notes")])],
  ["a DELETE under a mild label", "write", click("View", [request("DELETE", "/notes/1")])],
  ["a GraphQL mutation", "write", click("OK", [post("/graphql", { operation: "mutation addNote" })])],
  ["a parsed query", "harmless", click("OK", [post("/graphql", { operation: "query notes", reads: true })])],
  [
    "what is only named a query",
    "doubtful write",
    click("OK", [post("/gql", { operation: "query fragment" })]),
  ],
  ["an RPC named search", "doubtful write", click("OK", [post("/rpc", { operation: "model.party.search" })])],
  ["a POST to /collect", "doubtful write", click("OK", [post("/collect")])],
  ["a POST from Search", "doubtful write", click("Search", [post("/main.cgi")])],
  ["a timer's POST", "harmless", click("Details", [post("/rpc", { periodic: true })])],
  ["a plain GET", "harmless", click("Details", [request("GET", "/notes/1")])],
  ["a GET from Delete", "doubtful write", click("Delete", [request("GET", "/notes/1")])],
])("%s is %s", ([, risk, step]) => {
  expect(riskAt("s2", [page, step])).toBe(risk);
});

test.for([
  frame(),
  beacon("/x"),
  post("/x", { channel: "new-window" }),
  post("/x", { channel: "service-worker" }),
])("what goes by $channel carries a write", (sent) => {
  expect(stepsOf([page, click("Go", [sent])])[1]).toMatchObject({
    risk: "write",
    requests: [{ method: sent.method, channel: sent.channel, writes: true }],
  });
});

test("a call that a harmless step also makes does not carry a write", () => {
  const call = (operation) => post("/rpc", { operation });
  const items = [page, click("Open", [call("get")]), click("Save", [call("put"), call("get")])];
  const writing = (risks) =>
    stepsOf(items, { risks })[2].requests.flatMap((it) => (it.writes ? it.operation : []));
  expect([writing({}), writing({ s2: "harmless" })]).toEqual([["put", "get"], ["put"]]);
});

test("a Delete that only asks leaves the write to the answer", () => {
  const steps = stepsOf([page, click("Delete"), click("Yes", [post("/notes/1/delete")])]);
  expect(steps.map(riskOf)).toEqual(["harmless", "harmless", "write"]);
});

test.for(["write", "harmless"])("the author's word %s settles a doubt", (risk) => {
  expect(riskAt("s2", [page, click("Frobnicate", [post("/main.cgi")])], { risks: { s2: risk } })).toBe(risk);
});

describe("what the page also sends by itself", () => {
  test("is known by its shape, so a write on the same socket stays one", () => {
    const { workflow } = compile(
      recordingOf(
        page,
        click("One", [frame({ shape: "beat", periodic: true })]),
        click("Two", [frame({ shape: "beat" })]),
        click("Three", [frame({ shape: "beat" }), frame({ shape: "ship" })]),
      ),
    );
    expect(workflow.steps.map(riskOf)).toEqual(["harmless", "harmless", "harmless", "doubtful write"]);
    expect(workflow.background).toEqual([{ method: "SEND", path: ["socket"], shape: "beat" }]);
    expect(workflow.steps[3].requests).toEqual([
      { method: "SEND", path: ["socket"], channel: "websocket", writes: true },
    ]);
  });

  test.for([
    ["the same shape", "harmless", { shape: "a" }, { shape: "a" }],
    ["another shape", "doubtful write", { shape: "a" }, { shape: "b" }],
    ["an entered value", "doubtful write", { shape: "a" }, { shape: "a", carries: [1] }],
    ["no shape, as in format 1", "doubtful write", {}, {}],
  ])("as it loads, and then with %s, is %s", ([, risk, atLoad, later]) => {
    const recording = recordingOf(page, fill("Note", "Call back"), click("Go", [beacon("/e", later)]));
    recording.steps[0].requests = [beacon("/e", atLoad)];
    expect(riskOf(compile(recording).workflow.steps[2])).toBe(risk);
  });

  test("is not what one linked page sends as it opens", () => {
    const opens = (path) =>
      click(path, [request("GET", path, { loads: "page" }), post("/e", { shape: "a" })]);
    expect(riskAt("s2", [page, opens("/one")])).toBe("doubtful write");
    expect(riskAt("s2", [page, opens("/one"), opens("/two")])).toBe("harmless");
  });

  test.for([
    [true, "doubtful write"],
    [undefined, "harmless"],
  ])("an entry that a later request carries, from a timer: %s, is a %s", ([periodic, risk]) => {
    const later = click("Preview", [post("/d", { periodic, carries: [1] })]);
    expect(riskAt("s2", [page, fill("Note", "Call back"), later])).toBe(risk);
  });

  test("is no autosave", () => {
    const typing = { ...fill("Note", "Call back"), requests: [post("/d", { periodic: true, carries: [1] })] };
    expect(riskAt("s2", [page, typing])).toBe("doubtful write");
  });
});

describe("a POST of an entered value", () => {
  const go = click("Go", [post("/main.cgi", { carries: [1] })]);
  const [ann, joan, bob] = [
    ["C-1", "Ann Lee"],
    ["C-2", "Joan Lee"],
    ["C-3", "Bob Ray"],
  ];

  test.for([
    ["a list of hits", "harmless", page, "Lee", table(ann, joan)],
    ["a list that has narrowed", "harmless", table(ann, joan, bob), "Lee", table(ann, joan)],
    ["a list with other rows too", "doubtful write", page, "Bob Ray", table(ann, joan, bob)],
    ["a list that has grown", "doubtful write", table(ann), "Lee", table(ann, joan)],
    ["a list's first note", "doubtful write", page, "Call back soon", table(["Today", "Call back soon"])],
    [
      "the same rows, changed",
      "doubtful write",
      table([...ann, "Open"], [...bob, "Open"]),
      "Closed",
      table([...ann, "Closed"], [...bob, "Closed"]),
    ],
  ])("that brings %s is %s", ([, risk, before, text, after]) => {
    expect(riskAt("s3", [before, fill("Text", text), go, after])).toBe(risk);
  });

  test("is harmless where its one hit is then picked", () => {
    const asks = [page, fill("Number", "C-1041"), go, table(["C-1041", "Ann Lee"])];
    expect(riskAt("s3", [...asks, openRow({ Number: "C-1041", Name: "Ann Lee" })])).toBe("harmless");
    expect(riskAt("s3", asks)).toBe("doubtful write");
  });

  test.for([
    ["Go", "harmless"],
    ["Other", "doubtful write"],
  ])("that finds nothing by %s, before Go finds something, is %s", ([caption, risk]) => {
    const sends = (name, at) => click(name, [post("/main.cgi", { carries: [at] })]);
    const items = [page, fill("Text", "Lea"), sends(caption, 1), fill("Text", "Lee"), sends("Go", 3)];
    expect(riskAt("s3", [...items, table(ann, joan)])).toBe(risk);
  });

  test("is harmless in a typeahead", () => {
    const typing = { ...fill("Drug", "amox"), requests: [post("/x", { carries: [1] })] };
    const options = showing([{ role: "text", text: "Amoxicillin", place: "li", listed: true }]);
    expect(riskAt("s2", [page, typing, options, click("Amoxicillin")])).toBe("harmless");
  });

  const record = { Number: "100512", Name: "Ann Lee", Balance: "$48.20", Ticket: "T-90417" };
  const message = { role: "message", text: "Order 100512 is on its way", place: "p" };
  test.for([
    ["a record that is read", "harmless", card(record), { balance: "48.20" }],
    ["a record that nothing uses", "doubtful write", card(record), {}],
    ["a message", "doubtful write", card(record, message), { balance: "48.20" }],
    ["a new number to read", "doubtful write", card(record), { ticket: "T-90417" }],
    ["a page about something else", "doubtful write", card({ ...record, Number: "7" }), { balance: "48.20" }],
  ])("that brings %s is %s", ([, risk, after, outputs]) => {
    expect(riskAt("s3", [page, fill("Number", "100512"), go, after], { outputs })).toBe(risk);
  });
});

describe("a form with a password", () => {
  const home = view("/home", ["Orders", "Reports", "Out"]);
  const paid = view("/paid", ["Back"], "message: Done");
  const pass = password("Password", 0);
  const [user, code] = [fill("User", "demo"), password("Code", 1, "code")];
  const send = (...carries) => click("Go", [post("/x", { carries })]);
  const row = openRow({ Name: "Ann Lee", Number: "C-1" }, { Name: "Bob Ray", Number: "C-2" });
  const remember = { action: "check", target: click("Remember").target, checked: true };

  test.for([
    ["a user", [user, pass, send(1, 2), home]],
    ["a tenant", [fill("Company", "Acme Ltd"), user, pass, send(1, 2, 3), home]],
    ["a box to tick", [user, pass, remember, send(1, 2), home]],
    ["two steps", [user, send(1), pass, send(1, 3), home]],
    ["a one-time code", [user, pass, send(1, 2), code, send(4), paid]],
    ["a declared user", [{ ...fill("User", "Ann Lee"), autocomplete: "username" }, pass, send(1, 2), paid]],
  ])("signs in with %s", ([, items]) => {
    expect(
      new Set(
        stepsOf([page, ...items])
          .slice(1)
          .map(riskOf),
      ),
    ).toEqual(new Set(["sign-in"]));
  });

  test.for([
    ["a payee and an amount", [fill("To", "acme"), fill("Sum", "25.00"), pass, send(1, 2, 3), home]],
    [
      "a round sum, and work after it",
      [fill("To", "acme"), fill("Sum", "25000"), pass, send(1, 2, 3), home, click("Orders")],
    ],
    ["an amount", [fill("Sum", "250"), pass, send(1, 2), home]],
    ["a payee", [fill("To", "acme"), pass, send(1, 2), paid]],
    ["a payee, and nothing after it", [fill("To", "acme"), pass, send(1, 2), view("/paid", [])]],
    ["a new password", [pass, password("New", 1), send(1, 2), home]],
    ["a record picked before", [row, user, pass, send(2, 3), home]],
    ["a sign-in before", [user, pass, send(1, 2), home, fill("To", "acme"), pass, send(4, 5), home]],
  ])("writes with %s", ([, items]) => {
    const submit = stepsOf([page, ...items]).findLast((step) => step.target?.evidence.name === "Go");
    expect(submit.risk).toBe("write");
  });

  test.for([
    ["Payee", "Amount", "120.00", "Authorize"],
    ["Empfänger", "Betrag", "120,00", "Freigeben"],
    ["Payee", "Amount", "120.00", "Sign in"],
  ])("of %s and %s writes, with %s under the caption %s", ([payee, amount, sum, caption]) => {
    const form = [
      fill(payee, "acme"),
      fill(amount, sum),
      pass,
      click(caption, [post("/x", { carries: [1, 2, 3] })]),
    ];
    const steps = stepsOf([page, ...form, home]);
    expect([steps.at(-1).risk, steps.filter((step) => step.signIn)]).toEqual(["write", []]);
  });

  test("is harmless when the session has ended", () => {
    expect(riskAt("s8", [page, user, pass, send(1, 2), home, row, user, pass, send(5, 6), home])).toBe(
      "harmless",
    );
  });

  test("signs in on the author's word, where nothing that follows shows it", () => {
    expect(riskAt("s2", [page, user, pass, send(1, 2), paid], { risks: { s4: "harmless" } })).toBe("sign-in");
  });

  test("is foreseen by its entries alone", () => {
    const foreseen = (entry) =>
      foreseeRisk(recordingOf(page, entry, pass, click("Go")).steps, post("/x", { carries: [1, 2] })).write;
    expect([foreseen(user), foreseen(fill("Sum", "25.00"))]).toEqual([false, true]);
  });
});

test("on pixels a button is a write, and a row or an entry is not", () => {
  const drawn = (step, kind) => ({
    ...step,
    requests: [frame()],
    target: { ...step.target, picture: { kind, drawn: true, box: [0, 0, 9, 9], textHeight: 9 } },
  });
  const steps = stepsOf([
    page,
    drawn(click("A"), "cell"),
    drawn(fill("B", "x"), "focus"),
    drawn(click("Go"), "text"),
  ]);
  expect(steps.map(riskOf)).toEqual(["harmless", "harmless", "harmless", "doubtful write"]);
  expect(steps[3].requests).toEqual([
    { method: "SEND", path: ["socket"], channel: "websocket", writes: true },
  ]);
});

test("an oracle that saw only a log grow leaves a write in doubt, with no contract", () => {
  const tables = [{ name: "access_log", key: ["id"], columns: [{ name: "id" }], foreignKeys: [] }];
  const change = { tables, rows: [{ table: "access_log", key: "1", after: { id: "1" } }] };
  const recording = recordingOf(page, click("Fax referral", [post("/fax")]), {
    ...click("Details", [post("/rpc")]),
    change,
  });
  const { workflow } = compile({ ...recording, located: { tables, rows: [] } });
  expect(workflow.steps.map((step) => [riskOf(step), step.contract])).toEqual([
    ["harmless", undefined],
    ["doubtful write", undefined],
    ["doubtful write", undefined],
  ]);
  expect(workflow.steps[1].doubt).toContain("The oracle saw nothing change, so it cannot judge the step");
  expect(workflow.noise.tables).toEqual(["access_log"]);
});

test("a recovery may be doubtful, and may not be a certain write", () => {
  const { workflow } = compile(recordingOf(page, click("Next")));
  const notice = view("/", [], "heading: Your session is about to end");
  const teach = (caption, risks) =>
    teachRule(workflow, recordingOf(notice, click(caption, [post("/x")]), page, click("Next")), {
      id: "r",
      risks,
    });
  expect(teach("Continue").rules[0].recover).toMatchObject([{ risk: "harmless" }]);
  expect(() => teach("Confirm")).toThrow("--harmless s2");
  expect(teach("Confirm", { s2: "harmless" }).rules).toHaveLength(1);
});
