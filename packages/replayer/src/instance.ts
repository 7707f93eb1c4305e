import { stepsOf, type Workflow } from "@flow/ir";
import { partsOf } from "@flow/ir/internal";
import type { ReplayOptions } from "./options";

/** Translates between the installation that was recorded and the one that is run. */
export interface Instance {
  /** Where to go for a recorded URL. */
  toLive(url: string, start: boolean): string;
  /** What a live URL may have been called in the recording. */
  toRecorded(url: string): string[];
  allows(url: string): boolean;
  /** Where a recorded origin is on this instance. */
  originOf(recorded: string): string;
}

export function instanceOf(
  workflow: Workflow,
  {
    url: startUrl,
    movedOrigins = {},
    guardrails,
  }: Pick<ReplayOptions, "url" | "movedOrigins" | "guardrails"> = {},
): Instance {
  const [first] = stepsOf(workflow);
  const parts = first?.action === "navigate" ? partsOf(first.url) : [];
  const written = parts.filter((part) => typeof part === "string").join("");
  const recorded = new URL(URL.canParse(written) ? written : (workflow.origins[0] ?? "about:blank"));
  const live = startUrl === undefined ? recorded : new URL(startUrl);
  // A bare origin names the instance and leaves the page to the workflow.
  const bare = live.href === `${live.origin}/`;
  const [from, to] = bare ? ["", ""] : mountPoints(recorded.pathname, live.pathname);
  const originOf = (origin: string) => {
    if (Object.hasOwn(movedOrigins, origin)) return new URL(movedOrigins[origin] ?? origin).origin;
    if (origin === recorded.origin) return live.origin;
    // The same server under another name moves with it.
    const other = new URL(origin);
    if (other.port !== "" && other.port === recorded.port && live.hostname === recorded.hostname)
      other.port = live.port;
    return other.origin;
  };
  const origins = new Set([
    ...(startUrl === undefined ? [] : [live.origin]),
    ...(guardrails?.origins?.map((origin) => new URL(origin).origin) ?? workflow.origins.map(originOf)),
  ]);
  const swap = (url: string, old: string, fresh: string) =>
    url.startsWith(old) && /^([/?#]|$)/.test(url.slice(old.length))
      ? fresh + url.slice(old.length)
      : undefined;
  return {
    originOf,
    toLive(url, start) {
      if (start && startUrl !== undefined && !bare && parts.length === 1) return startUrl;
      if (!/^https?:/.test(url) || !URL.canParse(url)) return url;
      const { origin } = new URL(url);
      return (
        swap(url, recorded.origin + from, live.origin + to) ?? swap(url, origin, originOf(origin)) ?? url
      );
    },
    toRecorded: (url) => [url, swap(url, live.origin + to, live.origin + from) ?? url],
    allows(url) {
      if (!URL.canParse(url)) return false;
      const { protocol, origin, pathname } = new URL(url);
      // A bundle reads no local file by itself: only those beside the page that the caller named.
      if (protocol === "file:")
        return startUrl?.startsWith("file:") === true && pathname.startsWith(new URL(".", live).pathname);
      return protocol === "about:" || (origin !== "null" && origins.has(origin));
    },
  };
}

/** What is left of two paths once their common end is taken off: where each installation is mounted. */
function mountPoints(a: string, b: string): [string, string] {
  const [left = [], right = []] = [a, b].map((path) => path.replace(/\/$/, "").split("/"));
  while (left.length > 1 && right.length > 1 && left.at(-1) === right.at(-1)) {
    left.pop();
    right.pop();
  }
  return [left.join("/"), right.join("/")];
}
