import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type App, changesBetween, demoPath, readRecords, startApp } from "@flow/example-real-apps";
import { RunResult, stepsOf } from "@flow/ir";
import { readBundle } from "@flow/ir/files";
import { paramFlags, runFlow } from "./cli";
import type { Task } from "./real-tasks";

interface Replay {
  run?: number;
  flags?: readonly string[];
  /** Changes the application once it runs. */
  prepare?(app: App): void;
  /** Changes a fresh instance's data before it starts. */
  alter?(dir: string): void;
}

/** Records a task with the `flow` command, to replay it on fresh instances, or on the `shared` one. */
export async function learn(
  task: Task,
  { flow = runFlow, shared }: { flow?: typeof runFlow; shared?: App } = {},
) {
  const cwd = await mkdtemp(join(tmpdir(), `flow-${task.app}-`));
  const must = async (...args: string[]) => {
    const { code, stdout, stderr } = await flow(args, { cwd });
    if (code !== 0) throw new Error(`flow ${args[0]} failed on ${task.app}:\n${stderr}`);
    return stdout;
  };
  async function onInstance<T>(use: (app: App) => Promise<T>, alter?: Replay["alter"]): Promise<T> {
    if (shared) return use(shared);
    const app = await startApp(task.app, alter);
    return use(app).finally(app.close);
  }
  const pixels = task.pixels ? ["--pixels"] : [];
  const script = demoPath(task.demo ? `${task.app}/${task.demo}` : task.app);
  await onInstance(({ url, oracle }) =>
    must("record", url, "--script", script, "--oracle", oracle, "--out", "recording", ...pixels),
  );
  const outputs = Object.entries(task.outputs ?? {}).flatMap((it) => ["--output", it.join("=")]);
  const summary = await must(
    "compile",
    "recording",
    "--out",
    "bundle",
    ...paramFlags(task.demonstrated),
    ...outputs,
  );
  const steps = stepsOf(await readBundle(join(cwd, "bundle")));
  const settling = task.harmless?.flatMap((id) => ["--harmless", id]);
  if (settling) await must("teach", "bundle", ...settling);
  return {
    summary,
    /** As they were compiled, before the author settled any doubt. */
    steps,
    /** A run that crashed has no `result`, and `said` is what it printed. */
    replay: ({ run = 0, flags = [], prepare, alter }: Replay = {}) =>
      onInstance(async (app) => {
        prepare?.(app);
        const before = readRecords(app);
        const args = [
          ...["replay", "bundle", "--url", app.url, "--oracle", app.oracle, "--yes", "--json"],
          ...paramFlags(task.caseOf(run).params),
          ...pixels,
          // A desktop is still connecting when its page has opened.
          ...(task.pixels ? ["--timeout", "30"] : []),
          ...flags,
        ];
        const { code, stdout, stderr } = await flow(args, { cwd });
        const result = stdout === "" ? undefined : RunResult.parse(JSON.parse(stdout));
        return {
          code,
          result,
          said: result?.message ?? stderr,
          changes: changesBetween(before, readRecords(app)),
        };
      }, alter),
    close: () => rm(cwd, { recursive: true }),
  };
}
