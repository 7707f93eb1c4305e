/// <reference path="../bundles.d.ts" />
import { randomUUID } from "node:crypto";
import { describe } from "../bodies/describe";
import { UNREADABLE } from "../bodies/fields";
import source from "../page/sockets/entry?bundle";
import { BINDING, type SocketMessage } from "../page/sockets/messages";
import type { Exchange, Reporter } from "./exchange";
import { Scripts } from "./scripts";
import type { Target } from "./targets";

export interface SocketListener extends Reporter {
  /** A timer is about to request this address. */
  periodic(target: Target, url: string): void;
  /** A frame left by a way that cannot be held. */
  escaped(): void;
}

/** Sees and holds the WebSocket frames of the targets that it is given. */
export class Sockets {
  readonly scripts = new Map<Target, Scripts>();
  #name = JSON.stringify(randomUUID());
  #holding = false;
  /** The frames whose fate is still being decided. */
  #deciding = new Set<Promise<unknown>>();

  constructor(private readonly listener: SocketListener) {}

  watch(target: Target): Promise<unknown> {
    const { session } = target;
    const scripts = new Scripts(target);
    this.scripts.set(target, scripts);
    const urls = new Map<string, string>();
    /** Frames that the wrapper has told of and the browser has not yet. */
    let told = 0;

    session.on("Runtime.bindingCalled", async ({ name, payload, executionContextId }) => {
      const message = name === BINDING ? messageIn(payload) : undefined;
      if (message?.type !== "frame") return message && this.listener.periodic(target, message.url);
      told++;
      const frame = this.#report(message.url, message.text, message.periodic);
      if (message.held === undefined || !this.#holding) return;
      const deciding = this.listener.admits(frame).then(async (passes) => {
        if (!passes) this.#fail(frame);
        const release = `__flowSockets.release(${this.#name}, ${Number(message.held)}, ${passes})`;
        const reached = (await scripts.run(release, executionContextId)) !== undefined;
        if (passes && !reached) this.#fail(frame);
        if (!passes) told--;
      });
      this.#deciding.add(deciding);
      await deciding.finally(() => this.#deciding.delete(deciding));
    });
    session.on("Network.webSocketCreated", ({ requestId, url }) => urls.set(requestId, url));
    session.on("Network.webSocketClosed", ({ requestId }) => urls.delete(requestId));
    // A WebSocketStream, or a `send` that the page had put aside before it was watched.
    session.on("Network.webSocketFrameSent", ({ requestId, response }) => {
      if (told > 0) return void told--;
      this.listener.escaped();
      this.#report(
        urls.get(requestId) ?? "ws://unknown.invalid/",
        response.opcode === 1 ? response.payloadData : undefined,
      );
    });
    return Promise.all([
      session.send("Runtime.enable"),
      session.send("Runtime.addBinding", { name: BINDING }),
      scripts.add(source),
      this.#holding && scripts.add(this.#holdScript(true)),
    ]);
  }

  /** While it holds, each frame waits in its page for the listener's word. */
  async hold(holds: boolean): Promise<void> {
    if (holds === this.#holding) return;
    this.#holding = holds;
    const [on, off] = [this.#holdScript(true), this.#holdScript(false)];
    if (!holds) await Promise.all(this.#deciding);
    await Promise.all(
      [...this.scripts.values()].map((it) => (this.#holding ? it.add(on) : it.undo(on, off))),
    );
  }

  #holdScript(holds: boolean): string {
    return `globalThis.__flowSockets?.hold(${this.#name}, ${holds})`;
  }

  #report(url: string, text: string | undefined, periodic?: boolean): Exchange {
    const body = text ?? UNREADABLE;
    const sent = { method: "SEND", url };
    const request = { ...sent, channel: "websocket", ...describe(sent, body), answer: "none" } as const;
    const frame: Exchange = { request, body, ended: true, periodic: periodic || undefined };
    if (request.values?.every(({ name }) => name === ""))
      frame.likeness = `${url} ${request.shape} ${periodic === true}`;
    this.listener.sent(frame);
    return frame;
  }

  #fail(frame: Exchange): void {
    frame.request.answer = "failed";
    this.listener.changed(frame);
  }
}

/** The page can call the binding too, with anything. */
function messageIn(payload: string): SocketMessage | undefined {
  try {
    const message: SocketMessage = JSON.parse(payload);
    const readable = message.type !== "frame" || ["string", "undefined"].includes(typeof message.text);
    return readable && URL.canParse(message.url) ? message : undefined;
  } catch {
    return undefined;
  }
}
