import { setTimeout as sleep } from "node:timers/promises";
import { Channel } from "@flow/ir";
import type { Page, Request } from "playwright-core";
import { followWindows } from "../windows";
import { linkOf, targetOf } from "./browser-link";
import type { Departure, Exchange } from "./exchange";
import { Http, type HttpListener } from "./http";
import { ignore } from "./session";
import { type SocketListener, Sockets } from "./sockets";
import { ANSWER_MS, isWorker, type Target, Targets } from "./targets";

export interface Observer {
  sent?(exchange: Exchange): void;
  changed?(exchange: Exchange): void;
  /** With this, every request and frame waits for its word, and false drops it. */
  admits?(exchange: Exchange): boolean | Promise<boolean>;
  /** Frames do not wait for it, which saves two calls to each page. */
  httpOnly?: boolean;
  /** A script for every worker. */
  workerScript?: string;
  /** A request that may write waits for this. With true, it is `resent` unless the browser shows that it was not. */
  mayBeResent?(departure: Departure): Promise<boolean>;
  /** Such a request waits again, between its preflight and its own sending. */
  afterPreflight?(isAlone: () => boolean): Promise<unknown>;
  /** Follows even a request that outlives its page to its answer, at the cost of a round trip for each. */
  thorough?: boolean;
}

export interface Observation {
  /** Resolves once nothing can leave unseen, or unheld. */
  ready: Promise<void>;
  /** What is both seen and held. A channel leaves this very list when that proves untrue of it. */
  channels: readonly Channel[];
  /** How many requests of any kind there have been. */
  requestCount(): number;
  stop(): Promise<void>;
}

const watches = new WeakMap<Page, Watch>();

/** Follows all that a page sends, on every channel, with its frames, its workers and the windows that it opens. */
export function observe(page: Page, observer: Observer): Observation {
  const watch = watches.get(page) ?? new Watch(page);
  watches.set(page, watch);
  const ready = watch.add(observer);
  // Whoever waits for it hears of a failure.
  ready.catch(ignore);
  return {
    ready,
    channels: watch.channels,
    requestCount: () => watch.requestCount,
    stop: () => watch.remove(observer),
  };
}

/** One for a page, however many observe it. */
class Watch {
  readonly channels = [...Channel.options];
  #observers = new Set<Observer>();
  #targets?: Targets;
  #started: Promise<void>;
  #stopTabs: () => void;

  #reporter: SocketListener & HttpListener = {
    sent: (exchange) => this.#tell((it) => it.sent?.(exchange)),
    changed: (exchange) => this.#tell((it) => it.changed?.(exchange)),
    periodic: (target, url) => this.#http.expectPeriodic(target, url),
    missedWorker: () => this.#giveUp("worker"),
    isShared: (worker) => this.#targets?.isShared(worker) === true,
    readyFor: async ({ resourceType, request }) => {
      if (resourceType === "Document") await this.#targets?.visit(request.url);
      // A worker's script: the worker must be watched before it has it.
      if (resourceType === "Other") await this.#targets?.caughtUp();
    },
    departs: async (departure) => {
      const doubts = await Promise.all([...this.#observers].map((it) => it.mayBeResent?.(departure)));
      return doubts.includes(true) ? (await linkOf(this.page)).netLog.follow(departure.request) : undefined;
    },
    afterPreflight: (isAlone) => Promise.all([...this.#observers].map((it) => it.afterPreflight?.(isAlone))),
    escaped: () => this.#giveUp("websocket"),
    admits: async (exchange) => {
      // One that throws has not agreed.
      const words = await Promise.allSettled([...this.#observers].map(async (it) => it.admits?.(exchange)));
      return words.every((it) => it.status === "fulfilled" && it.value !== false);
    },
  };
  #sockets = new Sockets(this.#reporter);
  #http: Http = new Http(this.#reporter);

  constructor(private readonly page: Page) {
    this.#stopTabs = this.#followOtherTabs();
    this.#started = this.#start();
    page.once("close", () => this.#stopTabs());
  }

  get requestCount(): number {
    return this.#http.hops.count;
  }

  async add(observer: Observer): Promise<void> {
    this.#observers.add(observer);
    await this.#started;
    const { workerScript } = observer;
    const workers = [...this.#sockets.scripts].filter(([target]) => isWorker(target));
    await inTime(
      Promise.all([this.#hold(), ...workers.map(([, it]) => workerScript && it.add(workerScript))]),
    );
  }

  async remove(observer: Observer): Promise<void> {
    if (!this.#observers.delete(observer)) return;
    await this.#started.catch(ignore);
    await inTime(this.#hold());
    if (this.#observers.size > 0 || watches.get(this.page) !== this) return;
    watches.delete(this.page);
    this.#stopTabs();
    this.#targets?.stop();
  }

  async #start(): Promise<void> {
    const [link, root] = await Promise.all([linkOf(this.page), targetOf(this.page)]);
    this.#targets = new Targets(link, root, {
      attached: (target) => this.#attached(target),
      windowRequest: (target, paused) => this.#http.admit(target, paused, "browser"),
      detached: (target) => {
        this.#sockets.scripts.delete(target);
        this.#http.forget(target);
        if (target.session.parent === link.session && this.#targets?.all.size === 0) this.#targets.stop();
      },
    });
    await this.#targets.start();
  }

  #attached(target: Target): Promise<unknown> {
    // The browser cannot be made to hold the requests of a shared worker that is already running.
    if (target.type === "shared_worker" && target.earlier) this.#giveUp("worker");
    const watched = [this.#http.watch(target), this.#sockets.watch(target)];
    const scripts = isWorker(target) ? this.#sockets.scripts.get(target) : undefined;
    for (const { workerScript } of this.#observers) if (workerScript) void scripts?.add(workerScript);
    return Promise.all(watched);
  }

  #hold(): Promise<unknown> {
    const observers = [...this.#observers];
    return Promise.all([
      this.#sockets.hold(observers.some((it) => it.admits && !it.httpOnly)),
      this.#http.hold(observers.some((it) => it.admits || it.mayBeResent || it.thorough)),
    ]);
  }

  #tell(call: (observer: Observer) => void): void {
    for (const observer of this.#observers) call(observer);
  }

  #giveUp(channel: Channel): void {
    if (this.channels.includes(channel)) this.channels.splice(this.channels.indexOf(channel), 1);
  }

  #followOtherTabs(): () => void {
    const context = this.page.context();
    const windows = followWindows(this.page, () => {});
    const onRequest = (request: Request) => {
      if (context.serviceWorkers().length === 0 || request.serviceWorker()) return;
      const tab = tabOf(request);
      if (tab && !windows.pages.includes(tab)) this.#http.hops.foreign(request.method(), request.url());
    };
    context.on("request", onRequest);
    return () => {
      context.off("request", onRequest);
      windows.stop();
    };
  }
}

/** A page that waits for a server or a dialog answers later, and has its instructions before it runs again. */
async function inTime(work: Promise<unknown>): Promise<void> {
  await Promise.race([work, sleep(ANSWER_MS, undefined, { ref: false })]);
}

function tabOf(request: Request): Page | undefined {
  try {
    return request.frame().page();
  } catch {
    // A window's first request comes before its page.
    return undefined;
  }
}
