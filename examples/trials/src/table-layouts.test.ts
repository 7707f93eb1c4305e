import { compile } from "@flow/compiler";
import { afterAll, describe, test } from "vitest";
import { each, serve } from "../test/site";
import { openLab } from "./lab";

const lab = await openLab();
afterAll(lab.close);

const rowsOf = (from, to) =>
  each(
    Array.from({ length: to - from }, (_, at) => from + at),
    (at) => `<tr><td>INV-${100 + at}<td>Cedar<td>$${at + 1}.25`,
  );
const HEADER = "<tr><th>No<th>Customer<th>Amount";
const table = (rows, count = "") => `<h1>Invoices${count}</h1><table><thead>${HEADER}<tbody>${rows}</table>`;
const numbers = (length) => Array.from({ length }, (_, at) => `INV-${100 + at}`);

/** Records one page, and reads another. */
async function read(live, { onTestFinished }, demonstrated = table(rowsOf(0, 3))) {
  let respond = () => demonstrated;
  const site = await serve((url) => respond(url));
  onTestFinished(site.close);
  const recording = await lab.record(site.url, (page) => page.getByText("INV-100").waitFor());
  const { workflow } = compile(recording, { tables: { rows: "INV-100" } });
  respond = typeof live === "string" ? () => live : live;
  return lab.replay(workflow, { timeoutMs: 1500 });
}

/** Pages of six rows, each in a box that draws all but its last row until it is scrolled. */
const virtualPages = ({ search }) => `<h1>Invoices</h1><div role=grid>
  <div role=row>${each(["No", "Customer", "Amount"], (it) => `<b role=columnheader>${it}</b><span></span>`)}</div>
  <div id=box style="height:90px;overflow:auto"><div id=rows style="height:180px"></div></div></div>
  ${search ? "" : '<a rel=next href="?page=2">Next</a>'}<script>
  (box.onscroll = () => rows.innerHTML = Array.from({ length: box.scrollTop ? 6 : 5 }, (_, at) =>
    "<div role=row style=height:30px>" + ["INV-" + (${search ? 106 : 100} + at), "Cedar", "$1.25"].map(
      (it) => "<i role=gridcell>" + it + "</i><span></span>").join("") + "</div>").join(""))()</script>`;

describe.concurrent("a table", () => {
  test.for([
    [
      "a header again, a note, and a record with a wide first cell",
      table(`${rowsOf(0, 2)}${HEADER}<tr><td><td colspan=2>Disputed<tr><td colspan=2>INV-102<td>$9.00`),
      3,
    ],
    [
      "a pager beyond many wrappers",
      ({ search }) =>
        search
          ? table(rowsOf(3, 5))
          : `${table(rowsOf(0, 3)).replace("<table>", `${"<div>".repeat(9)}<table>`)}${"</div>".repeat(9)}
            <a rel=next href="?page=2">Next</a>`,
      5,
    ],
    [
      "rows that are drawn one by one",
      `${table("")}<script>${JSON.stringify(rowsOf(0, 12).split("<tr>").slice(1))}.forEach((it, at) =>
        setTimeout(() => document.querySelector("tbody").insertAdjacentHTML("beforeend", "<tr>" + it), at * 80))</script>`,
      12,
    ],
    ["handles between its cells, and one row undrawn on each page", virtualPages, 12],
  ])("with %s is read whole", async ([, live, length], context) => {
    const { status, outputs, message } = await read(live, context);
    context
      .expect([status, outputs.rows.map(({ No }) => No)], message)
      .toEqual(["completed", numbers(length)]);
  });

  test("that draws only the columns in view does not compile, and one that only scrolls does", async (context) => {
    const line = (role, cells) =>
      `<div role=row style="display:flex">${each(cells, (it) => `<b role=${role} style="flex:0 0 200px">${it}</b>`)}</div>`;
    const grid = (width) => `<div role=grid style="width:300px;overflow:auto"><div style="width:${width}px">
      ${line("columnheader", ["No", "Customer"])}${each(numbers(2), (it) => line("gridcell", [it, "Cedar"]))}</div></div>`;
    await context.expect(read(grid(900), context, grid(900))).rejects.toThrow("only the columns in view");
    context.expect((await read(grid(400), context, grid(400))).outputs.rows).toHaveLength(2);
  });

  test.for([
    ["it counts 9 rows", table(rowsOf(0, 4), " (9)"), table(rowsOf(0, 3), " (3)")],
    ["stands for rows", table(`${rowsOf(0, 4)}<tr><td colspan=3>… and 5 more`)],
    ["Overdue", table(`${rowsOf(0, 4)}<tr><td colspan=3><button aria-expanded=false>Overdue</button>`)],
    ["may lead to more", `${table(rowsOf(0, 4))}<label>Page <select><option>1<option>2</select></label>`],
    ["Earlier ones", `${table(rowsOf(0, 4))}<p>Earlier ones</p>`],
    [
      "did not load",
      ({ search }) =>
        search
          ? table("<tr><td colspan=3>Could not load the invoices")
          : `${table(rowsOf(0, 4))}<a rel=next href="?page=2">Next</a>`,
    ],
  ])("is not whole: %s", async ([message, live, demonstrated], context) => {
    const result = await read(live, context, demonstrated);
    context
      .expect([result.stop?.reason, result.message])
      .toEqual(["partial-table", context.expect.stringContaining(message)]);
  });
});
