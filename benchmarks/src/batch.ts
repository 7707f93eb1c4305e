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
import { countFlag, printTable } from "./report";

const residentMb = (pid?: number) =>
  Math.round(Number(execFileSync("ps", ["-o", "rss=", "-p", `${pid}`])) / 1024);

/**
 * Enters rows by a hand-written loop and by flow batch, each as one process on a fresh clinic.
 * Both get the same rows, since every chart grows with each row and later rows are slower.
 */
export default async function batch(): Promise<void> {
  const rows = batchRows(countFlag("rows", 1000));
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
      verified: stdout ? JSON.parse(stdout).counts.verified : "",
    };
  }

  const loop = fileURLToPath(new URL("plain-loop.js", import.meta.url));
  const plain = await measure((url) => [loop, "rows.json", url, findBrowser() ?? "", ...BROWSER_FLAGS]);
  const flags = ["--rows", "rows.csv", "--out", "out", "--yes", "--json"];
  const flow = await measure((url, db) => [
    flowBin,
    "batch",
    "bundle",
    ...flags,
    "--url",
    url,
    "--oracle",
    `sqlite:${db}`,
  ]);
  await rm(cwd, { recursive: true });
  printTable(
    ["", "Stored once", "Verified", "Rows a minute", "Rate", ...marks.map((mark) => `MB at row ${mark}`)],
    Object.entries({ "Playwright loop": plain, "flow batch --oracle": flow }).map(([name, it]) => [
      name,
      it.once,
      it.verified,
      Math.round(it.rate),
      `${(it.rate / plain.rate).toFixed(2)}×`,
      ...marks.map((_, at) => it.memory[at] ?? ""),
    ]),
  );
}
