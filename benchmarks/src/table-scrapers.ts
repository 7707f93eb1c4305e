import type { Page } from "playwright-core";

/** What a careful person would write. Each gives the texts of the rows, and proves nothing about them. */
type Scraper = (page: Page) => Promise<string[][]>;

const rowsOf = (page: Page) =>
  page.$$eval("tbody tr", (rows) => rows.map((row) => [...row.children].map((it) => it.textContent ?? "")));

async function byLinks(page: Page) {
  const next = page.locator("nav a:text-is('Next')");
  const rows = await rowsOf(page);
  for (let number = 2; (await next.count()) > 0; number++) {
    await next.click();
    await page.waitForURL(`**/?page=${number}`, { waitUntil: "domcontentloaded" });
    rows.push(...(await rowsOf(page)));
  }
  return rows;
}

async function byButtons(page: Page) {
  const next = page.locator("nav button:last-child");
  await next.waitFor();
  const rows = await rowsOf(page);
  while (await next.isEnabled()) {
    await next.click();
    await page.waitForFunction(
      (from) => document.getElementById("count")?.textContent?.startsWith(from),
      `${rows.length + 1}–`,
    );
    rows.push(...(await rowsOf(page)));
  }
  return rows;
}

async function byLoadMore(page: Page) {
  const more = page.locator("#list > button");
  await page.locator("tbody").waitFor();
  while (await more.isVisible()) {
    const before = await page.evaluate(() => document.querySelector("tbody")?.childElementCount ?? 0);
    await more.click();
    await page.waitForFunction(
      (count) => (document.querySelector("tbody")?.childElementCount ?? 0) > count,
      before,
    );
  }
  return rowsOf(page);
}

async function byScrolling(page: Page) {
  const total = Number(await page.locator("[role=grid]").getAttribute("aria-rowcount")) - 1;
  const rows: string[][] = [];
  while (rows.length < total) {
    const drawn = await page.waitForFunction((next) => {
      document.querySelector(".viewport")?.scrollTo(0, next * 30);
      const fresh = [...document.querySelectorAll(".viewport [role=row]")].filter(
        (row) => Number(row.ariaRowIndex) >= next + 2,
      );
      const cells = fresh.map((row) => [...row.children].map((it) => it.textContent ?? ""));
      return cells.length > 0 && cells.every(([first]) => first) && JSON.stringify(cells);
    }, rows.length);
    rows.push(...JSON.parse(String(await drawn.jsonValue())));
  }
  return rows;
}

export const LISTS: { name: string; path: string; scrape: Scraper }[] = [
  { name: "Pager of links", path: "/", scrape: byLinks },
  { name: "Pager of buttons", path: "/buttons", scrape: byButtons },
  { name: "Load more", path: "/more", scrape: byLoadMore },
  { name: "Virtual grid", path: "/grid", scrape: byScrolling },
];
