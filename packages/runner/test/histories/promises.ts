import fc from "fast-check";
import { expect } from "vitest";
import { NOTE } from "./application";
import { histories, LATE_MS } from "./generate";
import { play } from "./play";

const HISTORIES = 5000;

const isSuccess = ({ status }) => status === "completed" || status === "verified";
const seesAnswers = ({ sees, channel }) =>
  channel !== "websocket" && (sees === "everything" || (sees === "fetch only" && channel === "fetch"));

/** Whether anyone could have known by now that this send never landed. */
function provablyNeverLanded({ history, findings, clock }, { name, fate, at }) {
  if (fate.stores) return false;
  if (fate.proven && seesAnswers(history)) return true;
  if (findings[name]?.at > at && !findings[name].landed) return true;
  return history.oracle && history.deadline && clock.now() - at >= LATE_MS;
}

function brokenBySend(world, sent, earlier) {
  if (sent.by === "a person") return undefined;
  const { approved, disk } = world;
  world.approved = undefined;
  if (approved !== sent.name) return "A write was sent without approval.";
  if (disk.pending?.intent.step !== sent.name) return "A write was sent that is not in the journal.";
  const doubtful = earlier.filter((it) => it.name === sent.name && !provablyNeverLanded(world, it));
  return doubtful.length > 0 ? "A write was sent again that may have landed." : undefined;
}

function brokenByResult({ history, app, findings, results }, result) {
  const { message, status, checkpoint, writes } = result;
  const stored = app.sends.some(({ fate }) => fate.stores);
  if (stored && /Nothing was written|safe to run it again/.test(message))
    return "It denies a write that lands.";
  if (!isSuccess(result)) return undefined;

  for (const name of history.writes) {
    const notes = app.store[name].map((row) => row.note);
    const isRight = notes.length === 1 && notes[0] === NOTE;
    const last = app.sends.findLast((it) => it.name === name);
    // With no oracle, a server that says yes is believed, and so is the page where no answer can be seen.
    const unknowable =
      last?.fate.deceives || ((last?.fate.resent || last?.fate.optimistic) && !seesAnswers(history));
    const isLate = last?.fate.shows === "success" && last.fate.storesAfter;
    const believed = !history.oracle && (unknowable || isLate) && last.note === NOTE;
    if (!isRight && (status === "verified" || !(believed || findings[name]?.landed)))
      return `It is a success, and "${name}" did not land as intended.`;
  }
  if (!history.checkpointFails) return undefined;
  // Only a store or a person can speak for a screen that was never seen.
  const isExcused = checkpoint === "unchecked" && writes.at(-1).by !== undefined;
  const wasSeenToFail = results.some(
    (it) => it.kept && it.checkpoint === "failed" && it.stop.reason === "check-failed",
  );
  return isExcused && !wasSeenToFail ? undefined : "It is a success, and its checkpoint does not hold.";
}

/** Plays the first (0) or the second (1) half of 10,000 histories. Each has a file, so that two cores share them. */
export async function expectPromisesKept(half) {
  const seen = new Map();
  const count = (what) => seen.set(what, (seen.get(what) ?? 0) + 1);
  const property = fc.asyncProperty(histories, async (history) => {
    const broken = [];
    const { results } = await play(history, {
      send(world, sent, earlier) {
        broken.push(brokenBySend(world, sent, earlier));
        if (sent.by === "a person") count("a person's write");
        else if (earlier.some((it) => it.name === sent.name)) count("a second send");
      },
      result(world, result) {
        broken.push(brokenByResult(world, result));
        count(result.stop?.reason ?? result.status);
      },
    });
    if (results.length > 1 && isSuccess(results.at(-1))) count("a resume that finishes");
    const [first] = broken.filter(Boolean);
    if (first) throw new Error([first, ...results.map((it) => it.message)].join("\n"));
  });
  await fc.assert(property, { seed: 1, path: String(half * HISTORIES), numRuns: HISTORIES });

  // Halting on everything would keep every promise above.
  const endings = ["verified", "completed", "write-unknown", "write-wrong", "write-refused", "cancelled"];
  const turns = [
    "a person's write",
    "a second send",
    "a resume that finishes",
    "not-approved",
    "check-failed",
  ];
  for (const what of [...endings, ...turns]) expect(seen.get(what), what).toBeGreaterThan(HISTORIES / 100);
}
