/// <reference path="./bundles.d.ts" />
import type { BrowserContext, Frame, Page } from "playwright-core";
import { sessionOf } from "./network/browser-link";
import type { Agent } from "./page/agent";
import type {} from "./page/surface-entry";
import source from "./page/surface-entry?bundle";
import type { Traffic } from "./traffic";
import { withLexicon } from "./with-lexicon";

/** How often a question that got no answer checks whether the frame is waiting for a server. */
const RECHECK_MS = 200;
/** A page that answers nothing for this long has hung. */
const HUNG_MS = 30_000;
const GONE = /context was destroyed|frame (was|got) detached|has been closed|Cannot find .*context|navigat/i;

const prepared = new WeakMap<BrowserContext, Promise<unknown>>();

/** Installed before the page's own scripts, the guard's listeners run before theirs. */
export function prepareFrames(context: BrowserContext): Promise<unknown> {
  const ready = prepared.get(context) ?? context.addInitScript(withLexicon(source));
  prepared.set(context, ready);
  return ready;
}

/** A run asks dozens of questions a page, and the protocol itself answers in half of Playwright's time. */
async function evaluate(frame: Frame, expression: string): Promise<string | undefined> {
  if (frame.parentFrame()) return frame.evaluate(expression);
  const session = await sessionOf(frame.page());
  const { result, exceptionDetails } = await session.send("Runtime.evaluate", {
    expression,
    awaitPromise: true,
    userGesture: true,
  });
  if (exceptionDetails) throw new Error(result.description ?? exceptionDetails.text);
  return result.value;
}

const callOf = (name: keyof Agent, args: unknown[]) =>
  `window.__flowSurface?.call(${JSON.stringify(name)}, ${JSON.stringify(JSON.stringify(args))})`;

/** Gives a new page something to do while it waits for its first document. */
export const warmUp = (page: Page) => evaluate(page.mainFrame(), callOf("warmUp", []));

/** Asks questions of the frames of a page, through the agent that it puts into each. */
export class Frames {
  #ids = new WeakMap<Frame, number>();
  #frames = new Map<number, Frame>();
  #count = 0;
  readonly ready: Promise<unknown>;

  constructor(
    context: BrowserContext,
    private readonly traffic: Traffic,
  ) {
    this.ready = prepareFrames(context).catch(() => traffic.assertAlive());
    this.ready.catch(() => {});
  }

  of(window: number): Frame[] {
    this.traffic.assertAlive();
    const page = this.traffic.pages[window];
    // A frame with no URL has not begun to load, and has no document to ask.
    return page && !page.isClosed() ? page.frames().filter((it) => it.url() !== "" || !it.parentFrame()) : [];
  }

  /** A ref that also says which frame it is from. */
  qualify(frame: Frame, ref: string): string {
    let id = this.#ids.get(frame);
    if (id === undefined) {
      for (const [old, known] of this.#frames) if (known.isDetached()) this.#frames.delete(old);
      id = this.#count++;
      this.#ids.set(frame, id);
      this.#frames.set(id, frame);
    }
    return `${id}/${ref}`;
  }

  locate(qualified: string): { frame: Frame; ref: string } | undefined {
    const [id, ref] = qualified.split("/");
    const frame = this.#frames.get(Number(id));
    return frame && ref ? { frame, ref } : undefined;
  }

  /** The agent's answer, or undefined when the frame's document is gone or about to be replaced. */
  async ask<Name extends keyof Agent>(
    frame: Frame,
    name: Name,
    ...args: Parameters<Agent[Name]>
  ): Promise<Awaited<ReturnType<Agent[Name]>> | undefined> {
    const call = callOf(name, args);
    const answer = await this.bounded(
      frame,
      async () => (await evaluate(frame, call)) ?? evaluate(frame, `${withLexicon(source)};${call}`),
    );
    return answer === undefined ? undefined : (JSON.parse(answer)[0] ?? undefined);
  }

  /** Runs `work` on the frame, and gives up on a document that is gone or waiting to be replaced. */
  async bounded<Result>(frame: Frame, work: () => Promise<Result>): Promise<Result | undefined> {
    const started = Date.now();
    let timer: NodeJS.Timeout | undefined;
    const stalled = new Promise<undefined>((resolve, reject) => {
      timer = setInterval(() => {
        if (this.traffic.hasCrashed) reject(new Error("The page crashed."));
        else if (this.traffic.isNavigating(frame)) resolve(undefined);
        else if (Date.now() - started > HUNG_MS) reject(new Error("The page has stopped responding."));
      }, RECHECK_MS);
    });
    try {
      return await Promise.race([work(), stalled]);
    } catch (error) {
      this.traffic.assertAlive();
      if (error instanceof Error && GONE.test(error.message)) return undefined;
      throw error;
    } finally {
      clearInterval(timer);
    }
  }
}
