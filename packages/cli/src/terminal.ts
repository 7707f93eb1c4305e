import { plainText } from "@flow/ir/internal/text";

/** A call that is wrong. It exits with code 2. */
export class UsageError extends Error {
  override name = "UsageError";
}

export const EXIT = {
  verified: 0,
  completed: 0,
  halted: 1,
  usage: 2,
  outcome: 3,
  "needs-review": 4,
} as const;

/** The answer to the command. */
export function print(text: string): void {
  process.stdout.write(`${plainText(text)}\n`);
}

/** The answer to a command with --json. */
export function printJson(data: unknown): void {
  const escaped = (it: string) => `\\u${it.charCodeAt(0).toString(16).padStart(4, "0")}`;
  process.stdout.write(`${JSON.stringify(data).replace(/[\p{Cc}\p{Bidi_Control}]/gu, escaped)}\n`);
}

/** Progress and problems. */
export function tell(text: string): void {
  process.stderr.write(`${plainText(text)}\n`);
}

export const isInteractive = () => process.stdin.isTTY === true && process.stderr.isTTY === true;

/** What a person types in answer; nothing when they press Ctrl-C or Ctrl-D instead. */
export async function ask(question: string, signal?: AbortSignal): Promise<string | undefined> {
  const { createInterface } = await import("node:readline/promises");
  const lines = createInterface({ input: process.stdin, output: process.stderr });
  const closed = new Promise<undefined>((resolve) => lines.once("close", () => resolve(undefined)));
  const answer = await Promise.race([lines.question(plainText(question), { signal }), closed]).catch(
    () => undefined,
  );
  lines.close();
  return answer?.trim();
}

export const confirm = async (question: string) => /^y(es)?$/i.test((await ask(`${question} [y/N] `)) ?? "");

/** Runs `work` with a signal that Ctrl-C aborts, so that it ends with its result. A second Ctrl-C ends the process. */
export async function interruptible<Result>(work: (signal: AbortSignal) => Promise<Result>): Promise<Result> {
  const controller = new AbortController();
  const signals = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
  const interrupt = () => (controller.signal.aborted ? process.exit(130) : controller.abort());
  for (const signal of signals) process.on(signal, interrupt);
  try {
    return await work(controller.signal);
  } finally {
    for (const signal of signals) process.off(signal, interrupt);
  }
}
