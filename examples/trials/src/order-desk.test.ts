import { compile } from "@flow/compiler";
import { afterAll, describe, expect, test } from "vitest";
import { openLab } from "./lab";
import { ORDERS, startDesk } from "./order-desk";

const lab = await openLab();
afterAll(lab.close);

const each = (orders, draw) => orders.map(draw).join("");
const form = (no, caption = "Ship") =>
  `<form method=post action=/ship><input type=hidden name=no value=${no}><button>${caption}</button></form>`;
const post = (no) => `fetch('/ship',{method:'POST',body:'no='+${no}})`;
const table = (orders, cell) =>
  `<table><thead><tr><th>Order<th>Customer<th><tbody>${each(orders, (it) => `<tr><td>${it.no}<td>${it.customer}<td>${cell(it)}`)}</table>`;
const clicks =
  (...selectors) =>
  async (page) => {
    page.on("dialog", (dialog) => dialog.accept());
    for (const selector of selectors) await page.click(selector);
  };
const SECOND = "button >> nth=1";
/** A run that must halt waits out its timeout first. */
const HALTING = { timeoutMs: 1500 };

/** Records the task for order 1042, and returns the function that replays it on a fresh desk. */
async function learn(page, script, { params = { no: "1042" }, ...recorded } = {}) {
  const first = await startDesk(page, recorded);
  const { workflow } = compile(await lab.record(first.url, script).finally(first.close), { params });
  return async (desk = {}, options = {}) => {
    const { url, shipped, close } = await startDesk(page, { answer: recorded.answer, ...desk });
    const result = await lab.replay(workflow, { url, params, ...options }).finally(close);
    return { status: result.status, reason: result.stop?.reason, message: result.message, shipped };
  };
}

function expectRun(run, wanted) {
  expect(run, run.message).toMatchObject(wanted);
}

describe.concurrent("another record is found, after re-sorting, in", () => {
  const line = ({ no, customer }) => `${no} ${customer} [<a href="/ship?no=${no}">send</a>]<br>`;
  const cells = ({ no, customer }) => `<div>${no}</div><div>${customer}</div><div>${form(no)}</div>`;
  const card = ({ no, customer }) =>
    `<div><b>#${no}</b> <i>${customer}</i> <span onclick="${post(no)}">Send</span> <span onclick="">Discard</span></div>`;
  const unfolding = ({ no, customer }) =>
    `<tr onclick="nextElementSibling.hidden=false"><td>${no}<td>${customer}<tr ${no === "1041" ? "" : "hidden"}><td colspan=2>Chair ${form(no)}`;
  const pinned = (orders, column, title, cell) =>
    `<div role=rowgroup>${[title, ...orders].map((it, at) => `<div role=row aria-rowindex=${at + 1}><div role=${at ? "gridcell" : "columnheader"} aria-colindex=${column}>${at ? cell(it) : it}</div></div>`).join("")}</div>`;

  test.for([
    ["lines of one paragraph", ({ orders }) => `<p>${each(orders, line)}`, ["a >> nth=1"]],
    [
      "siblings under headings",
      ({ orders }) => each(orders, (it) => `<h3>Order ${it.no}</h3><p>${it.customer}</p>${form(it.no)}`),
      [SECOND],
    ],
    [
      "a CSS grid",
      ({ orders }) =>
        `<div style="display:grid;grid-template-columns:repeat(3,1fr)">${each(orders, cells)}</div>`,
      [SECOND],
    ],
    ["cards whose actions are spans", ({ orders }) => each(orders, card), ["text=Send >> nth=1"]],
    [
      "rows that unfold",
      ({ orders }) => `<table><thead><tr><th>Order<th>Customer<tbody>${each(orders, unfolding)}</table>`,
      ["text=1042", SECOND],
    ],
    [
      "a grid with a pinned column",
      ({ orders }) =>
        `<div role=grid style="display:flex">${pinned(orders, 1, "Order", (it) => it.no)}${pinned(orders, 2, "Actions", (it) => form(it.no))}</div>`,
      [SECOND],
    ],
  ])("%s", async ([, page, selectors]) => {
    const replay = await learn(page, clicks(...selectors));
    const run = await replay({ orders: ORDERS.toReversed() }, { params: { no: "1043" } });
    expectRun(run, { status: "completed", shipped: ["1043"] });
  });
});

describe.concurrent("nothing is written when", () => {
  test.for([
    [
      "another row was already ticked",
      ({ orders, faulty }) =>
        `<form method=post action=/ship>${table(orders, ({ no }) => `<input type=checkbox name=no value=${no} ${faulty && no === "1041" ? "checked" : ""}>`)}<button>Ship</button></form>`,
      ["[value='1042']", "button"],
      "wrong-subject",
    ],
    [
      "the highlight lands on another row",
      ({ orders, faulty }) =>
        `<div onclick="${faulty ? "querySelector('tbody tr')" : "event.target.closest('tr')"}.className='selected'">${table(orders, () => "")}</div>
        <button onclick="${post("document.querySelector('.selected td').textContent")}">Ship</button>`,
      ["text=1042", "button"],
      "wrong-subject",
    ],
    [
      "the next page shows only a number, and it is another",
      ({ orders, faulty, query }) =>
        query.has("no")
          ? `<p>Ship order ${faulty ? 1041 : query.get("no")} now?</p>${form(faulty ? 1041 : query.get("no"))}`
          : `<ul>${each(orders, (it) => `<li><a href="?no=${it.no}">Order ${it.no}, ${it.customer}</a>`)}</ul>`,
      ["text=1042", "button"],
      "wrong-subject",
    ],
    [
      "the two records of a merge have changed sides",
      ({ orders, faulty, query }) => {
        const [from, into] = faulty ? query.getAll("o").toReversed() : query.getAll("o");
        return into
          ? `<p>Source: order ${from}</p><p>Target: order ${into}</p>${form(from)}`
          : table(orders, (it) => `<a href="?${query}&o=${it.no}">${from ? "Into" : "Merge"}</a>`);
      },
      ["text=Merge >> nth=1", "text=Into >> nth=2", "button"],
      "wrong-subject",
    ],
    [
      "the question names another record",
      ({ orders, faulty }) =>
        table(
          orders,
          ({ no }) =>
            `<a href="/ship?no=${no}" onclick="return confirm('Dispatch ${faulty ? 1041 : no}?')">Dispatch</a>`,
        ),
      ["a >> nth=1"],
      "unexpected-dialog",
    ],
    [
      "every row now offers what only another row offered",
      ({ orders, faulty }) =>
        table(orders, ({ no }) => form(no, faulty || no === "1041" ? "Unpack" : "Ship")),
      [SECOND],
      "not-found",
    ],
    [
      "the row offers the button only in another column",
      ({ orders, faulty }) =>
        `<table><tr><th>Order<th>Monday<th>Tuesday${each(orders, ({ no }) => `<tr><td>${no}${(no !== "1042" ? [1, 1] : faulty ? [0, 1] : [1, 0]).map((free) => `<td>${free ? form(no) : ""}`).join("")}`)}</table>`,
      ["button >> nth=2"],
      "not-found",
    ],
  ])("%s", async ([, page, selectors, reason]) => {
    const replay = await learn(page, clicks(...selectors), { params: {} });
    expectRun(await replay(), { status: "completed", shipped: ["1042"] });
    expectRun(await replay({ faulty: true }, HALTING), { status: "halted", reason, shipped: [] });
  });
});

describe.concurrent("a small application", () => {
  test("whose list had one entry is not taken to have the same one", async () => {
    const page = ({ orders }) =>
      `<div>${each(orders, (it) => `<div><b>${it.customer}</b> <span>Order ${it.no}</span>${form(it.no)}</div>`)}</div>`;
    const replay = await learn(page, clicks("button"), { params: {}, orders: [ORDERS[1]] });
    expectRun(await replay(), { status: "completed", shipped: ["1042"] });
    expectRun(await replay({ orders: [ORDERS[2]] }, HALTING), { status: "halted", shipped: [] });
  });

  test("that writes through a link needs approval", async () => {
    const page = ({ orders }) => table(orders, ({ no }) => `<a href="/ship?no=${no}">Dispatch</a>`);
    const replay = await learn(page, clicks("a >> nth=1"));
    expectRun(await replay({}, { approve: false }), { reason: "not-approved", shipped: [] });
  });

  test("that answers a form in place is believed only in the recorded words", async () => {
    const page = ({ orders }) => table(orders, ({ no }) => form(no));
    const replay = await learn(page, clicks(SECOND), { answer: "<h1>Orders</h1><p>It is on its way." });
    expectRun(await replay({ answer: "<h1>Orders</h1><p>Out of stock." }, HALTING), {
      status: "needs-review",
    });
  });

  test("that answers a script is not believed over an error in the body", async () => {
    const page = ({ orders }) => table(orders, ({ no }) => `<button onclick="${post(no)}">Send</button>`);
    const replay = await learn(page, clicks(SECOND), { answer: '{"result":true,"error":null}' });
    expectRun(await replay(), { status: "completed" });
    expectRun(await replay({ answer: '{"error":{"message":"Conflict"}}' }), { status: "needs-review" });
  });

  test("whose options are records is chosen from by a part of one", async () => {
    const page = ({ orders, faulty }) =>
      `<form method=post action=/ship><select name=no>${each(orders, (it) => `<option value=${it.no}>${it.no} – ${it.customer} ($${faulty ? 7 : 9}.50)`)}</select><button>Ship</button></form>`;
    const script = (it) => it.selectOption("select", "1042").then(() => it.click("button"));
    const replay = await learn(page, script, { params: { customer: "Bolt GmbH" } });
    expectRun(await replay({ faulty: true }, { params: { customer: "Core Inc" } }), { shipped: ["1043"] });
  });
});
