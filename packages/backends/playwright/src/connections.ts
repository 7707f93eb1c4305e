import { setTimeout as sleep } from "node:timers/promises";
import type { ConsoleMessage, Frame, Page } from "playwright-core";
import type { Frames } from "./frames";
import type { Departure } from "./network/exchange";
import { ignore } from "./network/session";
import { observe } from "./network/watch";
import { CLOSED_AGAIN } from "./page/signals";
import { originOf } from "./windows";

/** A page that gives no sign for this long sent its form in a way that it did not notice. */
const SIGN_MS = 1000;
/** A page that waits for its request answers no question. */
const ASK_MS = 500;

/**
 * Chromium sends a request again by itself when a connection that it had used, or had opened ahead of time,
 * breaks before the first byte of the answer. So a write leaves on a connection of its own, and where that
 * is not certain, its sendings are counted.
 */
export class Connections {
  #release?: () => Promise<unknown>;

  constructor(
    private readonly page: Page,
    private readonly frames: Frames,
  ) {}

  /** Guards what is sent from now until `release`. */
  async beforeWrite(frame: Frame, ref?: string): Promise<void> {
    const { frames } = this;
    const closing = frames.ask(frame, "closeConnections", ref).catch(ignore);
    const closedForForm = closing.then((it) => it === "again" && signFrom(frame.page()));
    const canClose = closing.then((it) => it === "closed" || it === "again");

    /** Closing breaks a request that is still connecting. Once the page has answered, all of those are known. */
    async function closeAgain(isAlone: () => boolean): Promise<boolean> {
      if (!(await canClose) || (await inTime(frames.ask(frame, "isLoading"))) === undefined) return false;
      return isAlone() && (await inTime(frames.ask(frame, "closeConnections"))) === "closed";
    }

    async function isFresh({ request, ordinal, isAlone }: Departure): Promise<boolean> {
      if (request.loads && request.channel !== "new-window") return closedForForm;
      // A request to another origin may follow a preflight, and a new window may still connect ahead.
      const direct = !request.loads && new URL(request.url).origin === originOf(frame);
      if (direct && ordinal === before + 1) return canClose;
      return (await closeAgain(isAlone)) && direct;
    }

    const watch = observe(this.page, {
      mayBeResent: async (departure) => !(await isFresh(departure)),
      afterPreflight: closeAgain,
    });
    const before = watch.requestCount();
    this.#release = async () =>
      Promise.all([watch.stop(), (await closing) === "again" && frames.ask(frame, "keepConnections")]);
    await Promise.all([closing, watch.ready]);
  }

  /** Counts the sendings of what a person writes, until the function that it gives is called. */
  whileStandingBy(): () => Promise<void> {
    return observe(this.page, { mayBeResent: async () => true }).stop;
  }

  async release(): Promise<void> {
    const release = this.#release;
    this.#release = undefined;
    await release?.();
  }
}

/** Whether the page says that it has closed the connections again, as its form left. */
function signFrom(page: Page): Promise<boolean> {
  const predicate = (it: ConsoleMessage) => it.text() === CLOSED_AGAIN;
  return page.waitForEvent("console", { predicate, timeout: SIGN_MS }).then(
    () => true,
    () => false,
  );
}

function inTime<Answer>(question: Promise<Answer>): Promise<Answer | undefined> {
  return Promise.race([question.catch(ignore), sleep(ASK_MS, undefined, { ref: false })]);
}
