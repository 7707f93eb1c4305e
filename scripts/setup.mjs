import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { ensureDebian } from "./debian.mjs";

const ROOT = fileURLToPath(new URL("..", import.meta.url));
const BACKEND = join(ROOT, "packages/backends/playwright/dist/index.js");

/** Enough for about 300 MB on a slow line. A firewall that drops packets would otherwise stall it for longer. */
const DOWNLOAD_LIMIT_MS = 180_000;

/** Node stops a child whose output passes this, and its default of 1 MB is within reach of a build. */
const MAX_OUTPUT_BYTES = 256 * 1024 * 1024;

/** Installs, builds and makes sure of a browser. Says why and exits if it cannot. */
export async function setUp({ declarations = true } = {}) {
  process.env.FLOW_DECLARATIONS = declarations ? "1" : "0";
  process.env.TURBO_TELEMETRY_DISABLED = "1";
  process.env.TURBO_NO_UPDATE_NOTIFIER = "1";

  say("Installing dependencies…");
  putPnpmOnPath();
  quietly("pnpm install --frozen-lockfile --prod=false --config.confirm-modules-purge=false");
  say("Building…");
  quietly("pnpm exec turbo run build --output-logs=errors-only");
  await ensureBrowser().catch((error) => fail(error.message));
}

/**
 * Hands the terminal to a Node program, and ends as that program ends.
 * @param {string} path From the repository's root.
 * @param {string[]} args
 */
export function runNode(path, args) {
  const { status } = spawnSync(process.execPath, [join(ROOT, path), ...args], {
    cwd: ROOT,
    stdio: "inherit",
  });
  process.exitCode = status ?? 1;
}

/** @param {string} message */
export function say(message) {
  process.stderr.write(`${message}\n`);
}

/**
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  say(message);
  process.exit(1);
}

/**
 * Returns the command's output, and shows it only on failure. Windows finds npm and pnpm only through a shell.
 * @param {string} command
 */
function quietly(command) {
  const result = spawnSync(command, {
    cwd: ROOT,
    shell: true,
    encoding: "utf8",
    maxBuffer: MAX_OUTPUT_BYTES,
  });
  if (result.status === 0) return result.stdout;
  return fail(`${result.error?.message ?? result.stdout + result.stderr}\nThis command failed: ${command}`);
}

/** npm keeps the pinned pnpm in its own cache. Turbo looks for it on PATH, so take the PATH that npm makes. */
export function putPnpmOnPath() {
  const { packageManager } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
  const withPnpm = `npm exec --yes --prefer-offline --package ${packageManager}`;
  process.env.PATH = quietly(`${withPnpm} --call "node --print process.env.PATH"`).trim();
}

async function ensureBrowser() {
  /** @type {{ findBrowser(): string | undefined }} */
  const { findBrowser } = await import(pathToFileURL(BACKEND).href);
  const found = () => starts(findBrowser());
  if (found()) return;
  if (process.env.FLOW_BROWSER) fail(`FLOW_BROWSER is ${process.env.FLOW_BROWSER}, which does not start.`);

  say("No Chrome, Chromium or Edge is installed. Downloading Playwright's Chromium…");
  const cli = join(dirname(createRequire(BACKEND).resolve("playwright-core/package.json")), "cli.js");
  spawnSync(process.execPath, [cli, "install", "chromium"], { stdio: "ignore", timeout: DOWNLOAD_LIMIT_MS });
  if (found()) return;

  say("That gave no working browser. Trying Debian's chromium…");
  const reason = ensureDebian(["chromium"]);
  if (found()) return;
  if (reason) say(reason);
  fail(`Flow needs a browser. Set FLOW_BROWSER to the path of Chrome, Chromium or Edge, or run:
  node "${cli}" install --with-deps chromium`);
}

/**
 * On a bare Linux, a downloaded browser can lack the shared libraries that it needs.
 * @param {string | undefined} browser
 */
function starts(browser) {
  if (browser === undefined) return false;
  return process.platform !== "linux" || spawnSync(browser, ["--version"]).status === 0;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) await setUp();
