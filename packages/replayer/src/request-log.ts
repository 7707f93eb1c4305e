import type { Activity, LiveRequest } from "@flow/ir";
import type { SentRequest } from "@flow/ir/internal";

/** A request that left, and whether turning a list's page sent it. */
export interface Logged {
  request: LiveRequest;
  paging: boolean;
}

const isSame = (one: SentRequest, other: SentRequest | undefined) =>
  one.method === other?.method && one.url === other.url && one.operation === other.operation;

/** A surface reports only the last action's requests. This keeps each until the run has accounted for it. */
export class RequestLog {
  #earlier: Logged[] = [];
  #latest: readonly LiveRequest[] = [];
  /** How many of the latest have been moved to `#earlier`, or taken. */
  #counted = 0;
  #paging = false;
  #dropped: SentRequest[] = [];

  /** Takes in a surface's report, and gives the last action's requests that really left. */
  see({ requests, late = [] }: Activity): LiveRequest[] {
    if (!this.#latest.every((it, at) => isSame(it, requests[at]))) this.restart(false);
    this.#earlier.push(...late.filter(this.#hasLeft).map((request) => ({ request, paging: false })));
    this.#latest = requests;
    return requests.filter(this.#hasLeft);
  }

  get isPaging(): boolean {
    return this.#paging;
  }

  /** A gate has stopped this request. */
  drop(request: SentRequest): void {
    this.#dropped.push(request);
  }

  /** Another action is about to be tried, to which no earlier gate applies. */
  beforeAction(): void {
    this.#count();
    this.#dropped = [];
  }

  /** The surface has begun a new list. */
  restart(paging: boolean): void {
    this.#count();
    [this.#latest, this.#counted, this.#paging] = [[], 0, paging];
  }

  /** Every request that has been seen since the last call. */
  take(): Logged[] {
    this.#count();
    return this.#earlier.splice(0);
  }

  #count(): void {
    const fresh = this.#latest.slice(this.#counted).filter(this.#hasLeft);
    this.#earlier.push(...fresh.map((request) => ({ request, paging: this.#paging })));
    this.#counted = this.#latest.length;
  }

  #hasLeft = (request: SentRequest): boolean =>
    (request.answer !== "failed" && request.answer !== "pending") ||
    !this.#dropped.some((it) => isSame(it, request));
}
