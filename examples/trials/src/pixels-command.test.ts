import { cpSync, mkdirSync, readdirSync, readFileSync, realpathSync, symlinkSync } from "node:fs";
import { dirname } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { skipReason } from "../../../scripts/debian.mjs";
import { openDesk } from "../test/desk";
import { moveByCard, moveInKiosk, PARTS, startStock } from "../test/stock-pages";
import { paramFlags, runNode } from "./cli";

const ENGINES = /tesseract|opencv|packages\/vision|sharp/;
const PARAMS = paramFlags({ code: "K4408", shelf: "Back room" });

describe.skipIf(skipReason(["fonts-liberation", "fonts-dejavu-core"]))(
  "the command",
  { timeout: 180_000 },
  () => {
    const desk = openDesk();
    afterAll(desk.close);

    /** In a new process, which lists on stderr every module that it loads. */
    const traced = (args) => desk.freshFlow(args, { NODE_DEBUG: "module,esm" });

    async function learn(name, script, flow = desk.flow) {
      const stock = await startStock(name);
      desk.write(`${name}.mjs`, `export default ${script}`);
      const recorded = await flow([
        "record",
        stock.url,
        "--script",
        `${name}.mjs`,
        "--out",
        `${name}-recording`,
      ]);
      stock.close();
      const params = paramFlags({ code: "K7251", shelf: "Upper left" });
      const compiled = await desk.flow(["compile", `${name}-recording`, "--out", name, ...params]);
      expect([recorded.code, compiled.code], recorded.stderr.slice(-2000) + compiled.stderr).toEqual([0, 0]);
      return recorded.stderr;
    }
    async function replay(name, flags, flow, alter = undefined) {
      const stock = await startStock(name, PARTS.toReversed(), alter);
      onTestFinished(stock.close);
      const args = ["replay", name, "--url", stock.url, "--yes", "--timeout", "40", ...PARAMS, ...flags];
      const { code, stdout, stderr } = await flow(args);
      expect(code, stdout).toBe(0);
      return { saved: stock.saved, loaded: stderr };
    }

    let loadedByRecorder = "";
    beforeAll(async () => {
      loadedByRecorder = await learn("cards", moveByCard, traced);
    });

    test("loads no engine to record or to replay with a DOM", async () => {
      const { loaded } = await replay("cards", [], traced);
      for (const log of [loadedByRecorder, loaded]) {
        expect(log.includes("playwright-core")).toBe(true);
        expect(ENGINES.exec(log)?.[0]).toBeUndefined();
      }
    });

    test("runs the same bundle with --pixels on a page whose DOM tells it nothing", async () => {
      const hide = `<script type="module">
      await new Promise((resolve) => { const wait = () => (document.querySelector("#list article") ? resolve() : setTimeout(wait)); wait(); });
      const host = document.createElement("div");
      host.style.display = "contents";
      host.attachShadow({ mode: "closed" }).append(document.querySelector("style").cloneNode(true), ...document.body.children);
      document.body.append(host);
    </script>`;
      const { saved, loaded } = await replay("cards", ["--pixels"], traced, (html) => html + hide);
      expect(saved).toEqual([{ code: "K4408", value: "Back room, Fragile, true" }]);
      expect(ENGINES.test(loaded)).toBe(true);
    });

    test("uses pixels for the steps inside a canvas alone, and keeps its secret out of every file", async () => {
      await learn("kiosk", moveInKiosk);
      const { steps } = JSON.parse(desk.read("kiosk/workflow.json"));
      expect(steps.slice(1).map(({ target }) => [target.evidence.name, target.picture.drawn])).toEqual([
        ["Clerk", undefined],
        ["Start shift", undefined],
        ...["Move", "Shelf", "PIN", "Save"].map((name) => [name, true]),
      ]);
      expect(readdirSync(desk.path("kiosk/pictures"))).toContain(
        steps[3].target.picture.png.replace("pictures/", ""),
      );
      const { saved } = await replay("kiosk", [], desk.flow);
      expect(saved).toEqual([{ code: "K4408", value: "Back room, Ruth, demo-pass-123" }]);
      const files = Object.entries(desk.files()).filter(([name]) => !name.endsWith(".mjs"));
      expect(files.filter(([, text]) => text.includes("demo-pass")).map(([name]) => name)).toEqual([]);
    });

    test("names the install command where vision is not installed", async () => {
      const runner = fileURLToPath(new URL("../../../packages/runner/", import.meta.url));
      const { dependencies } = JSON.parse(readFileSync(`${runner}package.json`, "utf8"));
      for (const part of ["dist", "package.json"])
        cpSync(runner + part, desk.path(`bare/${part}`), { recursive: true });
      for (const name of Object.keys(dependencies)) {
        const link = desk.path(`bare/node_modules/${name}`);
        mkdirSync(dirname(link), { recursive: true });
        symlinkSync(realpathSync(`${runner}node_modules/${name}`), link);
      }
      const program =
        'import("./dist/index.js").then((it) => it.createRuntime().record("about:blank", { pixels: true }))';
      const { stderr } = await runNode(["-e", program], { cwd: desk.path("bare"), env: { NODE_PATH: "" } });
      expect(stderr).toContain(
        "InstallError: Working from pixels needs @flow/vision, which is not installed. Run: npm install @flow/vision",
      );
    });
  },
);
