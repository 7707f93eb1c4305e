/// <reference path="../bundles.d.ts" />
import { setMaxListeners } from "node:events";
import { type IncomingMessage, STATUS_CODES } from "node:http";
import type { Duplex } from "node:stream";
import { messageOf } from "@flow/ir/internal/text";
import { foreignRefusal, pageRoute } from "@flow/ui";
import { Hono } from "hono";
import { createDocument } from "zod-openapi";
import { version } from "../../package.json";
import type { Actor } from "../actors";
import type { Core } from "../core";
import styles from "../inbox/inbox.css?bundle";
import script from "../inbox/main?bundle";
import { Refusal } from "../refusal";
import { Api, type Call, type Env } from "./api";
import { addEvidence } from "./evidence";
import { addLinks } from "./links";
import { addRuns } from "./runs";
import { addBatches, addStarting } from "./starting";

interface Door {
  actorOf(token: string): Actor | undefined;
  /** This server's names, each with its port as a browser sends it. */
  hosts: readonly string[];
  /** Ends the calls that wait. */
  closing: AbortSignal;
}

function problem(
  call: Call,
  {
    status,
    message: detail,
    errors,
  }: Pick<Refusal, "message" | "errors"> & { status: Refusal["status"] | 500 },
) {
  if (status === 401) call.header("WWW-Authenticate", "Bearer");
  if (status === 429 || status === 503) call.header("Retry-After", "10");
  const body = { type: "about:blank", title: STATUS_CODES[status], status, detail, errors };
  return call.body(JSON.stringify(body), status, { "Content-Type": "application/problem+json" });
}

export function createApp(core: Core, { actorOf, hosts, closing }: Door) {
  setMaxListeners(0, closing);
  const api = new Api();
  for (const offer of core.offers.values()) addStarting(api, core, offer, closing);
  addRuns(api, core, closing);
  addEvidence(api, core, closing);
  addBatches(api, core);
  const links = addLinks(api, core);
  let document: unknown;

  const app = new Hono<Env>()
    .onError((error, call) => {
      if (error instanceof Refusal) return problem(call, error);
      core.options.log?.(`${call.req.method} ${call.req.routePath} failed: ${messageOf(error)}`);
      return problem(call, {
        status: 500,
        message: "The service could not carry this out. Its log says why.",
      });
    })
    .notFound((call) => {
      const served = call.req.path.startsWith("/v1/workflows/")
        ? ` The workflows are ${[...core.offers.keys()].join(", ")}.`
        : "";
      return problem(call, { status: 404, message: `There is no such route.${served}` });
    })
    // A probe comes under any name, and learns nothing.
    .get("/healthz", (call) =>
      core.intake.draining ? call.json({ status: "stopping" }, 503) : call.json({ status: "ok" }),
    )
    .use(async (call, next) => {
      const refusal = foreignRefusal(call.env.incoming, hosts);
      if (refusal)
        throw new Refusal(
          403,
          `${refusal} Behind a proxy or under another name, start it with --public-url.`,
        );
      call.header("Cache-Control", "no-store");
      call.header("X-Content-Type-Options", "nosniff");
      call.header("Referrer-Policy", "no-referrer");
      await next();
    })
    .route("/", pageRoute({ title: "Inbox · Flow", script, styles }))
    .route("/", links.pages)
    .use(async (call, next) => {
      const actor = actorOf(/^Bearer +(\S+)$/i.exec(call.req.header("authorization") ?? "")?.[1] ?? "");
      if (!actor)
        throw new Refusal(401, "The token is missing or wrong. Send it as Authorization: Bearer <token>.");
      call.set("actor", actor);
      await next();
    })
    .get("/metrics", async (call) =>
      call.text(await core.metrics.registry.metrics(), 200, {
        "Content-Type": core.metrics.registry.contentType,
      }),
    )
    .get("/openapi.json", (call) => {
      document ??= createDocument({
        openapi: "3.1.0",
        info: { title: "Flow", version },
        servers: [{ url: core.options.publicUrl ?? "/" }],
        security: [{ token: [] }],
        components: { securitySchemes: { token: { type: "http", scheme: "bearer" } } },
        paths: api.paths,
      });
      return call.json(document);
    })
    .route("/", api.routes);

  function onUpgrade(request: IncomingMessage, socket: Duplex): void {
    socket.on("error", () => socket.destroy());
    if (foreignRefusal(request, hosts)) socket.end("HTTP/1.1 403 Forbidden\r\n\r\n");
    else links.relay(request, socket);
  }
  return { app, onUpgrade };
}
