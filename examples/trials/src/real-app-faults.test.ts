import { setTimeout as sleep } from "node:timers/promises";
import { compile } from "@flow/compiler";
import { memoryOracle } from "@flow/effect-verifier/memory";
import { afterAll, describe, test } from "vitest";
import { each, serve } from "../test/site";
import { openLab } from "./lab";

// Each test is the smallest page that shows what one of the real applications does.

const lab = await openLab();
afterAll(lab.close);

/** Records `script` on a site, and gives the function that replays it there. */
async function learn({ onTestFinished }, respond, script, { params, oracle } = {}) {
  const site = await serve(respond);
  onTestFinished(site.close);
  const { workflow } = compile(await lab.record(site.url, script, oracle), { params });
  async function replay(options) {
    site.posts.length = 0;
    const { status, message } = await lab.replay(workflow, { oracle, ...options });
    return { status, message, posts: [...site.posts] };
  }
  return { workflow, replay };
}

const click = (page, role, name) => page.getByRole(role, { name, exact: true }).click();
const SAVED = "<h1>Done</h1><p role=status>The change was saved.</p>";
const emailForm = (action, value = "") =>
  `<form method=post action="${action}"><label>Email <input name=email value="${value}"></label><button>Save</button></form>`;
async function saveEmail(page) {
  await page.getByLabel("Email").fill("first@example.org");
  await click(page, "button", "Save");
}

describe.concurrent("what the real applications do", () => {
  test("a page's sections and menus are no records, so their text may change", async (context) => {
    let news = ["Ann Lee signed in", "Backup B-1041", "Reports"];
    const home = () =>
      `<div id="navbar"><ul><li><a href="/users">Users</a> <i>${news[2]}</i><li><a href="/groups">Groups</a></ul></div>`;
    const users = () => `
      <div class="box"><h2>Activity</h2><ol><li><em>${news[0]}</em></ol><dl><dt>Last<dd>Monday</dl><form><button>Save</button></form></div>
      <div class="box"><h2>Account</h2><p>${news[1]}</p>${emailForm("/save")}</div>`;
    const respond = (url, form) => (form ? SAVED : url.pathname === "/" ? home() : users());
    const { workflow, replay } = await learn(context, respond, async (page) => {
      await click(page, "link", "Users");
      await page.getByLabel("Email").fill("first@example.org");
      await page.getByRole("button").last().click();
    });
    context.expect(workflow.steps.filter((step) => step.target?.record)).toEqual([]);
    news = ["Joan Park signed in", "Backup B-2077", "Billing"];
    const posts = [{ path: "/save", email: "first@example.org" }];
    context.expect(await replay()).toMatchObject({ status: "completed", posts });
  });

  /** An address book whose rows show only a name, and whose card opens in a frame beside them. */
  const addressBook = (contacts) => (url, form) => {
    const contact = contacts.find(({ id }) => id === url.searchParams.get("id"));
    if (form) return Object.assign(contact, form) && SAVED;
    if (url.pathname === "/edit") return emailForm(`/save?id=${contact.id}`, contact.email);
    if (contact)
      return `<h2>${contact.name}</h2><dl><dt>Email<dd>${contact.email}</dl><a href="/edit?id=${contact.id}">Edit</a>`;
    const row = ({ id, name }) => `<tr role=option onclick="card.location = '/card?id=${id}'"><td>${name}`;
    return `<h1>Contacts</h1><table role=listbox><tbody>${each(contacts, row)}</table><iframe name=card></iframe>`;
  };
  const contacts = () => [
    { id: "1", name: "John Smith", email: "jsmith@example.test" },
    { id: "2", name: "John Smith", email: "jsmith2@example.test" },
    { id: "3", name: "Mary Jones", email: "mary@example.test" },
  ];
  async function editSecondJohn(page) {
    await page.getByRole("option").nth(1).click();
    await click(page.frameLocator("iframe"), "link", "Edit");
    await saveEmail(page.frameLocator("iframe"));
  }

  test("twins in rows that are options are told apart once opened", async (context) => {
    const book = contacts();
    const { replay } = await learn(context, addressBook(book), editSecondJohn);
    const reset = (rows) => book.splice(0, book.length, ...rows);

    const [john, twin, mary] = contacts();
    reset([twin, john, mary]);
    context.expect(await replay()).toMatchObject({ status: "completed" });
    context.expect([john.email, twin.email]).toEqual(["jsmith@example.test", "first@example.org"]);
    // Neither card shows the recorded address any more.
    context.expect(await replay({ timeoutMs: 1500 })).toMatchObject({ status: "halted", posts: [] });
  });

  test("a key that only the opened card shows finds the contract's row", async (context) => {
    const book = contacts();
    const oracle = memoryOracle({ contacts: book });
    const params = { old: "jsmith2@example.test", email: "first@example.org" };
    const { replay } = await learn(context, addressBook(book), editSecondJohn, { params, oracle });
    const result = await replay({ params: { old: "jsmith@example.test", email: "second@example.org" } });
    context.expect(result.status, result.message).toBe("verified");
    context
      .expect(book.map((it) => it.email))
      .toEqual(["second@example.org", params.email, "mary@example.test"]);
  });

  test("icons are a menu, a closed panel's count is no pager, and a prefixed id follows its record", async (context) => {
    const users = ["annlee", "jopark", "pstone"].map((name) => ({ id: `user//${name}`, email: "" }));
    const icon = (name) => `<div><a href="/${name}" title="${name}"><img width=20 height=20></a></div>`;
    const row = ({ id }) => `<tr><td><a href="/user?id=${id}">${id.slice(6)}</a><td>Staff`;
    const respond = (url, form) => {
      const user = users.find(({ id }) => id === url.searchParams.get("id"));
      if (form) return Object.assign(user, form) && SAVED;
      if (user) return `<h1>${user.id.slice(6)}</h1>${emailForm(`/save?id=${user.id}`)}`;
      if (url.pathname === "/") return `<div>${each(["Devices", "Users", "Files"], icon)}</div>`;
      return `<h1>Users</h1><table><tr><th>Name<th>Role${each(users, row)}</table><p hidden>Files 1-20 of 56</p>`;
    };
    const script = async (page) => {
      await click(page, "link", "Users");
      await click(page, "link", "jopark");
      await saveEmail(page);
    };
    const params = { name: "jopark", email: "first@example.org" };
    const oracle = memoryOracle({ users });
    const { workflow, replay } = await learn(context, respond, script, { params, oracle });
    context.expect(workflow.steps[1].target.record).toBeUndefined();
    const result = await replay({ params: { name: "pstone", email: "second@example.org" } });
    context.expect(result.status, result.message).toBe("verified");
    context.expect(users.map((it) => it.email)).toEqual(["", params.email, "second@example.org"]);
  });

  test("a tree's items are no pagers, a hidden input is no column, and a tab is no record", async (context) => {
    const item = (name) =>
      `<div><span role=treeitem tabindex=0 onclick="location = '/list'">${name}</span></div>`;
    const row = (code) => `<tr><input type=hidden><td>Acme<td><a href="/edit?id=${code}">${code}</a><td>EUR`;
    const panel = (name, more = "") =>
      `<div role=tabpanel ${more}><div><p>${name} details</p>${emailForm(`/${name}`)}</div></div>`;
    const pages = {
      "/": `<div role=tree>${each(["Contacts", "Invoices", "Reports"], item)}</div>`,
      "/list": `<table><tr><th>Name<th>Code<th>Currency${each(["V-101", "V-102", "V-103"], row)}</table>`,
    };
    const respond = ({ pathname, searchParams }, form) =>
      form
        ? SAVED
        : (pages[pathname] ??
          `<h1>Acme ${searchParams.get("id")}</h1><div>${panel("company")}${panel("person", "hidden")}</div>`);
    const script = async (page) => {
      await click(page, "treeitem", "Contacts");
      await click(page, "link", "V-102");
      await page.getByRole("textbox").fill("first@example.org");
      await click(page, "button", "Save");
    };
    const { workflow, replay } = await learn(context, respond, script, { params: { code: "V-102" } });
    const [, , pick, , save] = workflow.steps;
    context.expect(pick.target.record.keys.map((it) => it.label)).toEqual(["Name", "Code"]);
    context.expect(save.target.record).toBeUndefined();
    context
      .expect(await replay({ params: { code: "V-103" } }))
      .toMatchObject({ status: "completed", posts: [{ path: "/company" }] });
  });

  test("a line of a property sheet has no namesake behind the button below it", async (context) => {
    const line = (name) =>
      `<tr><td>${name}<td><button type=button onclick="edit.innerHTML = '<label>${name} <input name=value></label><button>Save</button>'">Edit</button>`;
    const page = `<h1>Profile</h1><table>${each(["Real Name", "Home Town", "Job Title"], line)}</table>
      <button type=button>Add device</button><form id=edit method=post></form>`;
    const respond = (_, form) => (form ? SAVED : page);
    const { replay } = await learn(context, respond, async (page) => {
      await page.getByRole("button", { name: "Edit" }).nth(1).click();
      await page.getByLabel("Home Town").fill("Leeds");
      await click(page, "button", "Save");
    });
    context.expect(await replay()).toMatchObject({ status: "completed", posts: [{ value: "Leeds" }] });
  });

  test("a form whose values load after it shows is filled once they have", async (context) => {
    let delayMs = 0;
    const load = `<script>fetch("/value").then((it) => it.text()).then((it) => (document.forms[0].email.value = it))</script>`;
    const respond = (url, form) => {
      if (url.pathname === "/value") return sleep(delayMs, "old@example.test");
      return form ? SAVED : url.pathname === "/" ? "<a href=/edit>Edit</a>" : emailForm("/save") + load;
    };
    const { replay } = await learn(context, respond, async (page) => {
      await click(page, "link", "Edit");
      await saveEmail(page);
    });
    delayMs = 600;
    const posts = [{ path: "/save", email: "first@example.org" }];
    context.expect(await replay()).toMatchObject({ status: "completed", posts });
  });

  test.for([
    [
      "around its list's frame",
      (at, pager) => `<h1>Orders</h1><iframe name=rows src="/rows?page=${at}"></iframe>${pager}`,
    ],
    [
      "in a bar of the frameset",
      (at) => `<frameset rows="*,60"><frame name=rows src="/rows?page=${at}"><frame src="/bar?page=${at}">`,
    ],
  ])("a pager %s is followed", async ([, layout], context) => {
    const customers = ["Ann Lee", "Joan Park", "Phil Stone", "Mary Jones"];
    const row = (at) => `<tr><td>${customers[at]}<td><a target=_top href="/order/${at}">Open</a>`;
    const respond = ({ pathname, searchParams }, form) => {
      const at = Number(searchParams.get("page") ?? 1);
      const turn = `<a target=_top href="/?page=${3 - at}">${at === 1 ? "Next" : "Previous"}</a>`;
      const pager = `<div>Page ${at} of 2 ${turn}</div>`;
      if (pathname.startsWith("/order"))
        return form ? SAVED : `<h1>${customers[pathname.at(-1)]}</h1>${emailForm(pathname)}`;
      if (pathname === "/rows")
        return `<table><tr><th>Customer<th>${each([at * 2 - 2, at * 2 - 1], row)}</table>`;
      return pathname === "/bar" ? pager : layout(at, pager);
    };
    const script = async (page) => {
      await page.frame("rows").getByRole("link").first().click();
      await saveEmail(page);
    };
    const { replay } = await learn(context, respond, script, { params: { name: "Ann Lee" } });
    const posts = [{ path: "/order/3" }];
    context
      .expect(await replay({ params: { name: "Mary Jones" } }))
      .toMatchObject({ status: "completed", posts });
    customers[2] = "Joan Park";
    context
      .expect(await replay({ params: { name: "Joan Park" } }))
      .toMatchObject({ status: "halted", posts: [] });
  });

  test("a menu that opens under a resting pointer makes no hover step", async (context) => {
    const list = `<style>button, li { width: 200px; height: 40px } ul { margin: 0; padding: 0 }
      li ul { display: none; position: absolute } li:hover ul { display: block }</style>
      <button onclick="this.hidden = true; setTimeout(() => (next.hidden = false), 100)">Begin</button>
      <div id=next hidden><ul><li><a href="/tools">Tools</a><ul><li><a href="/import">Import</a></ul></ul>
      <p style="margin-top: 80px"><a href="/edit">Edit</a></div>`;
    const respond = (url, form) => (form ? SAVED : url.pathname === "/" ? list : emailForm("/save"));
    const { workflow, replay } = await learn(context, respond, async (page) => {
      await page.mouse.click(20, 20);
      // The event that a browser sends, in its own time, when the page has moved under the pointer.
      await page.getByRole("link", { name: "Tools" }).waitFor();
      await page.mouse.move(20, 20);
      await page.getByRole("link", { name: "Import" }).waitFor();
      await click(page, "link", "Edit");
      await saveEmail(page);
    });
    context
      .expect(workflow.steps.map((step) => step.action))
      .toEqual(["navigate", "click", "click", "fill", "click"]);
    context.expect(await replay()).toMatchObject({ status: "completed", posts: [{ path: "/save" }] });
  });
});
