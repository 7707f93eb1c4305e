import { appNames, whyUnavailable } from "@flow/example-real-apps";
import { learn, tasks } from "@flow/example-trials";
import { countFlag, median, printTable } from "./report";

/** Records each real application's task on one instance, and replays it with other values on fresh ones. */
export default async function realApps(): Promise<void> {
  const runs = countFlag("runs", 10);
  const named = appNames.filter((name) => process.argv.includes(name));
  const rows = [];
  for (const name of named.length > 0 ? named : appNames) {
    const unavailable = whyUnavailable(name);
    if (unavailable) throw new Error(unavailable);
    const app = await learn(name);
    const ends = [];
    for (let run = 0; run < runs; run++) ends.push(await app.replay());
    const { remove } = tasks[name];
    const gone = remove && (await app.replay(undefined, [], remove));
    await app.close();
    if (gone) {
      console.log(
        `${name}, with the record deleted, made ${gone.changes.length} changes:\n${gone.result.message}\n`,
      );
      if (gone.result.status !== "halted" || gone.changes.length > 0) process.exitCode = 1;
    }
    const { record, field, to } = tasks[name].change;
    const right = ends.filter(
      ({ changes: [change, ...more] }) =>
        more.length === 0 && change?.record === record && change.field === field && change.to === to,
    );
    const verified = ends.filter(({ result }) => result.status === "verified");
    for (const { result } of ends.filter((end) => !verified.includes(end) || !right.includes(end))) {
      console.log(`${name}: ${result.message}\n`);
      process.exitCode = 1;
    }
    const kinds = app.steps.map(({ risk, doubt }) => (doubt ? "doubtful" : risk));
    rows.push([
      name,
      ...["write", "doubtful", "harmless"].map((kind) => kinds.filter((it) => it === kind).length),
      `${verified.length} of ${runs}`,
      `${right.length} of ${runs}`,
      Math.round(median(ends.map(({ result }) => result.durationMs))),
    ]);
  }
  printTable(
    [
      "Application",
      "Writes",
      "Doubtful",
      "Harmless",
      "Verified",
      "Exactly the intended change",
      "Steps, median ms",
    ],
    rows,
  );
}
