import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { readTable } from "../src";

/** A file that lasts as long as the test. Text is a CSV, and bytes are a workbook. */
export function fileOf(content) {
  const dir = mkdtempSync(join(tmpdir(), "flow-sheets-"));
  onTestFinished(() => rmSync(dir, { recursive: true }));
  const path = join(dir, typeof content === "string" ? "rows.csv" : "rows.xlsx");
  writeFileSync(path, content);
  return path;
}

export const tableOf = (content, options) =>
  readTable(fileOf(content), { columns: ["fee"], amounts: ["fee"], ...options });

/** The cells that the rows' problems name. */
export const faultsIn = async (content, options) =>
  (await tableOf(content, options)).rows.flatMap(({ problem }) => problem?.split(" ")[1] ?? []).join();
