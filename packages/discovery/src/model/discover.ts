import type { Stop } from "@flow/ir";
import { maskSecrets } from "@flow/ir/internal";
import { messageOf } from "@flow/ir/internal/text";
import { APICallError, RetryError } from "ai";
import type { Discovery, Reply, SessionOptions } from "../session/options";
import { openSession, type Session } from "../session/session";
import { type Call, Conversation } from "./conversation";
import type { Model } from "./provider";
import { StallDetector } from "./stall-detector";

export interface Limits {
  /** Calls of the model. */
  steps: number;
  /** The time that a person takes does not count. */
  seconds: number;
  /** In and out, over all calls. The call that passes it is the last. */
  tokens: number;
}

/** Where a discovery stops unless it is told otherwise. */
export const DEFAULT_LIMITS: Limits = { steps: 50, seconds: 600, tokens: 500_000 };

export interface DiscoverOptions extends SessionOptions {
  model: Model;
  limits?: Partial<Limits>;
}

/** Lets a model reach the goal once, one action a turn, and gives the proved workflow. */
export async function discover(url: string, options: DiscoverOptions): Promise<Discovery> {
  const {
    steps = DEFAULT_LIMITS.steps,
    seconds = DEFAULT_LIMITS.seconds,
    tokens = DEFAULT_LIMITS.tokens,
  } = options.limits ?? {};
  const clock = stopwatch();
  const { approve } = options;
  const session = await openSession(url, {
    ...options,
    approve: typeof approve === "function" ? (write) => clock.paused(async () => approve(write)) : approve,
  });
  try {
    return await session.close(await converse(session, options, { steps, seconds, tokens }, clock));
  } finally {
    await session.close();
  }
}

/** Ends with the reason why the session was cut short, if it was. */
async function converse(
  session: Session,
  options: DiscoverOptions,
  limits: Limits,
  clock: Stopwatch,
): Promise<Stop | undefined> {
  const [conversation, stalls] = [new Conversation(options.model), new StallDetector()];
  let reply: Reply = { ...(await session.observe()), text: briefing(options) };
  let [tokens, allowed] = [0, limits.steps];
  for (let turn = 0; !session.ended && !options.signal?.aborted; turn++) {
    if (turn >= allowed) {
      // A person who hands the session back grants as many steps again.
      const given = await clock.paused(() => session.handOver(overLimit(limits, "steps")));
      if (session.ended) return undefined;
      reply = { ...given, text: `${reply.text}\n${given.text}`, page: given.page ?? reply.page };
      allowed += limits.steps;
    }
    const left = Math.ceil(limits.seconds * 1000 - clock.elapsed());
    if (tokens >= limits.tokens) return overLimit(limits, "tokens");
    if (left <= 0) return overLimit(limits, "seconds");
    const timeout = AbortSignal.timeout(left);
    const signal = AbortSignal.any(options.signal ? [timeout, options.signal] : [timeout]);
    const answer = await conversation.ask(reply, signal).catch(unanswered);
    if (signal.aborted) return timeout.aborted ? overLimit(limits, "seconds") : undefined;
    if ("reason" in answer) return answer;
    session.emit({ type: "model-call", ...answer.reported });
    tokens += answer.tokens;
    if (answer.refusal !== undefined) return refused(answer.refusal);

    const next = await perform(session, answer.call);
    const stuck = typeof next === "string" ? next : stalls.after(next);
    // Most models decline in plain words, which no field of the answer marks.
    const seen = answer.words ? `The model answered with no action: ${quoted(answer.words)}.` : stuck;
    const given =
      typeof next === "string" || (stuck && !session.ended)
        ? await clock.paused(() => session.handOver(stuckAt(seen ?? "", reply)))
        : next;
    reply = { ...given, page: given.page ?? reply.page };
  }
  return undefined;
}

/** A text is the model's reason for giving up. */
async function perform(session: Session, call: Call | string): Promise<Reply | string> {
  if (typeof call === "string") return { ok: false, text: call };
  switch (call.toolName) {
    case "observe":
      return session.observe(call.input);
    case "act":
      return session.act(call.input);
    case "read":
      return session.read(call.input);
    case "finish":
      return session.finish(call.input);
    case "give_up":
      return `The model gave up: ${JSON.stringify(call.input.reason)}.`;
  }
}

function briefing({ goal, params = {}, secrets = {}, screenshots }: SessionOptions): string {
  const lines = [
    `Goal: ${goal}`,
    Object.keys(params).length > 0 && `Use exactly these values: ${JSON.stringify(params)}`,
    `Secrets: ${Object.keys(secrets).join(", ") || "none"}`,
    screenshots && "observe can add a screenshot.",
  ];
  return maskSecrets(
    lines.filter(Boolean).join("\n"),
    Object.values(secrets).flatMap((it) => it || []),
  );
}

function stuckAt(seen: string, before: Reply): Stop {
  const expected = "progress towards the goal";
  return /has not approved/.test(seen + before.text)
    ? {
        reason: "not-approved",
        expected,
        seen,
        advice: "The task needs a write. Approve it: pass --yes, or the approve option.",
      }
    : {
        reason: "blocked",
        expected,
        seen,
        advice: "Say more in the goal, or let a person help: pass --escalate.",
      };
}

function overLimit(limits: Limits, limit: keyof Limits): Stop {
  const seen = `The limit of ${limits[limit]} ${limit} was reached before the goal.`;
  return {
    reason: "over-limit",
    expected: "the goal within the limits",
    seen,
    advice: `Say more in the goal, or raise --max-${limit}.`,
  };
}

const quoted = (words: string) => JSON.stringify(words.slice(0, 300));

function refused(words: string): Stop {
  return {
    reason: "blocked",
    expected: "a model that takes the task on",
    seen: `The model refused the task${words ? `: ${quoted(words)}` : ""}.`,
    advice: "Say in the goal what the task is for, name another model, or show the task with flow record.",
  };
}

function unanswered(error: unknown): Stop {
  const last = RetryError.isInstance(error) ? error.lastError : error;
  const status = APICallError.isInstance(last) ? last.statusCode : undefined;
  const tries = RetryError.isInstance(error) ? ` in ${error.errors.length} tries` : "";
  const advice =
    status === 401 || status === 403
      ? "Check the API key."
      : status === 429
        ? "That is a rate limit. Try again later."
        : "Check the model's name and its base URL.";
  const seen = `The model gave no answer${tries}${status ? ` (status ${status})` : ""}: ${messageOf(last).slice(0, 300)}`;
  return { reason: "unreachable", expected: "an answer from the model", seen, advice };
}

type Stopwatch = ReturnType<typeof stopwatch>;

function stopwatch() {
  let since = Date.now();
  return {
    elapsed: () => Date.now() - since,
    paused<Result>(work: () => Promise<Result>): Promise<Result> {
      const began = Date.now();
      return work().finally(() => {
        since += Date.now() - began;
      });
    },
  };
}
