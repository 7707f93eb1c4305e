import { setTimeout as sleep } from "node:timers/promises";
import {
  type BrowserSurface,
  launchBrowser,
  pageSurface,
  type Recorder,
  startRecorder,
} from "@flow/backend-playwright";
import { openContext } from "@flow/backend-playwright/internal";
import type { View } from "@flow/ir";
import { isMutating } from "@flow/ir/internal";
import type { Browser, Page } from "playwright-core";
import type { SessionOptions } from "./options";

export const DEFAULT_TIMEOUT_MS = 10_000;
/** The longest wait for a change before the page is asked again whether it has come to rest. */
const RECHECK_MS = 250;

/** A recorded page in a context of its own. */
export interface Stage {
  page: Page;
  surface: BrowserSurface;
  recorder: Recorder;
  /** The numbers of the open windows. */
  windows(): number[];
  /** Waits until the application has finished reacting, or the time is up. */
  rest(): Promise<void>;
  /** Lends another page that shares nothing with this one. */
  withFreshSurface<Result>(use: (surface: BrowserSurface) => Promise<Result>): Promise<Result>;
  close(): Promise<void>;
}

export async function openStage(options: SessionOptions, onStep: () => void): Promise<Stage> {
  const { watcher, pictures, signal, timeoutMs = DEFAULT_TIMEOUT_MS } = options;
  const browser: Browser = options.browser ?? (await launchBrowser(options));
  const newContext = () => openContext(browser, options);
  const context = await newContext().catch(async (error) => {
    if (!options.browser) await browser.close();
    throw error;
  });
  const pages: Page[] = [];
  context.on("page", (opened) => pages.push(opened));
  const page = await context.newPage();
  const surface = pageSurface(page);
  const recorder = await startRecorder(page, { by: "model", watcher, pictures, onStep });

  return {
    page,
    surface,
    recorder,
    windows: () => pages.flatMap((it, number) => (it.isClosed() ? [] : [number])),
    async rest() {
      const deadline = Date.now() + timeoutMs;
      while (Date.now() < deadline && !signal?.aborted) {
        await recorder.quiet();
        const { loading, requests } = await surface.activity();
        const awaited = requests.some((it) => it.answer === "pending" && isMutating(it));
        if (!loading && !awaited) return;
        await Promise.race([surface.settle(RECHECK_MS), sleep(RECHECK_MS)]);
      }
    },
    async withFreshSurface(use) {
      const fresh = await newContext();
      return use(pageSurface(await fresh.newPage())).finally(() => fresh.close());
    },
    close: () => (options.browser ? context.close() : browser.close()),
  };
}

/** A view as a recording keeps it. */
export const withoutRefs = (view: View) => view.blocks.map(({ ref, ...block }) => block);
