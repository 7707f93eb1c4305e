import { stepsOf, type Workflow } from "@flow/ir";
import { partsOf } from "@flow/ir/internal";
import type { ReplayOptions } from "@flow/replayer";

/** Where the workflow starts when it is given no other address. */
export function recordedStart(workflow: Workflow): URL {
  const [first] = stepsOf(workflow);
  const parts = first?.action === "navigate" ? partsOf(first.url) : [];
  const written = parts.filter((part) => typeof part === "string").join("");
  return new URL(URL.canParse(written) ? written : (workflow.origins[0] ?? "about:blank"));
}

/**
 * Names the installation on which a run works, by the address at which it starts and the origins that it moves.
 * The path and the query count, since either may choose a tenant. Mere spelling does not.
 */
export function instanceName(
  workflow: Workflow,
  { url, movedOrigins = {} }: Pick<ReplayOptions, "url" | "movedOrigins">,
): string {
  const recorded = recordedStart(workflow);
  const given = url === undefined ? recorded : new URL(url);
  // A bare origin leaves the page to the workflow.
  const { pathname, searchParams, hash } = given.href === `${given.origin}/` ? recorded : given;
  searchParams.sort();
  const query = searchParams.size > 0 ? `?${searchParams}` : "";
  const moves = Object.entries(movedOrigins)
    .map(([from, to]) => [from, new URL(to).origin])
    .filter(([from, to]) => from !== to && from !== recorded.origin)
    .map(([from, to]) => `${from} at ${to}`);
  const start = `${given.protocol}//${given.host}${pathname.replace(/\/$/, "")}${query}${hash}`;
  return [start, ...moves.sort()].join(", with ");
}
