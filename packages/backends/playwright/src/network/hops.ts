import { setTimeout as sleep } from "node:timers/promises";
import type { Channel } from "@flow/ir";
import type { Reporter } from "./exchange";
import { Hop } from "./hop";
import { headerOf, isWork, type WireRequest } from "./protocol";
import type { Target } from "./targets";
import { Twins } from "./twins";

/** One report of a request. The page announces it and the browser holds it, in either order, and either may not. */
export interface Report {
  id: string;
  target: Target;
  by: "page" | "session" | "browser";
  request: WireRequest;
  type?: string;
  frameId?: string;
  redirected: boolean;
}

/** A request and the redirects that follow it. */
export interface Chain {
  id: string;
  hops: Hop[];
  /** The hop that each kind of report has come to. */
  reached: Partial<Record<Report["by"], number>>;
  target: Target;
  frameId?: string;
}

/** Ended requests are kept for reports that come late, up to this many. */
const KEPT = 500;
/** How long another tab is given to say that a service worker's request is its own. */
const CLAIM_MS = 500;

/** Makes one request of all the reports of it. */
export class Hops {
  readonly chains = new Map<string, Chain>();
  #twins = new Twins<Hop>();
  /** The new windows that have asked for a document, and the id of that request. */
  #firsts = new WeakMap<Target, string>();

  /** How many requests there have been. */
  count = 0;

  constructor(
    private readonly reporter: Reporter,
    /** Whether another tab may be served by this service worker. */
    private readonly isShared: (worker: Target) => boolean,
  ) {}

  /** The requests that wait for their answer. */
  unanswered(): Hop[] {
    const latest = [...this.chains.values()].flatMap((it) => it.hops.slice(-1));
    return [...new Set(latest)].filter((it) => !it.ended && it.status === undefined);
  }

  take(report: Report): Hop {
    const { id, target, by, frameId } = report;
    const chain = this.chains.get(id) ?? { id, hops: [], reached: {}, target, frameId };
    this.chains.set(id, chain);
    let index = (chain.reached[by] ?? 0) + (report.redirected ? 1 : 0);
    // Only a redirect changes the method, and not every report says that there was one.
    while (chain.hops[index] && chain.hops[index]?.request.method !== report.request.method) index++;
    chain.reached[by] = index;
    const hop = chain.hops[index] ?? this.#create(report, index);
    chain.hops[index] = hop;
    if (target.type === "worker") {
      chain.target = target;
      if (!hop.request.channel) hop.amend({ channel: "worker" });
    }
    // It goes straight to the network, so no service worker will send it.
    if (by === "session" && target.type !== "service_worker") this.#twins.forget(hop);
    if (this.chains.size > 2 * KEPT) this.#prune();
    return hop;
  }

  /** The hop that this request has come to, unless the answer that counts is another's. */
  current(id: string, by: Report["by"] = "page"): Hop | undefined {
    const chain = this.chains.get(id);
    const hop = chain?.hops[chain.reached[by] ?? chain.hops.length - 1];
    return hop?.carrier === undefined || hop.carrier === id ? hop : undefined;
  }

  /** Another tab has made this request, which a service worker that it shares with the page may pass on. */
  foreign(method: string, url: string): void {
    const item = new Hop({ method, url, answer: "none" }, undefined);
    const twin = this.#twins.pair({ side: "page", key: `${method} ${url}`, item, waiting: () => false });
    if (twin?.claimed) twin.reporter = undefined;
  }

  #create(report: Report, index: number): Hop {
    const { id, target, request, type, frameId } = report;
    const { method, url, headers } = request;
    const channel = this.#channelOf(report, index);
    const loads =
      type === "Document" && (frameId === target.targetId && target.type === "page" ? "page" : "frame");
    const side = target.type === "service_worker" ? "worker" : "page";
    // A service worker hands a redirect back to the page, which tells of the next hop itself.
    const handedBack = side === "worker" && index > 0 && method === "GET";
    const hop = new Hop(
      { method, url, ...(channel && { channel }), ...(loads && { loads }), answer: "pending" },
      isWork(request, type) && !handedBack ? this.reporter : undefined,
      ++this.count,
      headerOf(headers, "content-type"),
    );
    if (side === "worker" && method !== "GET") hop.carrier = id;
    if (side === "worker" && index > 0) return hop;
    const waiting = () => side === "page" && !hop.ended;
    const twin = this.#twins.pair({ side, key: `${method} ${url}`, item: hop, waiting });
    if (!twin && side === "worker" && this.isShared(target)) hop.claimed = sleep(CLAIM_MS);
    if (!twin) return hop;
    if (hop.carrier) {
      twin.carrier = id;
      twin.reopen();
    }
    twin.amend({ channel: "service-worker", ...(loads && { loads }) });
    return twin;
  }

  #channelOf({ id, target, type, frameId }: Report, index: number): Channel | undefined {
    if (target.type === "service_worker") return "service-worker";
    if (target.type === "shared_worker") return "worker";
    if (type === "Ping") return "beacon";
    if (type !== "Document" || target.earlier || target.type !== "page" || frameId !== target.targetId)
      return undefined;
    if (!this.#firsts.has(target)) this.#firsts.set(target, id);
    return index === 0 && this.#firsts.get(target) === id ? "new-window" : undefined;
  }

  #prune(): void {
    for (const [id, { hops }] of [...this.chains].slice(0, -KEPT))
      if (hops.at(-1)?.ended !== false) this.chains.delete(id);
  }
}
