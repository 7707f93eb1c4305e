import { signIn } from "@flow/example-clinic/demo.mjs";
import { clinicArena, type Lab, otherEncounter, stageClinic } from "@flow/example-trials";
import { type Recording, stepsOf, type Workflow } from "@flow/ir";
import { targetOf } from "@flow/ir/internal";
import type { Page } from "playwright-core";
import { median, printTable } from "../report";

const LIST_SIZES = [1000, 10_000];
const NAME = "Philip Turner";

/** From the start of the step that picks the record, on a drawn page, until its click has left for the server. */
export async function inLongLists(lab: Lab, recording: Recording, runs: number): Promise<void> {
  const rows = [];
  for (const size of LIST_SIZES) {
    const { url, close } = await stageClinic({ rows: size }, otherEncounter);
    const flow = (by: "mrn" | "name") => {
      const { workflow } = clinicArena(recording, by);
      const pick = stepsOf(workflow).findIndex((step) => targetOf(step)?.record);
      const short = { ...workflow, steps: workflow.steps.slice(0, pick + 1), checkpoint: { checks: [] } };
      const { mrn, ...entries } = otherEncounter;
      return () => timePick(lab, short, url, { ...entries, [by]: by === "mrn" ? mrn : NAME });
    };
    const arms = [flow("mrn"), flow("name"), () => timeLocator(lab, url)].map((time) => ({
      time,
      times: [] as number[],
    }));
    for (let run = 0; run < runs; run++) for (const { time, times } of arms) times.push(await time());
    rows.push([size, ...arms.map(({ times }) => Math.round(median(times)))]);
    await close();
  }
  console.log(`Finding and clicking one record near the end of a list, median of ${runs} runs:\n`);
  printTable(["Rows", "By identifier, ms", "By name alone, ms", "Playwright's role locator, ms"], rows);
}

/** Starts once the page is drawn, and stops at its next request. */
async function stopwatch(page: Page): Promise<{ ms: Promise<number> }> {
  await page.waitForLoadState();
  await page.evaluate(
    () => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))),
  );
  const started = performance.now();
  return { ms: new Promise((stop) => page.once("request", () => stop(performance.now() - started))) };
}

function timePick(
  lab: Lab,
  workflow: Workflow,
  url: string,
  params: Record<string, string>,
): Promise<number> {
  return lab.withPage(async (page) => {
    let watch = { ms: Promise.resolve(Number.NaN) };
    const result = await lab.replayOn(page, workflow, {
      url,
      params,
      timeoutMs: 60_000,
      async beforeStep(step) {
        if (step === workflow.steps.at(-1)) watch = await stopwatch(page);
      },
    });
    if (result.status !== "completed") throw new Error(result.message);
    return watch.ms;
  });
}

function timeLocator(lab: Lab, url: string): Promise<number> {
  return lab.withPage(async (page) => {
    await page.goto(url);
    await signIn(page);
    await page.locator("table").waitFor();
    const { ms } = await stopwatch(page);
    await page
      .getByRole("row", { name: NAME })
      .getByRole("link", { name: "Open" })
      .click({ timeout: 120_000 });
    return ms;
  });
}
