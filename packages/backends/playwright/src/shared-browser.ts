import type { Browser } from "playwright-core";
import { launchBrowser } from "./launch";

/** One browser for many sessions. */
export interface SharedBrowser {
  /** Starts it at the first call, and again after it has crashed. */
  get(): Promise<Browser>;
  close(): Promise<void>;
}

/** One browser for many surfaces. Pass what `get` gives to `openSurface` as `browser`. */
export function shareBrowser(options: { headed?: boolean } = {}): SharedBrowser {
  let latest: Promise<Browser | undefined> = Promise.resolve(undefined);
  return {
    get() {
      const next = latest.then((browser) => (browser?.isConnected() ? browser : launchBrowser(options)));
      latest = next.catch(() => undefined);
      return next;
    },
    close: async () => (await latest)?.close(),
  };
}
