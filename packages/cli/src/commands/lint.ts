import { lint } from "@flow/compiler";
import { loadWorkflow } from "../bundle";
import { print } from "../terminal";

export async function lintCommand(
  bundle: string,
  options: { strict?: boolean; json?: boolean },
): Promise<number> {
  const spots = lint(await loadWorkflow(bundle));
  const lines = spots.map(
    (spot) => `${spot.severity} ${spot.step ?? "end"} (${spot.rule}): ${spot.problem}.\n  ${spot.fix}`,
  );
  print(options.json ? JSON.stringify(spots) : lines.join("\n") || "No weak spots.");
  return spots.some((spot) => options.strict || spot.severity === "error") ? 1 : 0;
}
