/// <reference path="./bundles.d.ts" />
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import type { RuntimeConfig } from "@flow/runner";
import { listenLocally, pageRoute } from "@flow/ui";
import { bodyLimit } from "hono/body-limit";
import { type WebSocket, WebSocketServer } from "ws";
import { z } from "zod";
import { Draft } from "./draft";
import script from "./page/main?bundle";
import styles from "./page/studio.css?bundle";
import { Command } from "./protocol";
import { Workbench } from "./workbench";

const MAX_COMMAND_BYTES = 2 ** 20;

/** The runtime's settings hold for each trial, except that only the page approves a write. */
export interface StudioOptions extends Omit<RuntimeConfig, "approve" | "operator"> {
  /** On 127.0.0.1. By default, any free one. */
  port?: number;
}

/** The page on which an author sees, tries and changes a bundle. */
export interface Studio {
  /** Whoever has it can change the bundle, and run it. */
  link: string;
  /** Ends a trial, and drops what is not saved. */
  close(): Promise<void>;
}

/** Serves the studio for one bundle, on loopback. */
export async function openStudio(bundle: string, { port, ...config }: StudioOptions = {}): Promise<Studio> {
  const pages = new Set<WebSocket>();
  const bench = new Workbench(await Draft.open(bundle), config, {
    tell(update) {
      for (const page of pages) page.send(JSON.stringify(update));
    },
    show: (picture) => Promise.all([...pages].map((page) => new Promise((sent) => page.send(picture, sent)))),
  });

  const app = pageRoute({ title: "Flow studio", script, styles })
    .post("/commands", bodyLimit({ maxSize: MAX_COMMAND_BYTES }), async (context) => {
      const { data: command, error } = Command.safeParse(await context.req.json().catch(() => undefined));
      if (error) return context.text(z.prettifyError(error), 400);
      return bench.obey(command).then(
        () => context.json({}),
        (refusal: Error) => context.text(refusal.message, 409),
      );
    })
    .get("/pictures/:name", async (context) => {
      const png = `pictures/${context.req.param("name")}`;
      const source = bench.draft.sources.find(({ recording }) =>
        recording.steps.some(({ shot }) => shot?.png === png),
      );
      const bytes = source && (await readFile(join(source.folder, png)).catch(() => undefined));
      const headers = { "content-type": "image/png", "cache-control": "no-store" };
      return bytes ? context.body(new Uint8Array(bytes), 200, headers) : context.notFound();
    });
  const local = await listenLocally(app, port);

  const sockets = new WebSocketServer({
    server: local.server,
    maxPayload: MAX_COMMAND_BYTES,
    verifyClient: ({ req }, verdict) => verdict(!local.refusalOf(req), 403),
  });
  sockets.on("connection", (page) => {
    pages.add(page);
    page.on("error", () => page.terminate()).on("close", () => pages.delete(page));
    page.on("message", (data) => bench.trial?.screen?.input(jsonIn(String(data))));
    bench.trial?.screen?.refresh();
    bench.obey({ type: "runs" }).catch(() => page.close());
  });

  return {
    link: local.link,
    async close() {
      await bench.close();
      for (const page of pages) page.terminate();
      sockets.close();
      await local.close();
    },
  };
}

function jsonIn(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
