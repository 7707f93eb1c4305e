import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { writeJUnit } from "./junit";

test("each row is a test case, and its text stays text", async () => {
  const dir = mkdtempSync(join(tmpdir(), "flow-junit-"));
  onTestFinished(() => rmSync(dir, { recursive: true }));
  const rows = ["verified", "halted", "needs-review", "not-run"].map((status, at) => ({
    ...{ number: at + 2, status, key: `"Zoë" <b>`, message: "a & b\u0007]]>" },
  }));
  const path = join(dir, "reports/flow.xml");
  await writeJUnit(path, { workflow: "visit", rows, strays: [], durationMs: 1500 });
  const xml = readFileSync(path, "utf8");
  expect(xml).toContain(
    '<testsuite name="visit" tests="4" failures="1" errors="1" skipped="1" time="1.500">',
  );
  expect(xml).toContain(
    'name="Row 4: &#34;Zoë&#34; &#60;b&#62;"><error type="needs-review" message="needs-review">a &#38; b\ufffd]]&#62;</error>',
  );
});
