import { isMutating, type SentRequest } from "@flow/ir/internal";
import type { Page } from "playwright-core";
import { storable } from "./network/exchange";
import { observe } from "./network/watch";

/**
 * Holds every request and frame that may change something until `allow` has decided, and drops those that it refuses.
 * It covers every channel of the page and of all that the page opens, and no other tab.
 */
export function holdRequests(page: Page, allow: (request: SentRequest) => Promise<boolean>): Promise<void> {
  return observe(page, { admits: ({ request }) => !isMutating(request) || allow(storable(request)) }).ready;
}
