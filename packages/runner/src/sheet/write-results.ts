import { showOutput } from "@flow/ir/internal";
import { plainText } from "@flow/ir/internal/text";
import { foldName, writeTable } from "@flow/sheets";
import type { BatchResult } from "../batch/results";
import type { Sheet } from "./read-sheet";

/** What a cell of a workbook holds. */
const [MAX_RECORDS, MAX_CELL] = [100, 32_000];

/** Writes the user's rows with what became of each, as .xlsx or else as CSV. No cell of it can become a formula. */
export async function writeResults(path: string, sheet: Sheet, batch: BatchResult): Promise<void> {
  const outputs = [...new Set(batch.rows.flatMap((row) => Object.keys(row.outputs)))];
  const taken = new Set(sheet.header.map(foldName));
  const added = ["status", "reason", ...outputs, "evidence"].map((name) =>
    taken.has(foldName(name)) ? `flow ${name}` : name,
  );
  const results = new Map(batch.rows.map((row) => [row.number, row]));
  const given = [...sheet.rows, ...(sheet.invalid ?? [])].sort((one, other) => one.number - other.number);
  const rows = given.map(({ number, cells }) => {
    const result = results.get(number);
    const isGood = result?.status === "verified" || result?.status === "ready";
    return [
      ...sheet.header.map((_, at) => cells[at] ?? ""),
      result?.status ?? "",
      isGood ? "" : plainText(result?.message.replace(/\n\s*/g, " ") ?? ""),
      ...outputs.map((name) =>
        plainText(showOutput(result?.outputs[name] ?? [], MAX_RECORDS).join("\n")).slice(0, MAX_CELL),
      ),
      result?.folder && result.status !== "held" ? `${result.folder}/report.html` : "",
    ];
  });
  const header = [...sheet.header, ...added];
  await writeTable(path, header, rows, { linksAt: header.length - 1 });
}
