import { join } from "node:path";
import type { AppName, Change } from "@flow/example-real-apps";
import Database from "libsql";

type Values = Record<string, string>;

/** One run's parameters, and all that it must change and read. */
export interface Case {
  params: Values;
  change?: Pick<Change, "record" | "field"> & { to: string | number | object };
  outputs?: Record<string, string | number>;
}

export interface Task {
  app: AppName;
  /** Which of the application's several demonstrations. Such tasks share one instance, so each run has its own record. */
  demo?: "create" | "update" | "read";
  demonstrated: Values;
  /** The demonstration's values that are outputs. */
  outputs?: Values;
  caseOf(run: number): Case;
  /** The doubtful steps that its author knows to change nothing. */
  harmless?: string[];
  /** It has no DOM to record or to replay. */
  pixels?: true;
  /** Deletes the record that the runs ask for. */
  remove?(dir: string): void;
}

const EMAIL = { demonstrated: "john.smith@example.org", other: "new.address@example.net" };

const emailOfUser = {
  demonstrated: { username: "jsmith2", email: EMAIL.demonstrated },
  caseOf: () => ({
    params: { username: "jsmith", email: EMAIL.other },
    change: { record: "jsmith", field: "email", to: EMAIL.other },
  }),
};

/** The seeds deal their names out in turn. */
const nth = (names: string[], n: number) => names[n % names.length] ?? "";

export const tasks: Task[] = [
  { app: "django", ...emailOfUser },
  { app: "dokuwiki", ...emailOfUser },
  {
    app: "roundcube",
    demonstrated: { old: "jsmith2@example.test", email: EMAIL.demonstrated },
    caseOf: () => ({
      params: { old: "jsmith@example.test", email: EMAIL.other },
      change: { record: "1", field: "email", to: EMAIL.other },
    }),
  },
  {
    app: "desktop",
    demonstrated: { id: "2", note: "Called back" },
    caseOf: () => ({
      params: { id: "1", note: "Left a message" },
      change: { record: "1", field: "note", to: "Left a message" },
    }),
    // Enter only ends the editing of the cell.
    harmless: ["s4"],
    pixels: true,
    remove(dir) {
      const db = new Database(join(dir, "clinic.db"));
      db.exec("DELETE FROM patient WHERE id = 1");
      db.close();
    },
  },
  {
    app: "tryton",
    demonstrated: { code: "2", name: "Acme Holdings" },
    caseOf: () => ({
      params: { code: "1", name: "Acme Trading" },
      change: { record: "1", field: "name", to: "Acme Trading" },
    }),
    // Opening a party calls the server by POST.
    harmless: ["s6"],
  },
  {
    app: "vendure",
    demo: "read",
    demonstrated: { email: "customer28@example.test" },
    outputs: { phone: "555-0128" },
    caseOf: (run) => ({
      params: { email: `customer${run + 11}@example.test` },
      outputs: { phone: `555-01${run + 11}` },
    }),
  },
  {
    app: "vendure",
    demo: "update",
    demonstrated: { email: "customer30@example.test", phone: "555-7788" },
    caseOf(run) {
      const [email, phone] = [`customer${run + 1}@example.test`, `555-90${run}`];
      return { params: { email, phone }, change: { record: email, field: "phoneNumber", to: phone } };
    },
  },
  {
    app: "vendure",
    demo: "create",
    demonstrated: { first: "Nora", last: "Quist", email: "nq@example.org" },
    caseOf: (run) => ({
      params: { first: "Ida", last: "Berg", email: `new${run}@example.net` },
      change: { record: `new${run}@example.net`, to: { firstName: "Ida", lastName: "Berg" } },
    }),
  },
  {
    app: "ledgersmb",
    demo: "read",
    demonstrated: { code: "V-128" },
    outputs: { tax: "T14196" },
    caseOf: (run) => ({ params: { code: `V-${run + 141}` }, outputs: { tax: `T${7 * (run + 2041)}` } }),
  },
  {
    app: "ledgersmb",
    demo: "update",
    demonstrated: { code: "V-130", license: "L-7788" },
    caseOf(run) {
      const [code, license] = [`V-${run + 101}`, `L-90${run}`];
      return { params: { code, license }, change: { record: code, field: "license_number", to: license } };
    },
  },
  {
    app: "ledgersmb",
    demo: "create",
    demonstrated: { code: "V-900", name: "Quist Paper" },
    caseOf: (run) => ({
      params: { code: `V-${run + 800}`, name: "Berg Print" },
      change: { record: `V-${run + 800}`, to: { name: "Berg Print", legal_name: "Berg Print" } },
    }),
  },
  {
    app: "meshcentral",
    demo: "read",
    demonstrated: { user: "staff98" },
    outputs: { name: "Joan Park" },
    caseOf: (run) => ({
      params: { user: `staff${run + 101}` },
      outputs: { name: nth(["John Smith", "Mary Jones", "Joan Park"], run + 101) },
    }),
  },
  {
    app: "meshcentral",
    demo: "update",
    demonstrated: { user: "staff97", name: "Mary Lind" },
    caseOf: (run) => ({
      params: { user: `staff${run + 8}`, name: "Ida Berg" },
      change: { record: `staff${run + 8}`, field: "realname", to: "Ida Berg" },
    }),
    // Opening a user asks for its events over the WebSocket.
    harmless: ["s7"],
  },
  {
    app: "meshcentral",
    demo: "create",
    demonstrated: { user: "nquist", email: "nora@example.org" },
    caseOf: (run) => ({
      params: { user: `berg${run}`, email: `ida${run}@example.net` },
      change: { record: `berg${run}`, to: { email: `ida${run}@example.net` } },
    }),
  },
];
