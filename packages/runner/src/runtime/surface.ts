import { readFile } from "node:fs/promises";
import {
  openScreen,
  openSurface,
  pageScreen,
  type SessionOptions,
  type SurfaceOptions,
} from "@flow/backend-playwright";
import { requireBrowser, type SharedBrowser } from "@flow/backend-playwright/internal";
import type { Workflow } from "@flow/ir";
import { messageOf } from "@flow/ir/internal/text";
import { RunError } from "../errors";
import { joinSurfaces } from "../join-surfaces";
import type { RunSession } from "../options";
import { loadPixelSurface, needsPixels } from "../pixels";
import type { RuntimeConfig } from "./settings";
import { warmUp } from "./warm-up";

/** Refuses a file that no browser could take, before one is started. */
export async function requireStorageState(path: string | undefined): Promise<void> {
  try {
    if (path !== undefined) JSON.parse(await readFile(path, "utf8"));
  } catch (error) {
    // The parser's own message would quote the file's cookies.
    const cause = error instanceof SyntaxError ? "it is not JSON." : messageOf(error);
    throw new RunError(`Cannot use the storage state ${path}: ${cause}`);
  }
}

/**
 * Makes sure of the browser and the engines, and returns the function that opens a session: on the DOM, on pixels
 * alone, or on both where some steps are inside a canvas. Only pixels load their engines.
 */
export async function prepareSurface(
  workflow: Workflow,
  { pixels, idFormats: formats, storageState, cdp, headed, network, ...own }: RuntimeConfig,
  shared: SharedBrowser,
): Promise<(options: SurfaceOptions) => Promise<RunSession>> {
  await requireStorageState(storageState);
  if (!cdp) requireBrowser({ headed });
  const surfaceOver =
    pixels || needsPixels(workflow) ? await loadPixelSurface(workflow, { formats }) : undefined;

  return async ({ downloadPath }) => {
    const browser = cdp ? undefined : await shared.get();
    const options: SessionOptions & SurfaceOptions = {
      ...{ browser, cdp, storageState, downloadPath, network },
      viewport: workflow.viewport,
      locale: own.locale ?? workflow.browser?.locale,
      timeZone: own.timeZone ?? workflow.browser?.timeZone,
    };
    if (pixels && surfaceOver) {
      const screen = await openScreen(options);
      const surface = surfaceOver(screen);
      return {
        surface,
        page: screen.page,
        reset: screen.reset,
        close: () => surface.close().finally(screen.close),
      };
    }
    const [dom] = await Promise.all([openSurface(options), warmUp()]);
    const drawn = surfaceOver?.(await pageScreen(dom.page));
    return {
      surface: drawn ? joinSurfaces(dom, drawn) : dom,
      page: dom.page,
      reset: dom.reset,
      close: () => (drawn ? drawn.close().finally(dom.close) : dom.close()),
    };
  };
}
