import type { Readable, Writable } from "node:stream";
import type { Browser, ConnectOverCDPTransport } from "playwright-core";
import { type Message, OwnSession, type Session } from "./session";

/** Of the browsers that Flow has started. */
export const wires = new WeakMap<Browser, Wire>();

/**
 * The DevTools pipe of a browser, which Playwright and Flow share. A run asks a hundred questions a page and hears as
 * many events, and Playwright spends more time on each than the browser does. So Flow's own sessions go past it.
 */
export class Wire implements ConnectOverCDPTransport {
  onmessage?: (message: object) => void;
  onclose?: (reason?: string) => void;
  #root = new OwnSession((command) => this.send(command));
  #sessions = new Map<string | undefined, OwnSession>([[undefined, this.#root]]);
  #parent?: Promise<Session>;

  constructor(
    private readonly output: Writable,
    input: Readable,
    /** Ends the browser, after which its owner calls `end`. */
    readonly close: () => void,
  ) {
    let rest = "";
    input.setEncoding("utf8").on("data", (chunk: string) => {
      const [first = "", ...others] = chunk.split("\0");
      const texts = [rest + first, ...others];
      rest = texts.pop() ?? "";
      // Whoever waits for one message runs before the next is given out.
      for (const text of texts) setImmediate(() => this.#receive(JSON.parse(text)));
    });
  }

  send(message: object): void {
    this.output.write(`${JSON.stringify(message)}\0`);
  }

  /** A new session with a window or, with no id, with the browser. */
  async attach(targetId?: string): Promise<Session> {
    if (targetId === undefined) return this.#open(await this.#root.send("Target.attachToBrowserTarget"));
    // Playwright would take a window that is attached to its own session for a new page.
    this.#parent ??= this.attach();
    return this.#open(await (await this.#parent).send("Target.attachToTarget", { targetId, flatten: true }));
  }

  /** The browser has gone. */
  end(): void {
    this.onclose?.();
    setImmediate(() => {
      for (const session of this.#sessions.values()) session.end();
    });
  }

  #open({ sessionId }: { sessionId: string }): Session {
    const session = new OwnSession((command) => this.send({ ...command, sessionId }));
    session.on("Target.detachedFromTarget", (detached) => {
      this.#sessions.get(detached.sessionId)?.end();
      this.#sessions.delete(detached.sessionId);
    });
    this.#sessions.set(sessionId, session);
    return session;
  }

  #receive(message: Message): void {
    const { id, sessionId } = message;
    const isOwn = id === undefined ? sessionId !== undefined && this.#sessions.has(sessionId) : id < 0;
    // Playwright tells of a message one turn after it has it. Flow's must not overtake those that came before them.
    if (isOwn) setImmediate(() => this.#sessions.get(sessionId)?.receive(message));
    else this.onmessage?.(message);
  }
}
