import { once } from "node:events";
import { createServer } from "node:http";
import { pageScreen } from "@flow/backend-playwright";
import { expect, test } from "vitest";
import { DARK, LIGHT, open, table, useBrowser, vision } from "../../test/pages";
import { pixelSurface } from "../index";

await useBrowser();

const HOW = { window: 0, timeoutMs: 5000 };

async function surfaceOn(html, css = LIGHT, scale = 1) {
  const page = await open(html, css, scale);
  const { screenshot, move, click, drag, scroll, type, press } = await pageScreen(page);
  return { page, surface: pixelSurface({ screenshot, move, click, drag, scroll, type, press }, { vision }) };
}

const asked = (role, caption, rest = {}) => ({ window: 0, role, caption, ...rest });
const SAVE = asked("button", "Save", {
  picture: { kind: "text", boxed: true, box: [0, 0, 1, 1], textHeight: 10 },
});

const FORM = `<h2>Save</h2><p>Fee: <input id=fee value=old> Password <input id=pw type=password></p>
  <p>Type<br><select id=type style="width:200px"><option>Choose<option>Phone call<option>Follow-up visit</select></p>
  <p><label><input id=send type=checkbox> Send summary</label></p><button id=save onclick="document.title='saved'">Save</button>`;

test("fills a form and reads it back, in a dark theme at device scale 2", async () => {
  const { page, surface } = await surfaceOn(FORM, DARK, 2);
  const perform = async (query, action) => {
    const found = await surface.find(query);
    expect(found).toHaveLength(1);
    expect(await surface.act({ ...action, ref: found[0].ref }, HOW)).toEqual({ outcome: "done" });
    await surface.settle(200);
    return surface.inspect(found[0].ref);
  };
  expect(await perform(asked("textbox", "Fee"), { kind: "fill", text: "120.50" })).toEqual({
    value: "120.50",
  });
  const password = asked("textbox", "Password", { masked: true });
  expect(await perform(password, { kind: "fill", text: "s3cret-pw" })).toEqual({ value: "s3cret-pw" });
  const options = [{ label: "Follow-up visit", code: "" }];
  expect(
    await perform(asked("combobox", "Type", { picture: { ...SAVE.picture, kind: "field", side: "above" } }), {
      kind: "select",
      options,
    }),
  ).toMatchObject({ value: "Follow-up visit" });
  const send = asked("checkbox", "Send summary");
  expect(await surface.find(send)).toMatchObject([{ checked: false }]);
  expect(await perform(send, { kind: "click" })).toEqual({ checked: true });
  await perform(SAVE, { kind: "click" });
  expect([await page.inputValue("#fee"), await page.inputValue("#type"), await page.title()]).toEqual([
    "120.50",
    "Follow-up visit",
    "saved",
  ]);
});

test("does not accept a secret that shows as text, or take a heading for a button that is gone", async () => {
  const { surface } = await surfaceOn(FORM.replace("type=password", "").replace(/<button.*/, ""));
  const [{ ref }] = await surface.find(asked("textbox", "Password", { masked: true }));
  await surface.act({ kind: "fill", ref, text: "oooo" }, HOW);
  expect((await surface.inspect(ref)).value).not.toBe("oooo");
  expect(await surface.find(SAVE)).toEqual([]);
});

const rows = (count) =>
  Array.from({ length: count }, (_, at) => [`P${7342 + at * 11}`, `Ann Lee`, `19${50 + at}-10-02`]);
const QUERY = {
  window: 0,
  role: "button",
  caption: "Open",
  shape: "tr",
  keys: [
    { text: "MG4408", kind: "identifier", label: "MRN", slot: "column 1", id: "a", nth: 0 },
    { kind: "name", label: "Name", slot: "column 2", id: "b", nth: 0 },
  ],
};
const JANE = ["MG4408", "Jane Sample", "1990-05-06"];
const wanted = async (surface) =>
  (await surface.find(QUERY)).filter((it) => it.record.fields[0]?.text === "MG4408");

test("scrolls past a look-alike to the record, reads its other keys and clicks in its row", async () => {
  const { page, surface } = await surfaceOn(table([["MG44O8", ...JANE.slice(1)], ...rows(12), JANE]));
  expect(await wanted(surface)).toEqual([]);
  while ((await wanted(surface)).length === 0) expect(await surface.browse(QUERY, "next")).toBe("scrolled");
  const [{ ref, record }] = await wanted(surface);
  expect(record.fields.map((it) => it.text)).toEqual(["MG4408", "Jane Sample"]);
  await surface.act({ kind: "click", ref }, HOW);
  expect(await page.title()).toBe("MG4408");
});

test("does not click a row that changed after it was read", async () => {
  const { page, surface } = await surfaceOn(table([JANE, ...rows(2)]));
  const [{ ref }] = await wanted(surface);
  await page.evaluate(() => document.querySelectorAll("tr")[1].remove());
  expect(await surface.act({ kind: "click", ref }, HOW)).toMatchObject({ outcome: "stale" });
  expect(await page.title()).toBe("");
  expect(await surface.browse(QUERY, "next")).toBe("end");
});

test("shows a wanted identifier in a view only where it is proven", async () => {
  const texts = async (mrn) => {
    const { surface } = await surfaceOn(`<p>MRN ${mrn}<p>Born 1980-04-02`);
    return (await surface.read(0, { texts: [{ role: "text", place: "p", text: "MRN MG4408" }] })).blocks.map(
      (it) => it.text,
    );
  };
  expect(await texts("MG4408")).toContain("MRN MG4408");
  expect(await texts("MG44O8")).not.toContain("MRN MG4408");
});

test("sees a twin that is further down the page", async () => {
  const { surface } = await surfaceOn(table([JANE, ...rows(12), JANE]));
  expect(await wanted(surface)).toHaveLength(2);
});

test("reaches a row's control to the right of the screen, unless it writes", async () => {
  const { page, surface } = await surfaceOn(table([...rows(2), JANE]), `${LIGHT} td{min-width:260px}`);
  expect((await surface.find({ ...QUERY, writes: true })).filter((it) => it.ref)).toEqual([]);
  const [{ ref }] = await wanted(surface);
  expect(await surface.act({ kind: "click", ref }, HOW)).toEqual({ outcome: "done" });
  expect(await page.title()).toBe("MG4408");
});

test("tells two like buttons apart by their landmarks, and offers a stranger in their place last", async () => {
  const form = (title, caption) =>
    `<p>${title}<p style="margin-bottom:60px"><button onclick="document.title='${title}'">${caption}</button>`;
  const landmarks = [
    { text: "Delivery", right: 0.16, below: 0.64 },
    { text: "Billing", right: 0.21, below: 3.8 },
  ];
  const query = { ...SAVE, picture: { ...SAVE.picture, landmarks } };
  const twins = await surfaceOn(form("Billing", "Save") + form("Delivery", "Save"));
  const found = await twins.surface.find({ ...query, twinned: true });
  expect(found).toHaveLength(1);
  await twins.surface.act({ kind: "click", ref: found[0].ref }, HOW);
  expect(await twins.page.title()).toBe("Delivery");

  const { surface } = await surfaceOn(form("Billing", "Print") + form("Delivery", "Store"));
  expect(await surface.find(query)).toEqual([]);
  await expect
    .poll(async () => (await surface.find(query)).map((it) => it.sight.name), { timeout: 30_000 })
    .toEqual(["Store"]);
});

test("reads a value beside its term, and masks what a capture must hide", async () => {
  const { surface } = await surfaceOn(
    "<table cellpadding=12><tr><td>Balance:<td>4,237.55<tr><td>Holder:<td>Ann Lee</table>",
  );
  const { blocks } = await surface.read(0, { texts: [], term: "Balance" });
  expect(blocks).toMatchObject([{ label: "Balance", text: "4,237.55" }]);
  const { image } = await surface.capture({
    window: 0,
    hidden: [],
    hides: ({ label }) => label === "Holder",
  });
  const left = await vision.read(image);
  expect([left.includes("4,237.55"), left.includes("Ann")]).toEqual([true, false]);
});

test("the screen stays at its origins, also through a link and a redirect", async () => {
  const serve = async (handle) => {
    const server = createServer(handle).listen(0, "127.0.0.1");
    await once(server, "listening");
    return { server, url: `http://127.0.0.1:${server.address().port}` };
  };
  let reached = 0;
  const other = await serve((_, response) => response.end(String(++reached)));
  const own = await serve((request, response) =>
    request.url === "/away"
      ? response.writeHead(302, { location: other.url }).end()
      : response
          .writeHead(200, { "content-type": "text/html" })
          .end(`<a href="${other.url}">Leave this page</a>`),
  );
  const page = await open("");
  const screen = await pageScreen(page, { origins: [own.url] });
  expect(await screen.open({ url: own.url }, 5000)).toBeUndefined();
  await Promise.all([page.waitForEvent("requestfailed"), screen.click({ x: 30, y: 16 })]);
  expect(await screen.open({ url: other.url }, 5000)).toMatch(/not at an allowed origin/);
  expect(await screen.open({ url: `${own.url}/away` }, 5000)).toMatch(/ABORTED/);
  expect([reached, page.url()]).toEqual([0, `${own.url}/`]);
  await page.close();
  for (const { server } of [own, other]) server.close();
});

test("takes no record for its own twin in a list that repeats itself and lights up under the pointer", async () => {
  const names = ["Ann Lee", "Bo Chan", "Cy Dunn", "Di Ford", "Ed Gray", "Flo Hart", "Gus Ives"];
  const others = rows(23).map(([mrn], at) => [mrn, names[(at >> 1) % 7], `195${(at >> 1) % 6}-10-02`]);
  const { page, surface } = await surfaceOn(
    table([...others.slice(0, 6), JANE, ...others.slice(6)]),
    `${LIGHT} tr:hover{background:#cde}`,
  );
  const found = await wanted(surface);
  expect(found).toHaveLength(1);
  await surface.act({ kind: "click", ref: found[0].ref }, HOW);
  expect(await page.title()).toBe("MG4408");
});

test("parts two cells that almost touch at the title of their column", async () => {
  const { surface } = await surfaceOn(
    table([JANE]),
    `${LIGHT} td,th{padding:6px 14px 6px 0} td:nth-child(2){padding-right:10px}`,
  );
  const [{ record }] = await wanted(surface);
  expect(record.fields.map((it) => it.text)).toEqual(["MG4408", "Jane Sample"]);
});

test("reads the subject from a banner that stands under menus of as many parts, and never from a list's row", async () => {
  const line = (...parts) =>
    `<p>${parts.map((it) => `<span style="display:inline-block;width:200px">${it}</span>`).join("")}</p>`;
  const menus = line("Front desk", "Referrals", "Billing") + line("Name or number", "Search", "Sign out");
  const subject = { texts: [{ role: "text", place: "div>span", text: "Philip Turner" }] };
  const shown = async (name) => {
    const { surface } = await surfaceOn(menus + line(name, "Ward seven", "Born in May"));
    return (await surface.read(0, subject)).blocks.map((it) => it.text);
  };
  expect(await shown(`<b style="font-size:24px">Philip Turner</b>`)).toEqual(["Philip Turner"]);
  expect(await shown("Philip Turner")).toEqual([]);
});
