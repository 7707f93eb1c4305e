import { type ChildProcess, spawn } from "node:child_process";
import { Duplex } from "node:stream";
import type { Browser } from "playwright-core";
import { chromium } from "./chromium";
import { BrowserError, firstLine } from "./errors";
import { requireBrowser } from "./find-browser";
import { commandLine } from "./flags";
import { ignore } from "./network/session";
import { Wire, wires } from "./network/wire";
import { browserEnvironment, makeScratch, removeOrphans, type Scratch } from "./scratch";

const START_MS = 180_000;
/** How much of what a browser prints is kept, to say why it did not start. */
const SAID_CHARS = 2000;

/** How to be rid of each running browser at once. */
const running = new Set<() => void>();
const killAll = () => running.forEach((kill) => void kill());

/** Starts the browser that `findBrowser` names, with the flags that Flow relies on. */
export async function launchBrowser(options: { headed?: boolean } = {}): Promise<Browser> {
  const path = requireBrowser(options);
  const scratch = makeScratch();
  const { wire, ended } = start(path, commandLine(scratch.profile, options), scratch);
  try {
    // The browser starts while Playwright loads, which takes as long.
    const connecting = chromium().connectOverCDP(wire, {
      artifactsDir: scratch.artifacts,
      timeout: START_MS,
    });
    const failing = ended.then((cause) => Promise.reject(new Error(cause)));
    const [browser] = await Promise.all([Promise.race([failing, connecting]), removeOrphans()]);
    wires.set(browser, wire);
    return browser;
  } catch (error) {
    wire.close();
    await ended;
    throw new BrowserError(`The browser at ${path} did not start: ${firstLine(error)}`);
  }
}

/** `ended` resolves once the browser and its files have gone, with its last words. */
function start(path: string, args: string[], scratch: Scratch): { wire: Wire; ended: Promise<string> } {
  // In a process group of its own, it does not get the terminal's Ctrl-C in the middle of a write.
  const child = spawn(path, args, {
    detached: process.platform !== "win32",
    env: browserEnvironment(),
    stdio: ["ignore", "ignore", "pipe", "pipe", "pipe"],
  });
  const [, , , output, input] = child.stdio;
  if (!(output instanceof Duplex && input instanceof Duplex))
    throw new BrowserError(`The browser at ${path} did not start: this process can open no more files.`);
  for (const pipe of [output, input]) pipe.on("error", ignore);

  let said = "";
  const hear = (text: string) => {
    said = (said + text).slice(-SAID_CHARS);
  };
  child.stderr?.setEncoding("utf8").on("data", hear);
  child.on("error", (error) => hear(error.message));

  const discard = () => {
    kill(child);
    scratch.remove();
  };
  if (running.size === 0) process.on("exit", killAll);
  running.add(discard);

  const wire = new Wire(output, input, () => {
    // Quitting in good order would only save a profile that is thrown away.
    if (running.has(discard)) discard();
    // A browser that a wrapper has put out of reach quits when its pipe ends.
    output.end();
  });
  // What a crashed browser had started must not keep its pipes open.
  child.on("exit", () => kill(child));
  const ended = new Promise<string>((resolve) =>
    child.on("close", (code, signal) => {
      running.delete(discard);
      if (running.size === 0) process.off("exit", killAll);
      scratch.remove();
      resolve(causeIn(said) || `It ended with ${signal ?? `code ${code}`}.`);
      setImmediate(() => wire.end());
    }),
  );
  return { wire, ended };
}

/** After a fatal error, the browser's helpers go on to complain that it has gone. */
function causeIn(said: string): string | undefined {
  return /:FATAL:[^\]]*\] (.*)/.exec(said)?.[1] ?? said.trim().split("\n").at(-1);
}

function kill(child: ChildProcess): void {
  try {
    if (process.platform === "win32") child.kill();
    else if (child.pid) process.kill(-child.pid, "SIGKILL");
  } catch {
    // It has ended.
  }
}
