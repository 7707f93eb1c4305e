import type { Screen } from "@flow/ir";
import type { Page } from "playwright-core";
import { confine } from "./confine";
import { firstLine } from "./errors";
import { go } from "./going";
import { pressChord } from "./keyboard";
import { sessionOf } from "./network/browser-link";
import { takeScreenshot } from "./screenshot";
import { openSession, type SessionOptions } from "./session";
import type { SurfaceOptions } from "./surface";
import { Traffic } from "./traffic";

export interface ScreenOptions extends SurfaceOptions {
  /** The only origins from which the page, its frames and its pop-ups may load. A replay sets its own. */
  origins?: readonly string[];
}

/** A page as screenshots, a mouse and keys, and nothing more. */
export interface BrowserScreen extends Required<Screen> {
  page: Page;
  /** Readies the page for another run, and keeps its sign-in. */
  reset(): Promise<void>;
  /** Lets go of the page, and closes whatever the screen itself opened. */
  close(): Promise<void>;
}

/** Pointer moves on the way, since drag and drop libraries ignore a jump. */
const DRAG_STEPS = 8;

/** A screen over a browser that it starts, or over a running one. */
export async function openScreen(options: SessionOptions & ScreenOptions = {}): Promise<BrowserScreen> {
  const session = await openSession(options);
  const screen = await pageScreen(session.page, options);
  return { ...screen, close: () => screen.close().then(session.close) };
}

/** A page as screenshots, a mouse and keys. Whoever uses it sees no address, so the origins are enforced here. */
export async function pageScreen(page: Page, options: ScreenOptions = {}): Promise<BrowserScreen> {
  const origins = options.origins?.map((origin) => new URL(origin).origin);
  const allows = (url: string) =>
    !origins || url === "about:blank" || (URL.canParse(url) && origins.includes(new URL(url).origin));
  const { mouse, keyboard } = page;
  const cdp = await sessionOf(page);
  const traffic = new Traffic(page, options.downloadPath);
  const release = origins && (await confine(page, traffic, { allows, onRefused() {} }));

  /** Input never reaches a page that was already elsewhere when the screen was made. */
  const guarded =
    <Args extends unknown[]>(send: (...args: Args) => Promise<void>) =>
    async (...args: Args) => {
      if (!allows(page.url()) && !page.url().startsWith("chrome-error:"))
        throw new Error(`The page is at ${new URL(page.url()).origin}, which is not an allowed origin.`);
      await send(...args);
    };

  const screen: Pick<Screen, "move" | "click" | "drag" | "scroll" | "type" | "press"> = {
    move: guarded((to) => mouse.move(to.x, to.y)),
    click: guarded(async (at, { button, count, modifiers = [] } = {}) => {
      for (const key of modifiers) await keyboard.down(key);
      await mouse.click(at.x, at.y, { button, clickCount: count });
      for (const key of modifiers) await keyboard.up(key);
    }),
    drag: guarded(async (from, to) => {
      await mouse.move(from.x, from.y);
      await mouse.down();
      await mouse.move(to.x, to.y, { steps: DRAG_STEPS });
      await mouse.up();
    }),
    scroll: guarded(async (at, distance, axis) => {
      await mouse.move(at.x, at.y);
      await mouse.wheel(axis ? distance : 0, axis ? 0 : distance);
    }),
    type: guarded((text) => keyboard.type(text)),
    press: guarded((key) => pressChord(page, key)),
  };

  return {
    ...screen,
    page,
    screenshot: (wish) => takeScreenshot(page, cdp, wish),
    async open(where, timeout) {
      if ("url" in where && !allows(where.url)) return `${where.url} is not at an allowed origin`;
      return go(page, where, { timeout, waitUntil: "domcontentloaded" }).then(() => undefined, firstLine);
    },
    answerDialogs: (answer) => traffic.begin(answer),
    confine: (confinement) => confine(page, traffic, confinement),
    reset: () => traffic.reset(),
    async close() {
      traffic.stop();
      await release?.();
    },
  };
}
