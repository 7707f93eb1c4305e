import { mkdir } from "node:fs/promises";
import { dirname } from "node:path";
import { replaceFile } from "@flow/ir/internal/files";
import { messageOf } from "@flow/ir/internal/text";
import { RunError } from "../errors";
import type { BatchResult, RowResult, RowStatus } from "./results";

/** An error is a row that someone must look up in the application. */
const VERDICTS: Record<RowStatus, "failure" | "error" | "skipped" | undefined> = {
  verified: undefined,
  completed: undefined,
  ready: undefined,
  outcome: "failure",
  halted: "failure",
  held: "failure",
  invalid: "failure",
  "needs-review": "error",
  "not-run": "skipped",
};

/** XML 1.0 has no way to write most control characters, nor half of a surrogate pair. */
const escaped = (text: string) =>
  text
    .replace(/[^\t\n\r -\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu, "\ufffd")
    .replace(/[<>&"\t\n\r]/g, (it) => `&#${it.charCodeAt(0)};`);

function caseOf(suite: string, { number, key, status, cause, message, folder }: RowResult): string {
  const verdict = VERDICTS[status];
  const text = escaped(folder ? `${message}\n${folder}` : message);
  const inside = verdict
    ? `<${verdict} type="${status}" message="${escaped(cause ?? status)}">${text}</${verdict}>`
    : `<system-out>${text}</system-out>`;
  const name = escaped(key ? `Row ${number}: ${key}` : `Row ${number}`);
  return `    <testcase classname="${suite}" name="${name}">${inside}</testcase>`;
}

/** Writes a batch as JUnit XML, with a test case for each row. */
export async function writeJUnit(path: string, batch: BatchResult): Promise<void> {
  const rows = [...batch.rows, ...batch.strays];
  const suite = escaped(batch.workflow);
  const count = (verdict: string) => rows.filter(({ status }) => VERDICTS[status] === verdict).length;
  const totals = `name="${suite}" tests="${rows.length}" failures="${count("failure")}" errors="${count("error")}" skipped="${count("skipped")}" time="${(batch.durationMs / 1000).toFixed(3)}"`;
  const lines = [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites ${totals}>`,
    `  <testsuite ${totals}>`,
    ...rows.map((row) => caseOf(suite, row)),
    "  </testsuite>",
    "</testsuites>\n",
  ];
  try {
    await mkdir(dirname(path), { recursive: true });
    await replaceFile(path, lines.join("\n"));
  } catch (error) {
    throw new RunError(`Cannot write ${path}: ${messageOf(error)}`);
  }
}
