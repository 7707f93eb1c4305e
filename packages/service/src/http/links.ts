import { randomBytes } from "node:crypto";
import { type IncomingMessage, request } from "node:http";
import type { Duplex } from "node:stream";
import { Hono } from "hono";
import { z } from "zod";
import type { Core } from "../core";
import { Refusal } from "../refusal";
import { type Api, type Env, json, visible } from "./api";
import { evidenceOf, reportOf } from "./evidence";

const LIFE_MS = 60 * 60_000;
const MAX_TICKETS = 1000;

interface Ticket {
  run: string;
  until: number;
  /** The operator's page that it leads to, and as whom. Without these it leads to the report. */
  takeover?: { link: string; actor: string };
}

const Link = z.object({
  link: z.string().describe("A path on this service. It needs no token, and lasts an hour."),
});

/** A browser's tab carries no bearer token. So it gets a link to one run's report, or to that run's operator's page. */
export function addLinks(api: Api, core: Core) {
  const { runs, dispatcher, actions } = core;
  const tickets = new Map<string, Ticket>();

  function issue(ticket: Omit<Ticket, "until">) {
    const name = randomBytes(24).toString("base64url");
    tickets.set(name, { ...ticket, until: Date.now() + LIFE_MS });
    for (const old of tickets.keys()) if (tickets.size > MAX_TICKETS) tickets.delete(old);
    return { link: `/links/${name}` };
  }

  function ticketAt(path = ""): Ticket | undefined {
    const ticket = tickets.get(/^\/links\/([\w-]+)/.exec(path)?.[1] ?? "");
    return ticket && ticket.until > Date.now() ? ticket : undefined;
  }

  /** The operator's page listens on loopback, and only for as long as its attempt lasts. */
  function operatorOf({ run, takeover }: Ticket): URL | undefined {
    if (!takeover || dispatcher.linkOf(run) !== takeover.link) return undefined;
    const url = new URL(takeover.link);
    url.searchParams.set("actor", takeover.actor);
    return url;
  }

  const responses = { 200: json("The link.", Link) };
  api.add(
    {
      method: "post",
      path: "/v1/runs/{id}/report-link",
      operationId: "linkReport",
      summary: "A link to the report, for a browser.",
      responses,
    },
    (call, { id, actor }) => {
      evidenceOf(core, visible("run", runs.find(id), actor), "report.html");
      return call.json(issue({ run: id }));
    },
  );
  api.add(
    {
      ...{ method: "post", path: "/v1/runs/{id}/takeover", operationId: "takeOverRun", roles: ["operator"] },
      ...{ summary: "A link to the live screen of a run that waits for a person.", responses },
    },
    (call, { id, actor }) => {
      const [run, link] = [visible("run", runs.find(id), actor), dispatcher.linkOf(id)];
      if (!link) throw new Refusal(409, `The run does not wait for a person. It is ${run.status}.`);
      actions.noteTakeover(run, actor);
      return call.json(issue({ run: id, takeover: { link, actor: actor.name } }));
    },
  );

  const pages = new Hono<Env>().get("/links/:ticket", async (call) => {
    const ticket = ticketAt(call.req.path);
    const run = ticket && runs.find(ticket.run);
    if (!run) throw new Refusal(404, "This link has expired. Open it from the inbox again.");
    const operator = operatorOf(ticket);
    if (!operator) return reportOf(call, core, run);
    const page = await fetch(operator);
    return call.html(await page.text(), 200, {
      "Content-Security-Policy": page.headers.get("content-security-policy") ?? "",
    });
  });

  /** Joins a browser's WebSocket to the operator's page. */
  function relay({ url, headers }: IncomingMessage, socket: Duplex): void {
    const ticket = ticketAt(url);
    const operator = ticket && operatorOf(ticket);
    if (!operator) return void socket.end("HTTP/1.1 404 Not Found\r\n\r\n");
    request(operator, { headers: { ...headers, host: operator.host, origin: operator.origin } })
      .on("upgrade", (answer, inner, head) => {
        const lines = Object.entries(answer.headers).map(([name, value]) => `${name}: ${value}\r\n`);
        socket.write(`HTTP/1.1 101 Switching Protocols\r\n${lines.join("")}\r\n`);
        socket.write(head);
        inner
          .on("error", () => socket.destroy())
          .pipe(socket)
          .on("close", () => inner.destroy())
          .pipe(inner);
      })
      .on("response", () => socket.destroy())
      .on("error", () => socket.destroy())
      .end();
  }

  return { pages, relay };
}
