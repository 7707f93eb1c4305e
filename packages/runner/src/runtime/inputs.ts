import { statSync } from "node:fs";
import { resolve } from "node:path";
import type { Workflow } from "@flow/ir";
import { mayBeLeftOut } from "@flow/ir/internal";
import { readVariable } from "@flow/ir/internal/files";
import type { Params } from "@flow/replayer";
import { paramChecker } from "@flow/replayer/internal";

/** FLOW_SECRET_<NAME>, or the text of the file that FLOW_SECRET_<NAME>_FILE names. */
export const environmentSecret = (name: string) => readVariable(`FLOW_SECRET_${name}`);

/** Every secret that the environment gives, by its name. */
export function environmentSecrets(): Record<string, string> {
  return Object.fromEntries(
    Object.keys(process.env).flatMap((variable) => {
      const name = /^FLOW_SECRET_(.+?)(_FILE)?$/.exec(variable)?.[1];
      const value = name && environmentSecret(name);
      return value ? [[name, value]] : [];
    }),
  );
}

/** Whether a value names files. A blank, where the parameter may be left out, names none. */
function namesFiles({ params }: Workflow, name: string, value: unknown): boolean {
  const param = params[name];
  return param?.type === "file" && !(mayBeLeftOut(param) && String(value ?? "").trim() === "");
}

/** What is wrong with a run's parameters, each with the name of its parameter. */
export function paramProblems(workflow: Workflow, params: Params): { name: string; message: string }[] {
  const missingFiles = Object.entries(params)
    .flatMap(([name, paths]) =>
      namesFiles(workflow, name, paths) ? [paths].flat().map((path) => ({ name, path })) : [],
    )
    .filter(({ path }) => !statSync(String(path), { throwIfNoEntry: false })?.isFile())
    .map(({ name, path }) => ({
      name,
      message: `The parameter ${name} names ${path}, which is not a file.`,
    }));
  return [...paramChecker(workflow)(params), ...missingFiles];
}

/** So that the run can be resumed from any folder. */
export function withAbsoluteFiles(workflow: Workflow, params: Params): Params {
  const absolute = (path: string | number) => resolve(String(path));
  return Object.fromEntries(
    Object.entries(params).map(([name, value]) => {
      if (!namesFiles(workflow, name, value)) return [name, value];
      return [name, typeof value === "object" ? value.map(absolute) : absolute(value)];
    }),
  );
}
