import { statSync } from "node:fs";
import { dirname, extname } from "node:path";
import type { RunResult, Workflow } from "@flow/ir";
import { resultsOf } from "@flow/ir/internal";
import { SheetError, writeTable } from "@flow/sheets";

const KINDS = [".csv", ".xlsx", ".jsonl"];

/**
 * Checks that a table or a loop's records can be saved at this path, and gives the function that saves them.
 * That saves nothing of a run that did not finish, and says whether it saved.
 */
export function tableSaver(
  workflow: Workflow,
  name: string,
  path: string,
): (result: RunResult) => Promise<boolean> {
  const tables = new Map(
    Object.entries(resultsOf(workflow)).flatMap(([it, output]) =>
      output.type === "table" ? [[it, output] as const] : [],
    ),
  );
  const titles = tables.get(name)?.columns.map(({ title }) => title);
  if (!titles)
    throw new SheetError(
      `The workflow has no table "${name}". It has ${[...tables.keys()].join(", ") || "none"}.`,
    );
  if (!KINDS.includes(extname(path).toLowerCase()))
    throw new SheetError(`Cannot save ${path}: its name must end in ${KINDS.join(", ")}.`);
  if (!statSync(dirname(path), { throwIfNoEntry: false })?.isDirectory())
    throw new SheetError(`Cannot save ${path}: there is no folder ${dirname(path)}.`);

  return async ({ status, outputs }) => {
    const records = outputs[name];
    if ((status !== "verified" && status !== "completed") || !Array.isArray(records)) return false;
    const rows = records
      .filter((it) => typeof it === "object")
      .map((record) => titles.map((title) => record[title] ?? null));
    await writeTable(path, titles, rows, { worksheet: name.slice(0, 31) });
    return true;
  };
}
