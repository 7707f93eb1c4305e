import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "./chromium";
import { BrowserError } from "./errors";

const ON_PATH = ["google-chrome", "google-chrome-stable", "chromium", "chromium-browser", "microsoft-edge"];
const ON_MAC = ["Google Chrome", "Chromium", "Microsoft Edge"];
const ON_WINDOWS = [
  "Google/Chrome/Application/chrome.exe",
  "Chromium/Application/chrome.exe",
  "Microsoft/Edge/Application/msedge.exe",
];

/** The browser to use: FLOW_BROWSER, then an installed Chrome, Chromium or Edge, then Playwright's own. */
export function findBrowser(env: NodeJS.ProcessEnv = process.env): string | undefined {
  const folders = (env.PATH ?? "").split(delimiter).filter(Boolean);
  const setting = env.FLOW_BROWSER;
  if (setting) {
    const found = [setting, ...folders.map((folder) => join(folder, setting))].find((path) =>
      existsSync(path),
    );
    if (found) return found;
    throw new BrowserError(`FLOW_BROWSER names ${setting}, which does not exist. Correct it, or unset it.`);
  }
  const programs = [env.PROGRAMFILES, env["PROGRAMFILES(X86)"], env.LOCALAPPDATA].filter(
    (it) => it !== undefined,
  );
  const installed = [
    ...ON_PATH.flatMap((name) => folders.map((folder) => join(folder, name))),
    ...ON_MAC.map((name) => `/Applications/${name}.app/Contents/MacOS/${name}`),
    ...ON_WINDOWS.flatMap((path) => programs.map((folder) => join(folder, path))),
  ].find((path) => existsSync(path));
  return installed ?? [chromium().executablePath()].find((path) => existsSync(path));
}

/** The path of the browser that would be started. It throws what starting would, where that is known beforehand. */
export function requireBrowser(options: { headed?: boolean } = {}): string {
  const executablePath = findBrowser();
  if (!executablePath) {
    throw new BrowserError(
      "No browser was found. Install Chrome, Chromium or Edge, or set FLOW_BROWSER, or run: npx playwright-core install chromium",
    );
  }
  if (
    options.headed &&
    process.platform === "linux" &&
    !process.env.DISPLAY &&
    !process.env.WAYLAND_DISPLAY
  ) {
    throw new BrowserError("A browser window needs a display, and DISPLAY is not set.");
  }
  return executablePath;
}
