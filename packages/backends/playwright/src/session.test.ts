import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";
import { afterAll, expect, onTestFinished, test, vi } from "vitest";
import { chromium } from "./chromium";
import { warmUp } from "./frames";
import { launchBrowser } from "./launch";
import { linkTo, sessionOf } from "./network/browser-link";
import { makeScratch, removeOrphans } from "./scratch";
import { pageSurface } from "./surface";

const browser = await launchBrowser();
afterAll(() => browser.close());
const ACT = { window: 0, timeoutMs: 5000 };

function folder() {
  const dir = mkdtempSync(join(tmpdir(), "flow-session-"));
  onTestFinished(() => rmSync(dir, { recursive: true }));
  return dir;
}

/** The flags that a start gives to a browser, and those of them that are in force. */
async function flagsOf(start) {
  const echo = join(folder(), "echo");
  writeFileSync(echo, `#!/bin/sh\nprintf '%s\\n' "$@" > "$0.txt"\necho 'No display.' >&2\n`, { mode: 0o700 });
  vi.stubEnv("FLOW_BROWSER", echo);
  const error = await start(echo).catch((it) => it);
  vi.unstubAllEnvs();
  const given = readFileSync(`${echo}.txt`, "utf8")
    .split("\n")
    .map((it) => it.replace(/^(--user-data-dir).*/, "$1").split(/=(.*)/));
  const inForce = [...new Map(given)];
  return {
    error,
    flags: inForce.flatMap(([name, values = ""]) => values.split(",").map((it) => `${name}=${it}`)),
  };
}

test.each([false, true])(
  "a browser gets every flag that Playwright would give it (headed: %s)",
  async (headed) => {
    const theirs = await flagsOf((executablePath) =>
      chromium().launch({ executablePath, headless: !headed }),
    );
    vi.stubEnv("DISPLAY", ":0");
    const ours = await flagsOf(() => launchBrowser({ headed }));
    expect(theirs.flags).toContain("--disable-features=PaintHolding");
    expect(theirs.flags.filter((it) => !ours.flags.includes(it))).toEqual([]);
    expect(ours.flags.includes("--headless=")).toBe(!headed);
    expect(ours.error.message).toMatch(/did not start: No display\.$/);
  },
);

test("what a killed process's browser left is removed, and nothing else", async () => {
  const scratch = makeScratch();
  scratch.remove();
  const own = basename(dirname(scratch.profile));
  const dead = own.replace(`-${process.pid}-`, `-${spawnSync("true").pid}-`);
  const dir = folder();
  const kept = [own, "playwright_chromiumdev_profile-a"];
  for (const name of [...kept, dead]) mkdirSync(join(dir, name, "profile"), { recursive: true });
  await removeOrphans(dir);
  expect(readdirSync(dir).sort()).toEqual(kept);
});

test.each(["closed", "killed"])(
  "a browser that is %s ends its questions and leaves no folder",
  async (how) => {
    const dir = folder();
    vi.stubEnv("TMPDIR", dir);
    const own = await launchBrowser().finally(vi.unstubAllEnvs);
    const session = await sessionOf(await own.newPage());
    const { processInfo } = await (await linkTo(own)).session.send("SystemInfo.getProcessInfo");
    const asked = session.send("Runtime.evaluate", {
      expression: "new Promise(() => {})",
      awaitPromise: true,
    });
    const ends = Promise.allSettled([asked, new Promise((resolve) => own.on("disconnected", resolve))]);
    const scratches = () => readdirSync(dir).filter((name) => name.startsWith("flow-browser"));
    expect(scratches()).toHaveLength(1);
    if (how === "closed") await own.close();
    else process.kill(processInfo.find(({ type }) => type === "browser").id, "SIGKILL");
    expect((await ends).map(({ status }) => status)).toEqual(["rejected", "fulfilled"]);
    expect(readdirSync(dir)).toEqual([]);
  },
);

test("a browser starts in a temporary folder whose path is too long for a socket", async () => {
  const dir = join(folder(), "d".repeat(110));
  mkdirSync(dir);
  vi.stubEnv("TMPDIR", dir);
  const own = await launchBrowser().finally(vi.unstubAllEnvs);
  expect(readdirSync(dir)).toEqual([expect.stringMatching(/^flow-browser/)]);
  await own.close();
  expect(readdirSync(dir)).toEqual([]);
});

test("a browser's fatal error is the cause, and not what its helpers say after it", async () => {
  const dying = join(folder(), "dying");
  const said = "[1:1:0101/0.1:FATAL:main.cc:3] No room.\n[2:2:0101/0.2:ERROR:zygote.cc:6] Broken pipe";
  writeFileSync(dying, `#!/bin/sh\necho '${said}' >&2\n`, { mode: 0o700 });
  vi.stubEnv("FLOW_BROWSER", dying);
  await expect(launchBrowser().finally(vi.unstubAllEnvs)).rejects.toThrow(/did not start: No room\.$/);
});

test("an answer never overtakes what the page did before it, and long text arrives whole", async () => {
  const page = await browser.newPage();
  const session = await sessionOf(page);
  const heard = [];
  page.on("console", (message) => heard.push(message.text()));
  await page.evaluate("0");
  const text = "ж😀".repeat(100_000);
  const { result } = await session.send("Runtime.evaluate", {
    expression: `console.log("before"); "${text}"`,
  });
  expect([heard, result.value === text]).toEqual([["before"], true]);
});

test("warming up leaves a new page empty, and touches no other", async () => {
  const page = await browser.newPage();
  await pageSurface(page).activity();
  const changes = () => page.evaluate("seen.splice(0).length");
  const watch =
    "var seen = []; new MutationObserver((it) => seen.push(it)).observe(document.body, { childList: true })";
  await page.evaluate(watch);
  await warmUp(page);
  expect([await changes(), await page.innerHTML("body")]).toEqual([1, ""]);
  await page.evaluate("document.body.append('Mine')").then(changes);
  await warmUp(page);
  expect([await changes(), await page.innerHTML("body")]).toEqual([0, "Mine"]);
});

test("what a page sends as it ends loading is told with its end", async () => {
  const server = createServer((request, response) => {
    if (request.url === "/late.js") return void setTimeout(() => response.end(), 60);
    if (request.url !== "/") return;
    response.setHeader("content-type", "text/html");
    response.end('<script src="late.js"></script><script>onload = () => fetch("/data")</script>');
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  const surface = pageSurface(await browser.newPage());
  await surface.act({ kind: "navigate", url: `http://127.0.0.1:${server.address().port}/` }, ACT);
  let activity = await surface.activity();
  while (activity.loading) activity = await surface.activity();
  expect(activity.requests.map(({ url }) => new URL(url).pathname)).toEqual(["/", "/data"]);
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
