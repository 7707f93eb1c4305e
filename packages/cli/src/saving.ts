import { resolve } from "node:path";
import type { RunResult, Workflow } from "@flow/ir";
import type { Pairs } from "./arguments";
import { tell, UsageError } from "./terminal";

/** Checks `--save` before a run, and gives the function that saves its tables afterwards. */
export async function prepareSaving(
  workflow: Workflow,
  files: Pairs = {},
): Promise<(result: RunResult) => Promise<void>> {
  const paths = Object.values(files).map((it) => resolve(it));
  if (paths.length === 0) return async () => {};
  if (new Set(paths).size < paths.length) throw new UsageError("Each --save needs a file of its own.");
  const { tableSaver } = await import("@flow/runner/sheet");
  const savers = Object.entries(files).map(([name, path]) => ({
    name,
    path,
    save: tableSaver(workflow, name, path),
  }));
  return async (result) => {
    for (const { name, path, save } of savers)
      tell((await save(result)) ? `Saved ${name} in ${path}.` : `Nothing was saved in ${path}.`);
  };
}
