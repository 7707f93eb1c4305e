import { execFileSync } from "node:child_process";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { compile } from "@flow/compiler";
import { type Clinic, startClinic } from "@flow/example-clinic";
import { demonstrated } from "@flow/example-clinic/demo.mjs";
import {
  batchRows,
  openLab,
  paramFlags,
  recordClinic,
  runFlow,
  serveFlow,
  timesEntered,
} from "@flow/example-trials";
import { writeBundle } from "@flow/ir/files";
import fc from "fast-check";
import { countFlag, median, printTable } from "./report";

const RUNS = "/v1/workflows/encounter/runs";
/** The kills fall among this share of the runs. The rest share one process, whose memory could otherwise not grow. */
const KILLED_SHARE = 0.4;
const WARM_UP = 3;

interface Stage {
  cwd: string;
  clinic: Clinic;
  flags: string[];
}

/** A warm run against `flow replay`, then many clients against a service that is killed. */
export default async function serve(): Promise<void> {
  const cwd = await mkdtemp(join(tmpdir(), "flow-serve-"));
  const lab = await openLab();
  const { workflow } = compile(await recordClinic(lab).finally(lab.close), { params: demonstrated });
  await writeBundle(join(cwd, "encounter"), workflow);
  for (const [count, part] of [
    [countFlag("pairs", 15), timeRuns],
    [countFlag("runs", 500), killUnderLoad],
  ] as const) {
    const clinic = await startClinic();
    const flags = ["encounter", "--yes", "--url", clinic.url, "--oracle", `sqlite:${clinic.dbPath}`];
    if (count > 0) await part({ cwd, clinic, flags }, count);
    await clinic.close();
  }
  await rm(cwd, { recursive: true, maxRetries: 5 });
}

async function timeRuns({ cwd, flags }: Stage, pairs: number): Promise<void> {
  const { call, child, exit } = await serveFlow([...flags, "--port", "0", "--data", "timed"], { cwd });
  const [warm, cold]: [number[], number[]] = [[], []];
  async function timed(times: number[], run: () => Promise<string>): Promise<void> {
    const started = performance.now();
    const status = await run();
    times.push(performance.now() - started);
    if (status !== "verified") throw new Error(`A timed run ended ${status}.`);
  }
  try {
    for (const params of batchRows(pairs + WARM_UP)) {
      await timed(warm, async () => (await call(RUNS, { params }, { prefer: "wait=60" })).status);
      const args = [
        "replay",
        ...flags,
        "--json",
        ...paramFlags({ ...params, note: `${params.note} Again.` }),
      ];
      await timed(cold, async () => JSON.parse((await runFlow(args, { cwd })).stdout).status);
    }
  } finally {
    child.kill("SIGTERM");
    await exit;
  }
  const [served = 0, replayed = 0] = [warm, cold].map((times) => median(times.slice(WARM_UP)));
  printTable(
    ["A warm run, call to answer", "flow replay as a process", "Ratio"],
    [[`${Math.round(served)} ms`, `${Math.round(replayed)} ms`, (served / replayed).toFixed(2)]],
  );
}

/** In MB: the process's own, and that of all which it has started. */
function memoryOf(root: number): { service: number; browser: number } {
  const lines = execFileSync("ps", ["-A", "-o", "pid=,ppid=,rss="], { encoding: "utf8" }).trim().split("\n");
  const all = lines.map((line) => line.trim().split(/\s+/).map(Number));
  const below = (parent: number): number =>
    all.reduce((sum, [pid = 0, ppid, rss = 0]) => sum + (ppid === parent ? rss + below(pid) : 0), 0);
  return { service: (all.find(([pid]) => pid === root)?.[2] ?? 0) / 1024, browser: below(root) / 1024 };
}

async function killUnderLoad({ cwd, clinic, flags }: Stage, count: number): Promise<void> {
  const [clients, kills, seed] = [countFlag("clients", 20), countFlag("kills", 20), countFlag("seed", 1)];
  const start = (port: string) => serveFlow([...flags, "--port", port, "--data", "killed"], { cwd });
  let service = await start("0");
  const rows = batchRows(count);
  const ended: { at: number; status: string; ids: Set<string> }[] = [];
  const memory: ReturnType<typeof memoryOf>[] = [];
  let [retries, killed] = [0, 0];

  /** Sends the same call until the run has ended. */
  async function submit(at: number, params: object): Promise<void> {
    const ids = new Set<string>();
    for (let prefer = "wait=0"; ; prefer = "wait=30") {
      const answer = await service
        .call(RUNS, { params }, { "idempotency-key": `row-${at}`, prefer })
        .catch(() => undefined);
      if (answer?.code >= 400) throw new Error(answer.text);
      if (answer) ids.add(answer.id);
      else retries += await sleep(200, 1);
      if (answer?.code !== 200) continue;
      if (answer.status !== "verified") console.log(answer.result.message);
      ended.push({ at, status: answer.status, ids });
      if (killed === kills && ended.length % 5 === 0) memory.push(memoryOf(service.child.pid ?? 0));
      return;
    }
  }

  async function kill(): Promise<void> {
    for (const afterMs of fc.sample(fc.integer({ min: 0, max: 600 }), {
      numRuns: kills,
      seed,
      unbiased: true,
    })) {
      while (ended.length < ((killed + 1) * count * KILLED_SHARE) / kills) await sleep(20);
      await sleep(afterMs);
      service.child.kill("SIGKILL");
      await service.exit;
      service = await start(new URL(service.url).port);
      killed++;
    }
  }

  const queue = rows.entries();
  const client = async () => {
    for (const [at, params] of queue) await submit(at, params);
  };
  try {
    await Promise.all([kill(), ...Array.from({ length: clients }, client)]);
  } finally {
    service.child.kill("SIGTERM");
    await service.exit;
  }

  const times = timesEntered(clinic, rows);
  const among = (test: (status: string, stored: number) => boolean) =>
    ended.filter(({ at, status }) => test(status, times[at] ?? 0)).length;
  const faults = {
    "Stored twice": among((_, stored) => stored > 1),
    "False success": among((status, stored) => status === "verified" && stored === 0),
    "Stored, and not reported": among((status, stored) => status === "halted" && stored > 0),
    "Lost after its 202": ended.filter(({ ids }) => ids.size > 1).length,
  };
  printTable(
    ["Of", "Count"],
    Object.entries({
      ...{ Kills: killed, "Calls that got no answer": retries, "Runs that ended": ended.length },
      Verified: among((status) => status === "verified"),
      "Needs review, not stored": among((status, stored) => status === "needs-review" && stored === 0),
      "Needs review, stored": among((status, stored) => status === "needs-review" && stored > 0),
      Halted: among((status) => status === "halted"),
      ...faults,
    }),
  );
  const size = memory.length / 5;
  const fifths = [0, 1, 2, 3, 4].map((at) =>
    memory.slice(Math.floor(at * size), Math.floor((at + 1) * size)),
  );
  printTable(
    [`Median MB, by fifths of the last ${memory.length * 5} runs`, "1", "2", "3", "4", "5"],
    (["service", "browser"] as const).map((part) => [
      part,
      ...fifths.map((some) => Math.round(median(some.map((it) => it[part])))),
    ]),
  );
  if (Object.values(faults).some((it) => it > 0)) process.exitCode = 1;
}
