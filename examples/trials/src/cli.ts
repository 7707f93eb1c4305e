import { type ChildProcess, spawn } from "node:child_process";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";

export const flowBin = join(
  dirname(createRequire(import.meta.url).resolve("@flow/cli/package.json")),
  "dist/bin.js",
);

export interface Exit {
  code: number | null;
  stdout: string;
  stderr: string;
}

/** This process's environment, with the example applications' password at hand. */
export const environmentWith = (more?: NodeJS.ProcessEnv): NodeJS.ProcessEnv => ({
  ...process.env,
  FLOW_SECRET_PASSWORD: "demo-pass-123",
  ...more,
});

/** Runs Node in a process of its own. */
export function runNode(
  args: readonly string[],
  options: { cwd: string; env?: NodeJS.ProcessEnv },
): Promise<Exit> & { child: ChildProcess } {
  const env = environmentWith(options.env);
  const child = spawn(process.execPath, args, { cwd: options.cwd, env, stdio: ["ignore", "pipe", "pipe"] });
  const output = { stdout: "", stderr: "" };
  for (const stream of ["stdout", "stderr"] as const) {
    child[stream].setEncoding("utf8").on("data", (text) => {
      output[stream] += text;
    });
  }
  return Object.assign(
    new Promise<Exit>((resolve) => child.on("close", (code) => resolve({ code, ...output }))),
    { child },
  );
}

/** Runs the built `flow` command, as a user does. */
export const runFlow: typeof runNode = (args, options) => runNode([flowBin, ...args], options);

export const paramFlags = (params: Readonly<Record<string, string>>) =>
  Object.entries(params).flatMap(([name, value]) => ["--param", `${name}=${value}`]);
