import fc from "fast-check";

/** A commit that is late lands after this long: past a step's timeout, and within the declared deadline. */
export const LATE_MS = 900;

/**
 * What the server does with one send: what it stores and when, what it answers, and what the page then shows.
 * An answer of `undefined` never comes.
 */
export const FATES = {
  ok: { stores: "right", answer: 200, shows: "success" },
  slow: { stores: "right", storesAfter: 60, answer: 200, answersAfter: 120, shows: "success" },
  refused: { answer: 422, shows: "error", proven: true },
  "sent back": { answer: 200, shows: "rejection", proven: true },
  "error after commit": { stores: "right", answer: 500, shows: "error" },
  "error before commit": { answer: 500, shows: "error" },
  "error in the reply": { stores: "right", answer: 200, error: "Mail failed", shows: "rejection" },
  "no answer, stored": { stores: "right" },
  "no answer, not stored": {},
  "no answer, stored late": { stores: "right", storesAfter: LATE_MS },
  "gave up, stored late": { stores: "right", storesAfter: LATE_MS, answer: 408, shows: "error" },
  "answered, stored late": { stores: "right", storesAfter: LATE_MS, answer: 200, shows: "success" },
  "dropped after commit": { stores: "right", answer: "failed" },
  "sent twice by the browser": { stores: "twice", answer: 200, resent: true, shows: "success" },
  "stored, and shows nothing": { stores: "right", answer: 200 },
  "shown at once, no answer": { optimistic: true },
  "shown at once, dropped": { optimistic: true, answer: "failed" },
  phantom: { answer: 200, shows: "success", deceives: true },
  "wrong value": { stores: "wrong", answer: 200, shows: "success", deceives: true },
};

const seldom = (arbitrary, usual, weight = 3) =>
  fc.oneof({ arbitrary: fc.constant(usual), weight }, { arbitrary, weight: 1 });
const rare = (weight) => seldom(fc.constant(true), false, weight);
/** One of the calls that an attempt makes to its surface or its journal. */
const moment = fc.integer({ min: 0, max: 60 });

const click = fc.record({
  fate: seldom(fc.constantFrom(...Object.keys(FATES)), "ok", 1),
  page: seldom(
    fc.constantFrom("asks first", "asks, then saves anyway", "asks afterwards", "interrupts", "sends later"),
    "plain",
    2,
  ),
});

const attempt = fc.record({
  approves: seldom(fc.constantFrom(false, "yes", undefined), true, 6),
  killAt: seldom(moment, undefined),
  cancelAt: seldom(moment, undefined, 5),
  crashAt: seldom(moment, undefined, 9),
  diskFullAt: seldom(fc.integer({ min: 0, max: 5 }), undefined, 9),
  oracleDownAt: seldom(fc.integer({ min: 0, max: 5 }), undefined, 9),
  /** Something covers this control, until a person clears it. */
  covered: seldom(fc.constantFrom("Note", "Save", "Send"), undefined),
  person: seldom(
    fc.record({
      does: fc.constantFrom("nothing", "clears", "writes", "writes another value"),
      ends: fc.constantFrom("resume", "abort"),
    }),
    undefined,
    1,
  ),
  /** What happens before the next attempt. A person who looks waits for any late commit, and tells the truth. */
  afterwards: fc.constantFrom("at once", "later", "a person looks"),
});

export const histories = fc.record({
  writes: seldom(fc.constant(["Save", "Send"]), ["Save"], 2),
  oracle: fc.boolean(),
  deadline: fc.boolean(),
  channel: seldom(fc.constantFrom("websocket", "beacon"), "fetch"),
  sees: seldom(fc.constantFrom("fetch only", "nothing"), "everything", 2),
  checkpointFails: rare(5),
  clicks: fc.array(click, { minLength: 3, maxLength: 3 }),
  attempts: fc.oneof(
    { arbitrary: fc.tuple(attempt, attempt), weight: 3 },
    fc.tuple(attempt, attempt, attempt),
  ),
});
