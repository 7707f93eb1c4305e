import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { afterAll, expect, onTestFinished, test, vi } from "vitest";
import { makeScratch, removeOrphans } from "./scratch";
import { launchBrowser } from "./session";
import { pageSurface } from "./surface";

const browser = await launchBrowser();
afterAll(() => browser.close());
const ACT = { window: 0, timeoutMs: 5000 };

function folder() {
  const dir = mkdtempSync(join(tmpdir(), "flow-session-"));
  onTestFinished(() => rmSync(dir, { recursive: true }));
  return dir;
}

test("no flag of Flow's overrides one of Playwright's", async () => {
  const echo = join(folder(), "echo");
  writeFileSync(echo, `#!/bin/sh\nprintf '%s\\n' "$@" > "$0.txt"\n`, { mode: 0o700 });
  vi.stubEnv("FLOW_BROWSER", echo);
  await expect(launchBrowser().finally(vi.unstubAllEnvs)).rejects.toThrow("did not start");
  const given = readFileSync(`${echo}.txt`, "utf8")
    .split("\n")
    .map((it) => it.split("="));
  const inForce = new Map(given.map(([name, values = ""]) => [name, values.split(",")]));
  const dropped = given.flatMap(([name, values = ""]) =>
    values.split(",").filter((it) => !inForce.get(name).includes(it)),
  );
  expect([dropped, inForce.has("--disable-features")]).toEqual([[], true]);
});

test("what a killed process's browser left is removed, and nothing else", async () => {
  const scratch = await makeScratch();
  scratch.remove();
  const own = scratch.flag.split("=")[1];
  const dead = own.replace(/\d+$/, spawnSync("true").pid);
  const dir = folder();
  const profile = (name, inside) => `playwright_chromiumdev_profile-${name}/${inside}`;
  const kept = [profile("a", own), profile("b", "Default"), basename(scratch.artifactsDir)];
  for (const path of [...kept, profile("c", dead), `${dead}-x/download`])
    mkdirSync(join(dir, path), { recursive: true });
  await removeOrphans(dir);
  expect(readdirSync(dir).sort()).toEqual(kept.map((it) => it.split("/")[0]).sort());
});

test("the host's own dialogs are the host's, before a run and after it", async () => {
  const page = await browser.newPage();
  const surface = pageSurface(page);
  // A host that takes its time loses to any listener that answers at once.
  page.on("dialog", (dialog) => setTimeout(() => dialog.accept().catch(() => {}), 50));
  const ask = () => page.evaluate("confirm('Sure?')");
  const before = await ask();
  const release = await surface.confine({ allows: () => true, onRefused() {} });
  await surface.act({ kind: "press", key: "Tab" }, ACT);
  const during = await ask();
  await release();
  expect([before, during, await ask()]).toEqual([true, false, true]);
});

test("a key that no US keyboard has is pressed", async () => {
  const page = await browser.newPage();
  const surface = pageSurface(page);
  await page.setContent("<script>var seen = []; onkeydown = (e) => seen.push([e.key, e.ctrlKey])</script>");
  for (const key of ["ControlOrMeta+ö", "ж"]) await surface.act({ kind: "press", key }, ACT);
  expect(await page.evaluate("seen")).toEqual([
    ["ö", true],
    ["ж", false],
  ]);
});
