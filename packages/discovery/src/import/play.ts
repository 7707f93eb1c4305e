import { setTimeout as sleep } from "node:timers/promises";
import { launchBrowser, type SessionOptions, startRecorder } from "@flow/backend-playwright";
import { openContext, type RecorderOptions, withLoginOf } from "@flow/backend-playwright/internal";
import type { Recording } from "@flow/ir";
import type { ChangeStep, Selector, Step, WaitForElementStep } from "@puppeteer/replay";
import type { Browser, Frame, Locator, Page } from "playwright-core";
import { causeOf, DiscoveryError } from "../error";
import { DEFAULT_TIMEOUT_MS } from "../session/stage";
import { nameOf, type RecorderFile } from "./recorder-file";
import { locatorOf } from "./selectors";

export interface ImportOptions
  extends Omit<RecorderOptions, "by">,
    Pick<SessionOptions, "network" | "locale" | "timeZone"> {
  /** Play it on another instance. */
  url?: string;
  /** A browser that the caller owns. By default one is started. */
  browser?: Browser;
  headed?: boolean;
  storageState?: string;
  /** How long a step may wait. */
  timeoutMs?: number;
  signal?: AbortSignal;
}

const POLL_MS = 100;
const BUTTONS = {
  primary: "left",
  auxiliary: "middle",
  secondary: "right",
  back: undefined,
  forward: undefined,
} as const;

/** Performs the file's task once, writes included, while Flow's recorder watches. Its selectors are not kept. */
export async function importRecording(file: RecorderFile, options: ImportOptions = {}): Promise<Recording> {
  const browser = options.browser ?? (await launchBrowser(options));
  try {
    const { network } = withLoginOf(options.url ?? file.url, options.network);
    const context = await openContext(browser, { ...options, network });
    return await play(await context.newPage(), file, options).finally(() => context.close());
  } finally {
    if (!options.browser) await browser.close();
  }
}

async function play(page: Page, file: RecorderFile, options: ImportOptions): Promise<Recording> {
  const recorder = await startRecorder(page, { ...options, by: "import" });
  // The Recorder keeps no dialog's answer, and the task went on after each.
  page.context().on("dialog", (dialog) => void dialog.accept().catch(() => {}));
  const from = new URL(file.url).origin;
  const moved = (url: string) =>
    options.url && `${url}/`.startsWith(`${from}/`)
      ? new URL(options.url).origin + url.slice(from.length)
      : url;

  for (const [at, entry] of file.steps.entries()) {
    const { step } = entry;
    const timeout = options.timeoutMs ?? Math.max(step.timeout ?? file.timeout ?? 0, DEFAULT_TIMEOUT_MS);
    page.context().setDefaultTimeout(timeout);
    const until: Until = async (what, look) => {
      for (const deadline = Date.now() + timeout; Date.now() < deadline; await sleep(POLL_MS)) {
        options.signal?.throwIfAborted();
        const found = await look();
        if (found) return found;
      }
      throw new Error(what);
    };
    try {
      const target = step.target && step.target !== "main" ? moved(step.target) : undefined;
      const window = await until(`no window shows ${target}`, async () => windowOf(page, target));
      await take(step.type === "navigate" ? { ...step, url: moved(step.url) } : step, window, until);
      if (step.type !== "keyUp" && step.type !== "setViewport") await recorder.quiet();
    } catch (error) {
      const done = at > 0 ? " The steps before it were performed." : "";
      throw new DiscoveryError(
        `${nameOf(entry)} could not be taken: ${causeOf(error).replace(/\.$/, "")}.${done}`,
      );
    }
  }
  return recorder.stop();
}

type Until = <Found>(what: string, look: () => Promise<Found | undefined | false>) => Promise<Found>;

/** The Recorder names a pop-up by its first address, which it may have left. */
function windowOf(main: Page, target: string | undefined): Page | undefined {
  if (target === undefined) return main;
  const popups = main
    .context()
    .pages()
    .filter((it) => it !== main);
  return popups.find((it) => it.url() === target) ?? (popups.length === 1 ? popups[0] : undefined);
}

async function take(step: Step, window: Page, until: Until): Promise<unknown> {
  const path = ("frame" in step && step.frame) || [];
  const frame = () => path.reduce((it: Frame | undefined, at) => it?.childFrames()[at], window.mainFrame());
  const find = (selectors: Selector[]) =>
    until("none of its selectors finds exactly one element", () => onlyMatch(frame(), selectors));
  switch (step.type) {
    case "setViewport":
      return window.setViewportSize({ width: Math.round(step.width), height: Math.round(step.height) });
    case "navigate":
      return window.goto(step.url);
    case "click":
    case "doubleClick": {
      const element = await find(step.selectors);
      const drawn = await element.evaluate((it) => it.matches("canvas"));
      const manner = {
        button: BUTTONS[step.button ?? "primary"],
        position: drawn ? { x: step.offsetX, y: step.offsetY } : undefined,
      };
      if (!manner.button) throw new Error(`Flow cannot press the mouse's ${step.button} button`);
      return step.type === "click" ? element.click(manner) : element.dblclick(manner);
    }
    case "hover":
      return (await find(step.selectors)).hover();
    case "change":
      return change(await find(step.selectors), step);
    case "keyDown":
      return window.keyboard.down(onThisSystem(step.key));
    case "keyUp":
      return window.keyboard.up(onThisSystem(step.key));
    case "scroll": {
      const element =
        "selectors" in step && step.selectors ? await find(step.selectors) : frame()?.locator(":root");
      return element?.evaluate((it, { x = 0, y = 0 }) => it.scroll(x, y), { x: step.x, y: step.y });
    }
    case "waitForElement":
      return until("the page never was as it expects", () => isAsExpected(frame(), step));
    case "close":
      // The recorder takes a last look at the first window.
      return (await window.opener()) && window.close();
    default:
      throw new Error("Flow has no such step");
  }
}

/** Puppeteer takes the first of several matches. Here that could be another record's control. */
async function onlyMatch(frame: Frame | undefined, selectors: Selector[]): Promise<Locator | undefined> {
  for (const selector of selectors) {
    const locator = frame && locatorOf(frame, selector).filter({ visible: true });
    // A selector that Playwright cannot read finds nothing, and the next one may do.
    if ((await locator?.count().catch(() => 0)) === 1) return locator;
  }
  return undefined;
}

async function change(field: Locator, { value }: ChangeStep): Promise<unknown> {
  const kind = await field.evaluate((it) => (it instanceof HTMLInputElement ? it.type : it.localName));
  if (kind === "select") return field.selectOption({ value });
  // The click before it has done that.
  return kind === "checkbox" || kind === "radio" ? undefined : field.fill(value);
}

async function isAsExpected(frame: Frame | undefined, step: WaitForElementStep): Promise<boolean> {
  const { selectors, operator = ">=", count = 1, visible = true, properties = {}, attributes = {} } = step;
  if (!frame) return false;
  const locators = selectors.map((selector) => locatorOf(frame, selector).filter({ visible: true }));
  const counts = await Promise.all(locators.map((it) => it.count().catch(() => 0)));
  const at = counts.findIndex((it) => it > 0);
  const found = counts[at] ?? 0;
  const enough = { ">=": found >= count, "==": found === count, "<=": found <= count }[operator];
  const fit = await locators[at]?.evaluateAll((elements, wanted) => {
    const has = (value: unknown, part: unknown): boolean =>
      part instanceof Object
        ? Object.entries(part).every(
            ([name, it]) => value instanceof Object && has(Reflect.get(value, name), it),
          )
        : value === part;
    const { properties, attributes } = JSON.parse(wanted);
    return elements.every(
      (it) =>
        has(it, properties) &&
        Object.entries(attributes).every(([name, text]) => it.getAttribute(name) === text),
    );
  }, JSON.stringify({ properties, attributes }));
  return (enough && fit !== false) === visible;
}

/** A file that holds Meta was recorded on macOS. */
const onThisSystem = (key: string) => (key === "Meta" ? "ControlOrMeta" : key);
