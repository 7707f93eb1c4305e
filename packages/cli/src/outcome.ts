import { resolve } from "node:path";
import type { RunEvent, RunResult } from "@flow/ir";
import { showOutput } from "@flow/ir/internal";
import type { Run } from "@flow/runner";
import type { RunFlags } from "./settings";
import { EXIT, print, printJson, tell } from "./terminal";

/** --json and --save give them all. */
const SHOWN_RECORDS = 10;

export function showProgress(event: RunEvent): void {
  if (event.type === "step-started") tell(`${event.number}/${event.of} ${event.description}`);
  if (event.type === "recovery")
    tell(`  ${event.recovered ? "Recovered" : "Did not recover"} from ${event.rule}.`);
}

/** Prints how a run ended, and gives the exit code. */
export function showResult(
  result: RunResult,
  { json }: { json?: boolean },
  more: readonly string[] = [],
): number {
  const outputs = Object.entries(result.outputs).flatMap(([name, value]) =>
    Array.isArray(value)
      ? [`${name}:`, ...showOutput(value, SHOWN_RECORDS).map((it) => `  ${it}`)]
      : `${name}: ${value}`,
  );
  const downloads = result.downloads.map((it) => `Downloaded: ${it.path}`);
  if (json) printJson(result);
  (json ? tell : print)([result.message, ...outputs, ...downloads, ...more].join("\n  "));
  return EXIT[result.status];
}

/** The advice of each halt that a changed page can cause. Only the server may know that a form has a new field. */
export const MENDABLE = /record this step again|put right what it objects to/i;

export async function showRun(run: Run, flags: RunFlags, bundle?: string): Promise<number> {
  const { redacted: result, report, problems, out, retry } = run;
  if (out === undefined) return showResult(result, flags);
  for (const problem of problems) tell(problem);
  const isMendable = bundle && result.status === "halted" && MENDABLE.test(result.stop.advice);
  const mend = isMendable && (await (await import("./mending")).mendAdvice(bundle, out, flags));
  return showResult({ ...result, folder: resolve(out) }, flags, [
    ...(bundle && result.patches.length > 0 && !("stop" in result)
      ? [`The page has changed. To review the patches: flow heal ${bundle} ${out}`]
      : []),
    ...(mend || []),
    ...("stop" in result && !retry ? [`To go on without writing twice: flow resume ${out}`] : []),
    `Report: ${report}`,
  ]);
}
