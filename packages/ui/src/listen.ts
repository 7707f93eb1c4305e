import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingMessage, type RequestListener, type Server } from "node:http";
import { getRequestListener } from "@hono/node-server";
import { foreignRefusal, isToken, tokenIn } from "./guard";

/** A server on loopback, for whoever has its link. */
export interface LocalServer {
  link: string;
  server: Server;
  /** Why a request is refused, if it is. A WebSocket's handshake must be put to this too. */
  refusalOf(request: IncomingMessage): string | undefined;
  close(): Promise<void>;
}

/** Lets Node's server answer with a Hono application, and leaves the process's own Request and Response alone. */
export function listenerOf(app: {
  fetch(request: Request, bindings: object): Response | Promise<Response>;
}): RequestListener {
  return getRequestListener(
    // The adapter's stand-in for a request cannot be copied, as a limit on a body of unstated length must do.
    ({ url, method, headers, body, signal }, bindings) => {
      const parts = { method, headers, body, signal, duplex: "half" } as const;
      return app.fetch(new Request(url, parts), bindings);
    },
    { overrideGlobalObjects: false },
  );
}

/** Serves an application on 127.0.0.1 behind a new token, and checks each request's Host and Origin. */
export async function listenLocally(
  app: { fetch(request: Request): Response | Promise<Response> },
  wantedPort = 0,
): Promise<LocalServer> {
  const token = randomBytes(32).toString("base64url");
  const answer = listenerOf(app);
  const refusalOf = (request: IncomingMessage) =>
    foreignRefusal(request, [`127.0.0.1:${port}`, `localhost:${port}`]) ??
    (isToken(tokenIn(request), token)
      ? undefined
      : "The token is missing or wrong. Open the whole link that Flow printed.");

  const server = createServer((request, response) => {
    const refusal = refusalOf(request);
    if (refusal) response.writeHead(403, { "content-type": "text/plain" }).end(refusal);
    else answer(request, response);
  });
  await once(server.listen(wantedPort, "127.0.0.1"), "listening");
  const address = server.address();
  const port = typeof address === "object" ? address?.port : undefined;

  return {
    link: `http://127.0.0.1:${port}/?token=${token}`,
    server,
    refusalOf,
    async close() {
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
}
