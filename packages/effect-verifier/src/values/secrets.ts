import { createHash, createHmac, randomBytes } from "node:crypto";
import type { Cell, Row } from "@flow/ir";
import { SECRET_MARK } from "@flow/ir/internal";
import { privacyWords, storeWords } from "@flow/locale";
import { nameWords } from "../store/names";
import { storedMoment } from "./dates";

/** The most words that the name of a secret has: "one time pass code". */
const MAX_NAME_WORDS = 4;

/** Password hashes, JSON web tokens, and long runs of hex or base64. */
const SECRET_SHAPE =
  /\$(?:\d[a-z]?|argon2\w*|scrypt|apr1|[PHSy]|pbkdf2[\w-]*)\$[\w$./+=,-]{12,}|\b(?:pbkdf2_\w+|argon2|bcrypt\w*|scrypt)\$[\w$./+=,-]{12,}|\beyJ[\w-]{8,}\.[\w.-]{8,}|[A-Za-z\d+]{32,}={0,2}/g;

/** A name and its value, in JSON, a query string or PHP's serialisation. */
const NAMED_VALUE = /(?<![\p{L}\d_-])([\p{L}\d_-]{2,40})(=|"\s?:\s?"|";s:\d+:")(?=[^"&\s])/gu;
const PASSWORD_HASH = /^(?:\$\w[\w-]*|pbkdf2_\w+|argon2|bcrypt\w*|scrypt)\$[\w$./+=,-]{12,}$/;

/** Enough to tell a recording's values apart, and too little to recover one. */
const MARK_LENGTH = 10;

/** Lost with the process, so that a mark of a short secret cannot be found by trying values. */
const processKey = randomBytes(32);

/** What stands for a blob. Equal blobs get equal text, and no oracle hands on the bytes. */
export function blobCell(sha256: string): string {
  return `blob:${sha256.slice(0, 32)}`;
}

export function digestBlob(bytes: Uint8Array): string {
  return blobCell(createHash("sha256").update(bytes).digest("hex"));
}

export function isBlob(cell: string): boolean {
  return /^blob:[\da-f]{32}$/.test(cell);
}

/** Whether a name ends in a word for a secret: `user_password` does, and `password_hint` does not. */
function isSecretName(name: string): boolean {
  const words = nameWords(name);
  if (storeWords.is(words.at(-1) ?? "", "secretForm")) words.pop();
  return words.slice(-MAX_NAME_WORDS).some((_, from, last) => {
    const end = last.slice(from).join(" ");
    return (
      privacyWords.is(end, "credential") ||
      privacyWords.is(end, "oneTimeCode") ||
      storeWords.is(end, "secretColumn")
    );
  });
}

function maskNamed(text: string): string {
  let [masked, from] = ["", 0];
  for (const { 0: head, 1: name = "", index } of text.matchAll(NAMED_VALUE)) {
    if (index < from || !isSecretName(name)) continue;
    const start = index + head.length;
    masked += text.slice(from, start) + SECRET_MARK;
    from = start + `${text.slice(start)} `.search(/["&\s]/);
  }
  return masked + text.slice(from);
}

/** Long random values need no key, which lets mining mask an entered one in the same way. */
export function maskShapes(text: string): string {
  if (isBlob(text)) return text;
  return maskNamed(text).replace(SECRET_SHAPE, (found) =>
    /\d/.test(found) && /[a-z]/i.test(found)
      ? SECRET_MARK + createHash("sha256").update(found).digest("hex").slice(0, MARK_LENGTH)
      : found,
  );
}

export function isSecretColumn(table: string, column: string): boolean {
  if (isSecretName(column)) return true;
  if (!storeWords.has(table, "sessionTable") && !isSecretName(table.replace(/s$/, ""))) return false;
  const own = nameWords(column).filter(
    (word, at, all) => at === all.length - 1 || !storeWords.is(word, "sessionTable"),
  );
  return storeWords.is(own.join(" "), "sessionColumn") || /^(file|text|\d+)$/.test(column);
}

/** The columns in which some row holds a password's hash. Whatever their names, their other cells are secret too. */
export function hashColumns(rows: readonly Row[]): string[] {
  const cells = rows.flatMap((row) => Object.entries(row));
  return [...new Set(cells.flatMap(([column, cell]) => (cell && PASSWORD_HASH.test(cell) ? [column] : [])))];
}

/** A cell that is fit for a recording or a message. Equal secrets get equal marks. */
export function maskCell(table: string, column: string, cell: Cell, isSecret = false): Cell {
  if (!cell) return cell;
  if (!isSecret && !isSecretColumn(table, column)) return maskShapes(cell);
  const isRowNumber = column.toLowerCase().endsWith("id") && /^\d{1,9}$/.test(cell);
  if (isRowNumber || (cell.includes("-") && storedMoment(cell))) return cell;
  return SECRET_MARK + createHmac("sha256", processKey).update(cell).digest("hex").slice(0, MARK_LENGTH);
}

export function maskRow(table: string, row: Row, secret: readonly string[] = []): Row {
  return Object.fromEntries(
    Object.entries(row).map(([column, cell]) => [
      column,
      maskCell(table, column, cell, secret.includes(column)),
    ]),
  );
}
