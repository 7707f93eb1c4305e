import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { getRequestListener } from "@hono/node-server";
import type { Hono } from "hono";
import { html } from "hono/html";
import type Database from "libsql";
import { z } from "zod";

const TYPES = { "office.css": "text/css", "lists.js": "text/javascript" };

export const layout = (title: string, content: unknown) => html`<!doctype html>
  <html lang="en-GB">
    <head><meta charset="utf-8"><title>${title}</title><link rel="icon" href="data:,"><link rel="stylesheet" href="/office.css"></head>
    <body><main><h1>${title}</h1>${content}</main></body>
  </html>`;

/** Serves an application on loopback. Closing it closes its database too. */
export async function serve(app: Hono, db: Database.Database, port = 0) {
  for (const [name, type] of Object.entries(TYPES)) {
    const text = readFileSync(new URL(`../public/${name}`, import.meta.url), "utf8");
    app.get(`/${name}`, (c) => c.body(text, 200, { "content-type": type, "cache-control": "max-age=3600" }));
  }
  const server = createServer(getRequestListener(app.fetch, { overrideGlobalObjects: false }));
  await once(server.listen(port, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${z.object({ port: z.number() }).parse(server.address()).port}`,
    async close() {
      server.close().closeAllConnections();
      await once(server, "close");
      db.close();
    },
  };
}
