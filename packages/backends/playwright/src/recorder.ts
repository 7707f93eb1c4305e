/// <reference path="./bundles.d.ts" />

import { setTimeout as sleep } from "node:timers/promises";
import type { ChangeWatcher, Recording } from "@flow/ir";
import {
  BrowserSettings,
  dayOf,
  mayWrite,
  RECORDING_FORMAT,
  type RecordedControl,
  type RecordedRequest,
  type RecordedStep,
  type RecordedView,
} from "@flow/ir/internal";
import type { Frame, Page } from "playwright-core";
import { UNREADABLE } from "./bodies/fields";
import { type CameraOptions, startCamera } from "./camera/camera";
import { controlAt } from "./camera/shots";
import { sampleOf } from "./downloads";
import { followNavigations } from "./navigations";
import type { Exchange } from "./network/exchange";
import { observe } from "./network/watch";
import type { Message, PageStep } from "./page/recording/messages";
import source from "./page/recording/recorder-entry?bundle";
import workerScript from "./page/recording/worker-entry?bundle";
import { withoutSecrets } from "./secrets";
import { StepLog } from "./step-log";
import { Watching } from "./watching";
import { followWindows, originOf } from "./windows";
import { withLexicon } from "./with-lexicon";

export interface RecorderOptions extends CameraOptions {
  /** Follows the system of record, so that each write's effect can become its contract. */
  watcher?: ChangeWatcher;
  onStep?: (step: RecordedStep) => void;
  /** Who or what makes the demonstration, for the bundle's provenance. */
  by?: Recording["by"];
}

/** A recording that is under way. */
export interface Recorder {
  /** The steps so far, with their secrets. The latest may still be revised. */
  readonly steps: readonly RecordedStep[];
  /** Resolves once the application has finished reacting to the last step. */
  quiet(): Promise<void>;
  /** Looks at the page now, in case it is closed before `stop`. */
  glance(): Promise<void>;
  /** Waits for the last step to end, and gives the number of steps so far. */
  mark(): Promise<number>;
  /** The recording so far, without its crops and what an oracle saw. The recorder goes on. */
  soFar(): Promise<Recording>;
  /** The control at a point of a window, given as shares of its size. Nothing is done to it. */
  controlAt(window: number, point: { x: number; y: number }): Promise<RecordedControl | undefined>;
  /** Looks at the page once more, and gives the recording. The page may already be closed. */
  stop(): Promise<Recording>;
}

/** A request that takes longer than this is a stream or a long poll, and is not waited for. */
const ANSWER_MS = 3000;
/** The longest timer that counts as a debounce, and the longest that counts as a toast's life. */
const DEBOUNCE_MS = 500;
const TOAST_MS = 6000;
/** Long enough for one request's handler to send the next. */
const BEAT_MS = 25;
/** Gives a write that the server commits after answering the time to land. */
const LAST_LOOK_MS = 500;
/** A download that takes longer is recorded without what it holds. */
const DOWNLOAD_MS = 30_000;
/** The pauses before each look for the messages that follow an answer. */
const MESSAGE_LOOKS_MS = [50, 350];

/** Records whatever is done from now on in the page and its pop-ups. Use a context of its own for each recording. */
export async function startRecorder(page: Page, options: RecorderOptions = {}): Promise<Recorder> {
  const recordedAt = new Date().toISOString();
  const browser = await settingsOf(page);
  const log = new StepLog();
  const pending = new Map<Exchange, { recorded: RecordedRequest; step: number; since: number }>();
  const recordedAs = new WeakMap<Exchange, RecordedRequest>();
  const looking: Promise<unknown>[] = [];
  let stopped = false;

  const busy = (upTo = Number.POSITIVE_INFINITY) =>
    [...pending.values()].some(
      (it) => it.step <= upTo && !it.recorded.periodic && Date.now() - it.since < ANSWER_MS,
    );
  const answered = async (upTo?: number) => {
    while (busy(upTo)) await sleep(BEAT_MS);
  };
  const watching = options.watcher && new Watching(options.watcher, log.steps, answered);
  const camera =
    options.pictures || options.pixels
      ? await startCamera(page, options, () => watching?.catchUp())
      : undefined;

  const add = (step: PageStep, window: Page, before?: RecordedView) => {
    if (stopped) return undefined;
    if (log.steps.length > 0 && !camera?.filming) watching?.close(log.steps.length - 1);
    const added = log.add(step, Math.max(0, pages.indexOf(window)), before);
    camera?.took(added);
    options.onStep?.(added);
    return added;
  };

  const onMessage = ({ page: window, frame }: { page: Page; frame: Frame }, json: string) => {
    const message: Message = JSON.parse(json);
    if (stopped || !pages.includes(window)) return;
    if (message.type === "traversal") return navigations.byPage();
    if (message.type !== "step") return log.amend(message);
    if (message.afterArrows) log.dropArrows();
    const view = { ...message.view, url: window.url() };
    add({ ...message.step, origin: originOf(frame) }, window, view);
    const foreign = window
      .frames()
      .filter((other) => /^https?:/.test(other.url()) && originOf(other) !== originOf(frame));
    looking.push(lookAt(foreign).then((rest) => merge(view, rest)));
  };

  const followed = new Set<number>();

  /** A toast may be gone by the time of the next step. */
  async function followMessages(at: number): Promise<void> {
    if (followed.has(at)) return;
    followed.add(at);
    for (const wait of MESSAGE_LOOKS_MS) {
      await sleep(wait);
      const window = pages[log.steps[at]?.window ?? 0];
      if (stopped || at < log.steps.length - 1 || !window || window.isClosed()) break;
      log.noteMessages(at, await lookAt(window.frames()));
    }
    log.noteMessages(at, []);
  }

  const context = page.context();
  const { pages } = followWindows(page, (window) => {
    window.on("download", (download) => {
      const [at, name] = [log.steps.length - 1, download.suggestedFilename()];
      Object.assign(log.steps[at] ?? {}, { download: name });
      // The compiler names a file that could not be read.
      const reading = download
        .path()
        .then((path) => sampleOf({ name, path }))
        .catch(() => undefined);
      const late = sleep(DOWNLOAD_MS, undefined, { ref: false });
      looking.push(
        Promise.race([reading, late]).then((file) => Object.assign(log.steps[at] ?? {}, { file })),
      );
    });
  });
  const network = observe(page, {
    workerScript,
    thorough: true,
    sent(exchange) {
      const recorded = stopped ? undefined : log.request(exchange);
      if (!recorded) return;
      recordedAs.set(exchange, recorded);
      if (!exchange.ended) pending.set(exchange, { recorded, step: log.steps.length - 1, since: Date.now() });
    },
    changed(exchange) {
      const { answer, channel, loads } = exchange.request;
      Object.assign(recordedAs.get(exchange) ?? {}, { answer, channel, loads, periodic: exchange.periodic });
      const sender = exchange.ended && pending.get(exchange);
      if (sender && mayWrite(exchange.request) && !exchange.periodic)
        looking.push(followMessages(sender.step));
      if (exchange.ended) pending.delete(exchange);
    },
    // A stream that carries all input, as a remote desktop's does, cannot wait.
    admits:
      watching && ((exchange) => (exchange.body === UNREADABLE && exchange.ended ? true : watching.admits())),
  });
  const navigations = await followNavigations(page, (step) => add(step, page));
  page.on("domcontentloaded", () => log.arrived());
  await context.exposeBinding("__flowRecord", onMessage);
  await context.addInitScript(withLexicon(source));
  await network.ready;
  if (page.url() !== "about:blank") {
    await Promise.all(page.frames().map((frame) => frame.evaluate(withLexicon(source))));
    add({ action: "navigate", url: page.url() }, page);
  }

  const frames = () => pages.filter((it) => !it.isClosed()).flatMap((it) => it.frames());
  const timersLeft = async (longest: number) =>
    Math.max(
      0,
      ...(await inFrames(frames(), (it) =>
        it.evaluate((ms) => window.__flowRecorder?.timersLeft(ms), longest),
      )),
    );

  async function quiet(): Promise<void> {
    const deadline = Date.now() + ANSWER_MS;
    for (let calm = 0; calm < 2 && Date.now() < deadline; ) {
      await sleep(BEAT_MS);
      calm = busy() || (await timersLeft(DEBOUNCE_MS)) > 0 ? 0 : calm + 1;
    }
    await camera?.shoot();
  }

  /** The latest looks at how the demonstration ends. A person closes the window, and then nothing more can be seen. */
  let ending: { steps: number; end: Recording["end"] } | undefined;

  async function glance(): Promise<void> {
    const steps = log.steps.length;
    await quiet();
    const acted = log.steps.at(-1)?.window ?? 0;
    const unused = pages.findLastIndex(
      (it, index) => !it.isClosed() && !log.steps.some((step) => step.window === index),
    );
    const window = unused > acted ? unused : pages[acted]?.isClosed() ? 0 : acted;
    const shown = pages[window];
    const views = shown && !shown.isClosed() ? await lookAt(shown.frames()) : [];
    if (!shown || views.length === 0 || steps !== log.steps.length) return;
    const later = merge({ url: shown.url(), blocks: [], controls: [] }, views);
    const earlier = ending?.steps === steps && ending.end?.window === window ? ending.end.settled : undefined;
    // A result that was still loading at the first look counts from the look that first showed it.
    const settled =
      earlier &&
      earlier.url === later.url &&
      later.blocks.every((block) => earlier.blocks.some((it) => it.place === block.place))
        ? earlier
        : later;
    ending = { steps, end: { window, settled, later } };
  }

  const flush = () => inFrames(frames(), (it) => it.evaluate(() => window.__flowRecorder?.flush()));

  async function lastLook(): Promise<Recording["end"]> {
    await flush();
    await glance();
    await sleep(LAST_LOOK_MS + (await timersLeft(TOAST_MS)));
    await glance();
    return ending?.steps === log.steps.length ? ending.end : undefined;
  }

  const seenWith = (end: Recording["end"]): Recording => ({
    format: RECORDING_FORMAT,
    recordedAt,
    today: dayOf(Date.parse(recordedAt), browser.timeZone),
    by: options.by ?? "person",
    viewport: page.viewportSize() ?? undefined,
    browser,
    steps: log.steps,
    end,
  });

  return {
    mark: () =>
      flush()
        .then(quiet)
        .then(() => log.steps.length),
    async soFar() {
      await flush().then(glance);
      return withoutSecrets(seenWith(ending?.steps === log.steps.length ? ending.end : undefined));
    },
    controlAt: async (window, point) => pages[window] && controlAt(pages[window], point),
    steps: log.steps,
    quiet,
    glance,
    async stop() {
      const end = await lastLook();
      stopped = true;
      await Promise.all(looking);
      await watching?.catchUp();
      await network.stop();
      const seen = seenWith(end);
      const recording = (await camera?.develop(seen)) ?? seen;
      return withoutSecrets({ ...recording, located: await watching?.finish(recording.steps) });
    },
  };
}

/** A machine with no language or zone of its own reports ones that no browser can be set to. */
async function settingsOf(page: Page): Promise<BrowserSettings> {
  const ask = () =>
    page.evaluate(() => [navigator.language, Intl.DateTimeFormat().resolvedOptions().timeZone]);
  // A page that is on its way to another document loses the question.
  const [locale, zone] = await ask().catch(() => page.waitForLoadState("domcontentloaded").then(ask));
  const { shape } = BrowserSettings;
  return { locale: shape.locale.safeParse(locale).data, timeZone: shape.timeZone.safeParse(zone).data };
}

/** The answers of the frames that give one in time. A frame that is closing or waiting for a server gives none. */
async function inFrames<Answer>(
  frames: Frame[],
  ask: (frame: Frame) => Promise<Answer | undefined>,
): Promise<Answer[]> {
  const inTime = (frame: Frame) =>
    Promise.race([ask(frame).catch(() => undefined), sleep(ANSWER_MS, undefined, { ref: false })]);
  const answers = await Promise.all(frames.filter((frame) => frame.url() !== "").map(inTime));
  return answers.filter((answer) => answer !== undefined);
}

const lookAt = (frames: Frame[]) =>
  inFrames(frames, (it) => it.evaluate(() => window.__flowRecorder?.look()));

function merge(view: RecordedView, others: RecordedView[]): RecordedView {
  for (const other of others) {
    view.lang ??= other.lang;
    view.blocks.push(...other.blocks);
    view.controls.push(...other.controls);
    if (other.tables) view.tables = [...(view.tables ?? []), ...other.tables];
  }
  return view;
}
