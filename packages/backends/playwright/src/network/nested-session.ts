import type { CDPSession } from "playwright-core";

/** A DevTools session with a window, a frame of another process or a worker. */
export interface Session {
  send: CDPSession["send"];
  on: CDPSession["on"];
}

/** For a command whose target may have closed or moved on, which its own events then tell. */
export const ignore = (): undefined => undefined;

/** A session that travels inside another. Playwright has none for workers, nor for a window that has not loaded. */
export class NestedSession implements Session {
  #listeners = new Map<string | symbol, ((payload: never) => void)[]>();
  #calls = new Map<number, { resolve(result: never): void; reject(error: Error): void }>();
  #count = 0;
  ended = false;
  /** Resolves once the browser has taken every command so far. Its page may answer them much later. */
  delivered: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly root: CDPSession,
    readonly parent: Session,
    readonly id: string,
  ) {}

  send: Session["send"] = (method, params) =>
    new Promise((resolve, reject) => {
      if (this.ended) return reject(new Error("The target has closed."));
      const id = ++this.#count;
      this.#calls.set(id, { resolve, reject });
      const message = JSON.stringify({ id, method, params });
      this.delivered = this.parent
        .send("Target.sendMessageToTarget", { sessionId: this.id, message })
        .catch(reject);
    });

  on: Session["on"] = (event: string | symbol, listener: (payload: never) => void) => {
    this.#listeners.set(event, [...(this.#listeners.get(event) ?? []), listener]);
    return this.root;
  };

  receive(message: string): void {
    // The protocol's types are those that `send` and `on` were called with.
    const { id, error, method, ...payload }: Message = JSON.parse(message);
    for (const listener of this.#listeners.get(method ?? "") ?? []) listener(payload.params);
    const call = this.#calls.get(id ?? 0);
    this.#calls.delete(id ?? 0);
    if (error) call?.reject(new Error(error.message));
    else call?.resolve(payload.result);
  }

  end(): void {
    this.ended = true;
    for (const call of this.#calls.values()) call.reject(new Error("The target has closed."));
    this.#calls.clear();
  }
}

interface Message {
  id?: number;
  method?: string;
  error?: { message: string };
  params: never;
  result: never;
}
