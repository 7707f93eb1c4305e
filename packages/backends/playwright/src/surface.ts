import type { Action, ActOptions, ActResult, Candidate, Surface, View } from "@flow/ir";
import type { Frame, Page } from "playwright-core";
import { actOn } from "./acting";
import { wayFrom } from "./browsing";
import { capture } from "./capture";
import { confine } from "./confine";
import { Connections } from "./connections";
import { downloadReader } from "./downloads";
import { firstLine } from "./errors";
import { Frames, prepareFrames, warmUp } from "./frames";
import { go } from "./going";
import { pressChord } from "./keyboard";
import { linkTo } from "./network/browser-link";
import { observe } from "./network/watch";
import { type FrameOutline, outlineOf } from "./outline";
import type { OutlineQuery } from "./page/outline";
import { openSession, type SessionOptions } from "./session";
import { Traffic } from "./traffic";
import { originOf } from "./windows";

export interface SurfaceOptions {
  /** Where to save a download of this name. Without it, the file is deleted when the browser closes. */
  downloadPath?: (name: string) => string;
}

/** A page and its pop-ups, with every optional capability of a surface. */
export interface BrowserSurface extends Required<Omit<Surface, "pixelsOnly">> {
  page: Page;
  /** A window as lines of text and controls, for a model to read. */
  outline(window: number, query: OutlineQuery): Promise<FrameOutline[]>;
  /** Readies the page for another run, and keeps its sign-in. */
  reset(): Promise<void>;
  /** Lets go of the page, and closes whatever the surface itself opened. */
  close(): Promise<void>;
}

/** A surface over a browser that it starts, or over a running one. */
export async function openSurface(options: SessionOptions & SurfaceOptions = {}): Promise<BrowserSurface> {
  const session = await openSession(options, (context) => [
    prepareFrames(context),
    linkTo(context.browser()),
  ]);
  const surface = pageSurface(session.page, options);
  const close = () => surface.close().then(session.close);
  // It waits until the page is watched. A surface that broke meanwhile fails its first step too.
  await surface.activity().catch(() => {});
  warmUp(session.page).catch(() => {});
  return { ...surface, close };
}

/** A surface over a page that the caller owns, and over the pop-ups that it opens. */
export function pageSurface(page: Page, options: SurfaceOptions = {}): BrowserSurface {
  const traffic = new Traffic(page, options.downloadPath);
  const frames = new Frames(page.context(), traffic);
  const connections = new Connections(page, frames);
  const watch = observe(page, {
    sent: (exchange) => traffic.requests.sent(exchange),
    changed: (exchange) => traffic.requests.changed(exchange),
  });
  const ready = Promise.all([frames.ready, watch.ready]).catch((error) => {
    traffic.assertAlive();
    throw error;
  });
  ready.catch(() => {});
  /** The window that was last looked at, which is the one worth waiting on. */
  let current = 0;

  const inEach = <Result>(window: number, ask: (frame: Frame) => Promise<Result>) => {
    current = window;
    return Promise.all(frames.of(window).map(ask));
  };

  async function act(action: Action, options: ActOptions): Promise<ActResult> {
    await ready;
    const [main] = frames.of(options.window);
    if (!main) return { outcome: "stale", detail: "its window is not open" };
    await connections.release();
    if (options.write) {
      const found = "ref" in action ? frames.locate(action.ref ?? "") : undefined;
      await connections.beforeWrite(found?.frame ?? main, found?.ref);
    }
    traffic.begin(options.answer);
    if (action.kind === "navigate" || action.kind === "history") {
      return go(main.page(), action, { timeout: options.timeoutMs, waitUntil: "commit" }).then(
        () => ({ outcome: "done" }),
        (error) => {
          traffic.assertAlive();
          return /Download is starting/.test(firstLine(error))
            ? { outcome: "done" }
            : { outcome: "unreachable", detail: firstLine(error) };
        },
      );
    }

    const { ref } = action;
    if (ref !== undefined) return actOn(frames, { ...action, ref }, options);
    await frames.ask(main, "leaveField");
    if (action.kind === "press") await pressChord(main.page(), action.key);
    return { outcome: "done" };
  }

  async function read(window: number, extent: "address" | "brief" | "whole"): Promise<View> {
    const views = await inEach(window, async (frame) => {
      const view = await frames.ask(frame, "read", extent);
      const blocks = view?.blocks.map((block) => ({
        ...block,
        ref: block.ref && frames.qualify(frame, block.ref),
      }));
      return { url: view?.url ?? frame.url(), lang: view?.lang, blocks: blocks ?? [] };
    });
    return {
      url: views[0]?.url ?? "about:blank",
      lang: views[0]?.lang,
      blocks: views.flatMap((view) => view.blocks),
    };
  }

  return {
    page,
    act,
    channels: watch.channels,

    async find(query) {
      const found = await inEach(query.window, async (frame) =>
        ((await frames.ask(frame, "find", query)) ?? []).map((candidate): Candidate => {
          const { ref, group, record } = candidate;
          const qualify = (local: string) => frames.qualify(frame, local);
          return {
            ...candidate,
            ref: qualify(ref),
            group: qualify(group),
            origin: originOf(frame),
            record: record && { ...record, ref: qualify(record.ref), list: qualify(record.list) },
          };
        }),
      );
      return found.flat();
    },

    read: (window, query) => read(window, query?.addressOnly ? "address" : "brief"),
    readWhole: (window) => read(window, "whole"),
    outline: (window, query) => outlineOf(frames, window, query),

    async send(request, timeoutMs) {
      traffic.assertAlive();
      traffic.begin(undefined);
      traffic.requests.send(page, request, timeoutMs);
    },

    async inspect(ref) {
      const found = frames.locate(ref);
      return found && frames.ask(found.frame, "inspect", found.ref);
    },

    async idsOf(record) {
      const found = frames.locate(record);
      return (found && (await frames.ask(found.frame, "idsOf", found.ref))) ?? [];
    },

    async formProblems(ref) {
      const found = frames.locate(ref);
      return (found && (await frames.ask(found.frame, "formProblems", found.ref))) ?? [];
    },

    settle: (timeoutMs) =>
      new Promise((resolve, reject) => {
        const watched = frames.of(current);
        const timer = setTimeout(() => end(false), timeoutMs);
        const stop = traffic.onChange(() => queueMicrotask(() => end(true)));
        function end(changed: boolean) {
          clearTimeout(timer);
          stop();
          resolve(changed);
        }
        for (const frame of watched)
          frames.ask(frame, "waitForChange", timeoutMs).then((it) => it && end(true), reject);
      }),

    async activity() {
      await ready;
      const open = traffic.pages.flatMap((_, window) => frames.of(window));
      const loading = await Promise.all(
        open.map(async (it) => traffic.isNavigating(it) || (await frames.ask(it, "staysLoading")) !== false),
      );
      return { loading: loading.includes(true), ...traffic.takeActivity() };
    },

    async gate(allow, options) {
      const gate = observe(page, { admits: ({ request }) => allow(request), ...options });
      await gate.ready;
      return gate.stop;
    },

    async browse(record, direction, taught, how) {
      const found = frames.locate(record);
      if (!found) return "stuck";
      const { frame, way } = await wayFrom(frames, found, { direction, taught, ...how });
      if (way === "end" || way === "stuck" || (way !== "scrolled" && "unknown" in way)) return way;
      await connections.release();
      traffic.begin(undefined);
      if (way === "scrolled") return frames.ask(frame, "nextFrames").then(() => way);
      const click = { kind: "click", ref: frames.qualify(frame, way.ref) } as const;
      const turn = await actOn(frames, click, { window: current, timeoutMs: 0 });
      return turn.outcome === "done" ? "turned" : "stuck";
    },

    async tables({ window, list, ref }) {
      const known = frames.locate(ref ?? "");
      const found = await inEach(window, async (frame) => {
        const own = known?.frame === frame ? known.ref : undefined;
        return ((await frames.ask(frame, "tables", { list, ref: own })) ?? []).map((it) => ({
          ...it,
          ref: frames.qualify(frame, it.ref),
          record: frames.qualify(frame, it.record),
        }));
      });
      return found.flat();
    },

    async scrollTable(ref, place) {
      const found = frames.locate(ref);
      return (found && (await frames.ask(found.frame, "scrollTable", found.ref, place))) ?? false;
    },

    askAgain: (url, timeoutMs) => traffic.reads.askAgain(page, url, timeoutMs),
    downloads: downloadReader,
    begin: (answer) => traffic.begin(answer),
    standBy() {
      const ends = [traffic.standBy(), connections.whileStandingBy()];
      return () => {
        for (const end of ends) void end();
      };
    },
    confine: (confinement) => ready.then(() => confine(page, traffic, confinement)),
    capture: (wanted) => capture(frames, wanted),

    async fork() {
      const fresh = await page.context().newPage();
      return { ...pageSurface(fresh), close: () => fresh.close() };
    },

    reset: () => connections.release().then(() => traffic.reset()),
    async close() {
      traffic.stop();
      // The page may have crashed.
      await connections.release().catch(() => {});
      await watch.stop();
    },
  };
}
