import { setTimeout as sleep } from "node:timers/promises";
import type { Footage, Recording, ScreenPoint, Screenshot } from "@flow/ir";
import type { FootageReader, RecordedStep, RecordedView } from "@flow/ir/internal";
import type { Frame, Page } from "playwright-core";
import { withCodes } from "../codes";
import { sessionOf } from "../network/browser-link";
import type { Note, Rect } from "../page/pictures/notes";
import type { Layout } from "../page/recording/messages";
import { takeScreenshot } from "../screenshot";
import { cutOut, dropSecretCrops } from "./cutting";
import { type Hides, layoutOf, maskedShot, originIn } from "./shots";

export interface CameraOptions {
  /** Keep the crops by which the workflow can also run from pixels. It costs one screenshot for each step. */
  pictures?: boolean;
  /** Keep the whole window for each step too. Given the steps with their secrets, it says which texts to mask. */
  masking?(steps: readonly RecordedStep[]): Hides;
  /** Explains what is done inside a canvas. With `only`, it explains everything, and no DOM is read. */
  pixels?: { read: FootageReader; only?: boolean };
}

export interface Camera {
  /** The step that is being reported is a gesture. */
  readonly filming: boolean;
  took(step: RecordedStep): void;
  /** Takes the screenshot that the next step will be cut from. Of a canvas, it waits for one that has stopped changing. */
  shoot(): Promise<void>;
  develop(recording: Recording): Promise<Recording>;
}

/** Between two screenshots of a canvas, which tells of no change. */
const FRAME_MS = 100;
/** A remote desktop has answered once its picture has stood for this long. A blinking caret stands for longer. */
const STILL_MS = 350;
const RESTLESS_MS = 3000;
const TRIES = 3;

type Filmed = Footage["steps"][number];

/** Keeps screenshots of a demonstration in memory. `audit` reads the system of record, which no gesture can wait for. */
export async function startCamera(
  page: Page,
  options: CameraOptions,
  audit: () => Promise<void> | undefined,
): Promise<Camera> {
  const { pixels } = options;
  const cdp = await sessionOf(page);
  // A step is revised by replacing it, and the view before it stays the same object.
  const filmed = new Map<RecordedView | undefined, Filmed>();
  const work: Promise<unknown>[] = [];
  const shown = new Map<
    RecordedView | undefined,
    { taken: { shot: Screenshot; layout?: Layout }; isCurrent: boolean }
  >();
  let latest: { id: number; shot: Screenshot; since: number; layout?: Layout } | undefined;
  let note: (Note & { frame: Frame }) | undefined;
  let area: Rect | undefined;
  let [count, actedAt, hasCanvas, stopped] = [0, 0, false, false];
  let taking: Promise<void> | undefined;

  async function takeOne(): Promise<void> {
    const id = ++count;
    // What a canvas shows cannot be masked.
    const look = () => (options.masking && !pixels?.only && !hasCanvas ? layoutOf(page) : undefined);
    const earlier = look();
    const stamped = page.evaluate((it) => window.__flowPictures?.stamp(it), id).catch(() => undefined);
    // A page that is closing, or waiting for its next document, leaves the last screenshot in force.
    const shot = await takeScreenshot(page, cdp, { most: TRIES }).catch(() => undefined);
    if (!shot) return;
    hasCanvas = pixels !== undefined && (await stamped) === true;
    const same = latest && Buffer.compare(latest.shot.image, shot.image) === 0 ? latest : undefined;
    const taken = { id, shot: same?.shot ?? shot, since: same?.since ?? Date.now(), layout: same?.layout };
    latest = taken;
    // The texts stood where the screenshot shows them only if they stood there before it and after it.
    const [before, after] = await Promise.all([earlier, taken.layout ?? look()]);
    if (JSON.stringify(before) === JSON.stringify(after)) taken.layout = after;
  }
  function take(): Promise<void> {
    taking ??= takeOne().finally(() => {
      taking = undefined;
    });
    return taking;
  }

  const originOf = (frame: Frame) => originIn(page, frame);

  async function pictureFor({
    sketch,
    node,
    stamp,
    frame,
  }: Extract<Note, { node: string }> & { frame: Frame }) {
    if (frame === page.mainFrame() && latest && stamp === latest.id) return cutOut(sketch, latest.shot);
    // The page scrolled or changed after the last screenshot. A later one serves if the target has stayed as it was.
    const late = async () => {
      const [origin, shot] = await Promise.all([originOf(frame), takeScreenshot(page, cdp, { most: 1 })]);
      const again = await frame.evaluate((it) => JSON.stringify(window.__flowPictures?.sketch(it)), node);
      return origin && again === JSON.stringify(sketch) ? { origin, shot } : undefined;
    };
    const found = sketch.cuts.some(Boolean) ? await late().catch(() => undefined) : undefined;
    return cutOut(sketch, found?.shot, found?.origin);
  }

  async function place(
    entry: Filmed,
    { gesture, canvas, frame }: Extract<Note, { gesture: unknown }> & { frame: Frame },
  ) {
    const origin = await originOf(frame).catch(() => undefined);
    const moved = ({ x, y }: ScreenPoint) => ({ x: x + (origin?.x ?? 0), y: y + (origin?.y ?? 0) });
    // Only the first window is filmed.
    if (!origin) entry.before = undefined;
    if ("point" in gesture && gesture.point) gesture.point = moved(gesture.point);
    if (gesture.kind === "drag") gesture.to = moved(gesture.to);
    if (canvas) area = { ...moved(canvas), width: canvas.width, height: canvas.height };
  }

  await page.context().exposeBinding("__flowCamera", ({ frame }, json: string) => {
    note = { ...JSON.parse(json), frame };
  });
  const films = (mode: Window["__flowFilms"]) => {
    window.__flowFilms = mode;
  };
  const mode: Window["__flowFilms"] = pixels && (pixels.only ? "everything" : "canvas");
  await Promise.all([page.context().addInitScript(films, mode), page.evaluate(films, mode)]);
  void (async () => {
    while (pixels && !stopped && !page.isClosed()) {
      await sleep(FRAME_MS, undefined, { ref: false });
      if (hasCanvas) await Promise.all([take(), audit()]);
    }
  })();

  return {
    get filming() {
      return note !== undefined && "gesture" in note;
    },
    took(step) {
      const [told, entry]: [typeof note, Filmed] = [note, { before: latest?.shot }];
      [note, actedAt] = [undefined, Date.now()];
      filmed.set(step.before, entry);
      if (latest && step.before && step.window === 0) {
        const isCurrent =
          told !== undefined &&
          "stamp" in told &&
          (told.stamp === latest.id || told.frame !== page.mainFrame());
        shown.set(step.before, { taken: latest, isCurrent });
      }
      if (told && "gesture" in told) {
        [entry.gesture, hasCanvas] = [told.gesture, true];
        work.push(place(entry, told));
      } else if (told && options.pictures && "target" in step && step.target?.node === told.node) {
        const { target } = step;
        work.push(pictureFor(told).then((picture) => Object.assign(target, { picture })));
      }
    },
    async shoot() {
      await taking;
      await take();
      const deadline = Date.now() + RESTLESS_MS;
      while (
        hasCanvas &&
        !page.isClosed() &&
        Date.now() < deadline &&
        Date.now() - Math.max(latest?.since ?? 0, actedAt) < STILL_MS
      ) {
        await sleep(FRAME_MS);
        await take();
      }
      if (hasCanvas) await audit();
    },
    async develop(recording) {
      stopped = true;
      await Promise.all(work);
      const hides = options.masking?.(withCodes(recording));
      for (const step of hides ? recording.steps : []) {
        const { taken, isCurrent } = shown.get(step.before) ?? {};
        const target = isCurrent && "target" in step ? step.target?.picture?.box : undefined;
        if (taken?.layout && hides) step.shot = await maskedShot(taken.shot, taken.layout, hides, target);
      }
      const steps = recording.steps.map((step) => (step.before && filmed.get(step.before)) ?? {});
      const drawn = pixels && (pixels.only || steps.some((it) => it.gesture));
      const developed = drawn ? await pixels.read(recording, { steps, end: latest?.shot, area }) : recording;
      dropSecretCrops(developed);
      return developed;
    },
  };
}
