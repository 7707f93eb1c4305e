import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { NativeConnection } from "@temporalio/worker";
import { noteWorkflow, standInSurface } from "../../runner/test/stand-in.mjs";
import { runWorker } from "../dist/index.js";

const { address, taskQueue, dir, origin } = JSON.parse(process.argv[2]);
const connection = await NativeConnection.connect({ address });
const post = (url, body, signal) => fetch(url, { method: "POST", body, signal }).then((it) => it.text());
await runWorker({
  temporal: {
    connection,
    taskQueue,
    stickyQueueScheduleToStartTimeout: 2000,
    maxConcurrentActivityTaskExecutions: 10,
  },
  workflows: [noteWorkflow(origin)],
  out: join(dir, "runs"),
  timeoutMs: 60_000,
  readRows: async (source) => JSON.parse(await readFile(join(dir, source), "utf8")),
  approve: () => post(`${origin}/approve`).then(() => true),
  async open() {
    // As a browser does, it drops its requests when it closes.
    const closed = new AbortController();
    const surface = standInSurface(({ url, note }) => post(url, note, closed.signal));
    return { surface, close: async () => closed.abort() };
  },
});
await connection.close();
