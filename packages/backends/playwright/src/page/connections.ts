import { CLOSED_AGAIN } from "./signals";

declare global {
  interface Window {
    /** Present in a browser that was started with --enable-net-benchmarking. */
    chrome?: { benchmarking?: { closeConnections(): void } };
  }
}

/** As a navigation starts, the browser opens a connection ahead of its request. By now it has begun to. */
const PRECONNECT_MS = 25;

const { debug } = console;

function onLeaving(): void {
  setTimeout(() => {
    window.chrome?.benchmarking?.closeConnections();
    debug(CLOSED_AGAIN);
  }, PRECONNECT_MS);
}

/** The write left without a navigation. Closing the connections under a later one would only stall it. */
export function keepConnections(): void {
  removeEventListener("beforeunload", onLeaving);
}

/**
 * Closes the browser's idle connections, where it can. "again" means that the control posts a form, and that they will be
 * closed once more as that starts. No question reaches a page that is navigating, so the console tells of it.
 */
export function closeConnections(control: Element | undefined): "open" | "closed" | "again" {
  const network = window.chrome?.benchmarking;
  const [load] = performance.getEntriesByType("navigation");
  // From HTTP/2 on, this would also break the requests that are under way.
  if (!network || !(load instanceof PerformanceResourceTiming) || !load.nextHopProtocol.startsWith("http/1"))
    return "open";
  network.closeConnections();
  if (control?.closest("form")?.getAttribute("method")?.toLowerCase() !== "post") return "closed";
  addEventListener("beforeunload", onLeaving, { once: true });
  return "again";
}
