import type { Activity, LiveRequest } from "@flow/ir";
import { type HttpRequest, mayWrite } from "@flow/ir/internal";
import type { Page } from "playwright-core";
import { headersFor } from "./context";
import type { Exchange } from "./network/exchange";

/** Nobody is asking for the activity if this many have gone untold, and the latest are enough. */
const MAX_LATE = 1000;

/** The requests since the last action, and those before it that nobody has been told of. */
export class RequestLog {
  #requests: LiveRequest[] = [];
  #told = 0;
  #late: LiveRequest[] = [];
  #likenesses = new Map<string, LiveRequest>();

  constructor(private readonly notify: () => void) {}

  /** An action is about to begin. */
  begin(): void {
    this.#late = [...this.#late, ...this.#requests.slice(this.#told).filter(mayWrite)].slice(-MAX_LATE);
    [this.#requests, this.#told] = [[], 0];
    this.#likenesses.clear();
  }

  /** Another run is about to begin. */
  reset(): void {
    this.begin();
    this.#late = [];
  }

  sent({ request, likeness }: Pick<Exchange, "request" | "likeness">): void {
    const like = likeness === undefined ? undefined : this.#likenesses.get(likeness);
    if (like?.answer === "none") return;
    if (likeness) this.#likenesses.set(likeness, request);
    this.#requests.push(request);
    this.notify();
  }

  changed({ request }: Pick<Exchange, "request">): void {
    if (this.#requests.includes(request)) this.notify();
  }

  take(): Pick<Activity, "requests" | "late"> {
    this.#told = this.#requests.length;
    const copy = (request: LiveRequest) => ({ ...request });
    return { requests: this.#requests.map(copy), late: this.#late.splice(0).map(copy) };
  }

  /** Sends a request with the page's cookies, once. */
  send(page: Page, { method, url, headers, body }: HttpRequest, timeoutMs: number): void {
    const request: LiveRequest = { method, url, answer: "pending" };
    this.sent({ request });
    // The run gives up first, and reports the request as unanswered.
    const options = {
      method,
      headers: { ...headersFor(page.context(), url), ...headers },
      data: body && Buffer.from(body),
      maxRedirects: 0,
      maxRetries: 0,
      timeout: timeoutMs * 2,
    };
    page.request
      .fetch(url, options)
      .then((response) => {
        request.answer = response.status();
        return response.dispose();
      })
      .catch(() => {
        if (request.answer === "pending") request.answer = "failed";
      })
      .finally(this.notify);
  }
}
