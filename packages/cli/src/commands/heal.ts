import { existsSync } from "node:fs";
import { join } from "node:path";
import { applyOverride, applyPatch, describeStep, everyStep, withPatches } from "@flow/ir";
import { readBundle, readOverride, readPatches, writeBundle, writeOverride } from "@flow/ir/files";
import { OVERRIDE_FORMAT, patchDifferences, revised } from "@flow/ir/internal";
import { print, UsageError } from "../terminal";

export async function healCommand(
  bundle: string,
  run: string,
  options: { apply?: boolean; accept?: boolean; override?: string; step?: string[] },
): Promise<number> {
  const workflow = await readBundle(bundle);
  if (options.accept) return (await import("./accept")).acceptRun(workflow, bundle, run, options);
  if (existsSync(join(run, "result.json")) && !existsSync(join(run, "patches.json"))) {
    print("That run proposed no patch.");
    return 0;
  }
  const proposed = await readPatches(run);
  const unknown = options.step?.find((id) => !proposed.some((patch) => patch.step === id));
  if (unknown) throw new UsageError(`That run proposed no patch for ${unknown}.`);
  const patches = proposed.filter((patch) => options.step?.includes(patch.step) ?? true);
  const { override: path } = options;
  const base =
    path && existsSync(path)
      ? await readOverride(path)
      : ({ format: OVERRIDE_FORMAT, bundle: workflow.name } as const);
  const healed = patches.reduce(applyPatch, path ? applyOverride(workflow, base) : workflow);
  for (const step of everyStep(workflow)) {
    const differences = patches.filter((patch) => patch.step === step.id).flatMap(patchDifferences);
    if (differences.length > 0)
      print(`${step.id}  ${describeStep(step)}${step.risk === "write" ? "  [write]" : ""}`);
    for (const { evidence, before, after } of differences) {
      if (before !== undefined) print(`  - ${evidence}: ${before}`);
      if (after !== undefined) print(`  + ${evidence}: ${after}`);
    }
  }
  if (path) await writeOverride(path, withPatches(base, patches));
  if (options.apply && JSON.stringify(healed) !== JSON.stringify(workflow)) {
    const steps = [...new Set(patches.map((patch) => patch.step))].join(", ");
    await writeBundle(bundle, revised(healed, `Healed ${steps}.`), { replace: true });
  }
  const idle =
    "Nothing was changed. Add --apply to change the bundle, or --override <file> to keep this for one installation.";
  print(path ? `Saved in ${path}.` : options.apply ? `Applied to ${bundle}.` : idle);
  return 0;
}
