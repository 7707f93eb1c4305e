import { compile, lint, teachPagers } from "@flow/compiler";
import { afterAll, describe, expect, test } from "vitest";
import { expectHalt, expectPost, HALTING, learnerIn } from "../test/learn";
import { each, serve } from "../test/site";
import { openLab } from "./lab";

const lab = await openLab();
afterAll(lab.close);
const learn = learnerIn(lab);

describe.concurrent("a control that has changed", () => {
  test("is held to its request's constants, in any language, while its token may vary", async () => {
    const page = ({ title = "Checking", account = 4711, caption = "Genehmigen", side = 1 }) =>
      `<h1>Bank</h1><section><h2>${title}</h2><form method=post action=/pay>
      <input type=hidden name=_csrf value=${crypto.randomUUID()}><input type=hidden name=a value=${account}>
      <input type=hidden name=s value=${side}><label>Amount <input name=amount></label><button>${caption}</button></form></section>`;
    const script = (it) =>
      it
        .getByLabel("Amount")
        .fill("120")
        .then(() => it.click("button"));
    const replay = await learn(page, script, { params: { amount: "120" } });
    const params = { amount: "500" };
    for (const change of [{ title: "Everyday" }, { caption: "Absegnen" }])
      expectPost(await replay(change, { params }), { amount: "500", a: "4711" });
    expectHalt(await replay({ caption: "Zurückweisen", side: 2 }, { params, ...HALTING }), /Zurückweisen/);
    expectHalt(await replay({ caption: "Blorp", side: 2 }, { params }), /another value in "s"/);
    expectHalt(
      await replay({ title: "Loan", account: 4712 }, { params }),
      /under "Loan".*another value in "a"/,
    );
  });

  test.for([
    ["a title that is no heading", (text, form) => `<div><div><b>${text}</b></div><div>${form}</div></div>`],
    ["a dialog's question", (text, form) => `<dialog open><h2>Confirm</h2><p>${text}</p>${form}</dialog>`],
  ])("is held to its request when %s changes", async ([, around]) => {
    const page = ({ text = "Move to the archive?", mode = "archive" }) =>
      `<h1>Projects</h1>${around(text, `<form method=post><input type=hidden name=mode value=${mode}><button>OK</button></form>`)}`;
    const replay = await learn(page, (it) => it.click("button"));
    expectPost(await replay({ text: "Archive it?" }), { mode: "archive" });
    expectHalt(await replay({ text: "Delete for good?", mode: "purge" }), /follows "Delete for good\?"/);
  });

  test("quotes the refusal that stands in the place of the success", async () => {
    const site = (words) =>
      serve((_, form) =>
        form
          ? `<h1>Katalog</h1><div>Produkt ${form.n} ${words}</div>`
          : "<h1>Katalog</h1><form method=post><label>Nazwa <input name=n></label><button>Zapisz</button></form>",
      );
    const [good, bad] = [await site("trafił do katalogu."), await site("już figuruje w katalogu.")];
    const script = (it) => it.fill("input", "Młotek").then(() => it.click("button"));
    const { workflow } = compile(await lab.record(good.url, script).finally(good.close), {
      params: { n: "Młotek" },
    });
    const run = await lab
      .replay(workflow, { url: bad.url, params: { n: "Piła" }, timeoutMs: 3000 })
      .finally(bad.close);
    expect(run.message).toContain('says "Produkt Piła już figuruje w katalogu."');
  });

  test("takes no value in another unit or date order, and an ISO date as the form wants it", async () => {
    const page = ({ unit = "kg", layout = "DD/MM/YYYY" }) =>
      `<h1>Vitals</h1><form method=post><label>Weight (${unit}) <input name=w></label>
      <label>Taken <input name=d placeholder="${layout}"></label><button>Save</button></form>`;
    async function script(it) {
      await it.fill("[name=w]", "72");
      await it.fill("[name=d]", "25/01/2027");
      await it.click("button");
    }
    const replay = await learn(page, script, { params: { day: "25/01/2027" } });
    expectPost(await replay({}, { params: { day: "2027-02-03" } }), { d: "03/02/2027" });
    expectHalt(await replay({ unit: "lb" }, HALTING), /another unit/);
    expectHalt(await replay({ layout: "MM/DD/YYYY" }), /another order/);
  });

  test("is the same field only if its value leaves under the recorded key", async () => {
    const page = ({ label = "Allergy", key = "allergy" }) =>
      `<h1>Chart</h1><label>Ward <input name=ward></label><label>${label} <input></label>
      <button onclick="fetch('/save',{method:'POST',body:new URLSearchParams({${key}:document.querySelectorAll('input')[1].value})}).then(it=>it.text()).then(it=>document.body.innerHTML=it)">Save</button>`;
    async function script(it) {
      await it.getByLabel("Allergy").fill("Penicillin");
      await it.click("button");
      await it.getByText("Done").waitFor();
    }
    const replay = await learn(page, script, { params: { text: "Penicillin" } });
    expectPost(await replay({ label: "Intolerance" }, { params: { text: "Latex" } }), { allergy: "Latex" });
    expectHalt(await replay({ label: "Weight", key: "weight" }), /"Weight" stands in/);
  });

  test("is the same menu only if it leads where the recorded one led", async () => {
    const page = ({ url, menu = "Solutions", path = "solutions" }) =>
      url.pathname === "/"
        ? `<h1>Home</h1><nav><button>About</button><button onclick="nextElementSibling.hidden=false">${menu}</button>
          <p hidden><a href="/${path}/overview">Overview</a></p></nav>`
        : "<h1>Overview</h1><form method=post><button>Order</button></form>";
    async function script(it) {
      for (const name of ["Solutions", "Overview", "Order"])
        await it.getByText(name, { exact: true }).click();
    }
    const replay = await learn(page, script);
    expectPost(await replay({ menu: "Products" }), { path: "/solutions/overview" });
    const other = await replay({ menu: "Developers", path: "developers" }, HALTING);
    expectHalt(other, /"Developers" stands in/);
    expect(other.stop.step.id).toBe("s2");
  });
});

describe.concurrent("a record", () => {
  const row = ([name, ...more], at) =>
    `<tr><td>${name}${each(more, (it) => `<td>${it}`)}<td><form method=post><input type=hidden name=row value=${700 + at}><button>Pay</button></form>`;
  const table = (titles, rows) =>
    `<h1>Open items</h1><table><thead><tr>${each(titles, (it) => `<th>${it}`)}<th><tbody>${each(rows, row)}</table>`;
  const second = (it) => it.click("tbody button >> nth=1");

  test("is known by its whole cell", async () => {
    const page = ({ titles = ["Refund 1039", "Refund 1040", "Refund 1041"] }) =>
      table(
        ["Title"],
        titles.map((it) => [it]),
      );
    const replay = await learn(page, second, { params: { title: "Refund 1040" } });
    const asked = { params: { title: "Refund 1041" } };
    const alike = ["Refund 1041 (copy)", "Refund 1041 <small>cancelled</small>", "Refund 1039"];
    expectPost(await replay({ titles: [...alike, "Refund 1041"] }, asked), { row: "703" });
    expectHalt(await replay({ titles: alike }, { ...asked, ...HALTING }), /No row shows that record/);
  });

  test("is not its namesake with a badge", async () => {
    const COPY = "Refund 1041 <span>(copy)</span>";
    const page = ({ url, titles = ["Refund 1040", "Refund 1041", "Printer jam"] }) =>
      url.searchParams.has("id")
        ? `<h1>${titles[url.searchParams.get("id")]}</h1><form method=post action=/close/${url.searchParams.get("id")}><button>Close</button></form>`
        : `<h1>Issues</h1><ul>${each([...titles.entries()], ([id, it]) => `<li><a href="/?id=${id}">${it}</a> <small>5 hours ago</small>`)}</ul>`;
    const script = (it) =>
      it
        .getByText("Refund 1040")
        .click()
        .then(() => it.click("button"));
    const replay = await learn(page, script, { params: { title: "Refund 1040" } });
    const params = { title: "Refund 1041" };
    expectHalt(
      await replay({ titles: ["Refund 1040", COPY, "Printer jam"] }, { params, ...HALTING }),
      /copy/,
    );
    expectPost(await replay({ titles: [COPY, "Refund 1041", "Printer jam"] }, { params }), {
      path: "/close/1",
    });
  });

  test("is not known by a stub, unless the page has the whole text", async () => {
    const page = ({ third = "Carl Dunn" }) => table(["Name"], [["Ann Baker"], ["Bob Clark"], [third]]);
    const replay = await learn(page, second, { params: { name: "Bob Clark" } });
    const titled = { third: '<span title="Maria Fernandez">Maria Fern…</span>' };
    expectPost(await replay(titled, { params: { name: "Maria Fernandez" } }), { row: "702" });
    const stub = { params: { name: "Maria Fern…" }, ...HALTING };
    expectHalt(await replay({ third: "Maria Fern…" }, stub), /may or may not be/);
  });

  test("that shows an identifier is not bound by its name alone, unless its author says so", async () => {
    const rows = [
      ["Ann Baker", "C-1001"],
      ["Bob Clark", "C-1002"],
      ["Carl Dunn", "C-1003"],
    ];
    const params = { name: "Bob Clark" };
    const { recording, workflow } = await learn(() => table(["Name", "Customer no"], rows), second, {
      params,
      unique: ["name"],
    });
    expect(() => compile(recording, { params })).toThrow(/--param customer_no=C-1002.*--unique name/s);
    const rules = (it) => lint(it).map(({ rule }) => rule);
    expect(rules(compile(recording, { params: { ...params, no: "C-1002" } }).workflow)).not.toContain(
      "name-only",
    );
    expect(rules(workflow)).not.toContain("name-only");
    expect(rules({ ...workflow, params: { name: { type: "text" } } })).toContain("name-only");
  });

  test("is not what an entry of a menu is, so no control below the menu matters", async () => {
    const entry = (name) => `<li><a href="/?page=${name.replace(" ", "")}">${name}</a>`;
    const page = ({ url }) =>
      url.search
        ? "<h1>Users</h1><form method=post><button>Save</button></form>"
        : `<h1>Tools</h1><ul>${each(["Mail Manager", "User Manager", "Style Manager"], entry)}</ul><p><a href="/?page=feedback">Feedback</a>`;
    const replay = await learn(page, (it) =>
      it
        .getByText("User Manager")
        .click()
        .then(() => it.click("button")),
    );
    expect(replay.workflow.steps[1].target.record).toBeDefined();
    expectPost(await replay({}), { path: "/" });
  });

  test("that is asked for by name is not taken from a list that may go on", async () => {
    const page = ({
      more,
      hidden = "Carl Dunn",
    }) => `${table(["Name"], [["Ann Baker"], ["Bob Clark"], ["Carl Dunn"]])}
      ${
        more
          ? `<template><table>${row([hidden], 9)}</table></template>
      <button onclick="document.querySelector('tbody').append(previousElementSibling.content.querySelector('tr'));this.remove()">${more}</button>`
          : ""
      }
      <a href="/help">Help</a>`;
    const replay = await learn(page, second, { params: { name: "Bob Clark" } });
    const params = { name: "Carl Dunn" };
    expectPost(await replay({}, { params }), { row: "702" });
    expectHalt(await replay({ more: "さらに表示" }, { params }), /2 rows/);
    expectHalt(
      await replay({ more: "Zib wabble" }, { params }),
      /"Zib wabble" may lead to more.*identifier.*--pager/s,
    );
    const run = teachPagers(replay.workflow, { "Zib wabble": "next" });
    expectHalt(await replay({ more: "Zib wabble" }, { params, run }), /2 rows/);
    expectPost(await replay({ more: "Zib wabble", hidden: "Dan Eder" }, { params, run }), { row: "702" });
  });
});

describe.concurrent("what a page says by its structure", () => {
  const NAMES = ["Aino Virtanen", "Eero Laine", "Kaisa Niemi", "Eero Laine", "Tuuli Salo"];
  const opened = (url, more = "") =>
    `<h1>${NAMES[url.searchParams.get("id")]}</h1><form method=post>${more}<input type=hidden name=id value=${url.searchParams.get("id")}><button>Tallenna</button></form>`;
  const members = (from, to) =>
    `<table><tr><th><a href="?o=2">Nimi</a><th>${each([...NAMES.entries()].slice(from, to), ([id, name]) => `<tr><td>${name}<td><a href="/k?id=${id}">Avaa</a>`)}</table>`;

  test("a pager that the demonstration did not show is followed, or named", async () => {
    const TOOLS = `<form><input type=search name=q><button>Hae</button></form><a href="?t=a">Uudet</a> <a href="?t=b">Vanhat</a><button>Vie</button>`;
    const page = ({ url, tools = TOOLS, above = "", below = "" }) => {
      if (url.pathname === "/k") return opened(url);
      const isSecond = url.searchParams.get("s") === "2";
      const numbers = isSecond ? '<a href="?s=1">1</a> <b>2</b>' : '<b>1</b> <a href="?s=2">2</a>';
      return `<h1>Jäsenet</h1><div>${tools}</div><p>${above === "numbers" ? numbers : above}</p>${isSecond ? members(3) : members(0, 3)}<p>3 jäsentä</p>${below}`;
    };
    const script = (it) => it.click("td a").then(() => it.click("text=Tallenna"));
    const replay = await learn(page, script, { params: { name: "Aino Virtanen" } });
    const params = { name: "Eero Laine" };
    const reworded = `${TOOLS.replace("Vie", "Lataa")}<a href="?t=c">Muut</a><a href="/help">Ohje</a><p role=status>Tallennettu</p>`;
    expectPost(await replay({ tools: reworded }, { params }), { id: "1" });
    expectHalt(await replay({ above: "numbers" }, { params }), /2 rows/);
    for (const [change, caption] of [
      [{ above: '<a href="?after=kaisa">Zib</a>' }, "Zib"],
      [{ above: "<button>Zib</button>" }, "Zib"],
      [{ below: "<select><option>A–M<option>N–Ö</select>" }, ".+"],
      [{ below: "<div>Hae loput</div>" }, "Hae loput"],
    ])
      expectHalt(await replay(change, { params }), new RegExp(`"${caption}" may lead to more`));
    const run = teachPagers(replay.workflow, { "Hae loput": "nowhere" });
    expectPost(await replay({ below: "<div>Hae loput</div>" }, { params, run }), { id: "1" });
  });

  test("a toggle button is left as the demonstration left it, and one that never turns on is clicked", async () => {
    const page = ({ on = false }) => `<h1>Leden</h1><form method=post onsubmit="news.value = b.ariaPressed">
      <button type=button id=b aria-pressed=${on} onclick="this.ariaPressed = this.ariaPressed != 'true'">Nieuwsbrief</button>
      <button type=button aria-pressed=false onclick="more.value++">Meer</button>
      <input type=hidden name=news><input type=hidden name=more value=0><button>Opslaan</button></form>`;
    const replay = await learn(page, async (it) => {
      for (const name of ["Nieuwsbrief", "Meer", "Opslaan"]) await it.getByRole("button", { name }).click();
    });
    for (const on of [false, true]) expectPost(await replay({ on }), { news: "true", more: "1" });
  });

  test("a caption that spells out the picked record's key holds the key, and has no picture", async () => {
    const page = ({ url }) =>
      url.pathname === "/k"
        ? opened(url, "<label>Note <input name=note></label>").replace(
            "Tallenna",
            `Add note for ${NAMES[url.searchParams.get("id")]}`,
          )
        : members(0, 3);
    const script = async (it) => {
      await it.click("td a");
      await it.fill("[name=note]", "Called back");
      await it.click("button");
    };
    const replay = await learn(page, script, { params: { name: "Aino Virtanen", note: "Called back" } });
    expect(JSON.stringify(replay.workflow.steps)).not.toContain("Virtanen");
    expect(replay.workflow.steps.at(-1).target.picture?.png).toBeUndefined();
    const run = await replay({}, { params: { name: "Kaisa Niemi", note: "Hello" } });
    expectPost(run, { id: "2" });
    expect(run.patches).toEqual([]);
  });
});
