import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { BROWSER_FLAGS, findBrowser } from "@flow/backend-playwright";
import { flowBin, paramFlags, runFlow, runNode } from "@flow/example-trials";
import { median, printTable } from "../report";

type Values = Readonly<Record<string, string>>;

/** An application that is ready for one run. */
export interface Stage {
  url: string;
  oracle: string;
  values: Values;
  /** Ends the run, and says from the application's own storage whether it did the task. */
  end(): Promise<boolean>;
}

export interface Race {
  title: string;
  /** The demonstration, and its export that takes a page and values. */
  script: [path: string, name: string];
  demonstrated: Values;
  stage(): Promise<Stage>;
}

/** Each run is a process of its own, and the three take turns. */
export async function againstScript(
  { title, script, demonstrated, stage }: Race,
  runs: number,
): Promise<void> {
  const cwd = await mkdtemp(join(tmpdir(), "flow-speed-"));
  const [path, name] = script;
  const first = await stage();
  for (const args of [
    ["record", first.url, "--script", path, "--oracle", first.oracle, "--out", "recording"],
    ["compile", "recording", "--out", "bundle", ...paramFlags(demonstrated)],
  ]) {
    const { code, stderr } = await runFlow(args, { cwd });
    if (code !== 0) throw new Error(stderr);
  }
  await first.end();

  const plain = ({ url, values }: Stage) => [
    fileURLToPath(new URL("plain-script.js", import.meta.url)),
    ...[pathToFileURL(path).href, name, JSON.stringify(values), url, findBrowser() ?? "", ...BROWSER_FLAGS],
  ];
  const flow = ({ url, values }: Stage) => [
    ...[flowBin, "replay", "bundle", "--url", url, "--yes", "--json"],
    ...paramFlags(values),
  ];
  const arms = [
    { name: "Playwright script", args: plain },
    { name: "flow replay", args: flow },
    { name: "flow replay --oracle", args: (it: Stage) => [...flow(it), "--oracle", it.oracle] },
  ].map((arm) => ({ ...arm, steps: [] as number[], whole: [] as number[] }));

  for (let run = 0; run <= runs; run++) {
    for (const arm of arms) {
      const staged = await stage();
      const started = performance.now();
      const { code, stdout, stderr } = await runNode(arm.args(staged), { cwd });
      const whole = performance.now() - started;
      if (!(await staged.end()) || code !== 0)
        throw new Error(`${arm.name} did not do the task:\n${stdout}${stderr}`);
      // The first round only warms the disk cache.
      if (run === 0) continue;
      arm.whole.push(whole);
      arm.steps.push(JSON.parse(stdout).durationMs);
    }
  }
  await rm(cwd, { recursive: true });
  const cells = (of: "steps" | "whole", values: number[]) => [
    Math.round(median(values)),
    `${(median(values) / median(arms[0]?.[of] ?? [])).toFixed(2)}×`,
  ];
  console.log(`${title}, median of ${runs} runs:\n`);
  printTable(
    ["", "Steps, ms", "Ratio", "Whole process, ms", "Ratio"],
    arms.map((arm) => [arm.name, ...cells("steps", arm.steps), ...cells("whole", arm.whole)]),
  );
}
