import { setTimeout as sleep } from "node:timers/promises";
import type { Screenshot } from "@flow/ir";
import type { Page } from "playwright-core";
import { firstLine } from "./errors";
import type { Session } from "./network/session";

/** While one document replaces another, a capture fails or is never answered. Each try waits longer than the last. */
const CAPTURE_TRIES = 12;
const CAPTURE_MS = 400;
const CAPTURE_PAUSE_MS = 25;

function inTime<Result>(work: Promise<Result>, timeoutMs: number): Promise<Result> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error("the page does not answer")), timeoutMs);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

async function captureOnce(page: Page, cdp: Session, timeout: number, coarse?: boolean): Promise<Screenshot> {
  const { result } = await cdp.send("Runtime.evaluate", {
    expression: "[innerWidth, devicePixelRatio]",
    returnByValue: true,
  });
  const [width, ratio] = result.value;
  // Only Playwright's own session knows of an emulated device scale. This one is faster, and captures at 1.
  // Playwright takes one screenshot at a time, so one that is never answered must give way to the next try.
  const image =
    ratio === 1 || coarse
      ? Buffer.from((await cdp.send("Page.captureScreenshot", { optimizeForSpeed: true })).data, "base64")
      : await page.screenshot({ caret: "initial", timeout });
  return { image, inputWidth: Number(width) };
}

/** What the page's window shows, as a PNG. */
export async function takeScreenshot(
  page: Page,
  cdp: Session,
  { most = CAPTURE_TRIES, coarse = false } = {},
): Promise<Screenshot> {
  for (let tries = 1; ; tries++) {
    try {
      return await inTime(captureOnce(page, cdp, tries * CAPTURE_MS, coarse), tries * CAPTURE_MS);
    } catch (error) {
      if (page.isClosed() || tries >= most) throw new Error(`No screenshot: ${firstLine(error)}`);
      await sleep(CAPTURE_PAUSE_MS);
    }
  }
}
