import type { LiveRequest } from "@flow/ir";
import { describe } from "../bodies/describe";
import { MAX_BODY } from "../bodies/fields";
import type { Exchange, Reporter } from "./exchange";
import type { SentOnce } from "./net-log";

/** How long an answer's body, or word from a page that has gone, is waited for. */
const LAST_WORD_MS = 1000;

/** One HTTP request. Each hop of a redirect is another. */
export class Hop implements Exchange {
  body = "";
  ended = false;
  /** The status that the browser has received, which counts as the answer once the body has been looked at. */
  status?: number;
  /** The id of the request that really goes to the server, when a service worker stands between. */
  carrier?: string;
  periodic?: true;
  /** When the browser last sent it, in microseconds of its own clock. */
  lastSentAt?: number;
  /** Resolves once it is known whose request this is. */
  claimed?: Promise<unknown>;
  /** Present once it has been let go. With a result, its answer waits for the count of its sendings. */
  departure?: Promise<SentOnce | undefined>;
  #counted?: Promise<void>;
  #published = false;
  #verdict?: Promise<boolean>;
  #timer?: NodeJS.Timeout;

  constructor(
    readonly request: LiveRequest,
    /** Absent for what is not the watched page's work. */
    public reporter: Reporter | undefined,
    readonly ordinal = 0,
    private readonly contentType?: string,
  ) {}

  /** Reports it, once its body is known. */
  publish(body: string): void {
    if (this.claimed) void this.claimed.then(() => this.#publish(body));
    else this.#publish(body);
  }

  #publish(body: string): void {
    if (this.#published || !this.reporter) return;
    this.#published = true;
    this.body = body.slice(0, MAX_BODY);
    Object.assign(this.request, describe(this.request, body, this.contentType));
    this.reporter.sent(this);
  }

  amend(more: Partial<LiveRequest>): void {
    Object.assign(this.request, more);
    if (this.#published) this.reporter?.changed(this);
  }

  /** Asks once, however many sessions hold it. */
  async admit(): Promise<boolean> {
    await this.claimed;
    this.#verdict ??= this.reporter?.admits(this);
    const admitted = (await this.#verdict) ?? true;
    if (!admitted) this.end("failed");
    return admitted;
  }

  /** Gives the status as its answer. */
  answer(): void {
    clearTimeout(this.#timer);
    if (this.status !== undefined) this.#give(this.status);
  }

  /** Nothing more will come. Without a status, it has this answer. */
  end(otherwise: "failed" | "none"): void {
    clearTimeout(this.#timer);
    if (this.ended && this.status === undefined) return;
    this.ended = true;
    this.#give(this.status ?? otherwise);
  }

  #give(answer: LiveRequest["answer"]): void {
    this.#counted ??= this.departure?.then(async (sentOnce) => {
      if (sentOnce && !(await sentOnce(this.lastSentAt))) this.request.resent = true;
    });
    if (this.#counted) void this.#counted.then(() => this.amend({ answer }));
    else this.amend({ answer });
  }

  /** A service worker has answered the page, and only now sends it. */
  reopen(): void {
    clearTimeout(this.#timer);
    [this.ended, this.status, this.departure, this.#counted] = [false, undefined, undefined, undefined];
    this.amend({ answer: "pending" });
  }

  /** Makes do with what is known, unless more is heard soon. */
  soon(then: "answer" | "end"): void {
    clearTimeout(this.#timer);
    const otherwise = this.request.channel === "beacon" ? "none" : "failed";
    this.#timer = setTimeout(
      () => (then === "end" ? this.end(otherwise) : this.answer()),
      LAST_WORD_MS,
    ).unref();
  }
}
