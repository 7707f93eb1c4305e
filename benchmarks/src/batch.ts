import { execFileSync } from "node:child_process";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { BROWSER_FLAGS, findBrowser } from "@flow/backend-playwright";
import { compile } from "@flow/compiler";
import { startClinic } from "@flow/example-clinic";
import { demonstrated } from "@flow/example-clinic/demo.mjs";
import {
  batchRows,
  csvOf,
  flowBin,
  openLab,
  recordClinic,
  runNode,
  timesEntered,
} from "@flow/example-trials";
import { writeBundle } from "@flow/ir/files";
import { countFlag, median, printTable } from "./report";

const residentMb = (pid?: number) =>
  Math.round(Number(execFileSync("ps", ["-o", "rss=", "-p", `${pid}`])) / 1024);

/**
 * Enters rows by a hand-written loop and by flow batch, which take turns, each time as one process on a fresh clinic.
 * Both get the same rows, since every chart grows with each row and later rows are slower.
 */
export default async function batch(): Promise<void> {
  const rows = batchRows(countFlag("rows", 200));
  const rounds = countFlag("rounds", 3);
  const marks = [0.1, 0.5, 0.99].map((share) => Math.floor(rows.length * share));
  const cwd = await mkdtemp(join(tmpdir(), "flow-batch-"));
  const lab = await openLab();
  await writeBundle(
    join(cwd, "bundle"),
    compile(await recordClinic(lab).finally(lab.close), { params: demonstrated }).workflow,
  );
  await writeFile(join(cwd, "rows.csv"), csvOf(rows));
  await writeFile(join(cwd, "rows.json"), JSON.stringify(rows));

  async function measure(args: (url: string, db: string) => string[]) {
    const clinic = await startClinic();
    const started = performance.now();
    const running = runNode(args(clinic.url, clinic.dbPath), { cwd });
    const memory: number[] = [];
    const watch = setInterval(() => {
      if (clinic.counts().saves >= (marks[memory.length] ?? Number.POSITIVE_INFINITY))
        memory.push(residentMb(running.child.pid));
    }, 100);
    const { code, stdout, stderr } = await running.finally(() => clearInterval(watch));
    const seconds = (performance.now() - started) / 1000;
    const once = timesEntered(clinic, rows).filter((times) => times === 1).length;
    await clinic.close();
    if (code !== 0) throw new Error(stderr.slice(-2000));
    return {
      rate: (once / seconds) * 60,
      once,
      memory,
      verified: stdout ? JSON.parse(stdout).counts.verified : 0,
    };
  }

  const loop = fileURLToPath(new URL("plain-loop.js", import.meta.url));
  const flags = ["--rows", "rows.csv", "--out", "out", "--yes", "--json"];
  const sides = Object.entries({
    "Playwright loop": (url: string) => [loop, "rows.json", url, findBrowser() ?? "", ...BROWSER_FLAGS],
    "flow batch --oracle": (url: string, db: string) => [
      ...[flowBin, "batch", "bundle", ...flags],
      ...["--url", url, "--oracle", `sqlite:${db}`],
    ],
  }).map(([name, args]) => ({ name, args, ends: [] as Awaited<ReturnType<typeof measure>>[] }));
  for (let round = 0; round < rounds; round++) {
    for (const { args, ends } of sides) ends.push(await measure(args));
    await rm(join(cwd, "out"), { recursive: true });
  }
  await rm(cwd, { recursive: true });
  const rates = sides.map(({ ends }) => median(ends.map((it) => it.rate)));
  console.log(`${rounds} rounds of ${rows.length} rows. Rates and memory are medians.\n`);
  printTable(
    ["", "Stored once", "Verified", "Rows a minute", "Rate", ...marks.map((mark) => `MB at row ${mark}`)],
    sides.map(({ name, ends }, side) => [
      name,
      ends.reduce((sum, it) => sum + it.once, 0),
      ends.reduce((sum, it) => sum + it.verified, 0) || "",
      Math.round(rates[side] ?? 0),
      `${((rates[side] ?? 0) / (rates[0] ?? 0)).toFixed(2)}×`,
      ...marks.map((_, at) => median(ends.flatMap((it) => it.memory[at] ?? [])) || ""),
    ]),
  );
}
