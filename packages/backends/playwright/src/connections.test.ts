import { type Browser, chromium } from "playwright-core";
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { startBreakingSite } from "../test/breaking-site";
import { clickButton } from "../test/site";
import { requireBrowser } from "./find-browser";
import { launchBrowser } from "./launch";
import { pageSurface } from "./surface";

const script = (code: string) => `event.preventDefault(); ${code}`;
const WAYS = {
  "a fetch": (url: string) => script(`post('${url}')`),
  "a form": (url: string) => `form.action = '${url}'`,
  "a form for a new window": (url: string) => `form.action = '${url}'; form.target = '_blank'`,
  "a fetch that follows another": (url: string) =>
    script(`fetch('/token').then((it) => it.text()).then(() => post('${url}'))`),
  "a fetch to another origin": (url: string) =>
    script(`post('//localhost:' + location.port + '${url}', { token: 1 })`),
};

async function save(browser: Browser, click: string, count = 1) {
  const [site, context] = [await startBreakingSite(), await browser.newContext({ ignoreHTTPSErrors: true })];
  onTestFinished(() => context.close().then(site.close));
  const page = await context.newPage();
  const surface = pageSurface(page);
  await page.goto(site.url(click));
  await clickButton(surface, true);
  const writes = await vi.waitFor(
    async () => {
      const sent = (await surface.activity()).requests.filter((it) => it.method === "POST");
      expect(sent.filter((it) => it.answer !== "pending")).toHaveLength(count);
      return sent;
    },
    { timeout: 20_000, interval: 20 },
  );
  return { rows: site.saved.length, writes: writes.map(({ answer, resent }) => ({ answer, resent })) };
}

describe("in a browser that Flow started", () => {
  let browser: Browser;
  beforeAll(async () => {
    browser = await launchBrowser();
  });
  afterAll(() => browser.close());

  test.for(Object.entries(WAYS))("%s is stored once by a server that then resets", async ([, way]) => {
    expect(await save(browser, way("/save?stream"))).toEqual({ rows: 1, writes: [{ answer: "failed" }] });
  });
});

describe("in a host's browser", () => {
  let browser: Browser;
  beforeAll(async () => {
    browser = await chromium.launch({ executablePath: requireBrowser() });
  });
  afterAll(() => browser.close());

  test.for([
    ["a fetch", "stream"],
    ["a fetch", "connection"],
    ["a form", "stream"],
    ["a form for a new window", "connection"],
  ] as const)("%s that is sent again after a reset of its %s is noticed", async ([way, reset]) => {
    const writes = [{ answer: 200, resent: true }];
    expect(await save(browser, WAYS[way](`/save?${reset}`))).toEqual({ rows: 2, writes });
  });

  test.for(Object.entries(WAYS))("%s that is sent once is not doubted", async ([, way]) => {
    expect(await save(browser, way("/save"))).toEqual({ rows: 1, writes: [{ answer: 200 }] });
  });

  test("writes that overlap, or follow each other, are not doubted", async () => {
    const click = script("post('/save'); post('/save').then(() => post('/save'))");
    expect(await save(browser, click, 3)).toEqual({ rows: 3, writes: Array(3).fill({ answer: 200 }) });
  });
});
