import { Hono } from "hono";
import { html } from "hono/html";
import Database from "libsql";
import { z } from "zod";
import { layout, serve } from "./serve";

const Invoice = z.object({
  number: z.string(),
  customer: z.string(),
  issued: z.string(),
  cents: z.number(),
  reference: z.string().nullable(),
});
export type Invoice = z.infer<typeof Invoice>;

const TITLES = ["Invoice", "Customer", "Issued", "Amount", "Reference"];
const CUSTOMERS = [
  "Alder Joinery",
  "Birch & Sons",
  "Cedar Labs",
  "Elm Street Café",
  "Hazel, Oak and Co",
  "Larch Freight",
  "Rowan Print",
];
const DAY_MS = 86_400_000;
const pounds = new Intl.NumberFormat("en-GB", { style: "currency", currency: "GBP" });

const cellsOf = ({ number, customer, issued, cents, reference }: Invoice) => [
  ...[number, customer, issued.split("-").reverse().join("/")],
  ...[pounds.format(cents / 100), reference ?? ""],
];

export interface BillingOptions {
  port?: number;
  /** How many invoices are open, and how many a page shows. */
  invoices?: number;
  pageSize?: number;
  /** Called before each part of the list is read from the database, with the number of rows before that part. */
  onPart?(offset: number): void;
}

/** The open invoices: by links at /, by buttons at /buttons, by "Load more" at /more, and in a virtual grid at /grid. */
export async function startBilling({ port, invoices = 12, pageSize = 5, onPart }: BillingOptions = {}) {
  const db = new Database(":memory:");
  db.exec(
    "CREATE TABLE invoices (number TEXT PRIMARY KEY, customer TEXT, issued TEXT, cents INTEGER, reference TEXT)",
  );
  const insert = db.prepare("INSERT INTO invoices VALUES (?, ?, ?, ?, ?)");
  const select = db.prepare("SELECT * FROM invoices ORDER BY number LIMIT ? OFFSET ?");
  const count = db.prepare("SELECT count(*) AS total FROM invoices");
  const rowsAt = (offset: number, limit: number) => z.array(Invoice).parse(select.all(limit, offset));
  /** Numbers go up in tens, so that one can come between two others. */
  function add(serial: number): void {
    const at = Math.floor(serial / 10);
    const issued = new Date(Date.UTC(2026, 0, 14) + ((at * 11) % 300) * DAY_MS).toISOString().slice(0, 10);
    const reference = at % 3 === 1 ? null : `PO-${7000 + at}`;
    insert.run(
      `INV-${100_000 + serial}`,
      CUSTOMERS[at % CUSTOMERS.length],
      issued,
      12_050 + ((at * 73_517) % 400_000),
      reference,
    );
  }
  for (let at = 0; at < invoices; at++) add(at * 10);

  function part(offset: number) {
    onPart?.(offset);
    const { total } = z.object({ total: z.number() }).parse(count.get());
    return { titles: TITLES, offset, pageSize, total, rows: rowsAt(offset, pageSize).map(cellsOf) };
  }
  const whole = (text = "0") => Math.max(0, Number.parseInt(text, 10) || 0);

  const app = new Hono();
  app.get("/", (c) => {
    const page = Math.max(1, whole(c.req.query("page")));
    const { offset, total, rows } = part((page - 1) * pageSize);
    const content = html`<table>
        <thead><tr>${TITLES.map((it) => html`<th>${it}</th>`)}</tr></thead>
        <tbody>${rows.map((row) => html`<tr>${row.map((it) => html`<td>${it}</td>`)}</tr>`)}</tbody>
      </table>
      <nav aria-label="Pagination">
        <span id="count">${Math.min(total, offset + 1)}–${offset + rows.length} of ${total}</span>
        ${page > 1 && html`<a href="/?page=${page - 1}">Previous</a>`}
        ${offset + rows.length < total && html`<a href="/?page=${page + 1}">Next</a>`}
      </nav>`;
    return c.html(layout("Open invoices", content));
  });
  app.get("/api/invoices", (c) => c.json(part(whole(c.req.query("offset")))));
  app.get("/:kind{(?:buttons|more|grid)}", (c) =>
    c.html(
      layout("Open invoices", html`<div id="list"></div><script type="module" src="/lists.js"></script>`),
    ),
  );

  return {
    ...(await serve(app, db, port)),
    add,
    remove: (number: string) => void db.prepare("DELETE FROM invoices WHERE number = ?").run(number),
    /** The open invoices, from the database. */
    all: () => rowsAt(0, -1),
  };
}

export type Billing = Awaited<ReturnType<typeof startBilling>>;
