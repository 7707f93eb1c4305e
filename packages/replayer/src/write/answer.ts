import type { LiveRequest, Step } from "@flow/ir";
import { isMutating, mayWrite } from "@flow/ir/internal";
import { fitsAny, type Matching } from "../signatures";
import type { Answer } from "./decide";

/** These say that the server gave up on the request, not that it declined it. */
const NO_REFUSAL = [408, 499];

/**
 * These turn a request away before it is acted on: for its session, its rights, its form, its rate, or a conflict with
 * the record as it stands. Any other may stand for an exception that came after the commit.
 */
const TURNED_AWAY = [
  401, 402, 403, 405, 407, 409, 411, 412, 413, 414, 415, 417, 419, 421, 423, 425, 426, 428, 429, 431, 440,
  451,
];
/** These blame what was entered. */
const INVALID = [400, 422];
/** An API has no page on which to object. It says that a value is wrong, or names nothing. */
const API_REFUSALS = [...INVALID, 404, 410];

const statusOf = ({ answer }: LiveRequest) => (typeof answer === "number" ? answer : Number.NaN);
const isRefusal = (it: LiveRequest) =>
  statusOf(it) >= 400 && statusOf(it) < 500 && !NO_REFUSAL.includes(statusOf(it));

/** The requests of one action, sorted by what they have to do with its write. */
export interface Sent {
  /** Those that carry the write. */
  own: readonly LiveRequest[];
  /** Others that may write, for all that the demonstration showed. */
  others: readonly LiveRequest[];
}

export const writeSignaturesOf = (step: Step) => (step.requests ?? []).filter((it) => it.writes);

export function sortRequests(matching: Matching, step: Step, requests: readonly LiveRequest[]): Sent {
  const expected = writeSignaturesOf(step);
  // Where the recorded write was a GET, so may another be.
  const isSuspect = (it: LiveRequest) => mayWrite(it) || !expected.every(isMutating);
  const own = requests.filter((it) => fitsAny(matching, it, expected));
  const others = requests.filter((it) => isSuspect(it) && !fitsAny(matching, it, step.requests));
  // A write that the application now sends elsewhere is still a write.
  return own.length > 0 ? { own, others: others.filter(mayWrite) } : { own: others, others: [] };
}

export interface Listening {
  /** Every channel was watched. */
  everyChannel: boolean;
  /** The demonstration's write sent a request, on a channel that this surface might see. */
  requestExpected: boolean;
  /** Says why a request is still unanswered. */
  unanswered: string;
  /** Where only these redirects mean "done", as any other may lead to a sign-in. */
  accept?: readonly number[];
}

/** What the network alone says of a write. */
export function answerOf({ own, others }: Sent, listening: Listening): Answer {
  const { everyChannel, requestExpected, unanswered, accept } = listening;
  const lost = (seen: string): Answer => ({ is: "lost", seen });
  if (own.length === 0) return { is: "silent", everyChannel, requestExpected };
  if (own.some((it) => it.answer === "pending")) return lost(unanswered);
  if (own.some((it) => it.resent))
    return lost("The connection broke, and the browser may have sent it twice.");
  if (own.some((it) => it.answer === "failed"))
    return lost("The connection broke before the server answered.");

  const bad = own.find((it) => statusOf(it) >= (accept && !accept.includes(statusOf(it)) ? 300 : 400));
  if (bad) {
    const seen = `The server answered ${bad.answer}.`;
    const all = [...own, ...others];
    if (!all.every(isRefusal)) return lost(seen);
    const areAmong = (more: readonly number[]) =>
      all.every((it) => [...TURNED_AWAY, ...more].includes(statusOf(it)));
    if (areAmong(accept ? API_REFUSALS : [])) return { is: "refused", seen };
    return { is: "declined", blamesInput: areAmong(INVALID), seen };
  }
  // An error in a reply does not say how far the server had got.
  const error = own.find((it) => it.error !== undefined)?.error;
  if (error) return lost(`The server answered with an error: "${error}".`);
  return own.some((it) => it.answer === "none") ? { is: "unanswerable" } : { is: "accepted" };
}
