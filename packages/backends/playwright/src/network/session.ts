import type { CDPSession } from "playwright-core";

/** A DevTools session with the browser, a window, a frame of another process or a worker. */
export interface Session {
  send: CDPSession["send"];
  on: CDPSession["on"];
}

/** A command, its answer or an event. */
export interface Message {
  id?: number;
  sessionId?: string;
  method?: string;
  error?: { message: string };
  // The protocol's types are those that `send` and `on` were called with.
  params: never;
  result: never;
}

export interface Command {
  id: number;
  method: string;
  params?: object;
}

/** For a command whose target may have closed or moved on, which its own events then tell. */
export const ignore = (): undefined => undefined;

const CLOSED = "The target has been closed.";
/** Playwright counts up from 1 and keeps -9999, so an answer that names no session is never taken for one of its own. */
let lastId = -10_000;

/** A session whose messages Flow carries itself. */
export class OwnSession implements Session {
  #listeners = new Map<string | symbol, ((payload: never) => void)[]>();
  #calls = new Map<number, { resolve(result: never): void; reject(error: Error): void }>();
  ended = false;
  /** Resolves once the browser has taken every command so far. Its page may answer them much later. */
  delivered: Promise<unknown> = Promise.resolve();

  constructor(private readonly post: (command: Command) => unknown) {}

  send: Session["send"] = (method, params) =>
    new Promise((resolve, reject) => {
      if (this.ended) return reject(new Error(CLOSED));
      const id = --lastId;
      this.#calls.set(id, { resolve, reject });
      this.delivered = Promise.resolve(this.post({ id, method, params })).catch(reject);
    });

  on: Session["on"] = (event: string | symbol, listener: (payload: never) => void) => {
    this.#listeners.set(event, [...(this.#listeners.get(event) ?? []), listener]);
    // The protocol's types can be had only through Playwright's class, whose `on` gives itself.
    return this as Session as CDPSession;
  };

  receive({ id = 0, error, method = "", params, result }: Message): void {
    for (const listener of this.#listeners.get(method) ?? []) listener(params);
    const call = this.#calls.get(id);
    this.#calls.delete(id);
    if (error) call?.reject(new Error(error.message));
    else call?.resolve(result);
  }

  end(): void {
    this.ended = true;
    for (const call of this.#calls.values()) call.reject(new Error(CLOSED));
    this.#calls.clear();
  }
}

/** A session that travels inside another. Playwright has none for workers, nor for a window that has not loaded. */
export class NestedSession extends OwnSession {
  constructor(
    readonly parent: Session,
    readonly id: string,
  ) {
    super((command) =>
      parent.send("Target.sendMessageToTarget", { sessionId: id, message: JSON.stringify(command) }),
    );
  }
}
