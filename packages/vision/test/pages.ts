import { launchBrowser } from "@flow/backend-playwright";
import { afterAll } from "vitest";
import { createVision } from "../src/index";

export const vision = createVision();
let browser: Awaited<ReturnType<typeof launchBrowser>>;

/** Starts a browser for one file's tests. */
export async function useBrowser() {
  browser = await launchBrowser();
  afterAll(() => Promise.all([browser.close(), vision.release()]));
  return browser;
}

export const LIGHT = `body{font:14px "Liberation Sans";background:#fff;color:#222} td,th{padding:6px 14px;text-align:left;border-bottom:1px solid #888}`;
export const DARK = `${LIGHT} body{font-family:"DejaVu Serif";background:#15171c;color:#dde} a{color:#8bf}`;

export async function open(html, css = LIGHT, deviceScaleFactor = 1) {
  const page = await browser.newPage({ viewport: { width: 700, height: 360 }, deviceScaleFactor });
  await page.setContent(`<!doctype html><style>${css}</style>${html}`);
  return page;
}

export async function shot(html, css, scale) {
  const page = await open(html, css, scale);
  return page.screenshot().finally(() => page.close());
}

export const table = (rows) =>
  `<table style="border-collapse:collapse"><tr><th>MRN<th>Name<th>Born<th>Chart${rows
    .map(
      ([mrn, name, born]) =>
        `<tr><td>${mrn}<td>${name}<td>${born}<td><button onclick="document.title='${mrn}'">Open</button>`,
    )
    .join("")}</table>`;
