import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { chromium } from "playwright-core";

/** The least time that a hand takes between two things. */
const BEAT_MS = 120;

/** An X server on the first free display. */
export async function startDisplay() {
  const args = ["-displayfd", "1", "-screen", "0", "1400x1000x24", "-nolisten", "tcp"];
  const server = spawn("Xvfb", args, { stdio: ["ignore", "pipe", "ignore"] });
  const [number] = await once(server.stdout, "data");
  return { name: `:${String(number).trim()}`, close: () => void server.kill() };
}

/**
 * Someone at the window that the desk's command opened with `--remote-debugging-port=0`.
 * `page` is their eyes, and only reads. All input goes through the X server.
 */
export async function personAt(desk, display) {
  const scratch = readdirSync(desk.temp).find((name) => name.startsWith("flow-browser"));
  const [port] = readFileSync(join(desk.temp, scratch, "profile", "DevToolsActivePort"), "utf8").split("\n");
  const browser = await chromium.connectOverCDP(`http://127.0.0.1:${port}`);
  const page = browser
    .contexts()
    .flatMap((context) => context.pages())
    .find((it) => it.url().startsWith("http"));
  const xdotool = async (...args) => {
    await promisify(execFile)("xdotool", args.map(String), {
      env: { ...process.env, DISPLAY: display.name },
    });
    await sleep(BEAT_MS);
  };
  return {
    page,
    async click(locator) {
      await locator.waitFor();
      const [x, y] = await locator.evaluate((element) => {
        const { left, top, width, height } = element.getBoundingClientRect();
        const border = (outerWidth - innerWidth) / 2;
        return [
          screenX + border + left + width / 2,
          screenY + outerHeight - innerHeight - border + top + height / 2,
        ];
      });
      await xdotool("mousemove", Math.round(x), Math.round(y), "sleep", 0.05, "click", 1);
    },
    type: (text) => xdotool("type", "--delay", 20, "--", text),
    press: (...keys) => xdotool("key", "--delay", 40, ...keys),
    leave: () => browser.close(),
  };
}
