import { isDeepStrictEqual } from "node:util";
import { type App, appNames, startApp } from "@flow/example-real-apps";
import { type Case, learn, type Task, tasks } from "@flow/example-trials";
import { countFlag, median, printTable } from "./report";

type End = Awaited<ReturnType<Awaited<ReturnType<typeof learn>>["replay"]>>;

function didExactly({ change, outputs = {} }: Case, { changes: [made, ...more], result }: End): boolean {
  const to = typeof change?.to === "object" ? { ...Object(made?.to), ...change.to } : change?.to;
  return (
    more.length === 0 &&
    isDeepStrictEqual([made?.record, made?.field, made?.to], [change?.record, change?.field, to]) &&
    isDeepStrictEqual(result?.outputs, outputs)
  );
}

async function measure(task: Task, runs: number, shared?: App) {
  const name = [task.app, task.demo ?? []].flat().join(", ");
  const learned = await learn(task, { shared });
  const durations = [];
  let [succeeded, exact] = [0, 0];
  for (let run = 0; run < runs; run++) {
    const [wanted, end] = [task.caseOf(run), await learned.replay({ run })];
    const success = end.result?.status === (wanted.change ? "verified" : "completed");
    if (success) succeeded++;
    if (didExactly(wanted, end)) exact++;
    if (end.result) durations.push(end.result.durationMs);
    if (success && didExactly(wanted, end)) continue;
    console.log(`${name}, with ${JSON.stringify(end.changes)}: ${end.said}\n`);
    process.exitCode = 1;
  }
  const gone = task.remove && (await learned.replay({ alter: task.remove }));
  await learned.close();
  if (gone) {
    console.log(`${name}, with the record deleted, made ${gone.changes.length} changes:\n${gone.said}\n`);
    if (gone.result?.status !== "halted" || gone.changes.length > 0) process.exitCode = 1;
  }
  const kinds = learned.steps.map(({ risk, doubt }) => (doubt ? "doubtful" : risk));
  return [
    name,
    ...["write", "doubtful", "harmless"].map((kind) => kinds.filter((it) => it === kind).length),
    `${succeeded} of ${runs}`,
    `${exact} of ${runs}`,
    Math.round(median(durations)),
  ];
}

/** Records each real application's tasks, and replays them with other values. A run that crashes is a failure. */
export default async function realApps(): Promise<void> {
  const runs = countFlag("runs", 10);
  const named = appNames.filter((name) => process.argv.includes(name));
  const rows = [];
  for (const name of named.length > 0 ? named : appNames) {
    const own = tasks.filter(({ app }) => app === name);
    const shared = own.some(({ demo }) => demo) ? await startApp(name) : undefined;
    try {
      for (const task of own) rows.push(await measure(task, runs, shared));
    } finally {
      await shared?.close();
    }
  }
  printTable(
    [
      "Task",
      "Writes",
      "Doubtful",
      "Harmless",
      "Succeeded",
      "Exactly the intended result",
      "Steps, median ms",
    ],
    rows,
  );
}
