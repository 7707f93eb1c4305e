import { setTimeout as sleep } from "node:timers/promises";
import type { BrowserLink, BrowserListener } from "./browser-link";
import type { Paused, TargetInfo } from "./protocol";
import { ignore, NestedSession, type Session } from "./session";

/** A window, a frame of another process or a worker, which belongs to the page that is watched. */
export interface Target extends TargetInfo {
  session: NestedSession;
  /** It was running before it was watched. */
  earlier: boolean;
}

export interface TargetListener {
  /** Sends what the target must be told before it runs, at once, and resolves when it has answered. */
  attached(target: Target): Promise<unknown>;
  detached(target: Target): void;
  /** A window that the page opened sends its first document before its session begins, and beacons after it has ended. */
  windowRequest(target: Target, paused: Paused): Promise<boolean>;
}

/** How long a frame or a worker is given to answer. */
export const ANSWER_MS = 1000;

export const isWorker = ({ type }: TargetInfo) => type.endsWith("worker");

/**
 * Follows a page and all that it starts. Windows are its own by their opener, frames and dedicated workers by their
 * parent. Shared and service workers have no parent, and are its own by their origin.
 */
export class Targets {
  readonly all = new Set<Target>();
  #attaching = new Map<string, Promise<Target | undefined>>();
  #origins = new Set<string>();
  #earlier: Set<string>;
  #stopped = false;

  constructor(
    private readonly link: BrowserLink,
    private readonly root: TargetInfo,
    private readonly listener: TargetListener,
  ) {
    this.#earlier = new Set(link.targets.keys());
  }

  async start(): Promise<void> {
    this.link.listeners.add(this.#fromBrowser);
    await Promise.all([this.#attach(this.root, true), this.visit(this.root.url)]);
  }

  /** The page loads a document here. Resolves once the workers that may serve it are watched. */
  async visit(url: string): Promise<void> {
    const origin = originOf(url);
    if (origin && !this.#origins.has(origin)) {
      this.#origins.add(origin);
      for (const target of this.link.targets.values()) this.#consider(target);
    }
    await this.caughtUp();
  }

  /** Resolves once every target that is known has been sent its instructions. */
  async caughtUp(): Promise<void> {
    await Promise.all(this.#attaching.values());
    await Promise.all([...this.all].filter(isWorker).map((it) => it.session.delivered));
  }

  /** Whether a tab that is not the page's own shows this worker's origin. */
  isShared(worker: TargetInfo): boolean {
    return [...this.link.targets.values()].some(
      (it) =>
        it.type === "page" &&
        it.browserContextId === this.root.browserContextId &&
        !this.#attaching.has(it.targetId) &&
        originOf(it.url) === originOf(worker.url),
    );
  }

  stop(): void {
    this.#stopped = true;
    this.link.listeners.delete(this.#fromBrowser);
    for (const { session } of this.all) {
      if (session.parent === this.link.session)
        session.parent.send("Target.detachFromTarget", { sessionId: session.id }).catch(ignore);
      session.end();
    }
    this.all.clear();
  }

  #fromBrowser: BrowserListener = {
    target: (info) => this.#consider(info),
    message: (id, message) => this.#find(id)?.session.receive(JSON.parse(message)),
    detached: (id) => this.#drop(this.#find(id)),
    closed: () => this.all.forEach((target) => void this.#drop(target)),
    request: async (paused) => {
      if (paused.frameId === this.root.targetId && paused.resourceType === "Document")
        await this.visit(paused.request.url);
      const window = paused.frameId !== this.root.targetId && (await this.#attaching.get(paused.frameId));
      return window ? this.listener.windowRequest(window, paused) : true;
    },
  };

  #find(sessionId: string): Target | undefined {
    return [...this.all].find((it) => it.session.id === sessionId);
  }

  #consider(info: TargetInfo): void {
    if (this.#attaching.has(info.targetId) || info.browserContextId !== this.root.browserContextId) return;
    const ours =
      info.type === "page"
        ? this.#attaching.has(info.openerId ?? "") && !this.#earlier.has(info.targetId)
        : ["shared_worker", "service_worker"].includes(info.type) &&
          this.#origins.has(originOf(info.url) ?? "");
    if (ours) this.#attach(info, false).catch(ignore);
  }

  async #attach(info: TargetInfo, wait: boolean): Promise<void> {
    const { session } = this.link;
    let answered: Promise<unknown> | undefined;
    const attaching = session.send("Target.attachToTarget", { targetId: info.targetId }).then(async (it) => {
      const target = this.#add(session, it.sessionId, info, this.#earlier.has(info.targetId));
      answered = this.#prepare(target);
      await target.session.delivered;
      return target;
    });
    this.#attaching.set(info.targetId, attaching.catch(ignore));
    await attaching;
    if (this.#stopped) this.stop();
    if (wait) await answered;
  }

  #add(parent: Session, id: string, info: TargetInfo, earlier: boolean): Target {
    const target = { ...info, earlier, session: new NestedSession(parent, id) };
    this.all.add(target);
    return target;
  }

  async #prepare(target: Target): Promise<void> {
    const { session } = target;
    const running: Promise<void>[] = [];
    session.on("Target.receivedMessageFromTarget", (it) =>
      this.#find(it.sessionId)?.session.receive(JSON.parse(it.message)),
    );
    session.on("Target.detachedFromTarget", (it) => this.#drop(this.#find(it.sessionId)));
    session.on("Page.frameNavigated", ({ frame }) => void this.visit(frame.url));
    session.on("Target.attachedToTarget", ({ sessionId, targetInfo, waitingForDebugger }) => {
      const prepared = this.#prepare(this.#add(session, sessionId, targetInfo, !waitingForDebugger));
      if (!waitingForDebugger) running.push(prepared);
      if (targetInfo.type === "iframe") void this.visit(targetInfo.url);
    });
    const filter = [{ type: "iframe" }, { type: "worker" }];
    await Promise.allSettled([
      this.listener.attached(target),
      session.send("Target.setAutoAttach", { autoAttach: true, waitForDebuggerOnStart: true, filter }),
      session.parent !== this.link.session && session.send("Runtime.runIfWaitingForDebugger"),
    ]);
    // A worker that never yields would never answer.
    await Promise.race([Promise.all(running), sleep(ANSWER_MS, undefined, { ref: false })]);
  }

  #drop(target: Target | undefined): void {
    if (!target || !this.all.delete(target)) return;
    for (const child of this.all) if (child.session.parent === target.session) this.#drop(child);
    target.session.end();
    this.listener.detached(target);
    if (isWorker(target)) this.#attaching.delete(target.targetId);
  }
}

function originOf(url: string): string | undefined {
  return /^(blob:)?https?:/.test(url) && URL.canParse(url) ? new URL(url).origin : undefined;
}
