import { randomBytes } from "node:crypto";
import { statSync } from "node:fs";
import { resolve } from "node:path";
import type { Workflow } from "@flow/ir";
import { Kept, type RunFlags } from "./settings";
import { UsageError } from "./terminal";

export type Given = Record<string, string[]>;

/** A name for a new folder. */
export const freshName = (name: string) => `${name}-${randomBytes(3).toString("hex")}`;

/** What `flow resume` needs to know of how a run was called. */
export function keptNotes(bundle: string, options: RunFlags) {
  const absolute = (path?: string) => path && resolve(path);
  const flags = Kept.parse({
    ...options,
    override: absolute(options.override),
    storageState: absolute(options.storageState),
  });
  return JSON.parse(JSON.stringify({ bundle: resolve(bundle), flags }));
}

/** A file's path is made absolute, so that the run can be resumed from any folder. */
export function paramsOf(workflow: Workflow, given: Given): Record<string, string | string[]> {
  return Object.fromEntries(
    Object.entries(given).map(([name, texts]) => {
      const { list, type } = workflow.params[name] ?? {};
      if (!list && texts.length > 1) throw new UsageError(`${name} is given twice.`);
      const values = type === "file" ? texts.map((path) => path && resolve(path)) : texts;
      return [name, list ? values : values.join("")];
    }),
  );
}

export function missingFiles(workflow: Workflow, given: Given): string[] {
  return Object.entries(given)
    .flatMap(([name, paths]) =>
      workflow.params[name]?.type === "file" ? paths.map((path) => ({ name, path })) : [],
    )
    .filter(({ name, path }) => path !== "" || !workflow.params[name]?.optional)
    .filter(({ path }) => !statSync(path, { throwIfNoEntry: false })?.isFile())
    .map(({ name, path }) => `The parameter ${name} names ${path}, which is not a file.`);
}
