import { writeFile } from "node:fs/promises";
import { setTimeout as sleep } from "node:timers/promises";
import type { Recording } from "@flow/ir";
import { splitLogin } from "@flow/ir/internal";
import type { Page } from "playwright-core";
import { paceInput } from "./camera/pacing";
import { withLoginOf } from "./context";
import { firstLine } from "./errors";
import { go } from "./going";
import { type Recorder, type RecorderOptions, startRecorder } from "./recorder";
import { openSession, type SessionOptions } from "./session";

/** A demonstration that could not begin or did not finish. */
export class DemonstrationError extends Error {
  override name = "DemonstrationError";
}

export interface RecordOptions extends RecorderOptions, SessionOptions {
  /** Makes the demonstration. Without it a window opens, and a person makes it. */
  script?: (page: Page) => unknown;
  /** Ends a person's demonstration, as closing the window does. It cancels a script's. */
  signal?: AbortSignal;
  /** A file in which to save the sign-in, for `storageState`. */
  saveStorageState?: string;
  /** Called once the start page is open. */
  onReady?: (page: Page) => void;
}

/** How often the page is looked at while a person works, any of which may be the last. */
const GLANCE_MS = 300;

/** Opens the URL and records one demonstration. */
export async function record(address: string, options: RecordOptions = {}): Promise<Recording> {
  const byHand = options.script ? {} : { headed: true, viewport: null };
  const { url, network } = withLoginOf(address, options.network);
  const session = await openSession({ ...options, ...byHand, network });
  try {
    const recording = await recordOn(session.page, url, options);
    if (options.saveStorageState) {
      const state = JSON.stringify(await session.page.context().storageState());
      // Whoever can read this file is signed in.
      await writeFile(options.saveStorageState, state, { mode: 0o600 });
    }
    return url === address ? recording : { ...recording, browser: { ...recording.browser, basicAuth: true } };
  } finally {
    await session.close();
  }
}

/** Records one demonstration on a page that the caller owns, in a context of its own. With no URL, it starts where the page is. */
export async function recordOn(
  page: Page,
  url: string | undefined,
  options: Omit<RecordOptions, keyof SessionOptions | "saveStorageState"> = {},
): Promise<Recording> {
  const recorder = await startRecorder(page, { by: options.script ? "script" : "person", ...options });
  if (url !== undefined)
    await go(page, { url }).catch((error) => {
      throw new DemonstrationError(
        `Cannot open ${url}: ${firstLine(error)}`.replaceAll(url, splitLogin(url).url),
      );
    });
  await demonstrate(page, recorder, options);
  return recorder.stop();
}

/** Lets a script or a person work the page that a recorder follows, until the script ends or the person is done. */
export async function demonstrate(
  page: Page,
  recorder: Recorder,
  options: Pick<RecordOptions, "script" | "signal" | "onReady" | "pictures" | "pixels">,
): Promise<void> {
  const { script, signal } = options;
  const aborted = new Promise<void>((resolve) =>
    signal?.aborted ? resolve() : signal?.addEventListener("abort", () => resolve()),
  );
  if (script) {
    // A script outruns the application. Pausing before each action lets every effect land on the step that caused it.
    const pace = (window: Page) =>
      window.addLocatorHandler(window.locator(":root"), recorder.quiet, { noWaitAfter: true });
    page.context().on("page", (popup) => void pace(popup).catch(() => {}));
    await pace(page);
    if (options.pictures || options.pixels) paceInput(page, recorder.quiet);
    options.onReady?.(page);
    try {
      await Promise.race([script(page), aborted]);
    } catch (error) {
      throw new DemonstrationError(
        `The script failed: ${error instanceof Error ? error.message.trim() : error}`,
      );
    }
    if (signal?.aborted) throw new DemonstrationError("The recording was cancelled.");
  } else {
    // With no listener, Playwright would dismiss each dialog before the person saw it.
    page.context().on("dialog", () => {});
    options.onReady?.(page);
    while (!page.isClosed() && !signal?.aborted) await Promise.all([recorder.glance(), sleep(GLANCE_MS)]);
  }
}
