import { once } from "node:events";
import { createServer } from "node:http";
import { resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { messageOf } from "@flow/ir/internal/text";
import { RunError } from "@flow/runner";
import { listenerOf } from "@flow/ui";
import { z } from "zod";
import { actorsOf } from "./actors";
import { openCore } from "./core";
import { createApp } from "./http/app";
import type { ServedBundle } from "./offers";
import type { ServiceOptions } from "./options";
import { ServiceSettings } from "./settings";

/** A service that is listening. */
export interface Service {
  /** That of the API and of the inbox. */
  url: string;
  /** Takes no new run, lets those under way finish, and stops. The queue stays for the next start. */
  close(): Promise<void>;
}

const LOOPBACK = ["127.0.0.1", "localhost", "[::1]"];
/** For the answers to calls that were waiting. */
const LAST_WORD_MS = 1000;

/** Serves bundles over HTTP, with a queue and a history that survive a kill. */
export async function startService(
  bundles: readonly (string | ServedBundle)[],
  given: ServiceOptions,
): Promise<Service> {
  const { host = "127.0.0.1", port = 0, publicUrl, tokens, schedules, webhooks } = given;
  const { error } = ServiceSettings.safeParse({ tokens, schedules, webhooks });
  if (error) throw new RunError(`The service's settings are not valid.\n${z.prettifyError(error)}`);
  const name = host.includes(":") ? `[${host}]` : host;
  const actorOf = actorsOf(given, publicUrl !== undefined || !LOOPBACK.includes(name));
  const core = await openCore(bundles, { ...given, data: resolve(given.data) });

  const hosts = publicUrl === undefined ? [] : [new URL(publicUrl).host];
  const closing = new AbortController();
  const { app, onUpgrade } = createApp(core, { actorOf, hosts, closing: closing.signal });
  const server = createServer(listenerOf(app)).on("upgrade", onUpgrade);
  await once(server.listen(port, host), "listening").catch(async (error) => {
    await core.close();
    throw new RunError(`Cannot listen on ${name}:${port}: ${messageOf(error)}`);
  });
  const bound = z.object({ port: z.number() }).parse(server.address()).port;
  hosts.push(...[...LOOPBACK, name].map((it) => new URL(`http://${it}:${bound}`).host));
  core.start();

  async function close(): Promise<void> {
    await core.drain();
    closing.abort();
    const closed = once(server.close(), "close");
    const idle = setInterval(() => server.closeIdleConnections(), 20);
    await Promise.race([closed, sleep(LAST_WORD_MS, undefined, { ref: false })]);
    clearInterval(idle);
    server.closeAllConnections();
    await core.close();
  }
  let closed: Promise<void> | undefined;
  return { url: `http://${name}:${bound}`, close: () => (closed ??= close()) };
}
