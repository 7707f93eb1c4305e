import fc from "fast-check";
import { expect, test } from "vitest";
import { decide, describeWrites, haltOf, maySend, maySendAgain, reportOf } from ".";
import { mayGoOn } from "./policy";

const flag = fc.boolean();
const of = (name, fields = {}) => fc.record({ of: fc.constant(name), ...fields });
const seen = fc.constant("Seen.");

const answer = fc.oneof(
  fc.record({ is: fc.constant("silent"), everyChannel: flag, requestExpected: flag }),
  fc.record({ is: fc.constantFrom("unanswerable", "accepted", "refused", "lost"), seen }),
  fc.record({ is: fc.constant("declined"), blamesInput: flag, seen }),
);
const shows = fc.constantFrom(
  "success",
  "nothing",
  "failure",
  "rejection",
  "returned",
  "outcome",
  "question",
  "unfinished",
);
const effect = fc.record({
  verdict: fc.constantFrom("confirmed", "refuted", "cannot-tell"),
  unchanged: flag,
  scoped: flag,
  reason: seen,
});
const stages = [
  of("approval", { approved: fc.constantFrom(true, true, true, false) }),
  of("journal"),
  of("input"),
  of("observation", { answer, display: fc.record({ shows, seen }) }),
  of("verdict", { effect, by: fc.constant("oracle"), mayStillLand: fc.constantFrom(null, "", "It may.") }),
  of("finding", { landed: flag }),
];
const anything = fc.oneof(...stages, of("withdrawal", { seen }), of("restart"));
/** The usual order, in which anything may stand in for a stage or follow it. */
const orders = fc.tuple(
  ...stages.map((it) => fc.oneof({ arbitrary: it, weight: 4 }, anything)),
  anything,
  anything,
);

/** What each step of a write's history must rest on, said apart from the code that takes it. */
function isEarned(before, evidence, after) {
  const { answer, display, effect } = evidence;
  const isWholeAndQuiet = effect?.verdict === "refuted" && effect.unchanged;
  const wasOpen = !mayGoOn(before) || before.is === "accepted";
  switch (after.is) {
    case "approved":
      return before.is === "proposed" && evidence.approved;
    case "journalled":
      return before.is === "approved" && evidence.of === "journal";
    case "sent":
      return before.is === "journalled" && evidence.of === "input";
    case "never-sent":
      if (before.is !== "sent") return ["proposed", "approved", "journalled"].includes(before.is);
      if (answer?.is !== "silent" || !answer.everyChannel || display.shows === "unfinished") return false;
      return answer.requestExpected ? display.shows !== "success" : display.shows === "question";
    case "refused":
      if (before.declined) return effect?.verdict === "refuted" && effect.unchanged;
      if (before.returned) return isWholeAndQuiet && !effect.scoped;
      if (before.is !== "sent" || answer.is === "lost") return false;
      if (display.shows === "rejection" && (answer.is === "accepted" || answer.blamesInput)) return true;
      return answer.is === "refused" || display.shows === "outcome";
    case "accepted":
      if (before.is !== "sent" || !["success", "nothing"].includes(display.shows)) return false;
      return answer.is === "silent"
        ? !answer.requestExpected
        : ["accepted", "unanswerable"].includes(answer.is);
    case "verified":
      return wasOpen && effect?.verdict === "confirmed";
    case "never-landed":
      if (evidence.of === "finding") return !evidence.landed && ["in-doubt", "wrong"].includes(before.is);
      return wasOpen && isWholeAndQuiet && !effect.scoped && evidence.mayStillLand === null;
    case "vouched-for":
      return evidence.landed && ["in-doubt", "wrong"].includes(before.is);
    default:
      return wasOpen;
  }
}

/** Evidence that a write may not be left as it was. */
function mustMove(before, { of, effect }) {
  if (of === "restart") return before.is === "journalled" || before.is === "sent";
  if (of !== "verdict" || effect.verdict === "confirmed") return false;
  const isQuiet = effect.verdict === "refuted" && effect.unchanged;
  return before.is === "accepted" || (!isQuiet && ["never-sent", "refused"].includes(before.is));
}

test("every permissive state is earned by its evidence, in any order", () => {
  const reached = new Set();
  const property = fc.property(orders, (order) => {
    let state = { is: "proposed" };
    return order.every((evidence) => {
      const before = state;
      state = decide(before, evidence);
      reached.add(state.is);
      return state.is === before.is ? !mustMove(before, evidence) : isEarned(before, evidence, state);
    });
  });
  fc.assert(property, { seed: 1, numRuns: 10_000 });
  expect(reached.size).toBe(12);
});

test.for([
  // The state, what it allows, and whether a result may say that nothing was written.
  ["proposed", [], false],
  ["approved", [], false],
  ["journalled", ["send"], false],
  ["sent", [], false],
  ["never-sent", ["send again"], true],
  ["refused", ["send again"], true],
  ["never-landed", ["send again"], true],
  ["in-doubt", [], false],
  ["wrong", [], false],
  ["accepted", ["go on"], false],
  ["verified", ["go on"], false],
  ["vouched-for", ["go on"], false],
])("a write that is %s allows %j", ([is, allowed, nothing]) => {
  const state = { is, seen: "" };
  const moves = { send: maySend(state), "send again": maySendAgain(state), "go on": mayGoOn(state) };
  expect(Object.keys(moves).filter((move) => moves[move])).toEqual(allowed);
  expect(haltOf(state) === undefined).toBe(moves["go on"]);
  expect(describeWrites([reportOf(state, { step: "s1" })]) === "Nothing was written.").toBe(nothing);
});
