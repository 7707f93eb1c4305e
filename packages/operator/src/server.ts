/// <reference path="./bundles.d.ts" />
import { once } from "node:events";
import { PAGE_STYLES } from "@flow/evidence/page";
import { listenLocally, pageRoute } from "@flow/ui";
import { type WebSocket, WebSocketServer } from "ws";
import styles from "./console/console.css?bundle";
import script from "./console/main?bundle";
import { MAX_TEXT, SEAT_TAKEN } from "./limits";
import type { Message } from "./protocol";
import { within } from "./waiting";

/** The longest text, with every character escaped. */
const MAX_MESSAGE_BYTES = MAX_TEXT * 8;
/** An operator whose tunnel has died keeps the seat for up to twice this. */
const HEARTBEAT_MS = 15_000;
/** For the last message, which may hold a report, and again for the answer to the close. */
const [LAST_WORD_MS, GOODBYE_MS] = [10_000, 500];

export interface Seat {
  /** `actor` is the name that the link gives. */
  onJoin(actor?: string): void;
  onMessage(text: string): void;
  onLeave(): void;
}

export interface Server {
  link: string;
  send(message: Message): void;
  /** Resolves once the picture has left, so that a slow line gets fewer. */
  show(picture: Uint8Array): Promise<unknown>;
  close(last: Message): Promise<void>;
}

/** Serves the operator's page and its socket on loopback, to whoever has the link, one at a time. */
export async function serve(seat: Seat, wantedPort = 0): Promise<Server> {
  const page = pageRoute({ title: "Flow", script, styles, stylesOfOpened: PAGE_STYLES });
  const { link, server, refusalOf, close } = await listenLocally(page, wantedPort);
  let seated: WebSocket | undefined;

  const sockets = new WebSocketServer({
    server,
    maxPayload: MAX_MESSAGE_BYTES,
    verifyClient: ({ req }, verdict) => verdict(!refusalOf(req), 403),
  });
  sockets.on("connection", (socket, { url = "" }) => {
    socket.on("error", () => socket.terminate());
    if (seated) return socket.close(SEAT_TAKEN);
    seated = socket;
    keepAlive(socket);
    socket.on("message", (data) => seat.onMessage(String(data)));
    socket.on("close", () => {
      seated = undefined;
      seat.onLeave();
    });
    seat.onJoin(new URL(url, link).searchParams.get("actor") ?? undefined);
  });

  return {
    link,
    send: (message) => seated?.send(JSON.stringify(message)),
    show: (picture) =>
      new Promise((resolve) => (seated ? seated.send(picture, resolve) : resolve(undefined))),
    async close(last) {
      if (seated) await within(LAST_WORD_MS, new Promise((sent) => seated?.send(JSON.stringify(last), sent)));
      seated?.close();
      if (seated) await within(GOODBYE_MS, once(seated, "close"));
      for (const socket of sockets.clients) socket.terminate();
      sockets.close();
      await close();
    },
  };
}

function keepAlive(socket: WebSocket): void {
  let answered = true;
  const timer = setInterval(() => {
    if (!answered) return socket.terminate();
    answered = false;
    socket.ping();
  }, HEARTBEAT_MS);
  socket.on("pong", () => {
    answered = true;
  });
  socket.on("close", () => clearInterval(timer));
}
