import { hash, randomUUID } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { replaceFileSync } from "@flow/ir/internal/files";

/** One call of a task that must not be done twice. */
export interface OpenCall {
  /** The same for each call of the task until the client has a result. Once this returns, it survives a restart. */
  key(): string;
  /** Its answer does not end the task, so the next like call goes on with it. */
  keepOpen(): void;
  /** Its answer is leaving. False when that ends nothing: the task never began or goes on, or a later call has joined it. */
  answered(): boolean;
  /** The client has read the answer. */
  received(): void;
  /** The client gave it up, perhaps with the answer on its way. */
  cancelled(): void;
}

interface Task {
  key?: string;
  calls: number;
  isAnswered: boolean;
}

/**
 * Remembers the tasks whose result the client may not have, each in a file under `dir`.
 * Nothing here waits, so it takes the client's messages in the order in which they came.
 */
export function openCalls(dir: string): (identity: string) => OpenCall {
  const tasks = new Map<string, Task>();

  return (identity) => {
    const name = hash("sha256", identity);
    const path = join(dir, name);
    const forget = () => {
      tasks.delete(name);
      rmSync(path, { force: true });
    };
    const keep = (key: string) => {
      mkdirSync(dir, { recursive: true, mode: 0o700 });
      replaceFileSync(path, key, { durable: true });
      return key;
    };

    // A client that had given the last call up would have cancelled it before it made this one.
    if (tasks.get(name)?.isAnswered) forget();
    const task = tasks.get(name) ?? { calls: 0, isAnswered: false };
    tasks.set(name, task);
    const number = ++task.calls;
    const isLatest = () => task.calls === number && (tasks.get(name) ?? task) === task;
    let endsTask = false;

    return {
      key() {
        task.key ??= existsSync(path) ? readFileSync(path, "utf8") : keep(randomUUID());
        endsTask = true;
        return task.key;
      },
      keepOpen() {
        endsTask = false;
      },
      answered() {
        if (!isLatest() || !endsTask) return false;
        task.isAnswered = true;
        return true;
      },
      received() {
        if (isLatest() && task.isAnswered) forget();
      },
      cancelled() {
        if (!isLatest() || task.key === undefined) return;
        task.isAnswered = false;
        tasks.set(name, task);
        keep(task.key);
      },
    };
  };
}
