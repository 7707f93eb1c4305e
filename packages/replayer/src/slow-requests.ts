import type { Activity } from "@flow/ir";
import { routeOf, type SentRequest } from "@flow/ir/internal";

/** Tells a slow request from one that never ends. Only waiting can, so each kind is waited out once in a run. */
export class SlowRequests {
  #endless = new Set<string>();

  constructor(private readonly isOwn: (url: string) => boolean) {}

  /** Whether the application has yet to answer a request that it may still answer. */
  awaited(activity: Activity): boolean {
    return this.#pendingIn(activity).some((kind) => !this.#endless.has(kind));
  }

  giveUp(activity: Activity): void {
    for (const kind of this.#pendingIn(activity)) this.#endless.add(kind);
  }

  #pendingIn({ requests }: Activity): string[] {
    const kindOf = ({ method, url, operation }: SentRequest) =>
      `${method} ${routeOf(new URL(url).pathname)} ${operation}`;
    return requests.filter((it) => it.answer === "pending" && this.isOwn(it.url)).map(kindOf);
  }
}
