import { hash } from "node:crypto";
import { mkdir, readdir, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Clock } from "@flow/ir";

const PERIOD_MS = 30_000;
const periodAt = (time: number) => Math.floor(time / PERIOD_MS);

/**
 * A server takes each code once. So a run claims its code's period, with a file that only one process of this user
 * can create, and waits for the next period where another run was first.
 */
export function totpTurns(instance: string, signal?: AbortSignal, clock: Clock = Date) {
  const dir = join(tmpdir(), `flow-codes-${process.getuid?.() ?? "own"}`);
  /** A step that starts over types the same code again. */
  const own = new Set<string>();

  async function claim(name: string, period: number): Promise<boolean> {
    await mkdir(dir, { recursive: true, mode: 0o700 });
    const past = (await readdir(dir)).filter((it) => Number.parseInt(it, 10) < period - 1);
    await Promise.all(past.map((it) => rm(join(dir, it), { force: true })));
    return writeFile(join(dir, name), "", { flag: "wx" }).then(
      () => true,
      (error) => error.code !== "EEXIST" && Promise.reject(error),
    );
  }

  return async (seed: string): Promise<number> => {
    const account = hash("sha256", `${instance} ${seed.replace(/[ =]/g, "").toUpperCase()}`);
    for (;;) {
      const now = clock.now();
      const name = `${periodAt(now)}-${account}`;
      if (own.has(name) || (await claim(name, periodAt(now)))) {
        own.add(name);
        return now;
      }
      const left = PERIOD_MS - (now % PERIOD_MS);
      await (clock.sleep?.(left) ?? sleep(left, undefined, { signal }));
    }
  };
}
