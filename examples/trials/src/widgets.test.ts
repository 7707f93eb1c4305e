import { afterAll, expect, test } from "vitest";
import { each } from "../test/site";
import { recordAndReplay } from "../test/visit";
import { openLab } from "./lab";

// The kinds of widget that libraries build, each made by hand. `pnpm bench widgets` has the libraries themselves.

const lab = await openLab();
afterAll(lab.close);

const NAMES = Array.from(
  { length: 60 },
  (_, at) => `${"Ada Ben Cleo Dev Eva Finn".split(" ")[at % 6]} ${"ABCDEFGHIJ"[Math.floor(at / 6)]}lund`,
);

async function dragAlong(page, from, to, share = 0.5) {
  await page.hover(from);
  await page.mouse.down();
  const { x, y, width, height } = await page.locator(to).boundingBox();
  await page.mouse.move(x + width * share, y + height / 2, { steps: 4 });
  await page.mouse.up();
}

/** Draws the rows in view a moment after each scroll. */
const virtual = (row, ms = 60) => `<script>const names = ${JSON.stringify(NAMES)};
  const draw = () => { const from = Math.floor(box.scrollTop / 30);
    rows.innerHTML = names.slice(from, from + 6).map((name, at) => ${row}).join(""); };
  box.onscroll = () => setTimeout(draw, ${ms}); draw();</script>`;
const PLACED = `style="position: absolute; height: 30px; display: flex; user-select: none; cursor: pointer; top: \${(from + at) * 30}px"`;

const WIDGETS = {
  "a range that is clicked": {
    html: '<label>Score <input id=r type=range max=10 style="width: 300px" oninput="out.value = value"></label>',
    use: (page) => page.click("#r", { position: { x: 208, y: 8 } }),
    values: ["7", "2"],
  },
  "a script's slider that is dragged": {
    html: `<div id=track style="width: 300px; height: 20px; position: relative"><b id=thumb role=slider aria-label=Score tabindex=0
      aria-valuenow=0 aria-valuemax=10 style="position: absolute; padding: 10px; margin-left: -10px"></b></div>
      <script>onpointermove = (it) => { if (!it.buttons) return;
        out.value = thumb.ariaValueNow = Math.round((it.clientX - track.offsetLeft) / 30); thumb.style.left = out.value * 30 + "px"; }</script>`,
    use: (page) => dragAlong(page, "#thumb", "#track", 0.7),
    values: ["7", "2"],
  },
  "a menu that opens on the press": {
    html: `<div id=opener role=combobox aria-label=City onmousedown="cover.hidden = false">Choose</div>
      <div id=cover hidden style="position: fixed; inset: 0"><ul role=listbox style="position: absolute; top: 90px"
      onclick="out.value = event.target.textContent; cover.hidden = true">${each(["Cork", "Delft"], (it) => `<li role=option>${it}</li>`)}</ul></div>`,
    use: (page) => page.click("[role=combobox]").then(() => page.getByText("Cork").click()),
    values: ["Cork", "Delft"],
  },
  "a virtual grid whose cells are wrapped": {
    html: `<div id=box role=grid style="height: 150px; overflow: auto"><div role=row style="display: flex">
      <div role=presentation><b role=columnheader>Name</b></div><div role=presentation><b role=columnheader>Limit</b></div></div>
      <div id=rows style="height: 1800px; position: relative"></div></div>
      ${virtual(`\`<div role=row ${PLACED}><div role=presentation><p role=gridcell>\${name}</p></div><div role=presentation>
        <p role=gridcell ondblclick="save.before('Editing'); out.value = '\${name}'">\${from + at + 10}</p></div></div>\``)}`,
    use: (page) => page.getByText("12", { exact: true }).dblclick(),
    values: [NAMES[2], NAMES[50]],
  },
  "a virtual list that hides its overflow": {
    html: `<div id=box style="height: 150px; overflow: hidden"><div id=rows style="height: 1800px; position: relative"></div></div>
      ${virtual(`\`<div ${PLACED} onclick="out.value = textContent">\${name}</div>\``)}`,
    use: (page) => page.getByText(NAMES[2]).click(),
    values: [NAMES[2], NAMES[50]],
  },
  "a virtual list that is slow to draw its last row": {
    html: `<div id=box style="height: 150px; overflow: auto"><div id=rows style="height: 360px; position: relative"></div></div>
      ${virtual(`from + at > 11 ? "" : \`<div ${PLACED} onclick="out.value = textContent">\${name}</div>\``, 500)}`,
    use: (page) => page.getByText(NAMES[2]).click(),
    values: [NAMES[2], NAMES[11]],
  },
  "a calendar whose arrows have no names, and stand the wrong way round": {
    html: `<label>Due <input id=due readonly onclick="show(0)"></label><div id=cal></div><script>let month = 2;
      const arrow = (by) => '<svg width=20 height=20 style="cursor: pointer" onclick="show(' + by + ')"><path d="M0 0L9 ' + (by + 9) + '"/></svg>';
      function show(by) { const first = new Date(Date.UTC(2027, month += by));
        cal.innerHTML = "<p>" + arrow(1) + first.toLocaleDateString("fi", { month: "long", year: "numeric", timeZone: "UTC" }) + arrow(-1) + "</p>";
        for (let day = 1; day < 29; day++) cal.append(Object.assign(document.createElement("button"), { textContent: day,
          onclick() { out.value = due.value = new Date(first.setUTCDate(day)).toISOString().slice(0, 10); cal.innerHTML = ""; } })); }</script>`,
    async use(page) {
      for (const control of ["#due", "svg >> nth=0", "button:text-is('14')"]) await page.click(control);
    },
    values: ["2027-04-14", "2026-11-03"],
  },
  "a search box that its pop-up focuses, beside its twin": {
    html: `<p><input aria-label=Search></p><p><a href=# onclick="pop.hidden = false; own.focus()">Owner</a></p>
      <p id=pop hidden><input aria-label=Search oninput="out.value = value"></p><script>own = pop.firstChild</script>`,
    use: (page) =>
      page
        .getByText("Owner")
        .click()
        .then(() => page.keyboard.type("Cleo")),
    values: ["Cleo", "Hugo"],
  },
  "a card that moves with the pointer": {
    html: `<ul>${each(NAMES.slice(0, 3), (it) => `<li style="cursor: move; width: 120px" onpointerdown="card = this">${it}</li>`)}</ul>
      <p id=ward style="height: 80px">Ward</p><script>let card;
      onpointermove = (it) => card && Object.assign(card.style, { position: "fixed", left: it.clientX - 20 + "px", top: it.clientY - 9 + "px" });
      onclick = () => { if (card) out.value = card.textContent; card?.remove(); card = null; }</script>`,
    use: (page) => dragAlong(page, "li >> nth=1", "#ward"),
    values: [NAMES[1], NAMES[2]],
  },
  "a masked amount": {
    html: `<label>Amount <input id=sum oninput="out.value = value.replaceAll(',', ''); value = out.value.replace(/\\B(?=(\\d{3})+(\\.|$))/g, ',')"></label>`,
    use: (page) => page.locator("#sum").pressSequentially("4310.25"),
    values: ["4310.25", "12875.50"],
  },
  "a date in three fields": {
    html: `<p oninput="out.value = [y.value, m.value, d.value].join('-')">${each(["m", "d", "y"], (it) => `<input id=${it} aria-label=${it}>`)}`,
    async use(page) {
      for (const [id, text] of Object.entries({ m: "04", d: "14", y: "2027" }))
        await page.fill(`#${id}`, text);
    },
    values: ["2027-04-14", "2025-11-03"],
  },
};

test.concurrent.for(Object.entries(WIDGETS))("%s stores the value that is asked for", async ([, widget]) => {
  const [value, other] = widget.values;
  const page = `<h1>Settings</h1><form method=post><input id=out type=hidden name=value><button id=save>Save</button></form>${widget.html}`;
  const run = await recordAndReplay(
    lab,
    (_, form) => (form ? "<h1>Done</h1>" : page),
    (it) => widget.use(it).then(() => it.click("#save")),
    { params: { value }, asked: { value: other } },
  );
  expect([run.status, run.posts], run.story).toEqual(["completed", [{ path: "/", value: other }]]);
});

test.concurrent("toolbars are no lists, a tooltip is no subject, and a row that is read can be asked for", async () => {
  const bar = '<div class=bar><a href="/items/65/edit">Edit</a> <a href="/items/65/copy">Copy</a></div>';
  const site = (url, form) => {
    if (form)
      return `<h1>Items</h1><p>Item <a href=# style="position: relative" onmouseover="tip.hidden = false">#65</a> saved.</p>
        <p id=tip hidden style="position: absolute; top: 85px">${form.title}</p>
        <table><tr><th>Subject<th>State<tr><td>Toner<td>Late<tr><td>Paper<td>Open</table>`;
    if (url.pathname === "/") return `<div>${bar}<h1>Item</h1>${bar}</div>`;
    return "<form method=post><label>Code <input name=title></label><button>Save</button></form>";
  };
  const run = await recordAndReplay(
    lab,
    site,
    async (page) => {
      await page.getByText("Edit").first().click();
      await page.fill("input", "RF-1041");
      await page.click("button");
      await page.hover("a");
    },
    {
      params: { code: "RF-1041", subject: "Toner" },
      outputs: { number: "65", state: "Late" },
      asked: { code: "RF-2077", subject: "Paper" },
    },
  );
  expect([run.status, run.outputs], run.story).toEqual([
    "completed",
    { number: expect.anything(), state: "Open" },
  ]);
  expect(run.workflow.steps[1].target.record).toBeUndefined();
});
