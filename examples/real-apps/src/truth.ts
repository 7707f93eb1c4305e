import { readFileSync } from "node:fs";
import { join } from "node:path";
import Database from "libsql";
import { psql } from "./postgres";
import type { AppName } from "./recipes";
import type { App } from "./start";

// Ground truth imports nothing from Flow, so that it cannot share Flow's mistakes.

/** Each record's fields, under the name that the record keeps while it is edited. */
export type Records = Record<string, Record<string, unknown>>;

/** A record that came or went is one change, with no `field`. */
export interface Change {
  record: string;
  field?: string;
  from: unknown;
  to: unknown;
}

/** A writer's lock is brief, so waiting this long means that something is stuck. */
const BUSY_TIMEOUT_MS = 5_000;

// Columns that the application maintains by itself (sign-in and edit times, derived text) are left out.
const READERS: Record<AppName, (dir: string) => Records> = {
  django: (dir) =>
    query(
      join(dir, "db.sqlite3"),
      `SELECT username AS record, id, password, email, first_name, last_name, is_active, is_staff, is_superuser,
         (SELECT group_concat(group_id) FROM auth_user_groups WHERE user_id = u.id) AS groups,
         (SELECT group_concat(permission_id) FROM auth_user_user_permissions WHERE user_id = u.id) AS permissions
       FROM auth_user u`,
    ),
  roundcube: (dir) =>
    query(
      join(dir, "roundcube.db"),
      "SELECT contact_id AS record, name, firstname, surname, email, del FROM contacts",
    ),
  tryton: (dir) =>
    query(join(dir, "erp.sqlite"), "SELECT code AS record, id, name, active, replaced_by FROM party_party"),
  desktop: (dir) => query(join(dir, "clinic.db"), "SELECT id AS record, name, dob, note FROM patient"),
  vendure: (dir) =>
    ask(
      dir,
      'SELECT "emailAddress" AS record, "firstName", "lastName", "phoneNumber", "deletedAt" FROM customer',
    ),
  ledgersmb: (dir) =>
    ask(
      dir,
      `SELECT control_code AS record, name, legal_name, entity_class, country_id, tax_id, license_number
       FROM entity JOIN company ON entity_id = entity.id`,
    ),
  meshcentral: (dir) =>
    ask(
      dir,
      `SELECT doc->>'name' AS record, doc->>'realname' AS realname, doc->>'email' AS email, doc->>'siteadmin' AS rights
       FROM main WHERE type = 'user'`,
    ),
  dokuwiki: (dir) =>
    Object.fromEntries(
      readFileSync(join(dir, "conf/users.auth.php"), "utf8")
        .split("\n")
        .filter((line) => line !== "" && !line.startsWith("#"))
        .map((line) => line.split(/(?<!\\):/))
        .map(([login, password, name, email, groups]) => [login, { password, name, email, groups }]),
    ),
};

/** The records that the application's tasks edit, read from its store. */
export function readRecords(app: Pick<App, "name" | "dir">): Records {
  return READERS[app.name](app.dir);
}

export function changesBetween(before: Records, after: Records): Change[] {
  return Object.keys({ ...before, ...after }).flatMap((record): Change[] => {
    const [from, to] = [before[record], after[record]];
    if (!from || !to) return [{ record, from, to }];
    return Object.keys(from)
      .filter((field) => from[field] !== to[field])
      .map((field) => ({ record, field, from: from[field], to: to[field] }));
  });
}

function query(path: string, sql: string): Records {
  const db = new Database(path);
  try {
    db.exec(`PRAGMA busy_timeout = ${BUSY_TIMEOUT_MS}`);
    return byRecord(db.prepare(sql).all());
  } finally {
    db.close();
  }
}

const ask = (dir: string, sql: string) =>
  byRecord(JSON.parse(psql(dir, `SELECT json_agg(r) FROM (${sql}) r`)));

/** A record that is there twice goes by a second name, so that it shows as a change. */
function byRecord(rows: unknown[]): Records {
  const records: Records = {};
  for (const row of rows) {
    const { record, ...fields }: Record<string, unknown> = Object(row);
    records[Object.hasOwn(records, String(record)) ? `${record} again` : String(record)] = fields;
  }
  return records;
}
