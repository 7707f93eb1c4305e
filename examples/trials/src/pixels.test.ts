import { pageScreen, pageSurface } from "@flow/backend-playwright";
import { compile } from "@flow/compiler";
import { sqliteOracle } from "@flow/effect-verifier/sqlite";
import { cropsOf, picturesOf } from "@flow/ir/internal";
import { pixelSurface } from "@flow/vision";
import { afterAll, describe, expect, onTestFinished, test } from "vitest";
import { skipReason } from "../../../scripts/debian.mjs";
import { moveByCard, PARTS, startStock } from "../test/stock-pages";
import { clinicArena, otherEncounter, recordClinic, stageClinic } from "./clinic";
import { openPixelLab } from "./pixel-lab";

const lab = await openPixelLab();
afterAll(lab.close);

/** Long enough for a loaded machine. A run that must halt is ended by `giveUp` instead. */
const PATIENT = { timeoutMs: 40_000 };

describe.skipIf(skipReason(["fonts-liberation", "fonts-dejavu-core"]))("from pixels alone", () => {
  test("a recording of the clinic runs for another patient in a dark theme, and the oracle verifies it", {
    timeout: 180_000,
  }, async () => {
    const { workflow } = clinicArena(await recordClinic(lab), "mrn");
    // The banner's "Birth date" is nearer to this field, but it moves with the length of the name.
    const fee = workflow.steps.find((it) => it.target?.evidence.name === "Fee");
    expect(fee.target.picture.landmarks.map((it) => it.text)).toEqual([
      "Encounter details",
      "Send summary to referrer",
    ]);
    const clinic = await stageClinic({ drift: ["dark-theme", "look-alike-added"] }, otherEncounter);
    const oracle = await sqliteOracle(clinic.dbPath);
    onTestFinished(() => oracle.close().then(clinic.close));
    const result = await lab.withPage(async (page) => {
      await page.goto(clinic.url);
      const { screenshot, move, click, drag, scroll, type, press } = await pageScreen(page);
      const surface = pixelSurface(
        { screenshot, move, click, drag, scroll, type, press },
        { vision: lab.vision },
      );
      return lab.replayOn(page, workflow, {
        ...PATIENT,
        surface,
        url: clinic.url,
        params: otherEncounter,
        oracle,
      });
    });
    expect([result.status, clinic.judge(), result.patches], result.message).toEqual([
      "verified",
      "intended",
      [],
    ]);
    const addressed = workflow.steps.filter((it) => it.checks.some((check) => check.kind === "address"));
    expect(result.steps.filter((it) => it.checks === "unchecked").map((it) => it.id)).toEqual(
      addressed.map((it) => it.id),
    );
    expect(result.checkpoint).toBe("unchecked");
  });

  const workflows = new Map();
  async function learn(only) {
    const stock = await startStock("cards");
    const recording = await lab.record(stock.url, moveByCard, undefined, only).finally(stock.close);
    return compile(recording, { params: { code: "K7251", shelf: "Upper left" } }).workflow;
  }
  async function move({
    only = false,
    parts = PARTS.toReversed(),
    alter = undefined,
    giveUp = undefined,
    dom = false,
  }) {
    workflows.set(only, workflows.get(only) ?? learn(only));
    const learned = await workflows.get(only);
    const steps = learned.steps.map((it) => (it.id === giveUp ? { ...it, timeoutSeconds: 1 } : it));
    const stock = await startStock("cards", parts, alter);
    onTestFinished(stock.close);
    const options = { ...PATIENT, url: stock.url, params: { code: "K4408", shelf: "Back room" } };
    const result = await lab.withPage(
      (page) =>
        lab.replayOn(page, { ...learned, steps }, dom ? { ...options, surface: pageSurface(page) } : options),
      { viewport: { width: 900, height: 360 } },
    );
    return { ...result, saved: stock.saved };
  }
  const MOVED = [{ code: "K4408", value: "Back room, Fragile, true" }];

  test.each([
    ["with a DOM, and runs with one", { dom: true }],
    ["with a DOM, and runs without", {}],
    ["without a DOM, and runs without", { only: true }],
  ])("a task on cards with icon buttons is recorded %s", async (_, how) => {
    const { status, message, saved } = await move(how);
    expect([status, saved], message).toEqual(["completed", MOVED]);
  });

  test("a workflow keeps no crop of a value that a parameter gives", async () => {
    const pictures = picturesOf((await (workflows.get(false) ?? learn(false))).steps);
    const cells = pictures.flatMap((it) => it.row?.cells ?? []);
    expect(cells.map((it) => [it.text, it.png])).toEqual(Array(3).fill([undefined, undefined]));
    expect(pictures.flatMap(cropsOf).some((it) => it.png)).toBe(true);
  });

  test.each([
    [
      "only a record a glyph apart is left",
      { parts: [{ ...PARTS[0], code: "K44O8" }, ...PARTS.slice(1)] },
      "s2",
      "not-found",
    ],
    ["the record is there twice", { parts: [PARTS[0], ...PARTS] }, "s2", "ambiguous"],
    [
      "the form turns to another record before the write",
      {
        alter: (html) =>
          `${html}<script>onchange = ({ target }) => target.checked && (about.textContent = "Code K3362, received 2018-06-21")</script>`,
      },
      "s6",
      "wrong-subject",
    ],
    [
      "the control that writes is renamed",
      { alter: (html) => html.replace(">Save<", ">Store<") },
      "s6",
      "not-found",
    ],
    [
      "a field drops a part of what is typed",
      { alter: (html) => html.replace('value="Cellar"', "maxlength=6") },
      "s3",
      "wrong-input",
    ],
  ])("a run halts when %s", async (_, how, giveUp, reason) => {
    const { status, stop, saved, message } = await move({ ...how, giveUp });
    expect([status, stop?.step.id, stop?.reason, saved], message).toEqual(["halted", giveUp, reason, []]);
  });
});
