import { readdirSync } from "node:fs";
import { get } from "node:http";
import { applyEdit } from "@flow/compiler";
import { stepsOf } from "@flow/ir";
import { readBundle, writeBundle } from "@flow/ir/files";
import { linkRecording } from "@flow/mend/sources";
import { createRuntime } from "@flow/runner";
import { openStudio } from "@flow/studio";
import axe from "axe-core";
import { expect } from "vitest";
import { WebSocket } from "ws";
import { PASSWORD, clinicTest as test } from "../test/fixtures";
import { otherEncounter } from "./clinic";

async function inStudio(lab, desk, options, use) {
  await linkRecording(desk.path("bundle"), desk.path("recording"));
  const live = {};
  const config = {
    runs: desk.path("runs"),
    secrets: { PASSWORD },
    onPage: (page) => Object.assign(live, { page }),
    ...options,
  };
  const studio = await openStudio(desk.path("bundle"), config);
  try {
    await lab.withPage(async (page) => {
      const errors = [];
      page.on("pageerror", (it) => errors.push(it.message));
      await page.goto(studio.link);
      const button = (name) => page.getByRole("button", { name, exact: typeof name === "string" });
      /** Clicks the picture of a control on the live screen. */
      const clickOn = async (find) => {
        const [box, size] = [await find(live.page).boundingBox(), live.page.viewportSize()];
        const screen = page.getByLabel("The live screen");
        const { width, height } = await screen.boundingBox();
        await screen.click({
          position: {
            x: ((box.x + box.width / 2) / size.width) * width,
            y: ((box.y + box.height / 2) / size.height) * height,
          },
        });
      };
      await use({ page, button, clickOn, config, link: studio.link });
      expect(errors).toEqual([]);
    });
  } finally {
    await studio.close();
  }
}

async function expectAccessible(page) {
  if (!(await page.evaluate("!!window.axe"))) await page.evaluate(axe.source);
  const { violations } = await page.evaluate("axe.run({ resultTypes: ['violations'] })");
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
}

test.concurrent("a workflow is edited, undone and saved by keyboard, and the page is accessible in light and dark", async ({
  lab,
  desk,
  workflow,
}) => {
  const edits = [
    { kind: "when", first: "s10", if: "summary=yes" },
    { kind: "uncheck", step: "s11", number: 1 },
  ];
  await writeBundle(desk.path("bundle"), edits.reduce(applyEdit, workflow), { replace: true });
  await inStudio(lab, desk, {}, async ({ page, button, link }) => {
    const focused = () => page.evaluate("document.activeElement.textContent");
    const tabTo = async (text, key = "Tab") => {
      for (let left = 40; !(await focused()).startsWith(text); left--) {
        expect(left, text).toBeGreaterThan(0);
        await page.keyboard.press(key);
      }
    };
    await page.getByRole("heading", { name: 'Only if summary is "yes"' }).waitFor();
    await tabTo("s1");
    await tabTo("s9", "ArrowDown");
    await page.keyboard.press("Enter");
    await expectAccessible(page);
    await tabTo("Delete");
    await page.keyboard.press("Enter");
    await page.getByText("The parameter note is gone.").waitFor();
    await expect.poll(focused).toMatch(/^s10/);

    await tabTo("Add a check");
    await page.keyboard.press("Enter");
    await page.getByLabel("The text").waitFor();
    await page.keyboard.type("…");
    await page.keyboard.press("Enter");
    await page.getByRole("dialog").getByText("has no word in it").waitFor();
    await page.keyboard.type("<b >Saved");
    await page.keyboard.press("Enter");
    await page.getByText('Now checks that the text "…<b >Saved" shows.').waitFor();

    await tabTo("Undo", "Shift+Tab");
    await page.keyboard.press("Enter");
    await page.getByText("No longer checks that").waitFor();
    await tabTo("Review and save");
    await page.keyboard.press("Enter");
    expect(await page.getByRole("dialog").innerText()).toMatch(
      /Deleted: type "<note>".*encounters\.note.*Look closely/s,
    );
    expect(await focused()).toMatch(/^s9Deleted/);
    await page.emulateMedia({ colorScheme: "dark" });
    await expectAccessible(page);
    expect(stepsOf(await readBundle(desk.path("bundle")))).toHaveLength(11);
    await tabTo("Save");
    await page.keyboard.press("Enter");
    await page.getByText("Revision 2").waitFor();
    expect(stepsOf(await readBundle(desk.path("bundle")))).toHaveLength(10);
    await expectAccessible(page);
    expect(await button("Review and save").isDisabled()).toBe(true);

    const status = (url, headers) =>
      new Promise((resolve) => get(url, { headers }, (it) => resolve(it.resume().statusCode)));
    const socket = new WebSocket(link.replace("http", "ws"), { origin: "http://other.example" });
    const refused = new Promise((resolve) => socket.on("error", (it) => resolve(it.message)));
    expect(
      await Promise.all([status(new URL(link).origin), status(link, { host: "other.example" }), refused]),
    ).toEqual([403, 403, "Unexpected server response: 403"]);
  });
});

test.concurrent("a new required field is mended by recording one step, and the next replay is verified", async ({
  lab,
  desk,
  stage,
}) => {
  const clinic = await stage({ drift: ["new-required-field"] });
  const options = { url: clinic.url, oracle: `sqlite:${clinic.dbPath}` };
  await inStudio(lab, desk, options, async ({ page, button, clickOn, config }) => {
    await button("Try it").click();
    await button("One step").click();
    await page.getByRole("heading", { name: /^Before s2/ }).waitFor();
    await button("Run on").click();
    await page.getByText('The form requires "Location"').waitFor();
    await button("Record from here").click();
    await button("Finish recording").waitFor();
    await clickOn((it) => it.getByLabel("Location"));
    await page.keyboard.type("Room 4");
    await expectAccessible(page);
    await button("Finish recording").click();

    await button("Approve the write").waitFor();
    expect(await page.locator(".intent").innerText()).toMatch(/Jane Sample.*Room 4/s);
    expect(clinic.judge()).toBe("unchanged");
    await button("Approve the write").click();
    await button(/^s12 Type "Room 4" into "Location"/).waitFor();
    await button("Review and save").click();
    await page.getByRole("dialog").getByText('encounters.location to be "Room 4"').waitFor();
    await button("Save").click();
    await page.getByText("Revision 2").waitFor();

    const runtime = createRuntime(config);
    const { result } = await runtime
      .replay(desk.path("bundle"), { params: otherEncounter, approve: true })
      .finally(runtime.close);
    expect(result.status, result.message).toBe("verified");
  });
});

test.concurrent("a step is aimed by pointing, a declined write is not sent, and a run's patches are judged", async ({
  lab,
  desk,
  stage,
}) => {
  const clinic = await stage({ drift: ["field-renamed", "save-renamed"] });
  await inStudio(lab, desk, { url: clinic.url }, async ({ page, button, clickOn }) => {
    await button("Try it").click();
    await button("Run").click();
    await button("Decline").click();
    await page.getByText("Nothing was written.").waitFor();
    expect(await page.getByRole("region", { name: "Try it" }).innerText()).toContain("Record from here");
    expect(clinic.judge()).toBe("unchanged");

    await button(/^Runs/).click();
    await button("Reject the patch for s8").click();
    await button("Reject the patch for s8").waitFor({ state: "detached" });
    expect(readdirSync(desk.path("bundle"))).toContain("rejected-patches.json");
    await button("Accept the patch for s9").click();
    await page.getByText('Its control is now known by: previous "Charge"').waitFor();

    await button(/^s8 /).click();
    await button("Point at its control").click();
    await page.getByText("Click the step's control on the screen").waitFor();
    await clickOn((it) => it.getByLabel("Charge"));
    await button(/^s8 Type "<fee>" into "Charge"/).waitFor();
    expect(clinic.judge()).toBe("unchanged");
  });
});
