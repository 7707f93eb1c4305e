import { describe, test } from "vitest";
import { openBench, outlineOf } from "../../test/fixtures";
import { refIn, secrets } from "../../test/moves";
import { openSession } from "./session";

const bench = await openBench();

/** A session on a small site, with actions by caption. */
async function sessionOn(pages, options = {}) {
  const site = await bench.site(pages);
  const session = bench.own(
    await openSession(site.url, { goal: "Do it.", browser: bench.browser, secrets, ...options }),
  );
  let { page } = await session.observe();
  const act = async (action, caption, { beside, ...more } = {}) => {
    const reply = await session.act({ action, ref: caption && refIn(page, caption, beside), ...more });
    page = reply.page ?? page;
    return reply;
  };
  return { session, act, page, site, sent: () => site.seen.filter((it) => it !== "GET /") };
}

const post = (path) => `fetch('${path}', { method: 'POST' })`;

describe.concurrent("a session", () => {
  test("lets no write leave without approval, however it is sent", async ({ expect }) => {
    const { act, sent, session } = await sessionOn({
      "/": `<h1>Order 7</h1>
        <form method="post" action="/a"><button>Proceed</button></form>
        <form method="post" action="/b" target="_blank"><button>Onward</button></form>
        <button onclick="fetch('/c', { method: 'DELETE' })">View</button>
        <button onclick="navigator.sendBeacon('/d')">Star</button>
        <a href="/e">Delete</a>
        <label>Title <input oninput="${post("/f")}"></label>
        <button onclick="${post("/api/search")}">Search</button>
        <button onclick="fetch('/rates')">Rates</button>`,
      "/rates": "[]",
    });
    expect((await act("click", "Rates")).ok).toBe(true);
    const replies = [];
    for (const caption of ["Search", "Proceed", "View", "Star", "Delete"])
      replies.push(await act("click", caption, { interruption: true }));
    replies.push(
      await act("fill", "Title", { text: "New" }),
      await act("navigate", undefined, { text: "/order/delete" }),
    );
    replies.push(await act("click", "Onward"));
    for (const reply of replies)
      expect(reply).toMatchObject({ ok: false, text: expect.stringContaining("has not approved") });
    expect(sent()).toEqual(["GET /rates"]);
    expect((await session.finish()).text).toContain("The task is not done");
  });

  test("sends an approved write once, and stops for review when its fate is unknown", async ({ expect }) => {
    const { act, sent, session } = await sessionOn(
      {
        "/": `<button onclick="${post("/save")}">Save</button><button onclick="${post("/pay")}">Pay</button>`,
        "/save": "",
        "/pay": (response) => response.writeHead(500).end(),
      },
      { approve: true },
    );
    expect((await act("click", "Save", { interruption: true })).text).toContain("a step and no interruption");
    expect((await act("click", "Save")).text).toContain("is not sent twice");
    await act("click", "Pay");
    expect([(await act("click", "Pay")).ok, session.ended]).toEqual([false, true]);
    expect(sent()).toEqual(["POST /save", "POST /pay"]);
    expect((await session.close()).result).toMatchObject({
      status: "needs-review",
      writes: [{ state: "unverified" }, { state: "unknown" }],
    });
  });

  test("types a secret only by name, into its kind of field, on its own origin", async ({ expect }) => {
    const other = await bench.site({ "/": '<label>Partner password <input type="password"></label>' });
    const { act } = await sessionOn(
      {
        "/": `<label>Note <input></label><label>Password <input type="password" oninput="echo.textContent = this.value"></label>
          <hr><p id="echo"></p><iframe src="${other.url}"></iframe>`,
      },
      { origins: [other.url] },
    );
    expect((await act("fill", "Note", { secret: "PASSWORD" })).text).toContain(
      "only into a field that is made for it",
    );
    expect((await act("fill", "Partner password", { secret: "PASSWORD" })).text).toContain(
      `does not belong to ${other.url}`,
    );
    expect((await act("fill", "Password", { text: "guess" })).text).toContain("takes a secret by name");
    expect((await act("fill", "Password", { secret: "constructor" })).text).toContain(
      "The secrets are: PASSWORD",
    );
    const typed = await act("fill", "Password", { secret: "PASSWORD" });
    expect([
      typed.ok,
      typed.page.includes('"•••"'),
      JSON.stringify(typed).includes(secrets.PASSWORD),
    ]).toEqual([true, true, false]);
  });

  test("shows a redacted page, in which a one-letter secret leaves other words whole", async ({ expect }) => {
    const rows = Array.from(
      { length: 400 },
      (_, at) => `<tr><td>Client ${at}<td>9${at}77<td><a href="/c">Open</a>`,
    );
    const { page, session } = await sessionOn(
      {
        "/": `<h1>Accounts And Audits</h1><p>Version 2.10 costs $1,250.00 since 1790000000000</p><p>Ref 123-45-6789</p>
          <p>Key A</p><label>PIN <input value="4821"></label><table><tr><th>Name<th>Passport number<th>${rows.join("")}</table>`,
      },
      { secrets: { PASSWORD: "A" } },
    );
    expect(page.split("\n").slice(1, 8)).toEqual([
      '# "Accounts And Audits"',
      '"Version 2.10 costs $1,250.00 since 1790000000000"',
      '"Ref [national id]"',
      '"Key •••"',
      '"PIN" [e1 textbox "PIN" = "[redacted]"]',
      '"Name" "Passport number"',
      '"Client 0" "[redacted]" [e2 link "Open"]',
    ]);
    expect(page).not.toMatch(/9\d+77|Client 399/);
    expect((await session.observe({ find: "client 399" })).page).toMatch(
      /\n"Client 399" "\[redacted\]" \[e\d+ link "Open"\]$/,
    );
  });

  test("says what the browser, the server or the page made of a bad action", async ({ expect }) => {
    const { act, session } = await sessionOn({
      "/": `<h1>Stock</h1><form action="/found"><label>Item <input name="q" required></label><button>Find</button></form>
        <a href="/gone">Old list</a><dl><dt>Held<dd>12<dt>Ordered<dd>12</dl>`,
    });
    expect((await act("click", "Find")).text).toContain('"Item" is empty');
    expect((await act("press", "Item", { text: "Sideways" })).text).toContain("Unknown key");
    expect((await session.act({ action: "click", ref: "e99" })).text).toContain("no control");
    expect((await act("click", "Old list")).text).toContain("answered 404");
    await act("back");
    expect((await session.read({ name: "count", text: "13" })).ok).toBe(false);
    expect((await session.read({ name: "count", text: "12" })).text).toContain('"Held" or "Ordered"');
    await session.read({ name: "count", text: "12", label: "Ordered" });
    await session.finish();
    const { workflow } = await session.close();
    expect([outlineOf(workflow), workflow.steps[1].from]).toEqual([
      ["navigate", "read count"],
      { label: "Ordered" },
    ]);
  });

  test("finds an interruption that nobody named, when the proof does not meet it", async ({ expect }) => {
    let visits = 0;
    const notice = `<div role="dialog"><h2>Planned maintenance</h2><button onclick="this.parentNode.remove()">Got it</button></div>`;
    const { act, session } = await sessionOn(
      {
        "/": (response) =>
          response.end(`<h1>Desk</h1>${visits++ === 0 ? notice : ""}<a href="/rates">Rates</a>`),
        "/rates": "<h1>Current rates</h1>",
      },
      { timeoutMs: 2000 },
    );
    await act("click", "Got it");
    await act("click", "Rates");
    await session.finish();
    const { workflow } = await session.close();
    expect([outlineOf(workflow), workflow.rules.length]).toEqual([["navigate", "click Rates"], 1]);
  });

  test("keeps the recording and makes no workflow when the steps do not replay", async ({ expect }) => {
    let visits = 0;
    const { act, session } = await sessionOn(
      {
        "/": (response) => response.end(visits++ === 0 ? '<a href="/rates">Rates</a>' : "Closed"),
        "/rates": "<h1>Rates</h1>",
      },
      { timeoutMs: 1000 },
    );
    await act("click", "Rates");
    expect((await session.finish()).ok).toBe(false);
    const { result, workflow, recording } = await session.close();
    expect([result.stop.reason, workflow, recording.steps.length]).toEqual(["check-failed", undefined, 2]);
  });

  test("keeps a workflow whose own write took its record away, and proposes the goal's values", async ({
    expect,
  }) => {
    const orders = new Map([
      ["A-1001", "Ann Lee"],
      ["A-1002", "Bo Park"],
      ["A-1003", "Cy Stone"],
    ]);
    const row = ([id, name]) =>
      `<tr><td>${id}<td>${name}<td><form method="post" action="/approve"><button>Approve</button></form>`;
    const { act, session } = await sessionOn(
      {
        "/": (response) =>
          response.end(
            `<h1>Orders</h1><table><tr><th>Order<th>Name<th>${[...orders].map(row).join("")}</table>`,
          ),
        "/approve": (response) => orders.delete("A-1002") && response.writeHead(303, { location: "/" }).end(),
      },
      { goal: "Approve order A-1002.", approve: true, timeoutMs: 2000 },
    );
    await act("click", "Approve", { beside: "A-1002" });
    expect((await session.finish()).text).toContain("The proof reached only step 2");
    const { workflow, notes } = await session.close();
    expect([workflow.params, notes]).toEqual([
      {},
      [expect.stringMatching(/"A-1002" is from the goal.*parameter order/)],
    ]);
  });
});
