import { messageOf } from "@flow/ir/internal/text";
import type { Browser, BrowserContext, Page } from "playwright-core";
import { chromium } from "./chromium";
import { addHeaders, type ContextOptions, loginsOf, type Network, openContext } from "./context";
import { BrowserError, findBrowser } from "./find-browser";
import { BROWSER_FLAGS } from "./flags";
import { makeScratch, removeOrphans } from "./scratch";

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

export function firstLine(error: unknown): string {
  const [line = ""] = messageOf(error).split("\n");
  return line.replace(/^\w+\.\w+: /, "");
}

/** The path of the browser that would be started. It throws what starting would, where that is known beforehand. */
export function requireBrowser(options: { headed?: boolean } = {}): string {
  const executablePath = findBrowser();
  if (!executablePath) {
    throw new BrowserError(
      "No browser was found. Install Chrome, Chromium or Edge, or set FLOW_BROWSER, or run: npx playwright-core install chromium",
    );
  }
  if (
    options.headed &&
    process.platform === "linux" &&
    !process.env.DISPLAY &&
    !process.env.WAYLAND_DISPLAY
  ) {
    throw new BrowserError("A browser window needs a display, and DISPLAY is not set.");
  }
  return executablePath;
}

/** Starts the browser that `findBrowser` names, with the flags that Flow relies on. */
export async function launchBrowser(options: { headed?: boolean } = {}): Promise<Browser> {
  const executablePath = requireBrowser(options);
  // Loaded before the first wait, so that what the caller does meanwhile overlaps the browser's start.
  const engine = chromium();
  // Signals are the caller's to handle: a run must end with its result, not in the middle of a write.
  const signals = { handleSIGINT: false, handleSIGTERM: false, handleSIGHUP: false };
  const { artifactsDir, flag, remove } = await makeScratch().catch((error) => {
    throw new BrowserError(`The browser has no temporary folder: ${firstLine(error)}`);
  });
  const args = [...BROWSER_FLAGS, flag];
  const [browser] = await Promise.all([
    engine
      .launch({ executablePath, headless: !options.headed, args, artifactsDir, ...signals })
      .catch((error) => {
        remove();
        throw new BrowserError(`The browser at ${executablePath} did not start: ${firstLine(error)}`);
      }),
    removeOrphans(),
  ]);
  return browser.on("disconnected", remove);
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
