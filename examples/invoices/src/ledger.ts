import { Hono } from "hono";
import { html } from "hono/html";
import Database from "libsql";
import { z } from "zod";
import { layout, serve } from "./serve";

const Entry = z.object({
  invoice: z.string().min(1),
  customer: z.string().min(1),
  amount: z
    .string()
    .regex(/^\d+(\.\d\d?)?$/)
    .transform((it) => Math.round(Number(it) * 100)),
  due: z
    .string()
    .transform((it) => it.split("/").reverse().join("-"))
    .pipe(z.iso.date()),
  reference: z.string().transform((it) => it || null),
});

const field = (name: string, label: string, hint = "") =>
  html`<label>${label} <input name="${name}" placeholder="${hint}" ${name !== "reference" && "required"}></label>`;

const form = (error?: string) =>
  layout(
    "New receivable",
    html`${error && html`<p role="alert" class="error">${error}</p>`}
      <form method="post" action="/receivables">
        ${field("invoice", "Invoice")} ${field("customer", "Customer")} ${field("amount", "Amount", "0.00")}
        ${field("due", "Due date", "DD/MM/YYYY")} ${field("reference", "Reference")}
        <button>Save</button>
      </form>`,
  );

/** A ledger with one form. It keeps its receivables in the SQLite file at `path`. */
export async function startLedger({ path, port }: { path: string; port?: number }) {
  const db = new Database(path);
  db.exec(`PRAGMA journal_mode = WAL;
    CREATE TABLE IF NOT EXISTS receivables (id INTEGER PRIMARY KEY, invoice TEXT NOT NULL, customer TEXT NOT NULL,
      amount_cents INTEGER NOT NULL, due_on TEXT NOT NULL, reference TEXT)`);
  const insert = db.prepare("INSERT INTO receivables VALUES (NULL, ?, ?, ?, ?, ?)");

  const app = new Hono();
  app.get("/", (c) => c.html(form()));
  app.post("/receivables", async (c) => {
    const { data, error } = Entry.safeParse(await c.req.parseBody());
    if (error) return c.html(form(`Check the field ${error.issues[0]?.path.join()}.`), 422);
    insert.run(data.invoice, data.customer, data.amount, data.due, data.reference);
    return c.redirect("/saved", 303);
  });
  app.get("/saved", (c) =>
    c.html(
      layout(
        "Receivables",
        html`<p role="status">The receivable was saved.</p><a href="/">Enter another</a>`,
      ),
    ),
  );
  return { ...(await serve(app, db, port)), all: () => db.prepare("SELECT * FROM receivables").all() };
}
