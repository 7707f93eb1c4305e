import { PNG } from "pngjs";
import { expect, test } from "vitest";
import { launchBrowser } from "../launch";
import { recordOn } from "../record";

const box = (top) =>
  `position:absolute;left:0;top:${top}px;width:200px;height:40px;margin:0;border:0;padding:0;background:#f00`;
const PAGE = `<p style="${box(0)}">hidden</p><p style="${box(50)}">plain</p><input type=password style="${box(100)}">
<iframe style="${box(150)}" srcdoc="<p style='${box(0)}'>hidden</p>"></iframe><button style="${box(200)}">Go</button>`;

test("a step's picture has its sensitive texts and secret fields painted over, in frames too", async () => {
  const browser = await launchBrowser();
  try {
    const page = await browser.newPage({ viewport: { width: 400, height: 250 } });
    await page.route("**", (route) => route.fulfill({ contentType: "text/html", body: PAGE }));
    const masking =
      () =>
      ({ text }) =>
        text === "hidden";
    const script = () => page.getByRole("button").click();
    const { steps } = await recordOn(page, "http://127.0.0.1/", { script, pictures: true, masking });
    const { png, target } = steps.at(-1).shot;
    const { data, width } = PNG.sync.read(Buffer.from(png.split(",")[1], "base64"));
    const isRed = (top) => data[((top + 35) * width + 190) * 4] === 255;
    expect([0, 50, 100, 150, 200].map(isRed)).toEqual([false, true, false, false, true]);
    expect(target[1]).toBeGreaterThanOrEqual(0.8);
  } finally {
    await browser.close();
  }
});
