import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "vitest";
import { withInvalid } from "./results";
import { writeSummary } from "./summary";

test.runIf(existsSync("/dev/full"))(
  "a full disk leaves no summary, empty or stale",
  async ({ onTestFinished }) => {
    const dir = mkdtempSync(join(tmpdir(), "flow-summary-"));
    onTestFinished(() => rmSync(dir, { recursive: true }));
    const path = join(dir, "summary.html");
    const rows = withInvalid([], [{ number: 2, message: "Cell A2 is empty." }]);
    const batch = { workflow: "pay", rows, strays: [], notices: [], durationMs: 1 };
    await writeSummary(path, batch);
    expect(readFileSync(path, "utf8")).toMatch(/1 row invalid[\s\S]*Cell A2 is empty/);

    symlinkSync("/dev/full", `${path}.partial`);
    await expect(writeSummary(path, batch)).rejects.toThrow(/Cannot write .*ENOSPC/);
    expect(readdirSync(dir)).toEqual([]);
  },
);
