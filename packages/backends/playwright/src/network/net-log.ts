import { setTimeout as sleep } from "node:timers/promises";
import { type Log, type LogEvent, sendsIn, wasSentOnce } from "./sends";
import { ignore, type Session } from "./session";
import { netLogConfig } from "./trace-config";

/** A browser has one trace at a time, which other programs may want too. */
const LONGEST_MS = 3000;
const RETRY_MS = 50;
const TRIES = 100;
/** How long a request that has its answer waits for the others of its trace. */
const TOGETHER_MS = 500;

/** Call it once the request has ended, with the time of its last sending if that is known. */
export type SentOnce = (lastSentAt?: number) => Promise<boolean>;

interface TraceEnd {
  dataLossOccurred: boolean;
  stream?: string;
}

/** No event tells that Chromium has sent a request again. Its network log does, which is read as a trace. */
export class NetLog {
  #trace?: Trace;
  #onComplete?: (end: TraceEnd) => void;

  constructor(private readonly session: Session) {
    session.on("Tracing.tracingComplete", (end) => this.#onComplete?.(end));
  }

  /** Resolves once the request may leave. */
  async follow(request: { method: string; url: string }): Promise<SentOnce> {
    const nextEnd = () =>
      new Promise<TraceEnd>((resolve) => {
        this.#onComplete = resolve;
      });
    if (!this.#trace || this.#trace.closing) this.#trace = new Trace(this.session, nextEnd, this.#trace?.log);
    const trace = this.#trace;
    trace.awaited++;
    await trace.started;
    return async (lastSentAt) => {
      const throughout = trace.running;
      const log = await trace.leave();
      return wasSentOnce({ ...log, whole: log.whole && throughout }, request, lastSentAt);
    };
  }
}

class Trace {
  /** How many of its requests have not ended. */
  awaited = 0;
  /** It takes on no more requests. */
  closing = false;
  running = false;
  readonly started: Promise<void>;
  readonly log: Promise<Log>;
  #finish = () => {};

  constructor(
    private readonly session: Session,
    private readonly nextEnd: () => Promise<TraceEnd>,
    before: Promise<unknown> | undefined,
  ) {
    const finished = new Promise<void>((resolve) => {
      this.#finish = resolve;
    });
    this.started = Promise.resolve(before).then(() => this.#start());
    this.log = this.started
      .then(() => Promise.race([finished, sleep(LONGEST_MS, undefined, { ref: false })]))
      .then(() => this.#end());
  }

  leave(): Promise<Log> {
    this.closing = true;
    if (--this.awaited === 0) this.#finish();
    else setTimeout(this.#finish, TOGETHER_MS).unref();
    return this.log;
  }

  async #start(): Promise<void> {
    for (let tries = 0; tries < TRIES && !this.running; tries++) {
      try {
        const { processInfo } = await this.session.send("SystemInfo.getProcessInfo");
        const ids = processInfo.filter(({ type }) => /^browser$|^network\./.test(type)).map(({ id }) => id);
        await this.session.send("Tracing.start", {
          perfettoConfig: netLogConfig(ids),
          transferMode: "ReturnAsStream",
        });
        this.running = true;
      } catch (error) {
        if (!/already/.test(String(error))) return;
        await sleep(RETRY_MS);
      }
    }
  }

  async #end(): Promise<Log> {
    const { session, running } = this;
    [this.closing, this.running] = [true, false];
    if (!running) return { sends: [], whole: false };
    const complete = this.nextEnd();
    const ended = await session.send("Tracing.end").then(() => complete, ignore);
    const events = ended?.stream ? await eventsIn(session, ended.stream).catch(ignore) : undefined;
    return { sends: sendsIn(events ?? []), whole: events !== undefined && ended?.dataLossOccurred === false };
  }
}

async function eventsIn(session: Session, handle: string): Promise<LogEvent[]> {
  const chunks: Buffer[] = [];
  for (let isEnd = false; !isEnd; ) {
    const { data, base64Encoded, eof } = await session.send("IO.read", { handle });
    chunks.push(Buffer.from(data, base64Encoded ? "base64" : "utf8"));
    isEnd = eof;
  }
  await session.send("IO.close", { handle });
  return JSON.parse(Buffer.concat(chunks).toString()).traceEvents;
}
