import { isMutating, mayWrite } from "@flow/ir/internal";
import { errorIn } from "../bodies/errors";
import { MAX_BODY } from "../bodies/fields";
import type { Departure, Reporter } from "./exchange";
import type { Hop } from "./hop";
import { Hops } from "./hops";
import { Interception } from "./interception";
import type { SentOnce } from "./net-log";
import { bytesOf, isPreflight, type Paused, sentAt, textOf } from "./protocol";
import { ignore } from "./session";
import { isWorker, type Target } from "./targets";

const MAX_PERIODIC = 20;
/** The browser keeps answers for this session only so that a write's can be read. */
const BUFFERS = { maxTotalBufferSize: 8 * MAX_BODY, maxResourceBufferSize: 2 * MAX_BODY };

export interface HttpListener extends Reporter {
  /** Resolves once whatever may come of this request is watched. */
  readyFor(paused: Paused): Promise<void>;
  /** Resolves once it may leave, with the means to count its sendings if that is needed. */
  departs(departure: Departure): Promise<SentOnce | undefined>;
  /** A preflight has its answer. Resolves once the request that follows it may leave. */
  afterPreflight(isAlone: () => boolean): Promise<unknown>;
  isShared(serviceWorker: Target): boolean;
  /** A worker ran before it was watched, and may have sent something. */
  missedWorker(): void;
}

/** Sees, holds and follows to its answer every HTTP request of the targets that it is given. */
export class Http {
  readonly hops: Hops;
  #json = new WeakSet<Hop>();

  #interceptions = new Map<Target, Interception>();
  #holding = false;
  /** The addresses that each target's timers are about to request. */
  #periodic = new WeakMap<Target, string[]>();

  constructor(private readonly listener: HttpListener) {
    this.hops = new Hops(listener, listener.isShared);
  }

  /** While it holds, every request waits here before it leaves. That costs each a round trip. */
  async hold(holds: boolean): Promise<void> {
    if (holds === this.#holding) return;
    this.#holding = holds;
    await Promise.allSettled([...this.#interceptions.values()].map((it) => it.hold(holds)));
  }

  expectPeriodic(target: Target, url: string): void {
    this.#periodic.set(target, [...(this.#periodic.get(target) ?? []).slice(-MAX_PERIODIC), url]);
  }

  forget(target: Target): void {
    this.#interceptions.delete(target);
    this.abandon((it) => it.target === target);
  }

  watch(target: Target): Promise<unknown> {
    const { session } = target;
    const interception = new Interception(target);
    this.#interceptions.set(target, interception);
    this.#follow(target);
    session.on("Fetch.requestPaused", (paused) => this.#paused(target, paused).catch(ignore));
    session.on("Page.frameNavigated", ({ frame }) =>
      this.abandon((it) => it.id !== frame.loaderId && it.frameId === frame.id),
    );
    session.on("Page.frameDetached", ({ frameId, reason }) => {
      if (reason === "remove") this.abandon((it) => it.frameId === frameId);
    });
    let announces = target.earlier;
    // Playwright may let a new worker run before this session has spoken to it.
    session.on("Inspector.workerScriptLoaded", () => {
      if (announces || target.type !== "worker") return;
      const [, parent] = [...this.#interceptions].find(([it]) => it.session === session.parent) ?? [];
      if (!parent?.holdsScripts) this.listener.missedWorker();
    });
    return Promise.all([
      interception.hold(this.#holding),
      session.send("Network.enable", { ...BUFFERS, maxPostDataSize: MAX_BODY }).then(() => {
        announces = true;
      }),
      !isWorker(target) && session.send("Page.enable"),
    ]);
  }

  /** Whether a request that waits in the browser may leave. */
  async admit(target: Target, paused: Paused, by: "session" | "browser"): Promise<boolean> {
    const { request, resourceType: type, frameId } = paused;
    const id = paused.networkId ?? paused.requestId;
    const redirected = paused.redirectedRequestId !== undefined;
    const hop = this.hops.take({ id, target, by, request, type, frameId, redirected });
    hop.publish(textOf(request));
    await this.listener.readyFor(paused);
    if (!(await hop.admit())) return false;
    if (target.session.ended) hop.soon("end");
    if (hop.reporter && mayWrite(hop.request)) {
      const isAlone = () => this.hops.unanswered().every((it) => it === hop);
      hop.departure ??= this.listener.departs({ request: hop.request, ordinal: hop.ordinal, isAlone });
      await hop.departure;
    }
    return true;
  }

  /** Whoever sent these has gone, and will tell of no answer. The browser still may. */
  abandon(sentBy: (chain: { id: string; target: Target; frameId?: string }) => boolean): void {
    for (const chain of this.hops.chains.values()) {
      const hop = sentBy(chain) ? this.hops.current(chain.id) : undefined;
      if (!hop || hop.ended || (hop.request.loads && !chain.target.session.ended)) continue;
      if (isMutating(hop.request)) hop.soon("end");
      else hop.end("failed");
    }
  }

  async #paused(target: Target, paused: Paused): Promise<unknown> {
    const { session } = target;
    const { requestId, responseStatusCode, responseErrorReason } = paused;
    if (responseStatusCode === undefined && responseErrorReason === undefined) {
      if (isPreflight(paused.request))
        return session.send("Fetch.continueRequest", { requestId, interceptResponse: true });
      // An aborted navigation leaves the page as it was; any other error would replace it.
      if (!(await this.admit(target, paused, "session")))
        return session.send("Fetch.failRequest", { requestId, errorReason: "Aborted" });
      return session.send("Fetch.continueRequest", {
        requestId,
        interceptResponse: isMutating(paused.request),
      });
    }
    if (isPreflight(paused.request)) {
      const others = () => this.hops.unanswered().filter((it) => it.request.method !== "OPTIONS");
      if (others().some((it) => it.departure))
        await this.listener.afterPreflight(() => others().length === 1);
      return session.send("Fetch.continueRequest", { requestId });
    }
    // A request can outlive its page, and then only the browser tells of its answer.
    const hop = this.hops.current(paused.networkId ?? requestId, "session");
    if (hop) hop.status = responseStatusCode;
    if (responseErrorReason || hop?.request.channel === "beacon") hop?.end("failed");
    else hop?.soon("end");
    return session.send("Fetch.continueRequest", { requestId });
  }

  #follow(target: Target): void {
    const { session } = target;
    session.on(
      "Network.requestWillBeSent",
      async ({ requestId, request, type, frameId, redirectResponse }) => {
        const before = redirectResponse && this.hops.current(requestId);
        if (before) {
          [before.status, before.lastSentAt] = [redirectResponse.status, sentAt(redirectResponse)];
          before.end("failed");
        }
        const redirected = redirectResponse !== undefined;
        const hop = this.hops.take({ id: requestId, target, by: "page", request, type, frameId, redirected });
        const expected = this.#periodic.get(target) ?? [];
        if (expected.includes(request.url)) {
          expected.splice(expected.indexOf(request.url), 1);
          hop.periodic = true;
          hop.amend({});
        }
        if (bytesOf(request)) return hop.publish(textOf(request));
        const whole = await session.send("Network.getRequestPostData", { requestId }).catch(ignore);
        hop.publish(whole && !whole.base64Encoded ? whole.postData : textOf(request));
      },
    );
    session.on("Network.responseReceived", ({ requestId, response }) => {
      const hop = this.hops.current(requestId);
      if (!hop) return;
      [hop.status, hop.lastSentAt] = [response.status, sentAt(response)];
      if (!isMutating(hop.request) || !/json/.test(response.mimeType)) return hop.answer();
      this.#json.add(hop);
      hop.soon("answer");
    });
    session.on("Network.loadingFinished", async ({ requestId }) => {
      const hop = this.hops.current(requestId);
      if (hop && this.#json.has(hop)) {
        const answer = await session.send("Network.getResponseBody", { requestId }).catch(ignore);
        const error =
          answer && errorIn(Buffer.from(answer.body, answer.base64Encoded ? "base64" : "utf8").toString());
        if (error) hop.amend({ error });
      }
      hop?.end("none");
    });
    session.on("Network.loadingFailed", ({ requestId, canceled }) => {
      const hop = this.hops.current(requestId);
      if (canceled && hop?.request.channel === "beacon") hop.soon("end");
      else hop?.end("failed");
    });
  }
}
