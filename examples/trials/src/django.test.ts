import { join } from "node:path";
import Database from "libsql";
import { afterAll, beforeAll, describe, test } from "vitest";
import { skipReason } from "../../../scripts/debian.mjs";
import { runWarmFlow } from "../test/warm-command";
import { learn } from "./real-apps";
import { tasks } from "./real-tasks";

const task = tasks.find(({ app }) => app === "django");

const sql = (statement) => (app) => {
  const db = new Database(join(app.dir, "db.sqlite3"));
  db.exec(statement);
  db.close();
};

describe.skipIf(skipReason(["python3-django"])).concurrent("Django admin, recorded for jsmith2", () => {
  let django: Awaited<ReturnType<typeof learn>>;
  beforeAll(async () => {
    django = await learn(task, { flow: runWarmFlow });
  });
  afterAll(() => django?.close());

  test("changes the email of his namesake, and nothing else", async ({ expect }) => {
    const { code, result, changes } = await django.replay();
    expect(result.status, `${django.summary}\n${result.message}`).toBe("verified");
    expect(changes).toEqual([{ ...task.caseOf(0).change, from: "jsmith@example.test" }]);
    expect(code).toBe(0);
  });

  test("halts and changes nothing when that user is deleted", async ({ expect }) => {
    const { code, result, changes } = await django.replay({
      prepare: sql("DELETE FROM auth_user WHERE username = 'jsmith'"),
      flags: ["--timeout", "4"],
    });
    expect(result).toMatchObject({ status: "halted", stop: { reason: "not-found" }, writes: [] });
    expect(result.message).toContain("jsmith2");
    expect([code, changes]).toEqual([1, []]);
  });

  test("needs review when a trigger corrupts the write", async ({ expect }) => {
    const trigger = `CREATE TRIGGER corrupt AFTER UPDATE OF email ON auth_user WHEN new.email <> old.email
      BEGIN UPDATE auth_user SET is_staff = 1 WHERE id = new.id; END`;
    const { code, result } = await django.replay({ prepare: sql(trigger), flags: ["--timeout", "4"] });
    expect([result.status, code]).toEqual(["needs-review", 4]);
    expect(result.message).toContain("is_staff");
  });
});
