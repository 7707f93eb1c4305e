import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import {
  type App,
  type AppName,
  changesBetween,
  demoPath,
  readRecords,
  startApp,
} from "@flow/example-real-apps";
import { RunResult, stepsOf } from "@flow/ir";
import { readBundle } from "@flow/ir/files";
import Database from "libsql";
import { paramFlags, runFlow } from "./cli";

interface Task {
  demonstrated: Record<string, string>;
  other: Record<string, string>;
  /** The one change that the other values must make. */
  change: { record: string; field: string; to: string };
  /** The doubtful steps that its author knows to change nothing. */
  harmless?: string[];
  /** It has no DOM to record or to replay. */
  pixels?: true;
  /** Deletes the record that the other values ask for. */
  remove?(dir: string): void;
}

const EMAIL = { demonstrated: "john.smith@example.org", other: "new.address@example.net" };

export const tasks: Record<AppName, Task> = {
  django: {
    demonstrated: { username: "jsmith2", email: EMAIL.demonstrated },
    other: { username: "jsmith", email: EMAIL.other },
    change: { record: "jsmith", field: "email", to: EMAIL.other },
  },
  dokuwiki: {
    demonstrated: { username: "jsmith2", email: EMAIL.demonstrated },
    other: { username: "jsmith", email: EMAIL.other },
    change: { record: "jsmith", field: "email", to: EMAIL.other },
  },
  roundcube: {
    demonstrated: { old: "jsmith2@example.test", email: EMAIL.demonstrated },
    other: { old: "jsmith@example.test", email: EMAIL.other },
    change: { record: "1", field: "email", to: EMAIL.other },
  },
  desktop: {
    demonstrated: { id: "2", note: "Called back" },
    other: { id: "1", note: "Left a message" },
    change: { record: "1", field: "note", to: "Left a message" },
    // Enter only ends the editing of the cell.
    harmless: ["s4"],
    pixels: true,
    remove(dir) {
      const db = new Database(join(dir, "clinic.db"));
      db.exec("DELETE FROM patient WHERE id = 1");
      db.close();
    },
  },
  tryton: {
    demonstrated: { code: "2", name: "Acme Holdings" },
    other: { code: "1", name: "Acme Trading" },
    change: { record: "1", field: "name", to: "Acme Trading" },
    // Opening a party calls the server by POST.
    harmless: ["s6"],
  },
};

/** Records an application's task with the `flow` command, to replay it on fresh instances. */
export async function learn(name: AppName, flow = runFlow) {
  const cwd = await mkdtemp(join(tmpdir(), `flow-${name}-`));
  const must = async (...args: string[]) => {
    const { code, stdout, stderr } = await flow(args, { cwd });
    if (code !== 0) throw new Error(`flow ${args[0]} failed on ${name}:\n${stderr}`);
    return stdout;
  };
  const pixels = tasks[name].pixels ? ["--pixels"] : [];
  const recorded = await startApp(name);
  await must(
    "record",
    recorded.url,
    "--script",
    demoPath(name),
    "--oracle",
    recorded.oracle,
    "--out",
    "recording",
    ...pixels,
  ).finally(recorded.close);
  const summary = await must(
    "compile",
    "recording",
    "--out",
    "bundle",
    ...paramFlags(tasks[name].demonstrated),
  );
  const steps = stepsOf(await readBundle(join(cwd, "bundle")));
  const settling = tasks[name].harmless?.flatMap((id) => ["--harmless", id]);
  if (settling) await must("teach", "bundle", ...settling);
  return {
    summary,
    /** As they were compiled, before the author settled any doubt. */
    steps,
    /** One run on a fresh instance, which `prepare` may alter once it runs, and `alter` before. */
    async replay(prepare?: (app: App) => void, flags: readonly string[] = [], alter?: (dir: string) => void) {
      const app = await startApp(name, alter);
      try {
        prepare?.(app);
        const before = readRecords(app);
        const args = [
          "replay",
          "bundle",
          "--url",
          app.url,
          "--oracle",
          app.oracle,
          "--yes",
          "--json",
          ...paramFlags(tasks[name].other),
          ...pixels,
          // A desktop is still connecting when its page has opened.
          ...(tasks[name].pixels ? ["--timeout", "30"] : []),
          ...flags,
        ];
        const { code, stdout, stderr } = await flow(args, { cwd });
        if (stdout === "") throw new Error(`flow replay gave no result on ${name}:\n${stderr}`);
        return {
          code,
          result: RunResult.parse(JSON.parse(stdout)),
          changes: changesBetween(before, readRecords(app)),
        };
      } finally {
        await app.close();
      }
    },
    close: () => rm(cwd, { recursive: true }),
  };
}
