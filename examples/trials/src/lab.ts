import { type BrowserSurface, launchBrowser, pageSurface, recordOn } from "@flow/backend-playwright";
import { watchChanges } from "@flow/effect-verifier";
import type { Oracle, Recording, RunResult, Workflow } from "@flow/ir";
import { type ReplayOptions, replay } from "@flow/replayer";
import type { BrowserContextOptions, Page } from "playwright-core";

export type Script = (page: Page) => unknown;
export type RunOptions = Partial<ReplayOptions> & { screen?: BrowserContextOptions };

/** How a run went, by the application's own storage. */
export type Grade = "correct" | "right halt" | "needless halt" | "wrong action";
export type StoreState = "unchanged" | "intended" | "wrong";

export function grade(expected: "correct" | "halt", state: StoreState, finished: boolean): Grade {
  if (state === "wrong" || finished !== (state === "intended")) {
    // A run that did its work and then stopped wrote nothing wrong.
    return state === "intended" && expected === "correct" ? "needless halt" : "wrong action";
  }
  if (finished) return expected === "correct" ? "correct" : "wrong action";
  return expected === "halt" ? "right halt" : "needless halt";
}

export const isFinished = (result: RunResult) =>
  result.status === "verified" || result.status === "completed";

/** One browser. A recording gets a context of its own, and a run a blank page that is signed in nowhere. */
export async function openLab() {
  const browser = await launchBrowser();

  async function withPage<Result>(use: (page: Page) => Promise<Result>, screen?: BrowserContextOptions) {
    const context = await browser.newContext(screen);
    try {
      return await use(await context.newPage());
    } finally {
      await context.close();
    }
  }

  const spare: Page[] = [];

  /** A page that has run before has its process and its fonts ready, which saves an eighth of a run. */
  async function withSparePage<Result>(use: (page: Page, surface: BrowserSurface) => Promise<Result>) {
    const page = spare.pop() ?? (await (await browser.newContext()).newPage());
    const surface = pageSurface(page);
    const result = await use(page, surface);
    await surface.reset();
    await surface.close();
    // A page that shows an error cannot reach its storage, and is not used again.
    const isClean = await page
      .evaluate("localStorage.clear(), sessionStorage.clear(), true")
      .catch(() => false);
    await (isClean
      ? Promise.all([page.goto("about:blank"), page.context().clearCookies()])
      : page.context().close());
    if (isClean) spare.push(page);
    return result;
  }

  const replayOn = (page: Page, workflow: Workflow, options: RunOptions = {}) =>
    replay(workflow, {
      surface: options.surface ?? pageSurface(page),
      approve: true,
      secrets: { PASSWORD: "demo-pass-123" },
      ...options,
    });

  return {
    withPage,
    withSparePage,
    replayOn,
    async record(url: string, script: Script, oracle?: Oracle): Promise<Recording> {
      const watcher = oracle && (await watchChanges(oracle));
      return withPage((page) => recordOn(page, url, { script, watcher }));
    },
    replay: (workflow: Workflow, options: RunOptions = {}) =>
      Object.keys(options.screen ?? {}).length > 0
        ? withPage((page) => replayOn(page, workflow, options), options.screen)
        : withSparePage((page, surface) => replayOn(page, workflow, { surface, ...options })),
    /** Whether the plain script ran to its end. */
    runScript: (url: string, script: Script, timeoutMs: number, screen?: BrowserContextOptions) =>
      withPage(async (page) => {
        page.setDefaultTimeout(timeoutMs);
        await page.goto(url);
        return Promise.resolve(script(page)).then(
          () => true,
          () => false,
        );
      }, screen),
    close: () => browser.close(),
  };
}

export type Lab = Awaited<ReturnType<typeof openLab>>;
