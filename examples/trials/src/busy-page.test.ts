import { setTimeout } from "node:timers/promises";
import { compile } from "@flow/compiler";
import { afterAll, expect, test } from "vitest";
import { serve } from "../test/site";
import { openLab } from "./lab";

/** Like many mail clients, it drops clicks until its list has arrived, and nothing on it shows that. */
const PAGE = `<title>Mail</title><h1>Inbox</h1>
<button onclick="busy || (document.querySelector('h1').textContent = 'Address book')">Contacts</button>
<script>let busy = true; fetch("/list").then(() => { busy = false; });</script>`;

let listMs = 0;
const site = await serve((url) => {
  if (url.pathname === "/list") return setTimeout(listMs, "");
  return url.pathname === "/mail" ? PAGE : `<title>Start</title><a href="/mail">Mail</a>`;
});
afterAll(site.close);
const lab = await openLab();
afterAll(lab.close);

test("a step waits out a slow request during which the page drops clicks", async () => {
  const recording = await lab.record(site.url, async (page) => {
    await page.getByRole("link", { name: "Mail" }).click();
    await page.waitForFunction("!busy");
    await page.getByRole("button", { name: "Contacts" }).click();
  });
  listMs = 6000;
  await lab.withPage(async (page) => {
    const result = await lab.replayOn(page, compile(recording).workflow);
    expect([result.status, await page.textContent("h1")], result.message).toEqual([
      "completed",
      "Address book",
    ]);
  });
});
