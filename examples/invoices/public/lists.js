const ROW_PIXELS = 30;
const SPARE_ROWS = 3;

const partAt = (offset) => fetch(`/api/invoices?offset=${offset}`).then((answer) => answer.json());

function make(tag, attributes, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

const rowOf = (cells, tag = "td") => make("tr", {}, ...cells.map((text) => make(tag, {}, text)));
const tableOf = ({ titles }, body) => make("table", {}, make("thead", {}, rowOf(titles, "th")), body);

function buttons(first) {
  const [body, count] = [make("tbody", {}), make("span", { id: "count" })];
  const [previous, next] = ["Previous", "Next"].map((caption) => make("button", {}, caption));
  function show({ offset, pageSize, total, rows }) {
    body.replaceChildren(...rows.map((it) => rowOf(it)));
    count.textContent = `${offset + 1}–${offset + rows.length} of ${total}`;
    [previous.disabled, next.disabled] = [offset === 0, offset + rows.length >= total];
    previous.onclick = () => partAt(offset - pageSize).then(show);
    next.onclick = () => partAt(offset + pageSize).then(show);
  }
  show(first);
  return [tableOf(first, body), make("nav", { "aria-label": "Pagination" }, count, previous, next)];
}

/** It never says how many rows there are. */
function more(first) {
  const [body, button] = [make("tbody", {}), make("button", {}, "Load more")];
  function show({ offset, total, rows }) {
    body.append(...rows.map((it) => rowOf(it)));
    button.hidden = offset + rows.length >= total;
    button.onclick = () => partAt(offset + rows.length).then(show);
  }
  show(first);
  return [tableOf(first, body), button];
}

/** It draws only the rows in view, and fetches each block of them once. */
function grid(first) {
  const { titles, pageSize, total } = first;
  const blocks = new Map([[0, first.rows]]);
  const lineOf = (cells, role, attributes) =>
    make("div", { role: "row", ...attributes }, ...cells.map((text) => make("div", { role }, text)));
  const canvas = make("div", { role: "rowgroup", style: `height: ${total * ROW_PIXELS}px` });
  const viewport = make("div", { class: "viewport" }, canvas);

  function cellsAt(index) {
    const offset = index - (index % pageSize);
    if (!blocks.has(offset)) {
      blocks.set(offset, undefined);
      partAt(offset).then(({ rows }) => draw(blocks.set(offset, rows)));
    }
    return blocks.get(offset)?.[index - offset] ?? titles.map(() => "");
  }
  function draw() {
    const from = Math.max(0, Math.floor(viewport.scrollTop / ROW_PIXELS) - SPARE_ROWS);
    const to = Math.min(total, Math.ceil((viewport.scrollTop + 540) / ROW_PIXELS) + SPARE_ROWS);
    const rows = Array.from({ length: to - from }, (_, at) => from + at).map((index) =>
      lineOf(cellsAt(index), "gridcell", {
        "aria-rowindex": index + 2,
        style: `top: ${index * ROW_PIXELS}px`,
      }),
    );
    canvas.replaceChildren(...rows);
  }
  viewport.addEventListener("scroll", draw);
  draw();
  const header = lineOf(titles, "columnheader", { "aria-rowindex": 1 });
  return [make("div", { role: "grid", "aria-rowcount": total + 1 }, header, viewport)];
}

const build = { buttons, more, grid }[location.pathname.slice(1)];
document.getElementById("list").append(...build(await partAt(0)));
