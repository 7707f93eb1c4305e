import type { Browser, BrowserContext, Page } from "playwright-core";
import { chromium } from "./chromium";
import { addHeaders, type ContextOptions, loginsOf, type Network, openContext } from "./context";
import { BrowserError, firstLine } from "./errors";
import { launchBrowser } from "./launch";

export interface SessionOptions extends ContextOptions {
  headed?: boolean;
  /** Open a context of its own in this browser, which stays the caller's to close. */
  browser?: Browser;
  /** Use the running browser at this CDP endpoint, with its sign-ins, instead of starting one. */
  cdp?: string;
}

export interface Session {
  page: Page;
  /** Closes what was opened. A browser that was already running keeps running. */
  close(): Promise<void>;
}

/** A fresh page, in a new browser or in a running one. `meanwhile` begins work that need not wait for the page. */
export async function openSession(
  options: SessionOptions = {},
  meanwhile?: (context: BrowserContext) => Promise<unknown>[],
): Promise<Session> {
  const { cdp, storageState, network } = options;
  const browser = options.browser ?? (cdp ? await connect(cdp) : await launchBrowser(options));
  try {
    const running = cdp && !storageState ? browser.contexts()[0] : undefined;
    if (running && network) await admit(browser, running, network);
    const context = running ?? (await openContext(browser, options));
    const [page] = await Promise.all([context.newPage(), Promise.allSettled(meanwhile?.(context) ?? [])]);
    return {
      page,
      async close() {
        if (running && browser.isConnected()) await page.close();
        await (options.browser ? page.context() : browser).close();
      },
    };
  } catch (error) {
    if (!options.browser) await browser.close();
    const cause = storageState
      ? `Cannot use the storage state ${storageState}`
      : "The browser opened no page";
    throw new BrowserError(`${cause}: ${firstLine(error)}`);
  }
}

/** A running browser keeps its own proxy, certificates, locale and time zone. */
async function admit(browser: Browser, context: BrowserContext, network: Network): Promise<void> {
  const logins = loginsOf(network);
  if (logins.length > 0) await context.setHTTPCredentials(logins);
  await addHeaders(browser, context, network);
}

function connect(cdp: string): Promise<Browser> {
  return chromium()
    .connectOverCDP(cdp)
    .catch((error) => {
      throw new BrowserError(`No browser answers at ${cdp}: ${firstLine(error)}`);
    });
}
