import { launchBrowser } from "@flow/backend-playwright";
import axe from "axe-core";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { scriptedClinic } from "../test/scripted/clinic";
import { scriptedService, WAIT } from "../test/service";
import { otherEncounter, stageClinic } from "./clinic";
import { TOKEN } from "./served";

const browser = await launchBrowser();
afterAll(() => browser.close());

const MARKUP = '<img src=x onerror="document.title=1">';

async function openInbox(url, token, options) {
  const context = await browser.newContext(options);
  onTestFinished(() => context.close());
  const [page, errors] = [await context.newPage(), []];
  context.on("weberror", (it) => errors.push(it.error().message));
  context.on("console", (it) => /Content Security/.test(it.text()) && errors.push(it.text()));
  await page.goto(url);
  await page.getByLabel("Your token").fill(token);
  await page.keyboard.press("Enter");
  await page.getByRole("heading", { name: /Waiting for you/ }).waitFor();
  /** Reaches a control by Tab alone, and presses a key on it. */
  async function key(control, name = "Enter") {
    await control.waitFor();
    for (let tabs = 0; !(await control.evaluate((it) => it === document.activeElement)); tabs++) {
      expect(tabs).toBeLessThan(40);
      await page.keyboard.press("Tab");
    }
    await page.keyboard.press(name);
  }
  const button = (name, within = page) => within.getByRole("button", { name, exact: true });
  const opened = async (press) => (await Promise.all([context.waitForEvent("page"), press()]))[0];
  return { page, errors, key, button, opened };
}

test("by keyboard alone, a person approves a write, settles one in doubt, filters the history and opens a report", async () => {
  const clinic = scriptedClinic({ fault: "drop-before-commit" });
  const { url, start, until, call } = await scriptedService({ clinic });
  const doubt = await start({ mrn: "P1001" });
  await until(doubt.id, "waiting");
  await call(`/v1/runs/${doubt.id}/approve`, {});
  await until(doubt.id, "needs-review");
  clinic.settings.fault = undefined;
  const asked = await start({ note: `${MARKUP} ${"A long note. ".repeat(300)}`.trim() });
  await start({ mrn: "P9999" }, WAIT);

  const { page, errors, key, button, opened } = await openInbox(url, TOKEN, {
    viewport: { width: 375, height: 700 },
    colorScheme: "dark",
  });
  const card = page.getByRole("article", { name: "encounter · P1003" });
  await card.getByText(MARKUP).waitFor();
  expect((await card.boundingBox()).height).toBeLessThan(700);
  expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(375);
  for (const colorScheme of ["dark", "light"]) {
    await page.emulateMedia({ colorScheme });
    const { violations } = await page.evaluate(`${axe.source}; axe.run()`);
    expect(violations.map((it) => [it.id, it.nodes[0].html])).toEqual([]);
  }

  await key(button("Approve", card));
  await until(asked.id, "verified");
  await key(button("Say what you found"));
  await key(page.getByLabel("It landed."), "ArrowDown");
  await key(button("Record it and resume"));
  await key(button("Decline"));
  await page.getByText("Nothing needs a person.").waitFor();
  expect((await until(doubt.id, "halted")).history.map((it) => it.action)).toEqual([
    "approve",
    "resolve",
    "resume",
    "decline",
  ]);

  await key(page.getByLabel("Status"), "v");
  await expect
    .poll(() => page.locator("summary").allInnerTexts())
    .toEqual([expect.stringMatching(/Verified.*P1003/s)]);
  await key(page.locator("summary"));
  const report = await opened(() => key(button("Report")));
  await report.getByText("Verified").first().waitFor();
  expect([errors, report.url().includes(TOKEN)]).toEqual([[], false]);
});

test("takeover opens from the inbox under the token's name, and its page ends with the report", async () => {
  const clinic = await stageClinic({ drift: ["new-required-field"] }, otherEncounter);
  onTestFinished(clinic.close);
  const real = { open: undefined, clock: undefined, url: clinic.url, oracle: `sqlite:${clinic.dbPath}` };
  const { url, start, until, call } = await scriptedService({ ...real, yes: true, escalate: true });
  const { id } = await start();
  const { button, opened, errors } = await openInbox(url, "olu-token");
  const desk = await opened(() => button("Take over").click());
  await desk.locator("canvas[data-live]").waitFor();
  expect(await desk.locator("aside").innerText()).toMatch(/The record.*Philip Turner.*85\.00.*You are olu/s);
  await button("Take over", desk).dblclick({ delay: 150 });
  await button("Abort the run", desk).click();
  await until(id, "halted");

  const report = await opened(() => desk.getByRole("link", { name: "Open the report" }).click());
  await report.getByText("olu").first().waitFor({ state: "attached" });
  const { text } = await call(`/v1/runs/${id}/events`);
  expect([...text.matchAll(/"to":"(\w+)".*?"actor":"(\w+)"/g)].map((it) => it.slice(1).join())).toEqual([
    "waiting,automation",
    "person,olu",
    "automation,olu",
  ]);
  expect([errors, clinic.judge()]).toEqual([[], "unchanged"]);
});
