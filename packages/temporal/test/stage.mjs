import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Client, Connection } from "@temporalio/client";

/** So that a short batch continues as new, as a long one does. */
export const SHORT_HISTORIES = ["--dynamic-config-value", "limit.historyCount.suggestContinueAsNew=70"];

/** Temporal's development server, on a free port. */
export async function startTemporal(flags = []) {
  const free = createServer().listen(0, "127.0.0.1");
  await once(free, "listening");
  const { port } = free.address();
  await once(free.close(), "close");
  const where = ["--ip", "127.0.0.1", "--port", `${port}`];
  const args = ["server", "start-dev", "--headless", ...where, "--log-level", "error", ...flags];
  const server = spawn(process.env.TEMPORAL_CLI, args, { stdio: "ignore" });
  const address = `127.0.0.1:${port}`;
  const client = new Client({ connection: await Connection.connect({ address, connectTimeout: 60_000 }) });
  return { address, client, close: () => client.connection.close().finally(() => server.kill("SIGKILL")) };
}

/** An application that keeps notes, and workers that reach it with no browser. Its hooks may hold an answer back. */
export async function startNotes(address) {
  const dir = mkdtempSync(join(tmpdir(), "flow-temporal-"));
  const children = [];
  const notes = { dir, written: [], onApproval() {}, onWrite() {}, startWorker, close };
  const server = createServer(async (request, response) => {
    const note = Buffer.concat(await request.toArray()).toString();
    if (request.url === "/notes") notes.written.push(note);
    await (request.url === "/notes" ? notes.onWrite() : notes.onApproval());
    response.end();
  }).listen(0, "127.0.0.1");
  await once(server, "listening");

  function startWorker(taskQueue) {
    const settings = { address, taskQueue, dir, origin: `http://127.0.0.1:${server.address().port}` };
    const program = fileURLToPath(new URL("notes-worker.mjs", import.meta.url));
    const child = spawn(process.execPath, [program, JSON.stringify(settings)]);
    let log = "";
    child.stderr.on("data", (text) => {
      log = (log + text).slice(-4000);
    });
    children.push(child);
    const ended = once(child, "exit").then(([code]) => {
      if (code) throw new Error(`The worker failed:\n${log}`);
      return code === 0 ? "stopped" : "killed";
    });
    return { stop: () => child.kill("SIGTERM") && ended };
  }
  function close() {
    for (const child of children) child.kill("SIGKILL");
    server.close().closeAllConnections();
    rmSync(dir, { recursive: true, force: true, maxRetries: 5 });
  }
  return notes;
}
