import { createReadStream, existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { readRunFolder } from "@flow/evidence";
import type { RunEvent } from "@flow/ir";
import { stream, streamSSE } from "hono/streaming";
import type { Core } from "../core";
import { Refusal } from "../refusal";
import type { StoredRun } from "../store/record";
import { hasEnded } from "../vocabulary";
import { type Api, type Call, visible } from "./api";

/** Proxies end a connection that is silent for a minute. */
const HEARTBEAT_MS = 15_000;

const text = (description: string, type: string) => ({
  200: { description, content: { [type]: { schema: { type: "string" as const } } } },
});

/** The path of one of a run's files. */
export function evidenceOf({ executor }: Core, run: StoredRun, file: string): string {
  const folder = executor.folderOf(run);
  if (folder && existsSync(join(folder, file))) return join(folder, file);
  const { worker, report } = run.remote?.evidence ?? {};
  if (worker) throw new Refusal(404, `The run's evidence is on the worker ${worker}: ${report}`);
  throw new Refusal(404, `The run has no ${file}${hasEnded(run.status) ? "" : " yet"}.`);
}

/** The report's own policy lets it run no script. */
export const reportOf = async (call: Call, core: Core, run: StoredRun) =>
  call.html(await readFile(evidenceOf(core, run, "report.html"), "utf8"), 200, {
    "Content-Security-Policy": "sandbox; frame-ancestors 'none'",
  });

export function addEvidence(api: Api, core: Core, closing: AbortSignal): void {
  const { runs } = core;
  api.add(
    {
      ...{ method: "get", path: "/v1/runs/{id}/report", operationId: "getReport" },
      ...{ summary: "The report of the run's last attempt.", responses: text("One page.", "text/html") },
    },
    (call, { id, actor }) => reportOf(call, core, visible("run", runs.find(id), actor)),
  );

  api.add(
    {
      ...{ method: "get", path: "/v1/runs/{id}/downloads/{number}", operationId: "getDownload" },
      ...{
        summary: "A file that the run downloaded.",
        responses: text("The file.", "application/octet-stream"),
      },
    },
    (call, { id, actor }) => {
      const run = visible("run", runs.find(id), actor);
      const { path } = run.result?.downloads[Number(call.req.param("number"))] ?? {};
      if (path === undefined) throw new Refusal(404, "The run has no such download.");
      const file = createReadStream(evidenceOf(core, run, join("downloads", basename(path))));
      call.header("Content-Type", "application/octet-stream");
      call.header("Content-Disposition", "attachment");
      return stream(call, async (out) => {
        for await (const chunk of file) await out.write(chunk);
      });
    },
  );

  api.add(
    {
      ...{ method: "get", path: "/v1/runs/{id}/events", operationId: "streamEvents" },
      summary:
        "The run's redacted events so far and from now on, with a `status` event at each change, until it has ended.",
      responses: text("Server-sent events. Last-Event-ID goes on after that event.", "text/event-stream"),
    },
    (call, { id, actor }) => eventsOf(call, core, visible("run", runs.find(id), actor).id, closing),
  );
}

function eventsOf(
  call: Call,
  { runs, dispatcher, executor }: Core,
  id: string,
  closing: AbortSignal,
): Response {
  const heard = Number(call.req.header("last-event-id")) || 0;
  return streamSSE(call, async (out) => {
    const run = runs.get(id);
    const folder = executor.folderOf(run);
    // The folder is read, and the listeners are added, in one turn: no event falls between them.
    const earlier = folder && existsSync(join(folder, "run.json")) ? readRunFolder(folder) : undefined;
    let [count, status] = [0, ""];
    const sendEvent = async (event: RunEvent) =>
      ++count > heard && out.writeSSE({ id: String(count), event: event.type, data: JSON.stringify(event) });
    let sent: Promise<unknown> = (async () => {
      for (const event of (await earlier)?.events ?? []) await sendEvent(event);
    })();
    const then = (send: () => unknown) => {
      sent = sent.then(send);
      // It is awaited at the end.
      sent.catch(() => {});
    };

    await new Promise<void>((resolve) => {
      const beat = setInterval(() => then(() => out.write(":\n\n")), HEARTBEAT_MS);
      const onEvent = (event: RunEvent) => then(() => sendEvent(event));
      function onChange(now: StoredRun): void {
        if (now.status !== status)
          then(() => out.writeSSE({ event: "status", data: JSON.stringify({ id, status: now.status }) }));
        status = now.status;
        if (hasEnded(now.status)) end();
      }
      function end(): void {
        clearInterval(beat);
        dispatcher.events.off(id, onEvent);
        runs.changes.off(id, onChange);
        closing.removeEventListener("abort", end);
        resolve();
      }
      dispatcher.events.on(id, onEvent);
      runs.changes.on(id, onChange);
      closing.addEventListener("abort", end);
      out.onAbort(end);
      onChange(run);
    });
    await sent;
  });
}
