import type { Escalation, EventSink, Surface, WriteIntent } from "@flow/ir";
import { EVENT_FORMAT } from "@flow/ir/internal";
import type { Page } from "playwright-core";
import { Desk, type Verdict } from "./desk";
import { DEFAULT_WAIT_MS, MAX_WAIT_MS } from "./limits";
import type { Emit } from "./ownership";
import type { Ended } from "./protocol";
import { serve } from "./server";

export interface OperatorOptions {
  /** The run's first window. The pop-ups that it opens from now on are followed. */
  page: Page;
  /** Gets each change of owner, and each input by a person. */
  onEvent?: EventSink;
  /** Called whenever the run begins to wait for a person. */
  onLink?: (link: string, waitsFor: "takeover" | "approval") => void;
  /** How long to wait for a person, and again after each thing that they do. */
  waitMs?: number;
  /** Applied to the text of every event. */
  mask?: (text: string) => string;
  /** By default, any free one. */
  port?: number;
  /** Called when the person stops a run that automation is driving. Without it, the page does not offer that. */
  onStop?: () => void;
  /** Ends every wait. */
  signal?: AbortSignal;
}

/** The page on which a person approves writes and takes a stuck run over. */
export interface Operator {
  /** Whoever has it can work the session. */
  link: string;
  escalation: Escalation;
  approve(write: WriteIntent): Promise<Verdict>;
  /** The same surface, saying when it gives input. Any other input in the browser's own window is then flagged. */
  attend<Given extends Surface>(surface: Given): Given;
  /** Shows a run's values from now on. Give that run's events to the result, and it shows its record too. */
  follow(params: Readonly<Record<string, unknown>>): EventSink;
  /** Lets go of the page, and keeps the person connected until `close`. */
  release(): Promise<void>;
  /** Shows the operator how the run ended, and stops listening. The page stays open. */
  close(ending?: string | Ended): Promise<void>;
}

/** Starts the page on which a person takes over a session, or approves a write. */
export async function openOperator(options: OperatorOptions): Promise<Operator> {
  const { page, onEvent, onLink, waitMs = DEFAULT_WAIT_MS, mask = (text) => text } = options;
  if (!(waitMs > 0 && waitMs <= MAX_WAIT_MS))
    throw new RangeError(`waitMs must be above 0 and at most ${MAX_WAIT_MS}, and is ${waitMs}.`);
  const emit: Emit = (event) => {
    const stamp = { format: EVENT_FORMAT, at: new Date().toISOString(), actor: mask(event.actor) } as const;
    onEvent?.(
      event.type === "input"
        ? { ...event, ...stamp, description: mask(event.description) }
        : { ...event, ...stamp, reason: mask(event.reason) },
    );
  };
  const desk = new Desk(page, { emit, waitMs, onStop: options.onStop });
  const { remote } = desk;
  const server = await serve(desk, options.port).catch(async (error) => {
    await remote.close();
    throw error;
  });
  desk.server = server;
  await remote.witness.ready();

  const over = new AbortController();
  const onGone = () => over.abort();
  page.on("close", onGone).on("crash", onGone);

  /** Waits for a person until one of the signals says that there is no point. */
  async function waiting<Answer>(
    kind: "takeover" | "approval",
    answer: Promise<Answer>,
    signal?: AbortSignal,
  ) {
    const stopped = AbortSignal.any([over.signal, options.signal, signal].filter((it) => it !== undefined));
    const giveUp = () => desk.giveUp(over.signal.aborted ? "the session closed" : "the run was cancelled");
    stopped.addEventListener("abort", giveUp);
    if (stopped.aborted) giveUp();
    else onLink?.(server.link, kind);
    return answer.finally(() => stopped.removeEventListener("abort", giveUp));
  }

  let [releasing, closing]: (Promise<void> | undefined)[] = [];
  async function letGo() {
    over.abort();
    page.off("close", onGone).off("crash", onGone);
    await desk.giveUp("the session closed");
    await remote.close();
  }
  const release = () => (releasing ??= letGo());
  function close(given: string | Ended = "") {
    const ending = typeof given === "string" ? { message: given } : given;
    return release().finally(() => server.close({ ended: { ...ending, message: mask(ending.message) } }));
  }

  return {
    link: server.link,
    escalation: { takeOver: (takeover, signal) => waiting("takeover", desk.takeOver(takeover), signal) },
    approve: (write) => waiting("approval", desk.approve(write)),
    attend(surface) {
      remote.attended = true;
      const own = <Args extends unknown[], Result>(give: (...args: Args) => Promise<Result>) => {
        return (...args: Args) => remote.witness.automate(() => give.apply(surface, args));
      };
      return { ...surface, act: own(surface.act), browse: surface.browse && own(surface.browse) };
    },
    follow: (params) =>
      desk.follow(Object.entries(params).map(([label, it]) => ({ label, value: [it].flat().join(", ") }))),
    release,
    close: (ending) => (closing ??= close(ending)),
  };
}
