import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { compile, describeWorkflow } from "@flow/compiler";
import { panels, readState, startGallery } from "@flow/example-gallery";
import { afterAll, describe, test } from "vitest";
import { isFinished, openLab } from "../src/lab";

const isOwn = ({ name }) => /window|pop-up|new-tab|native|download/.test(name);
/** The panels that call on the browser's own windows and widgets. */
export const browserPanels = panels.filter(isOwn);
/** The headless shell always gives a pop-up's document the window of its blank one, and the whole browser only at times. */
export const pagePanels = panels.filter((panel) => !isOwn(panel) || panel.name === "named-window");

export async function testPanels(chosen) {
  const [lab, gallery] = await Promise.all([openLab(), startGallery()]);
  afterAll(() => Promise.all([lab.close(), gallery.close()]));

  describe.concurrent("a gallery panel is recorded, compiled and replayed", () => {
    test.for(chosen)("$name", async (panel, { expect }) => {
      const url = `${gallery.url}/panel/${panel.name}`;
      const recording = await lab.record(url, panel.demonstrate);
      const uploads = recording.steps.some((step) => step.action === "upload");

      const replays = (params, values, expected) =>
        lab.withSparePage(async (page, surface) => {
          const { workflow } = compile(recording, { params });
          const options = {
            surface,
            url: url + (panel.replayQuery ?? ""),
            params: values,
            secrets: panel.secrets,
            timeoutMs: 5000,
          };
          const result = await lab.replayOn(page, workflow, options);
          const story = `${describeWorkflow(workflow).join("\n")}\n${result.message}`;
          expect(isFinished(result), story).toBe(true);
          await expect.poll(() => readState(page), { message: story }).toEqual(expected);
          expect(result.patches).toEqual([]);
          if (!panel.download) return;
          expect(result.downloads.map((it) => basename(it.name))).toEqual([panel.download.name]);
          expect(readFileSync(result.downloads[0].path, "utf8")).toBe(panel.download.text);
        });

      if (!uploads) await replays({}, {}, panel.expected);
      if (panel.params) await replays(panel.params.demonstrated, panel.params.other, panel.params.expected);
      expect(!uploads || panel.params).toBeTruthy();
    });
  });
}
