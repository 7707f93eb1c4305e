import { afterAll, expect, test } from "vitest";
import { launchBrowser } from "./index";
import { takeScreenshot } from "./screenshot";

const browser = await launchBrowser();
afterAll(() => browser.close());

test("a capture that a navigation swallows does not hold up the next, at device scale 2", async () => {
  const page = await browser.newPage({ viewport: { width: 400, height: 300 }, deviceScaleFactor: 2 });
  page.setDefaultTimeout(0);
  await page.route("**/*", (route) => route.fulfill({ contentType: "text/html", body: "<p>Text" }));
  await page.goto("http://127.0.0.1/");
  const cdp = await page.context().newCDPSession(page);
  for (let delay = 0; delay < 45; delay += 3) {
    await page.evaluate((ms) => void setTimeout(() => location.assign(`/${ms}`), ms), delay + 5);
    expect((await takeScreenshot(page, cdp)).inputWidth).toBe(400);
    await page.waitForURL(`**/${delay + 5}`);
  }
});
