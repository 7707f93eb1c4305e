import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { Claims } from "./claims";

test("only the report of the claimed step closes a claim", async () => {
  const dir = mkdtempSync(join(tmpdir(), "flow-claims-"));
  onTestFinished(() => rmSync(dir, { recursive: true }));
  const contract = { changes: [{ kind: "create", table: "notes", fields: {} }] };
  const claims = new Claims(dir, {
    "": {
      steps: [{ id: "save", action: "click", risk: "write", checks: [], contract }],
    },
  });
  const tables = [{ name: "notes", columns: [{ name: "id" }], key: ["id"], references: [] }];
  const oracle = { name: "empty", look: (use) => use({ tables, read: () => [] }) };
  const row = claims.join("row");
  await row.baseline(oracle, contract, { bindings: { params: {}, keys: {} } });
  async function isOpenAfter(write) {
    row.onEvent({ type: "write-settled", write });
    await claims.finish();
    return existsSync(join(dir, "writes.jsonl"));
  }
  expect(await isOpenAfter({ step: "search", state: "unverified" })).toBe(true);
  expect(await isOpenAfter({ step: "save", state: "unverified", unplanned: "POST /log" })).toBe(true);
  expect(await isOpenAfter({ step: "save", state: "verified" })).toBe(false);
});
