import { execFileSync } from "node:child_process";
import { once } from "node:events";
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join, relative } from "node:path";
import { findBrowser } from "@flow/backend-playwright";
import { vi } from "vitest";
import { runFlow } from "../src/cli";
import { runWarmFlow } from "./warm-command";

/** Notes its process id and then becomes the browser, so that a test knows which browsers its own commands started. */
const LAUNCHER = `#!/bin/sh
echo $$ >> "$TMPDIR/browsers"
exec "$REAL_BROWSER" $BROWSER_FLAGS "$@"
`;

/** An empty working folder in which to run the built command, with a temporary folder of its own. */
export function openDesk() {
  const root = mkdtempSync(join(tmpdir(), "flow-desk-"));
  const [cwd, temp] = [join(root, "work"), join(root, "t")];
  for (const dir of [cwd, temp]) mkdirSync(dir);
  const launcher = join(root, "browser");
  writeFileSync(launcher, LAUNCHER, { mode: 0o755 });
  const env = { TMPDIR: temp, FLOW_BROWSER: launcher, REAL_BROWSER: findBrowser() };
  const path = (name) => join(cwd, name);
  const read = (name) => readFileSync(path(name), "utf8");
  const browsers = () => {
    const list = join(temp, "browsers");
    return existsSync(list) ? readFileSync(list, "utf8").trim().split("\n").map(Number) : [];
  };
  /** The live processes of those browsers, each of which leads a process group. */
  const processes = () => {
    const groups = browsers();
    return execFileSync("ps", ["-A", "-o", "pgid=,stat=,comm="], { encoding: "utf8" })
      .split("\n")
      .map((line) => line.trim().split(/\s+/))
      .filter(([group, state]) => groups.includes(Number(group)) && !state.startsWith("Z"));
  };

  return {
    temp,
    path,
    read,
    browsers,
    flow: (args, more = {}) => runWarmFlow(args, { cwd, env: { ...env, ...more } }),
    /** In a new process, for what is decided as one loads. */
    freshFlow: (args, more = {}) => runFlow(args, { cwd, env: { ...env, ...more } }),
    write(name, content) {
      mkdirSync(join(path(name), ".."), { recursive: true });
      writeFileSync(path(name), content);
    },
    /** Every file in the working folder, by its name there. */
    files() {
      const names = readdirSync(cwd, { recursive: true, withFileTypes: true })
        .filter((entry) => entry.isFile())
        .map((entry) => relative(cwd, join(entry.parentPath, entry.name)));
      return Object.fromEntries(names.map((name) => [name, read(name)]));
    },
    processes,
    /** The browser of a killed command still writes to its profile for a moment. */
    async close() {
      await vi.waitUntil(() => processes().length === 0, { timeout: 9000 });
      rmSync(root, { recursive: true, force: true });
    },
  };
}

/** Resolves once a running command has said this on stderr, and rejects if it ends first. */
export function said(running, pattern) {
  return new Promise((resolve, reject) => {
    let text = "";
    running.child.stderr.on("data", (more) => {
      text += more;
      if (pattern.test(text)) resolve(text);
    });
    running.then(({ stderr }) =>
      reject(new Error(`The command ended without saying ${pattern}:\n${stderr}`)),
    );
  });
}

/** The address of a loopback port that was open a moment ago. */
export async function closedPort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return `http://127.0.0.1:${port}/`;
}
