import { expect, test } from "vitest";
import { memoryOracle } from "../memory";
import { watchChanges } from "../watch/watch-changes";
import { maskCell } from "./secrets";

test.each([
  ["users", "passwordHash", "hunter2"],
  ["benutzer", "passwort", "hunter2"],
  ["uzytkownicy", "hasło_hash", "hunter2"],
  ["konten", "einstellungen", '{"kennwort":"hunter2"}'],
  ["users", "api_key", "hunter2"],
  ["django_session", "session_data", "hunter2"],
  ["users", "credential_blob", "pbkdf2_sha256$600000$hunter2$abcdefgh"],
  ["users", "preferences", 'a:1:{s:11:"client_hash";s:7:"hunter2";}'],
  ["hooks", "settings", '{"url": "/in?token=hunter2&a=1", "secret": "hunter2"}'],
])("masks %s.%s", (table, column, cell) => {
  expect(maskCell(table, column, cell)).toContain("•••");
  expect(maskCell(table, column, cell)).not.toContain("hunter2");
});

test.each([
  ["users", "id", "0b1f6c1e-52a4-4f0e-9d57-3f2f4f9f7a11"],
  ["users", "password_changed_at", "2030-01-01 10:00:00"],
  ["therapy_sessions", "note", "Forgot the password again"],
  ["therapy_sessions", "id", "12"],
])("leaves %s.%s", (table, column, cell) => {
  expect(maskCell(table, column, cell)).toBe(cell);
});

test("a column that holds a password's hash is secret under any name", async () => {
  const folk = [{ id: 1, xq: "$2y$10$abcdefghijklmnopqrstuv0123456789" }];
  const watcher = await watchChanges(memoryOracle({ folk }));
  folk.push({ id: 2, xq: "hunter2" });
  expect((await watcher.changes()).rows[0].after.xq).toMatch(/^•••/);
});
