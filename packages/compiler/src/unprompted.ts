import { isMutating, type RecordedRequest, routeOf } from "@flow/ir/internal";
import type { Draft } from "./draft";

/** What two requests must share to be of one kind. */
export const kindOf = ({ method, url, operation, shape }: RecordedRequest) =>
  JSON.stringify([method, new URL(url).origin, routeOf(pathAndQuery(url)), operation, shape]);

const pathAndQuery = (url: string) => new URL(url).pathname + new URL(url).search;

/**
 * The requests of a kind that the page also sends by itself: on a timer, or as it loads.
 * None carries an entered value, as an autosave does.
 */
export function unpromptedIn(drafts: readonly Draft[], signingIn: readonly Draft[]): Set<RecordedRequest> {
  // Once signed in, a page may name its user in every request.
  const credentials = new Set(signingIn.flatMap((draft) => draft.from));
  const isBare = (request: RecordedRequest) =>
    !request.loads && request.carries.every((step) => credentials.has(step));
  const requests = drafts.flatMap((draft) => draft.requests).filter(isBare);
  const seen = new Set([
    ...requests.filter((it) => it.periodic || (it.answer === "pending" && !isMutating(it))),
    ...atLoad(drafts, signingIn).filter((it) => isBare(it) && isMutating(it)),
  ]);
  // With no shape, a heartbeat and a Save on one address look the same.
  const kinds = new Set([...seen].filter((it) => it.shape !== undefined).map(kindOf));
  return new Set(requests.filter((it) => seen.has(it) || (isMutating(it) && kinds.has(kindOf(it)))));
}

/** One page that a link opens may be there to do something, so it takes a first page, or two different ones. */
function atLoad(drafts: readonly Draft[], signingIn: readonly Draft[]): RecordedRequest[] {
  const loads = drafts.flatMap((draft, index) => {
    const at = draft.requests.findLastIndex((it) => it.loads === "page");
    const page = draft.requests[at];
    if (index > 0 && !page) return [];
    const opening = index === 0 || signingIn.includes(draft);
    const route = page && routeOf(pathAndQuery(page.url));
    return draft.requests
      .slice(index === 0 ? 0 : at + 1)
      .map((request) => ({ request, kind: kindOf(request), route, opening }));
  });
  const recurs = ({ request, kind, route }: (typeof loads)[number]) =>
    request.shape !== undefined && loads.some((other) => other.kind === kind && other.route !== route);
  return loads.filter((it) => it.opening || recurs(it)).map((it) => it.request);
}
