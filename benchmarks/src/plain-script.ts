import { chromium } from "playwright-core";

// The yardstick: the demonstration as a hand-written script, with none of Flow loaded.
// Its browser starts with the same flags as Flow's.
const [script = "", name = "", values = "", url = "", executablePath, ...args] = process.argv.slice(2);
const task = (await import(script))[name];
const browser = await chromium.launch({ executablePath, args });
const page = await browser.newPage();
const started = performance.now();
await page.goto(url);
await task(page, JSON.parse(values));
console.log(JSON.stringify({ durationMs: performance.now() - started }));
await browser.close();
