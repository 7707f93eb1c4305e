import type { EffectVerdict, WriteReport } from "@flow/ir";

/** What decided a state, where more than the network and the screen did. */
type Basis = Pick<WriteReport, "by" | "effect"> & {
  /** The server answered with the form and its values. A store that has not changed then shows a refusal. */
  returned?: true;
  /** The server answered 4xx, which alone proves nothing. Any read that shows no change then shows a refusal. */
  declined?: true;
};

/**
 * proposed → approved → journalled → sent → verified | accepted | refused | wrong | in-doubt
 * Before "sent" a write can only become "never-sent". From "wrong" and "in-doubt", the oracle or a person leads on
 * to "verified", "never-landed" or "vouched-for". `seen` says why, in words.
 */
export type WriteState = Basis &
  (
    | { is: "proposed" | "approved" | "journalled" | "sent" | "verified" | "accepted" | "vouched-for" }
    | { is: "never-sent" | "refused" | "wrong" | "in-doubt" | "never-landed"; seen: string }
  );

/** What the network says of a write. */
export type Answer =
  /** Nothing was seen to leave. Only where every channel was watched does that prove something. */
  | { is: "silent"; everyChannel: boolean; requestExpected: boolean }
  /** It left by a channel on which no answer comes. */
  | { is: "unanswerable" }
  | { is: "accepted" }
  /** A 4xx that may have come after the commit. It is a refusal only with a second witness. */
  | { is: "declined"; blamesInput: boolean; seen: string }
  | { is: "refused" | "lost"; seen: string };

/** What the screen says of a write. `seen` describes the page. */
export interface Display {
  /**
   * "rejection" is the form, back with an error. "outcome" is a screen that the author declared a business answer.
   * "returned" is the form, back with its values and with words that nothing marks as an error.
   * "question" is something in the way that was declined. "unfinished" is a look that was cut short.
   */
  shows: "success" | "nothing" | "failure" | "rejection" | "returned" | "outcome" | "question" | "unfinished";
  seen: string;
}

/** One thing that has become known of a write. */
export type Evidence =
  | { of: "approval"; approved: boolean }
  /** Its intent is durably in the journal. */
  | { of: "journal" }
  /** The input reached its control, or may have. */
  | { of: "input" }
  /** The run has given the write up. */
  | { of: "withdrawal"; seen: string }
  /** The process ended, and the journal holds the intent and no fate. */
  | { of: "restart" }
  | { of: "observation"; answer: Answer; display: Display }
  /** `mayStillLand` says why an unchanged store proves nothing yet. It is null past the commit deadline. */
  | { of: "verdict"; effect: EffectVerdict; by: "oracle" | "read-back"; mayStillLand: string | null }
  | { of: "finding"; landed: boolean };

/** The only place that says what became of a write. Evidence that does not apply to a state leaves it as it is. */
export function decide(state: WriteState, evidence: Evidence): WriteState {
  const from = (...names: WriteState["is"][]) => names.includes(state.is);
  switch (evidence.of) {
    case "approval":
      if (!from("proposed")) return state;
      return evidence.approved ? { is: "approved" } : { is: "never-sent", seen: "It was not approved." };
    case "journal":
      return from("approved") ? { is: "journalled" } : state;
    case "input":
      return from("journalled") ? { is: "sent" } : state;
    case "withdrawal":
      return from("proposed", "approved", "journalled") ? { is: "never-sent", seen: evidence.seen } : state;
    case "restart":
      return from("journalled", "sent") ? { is: "in-doubt", seen: "" } : state;
    case "observation":
      return from("sent") ? observed(evidence.answer, evidence.display) : state;
    case "verdict":
      return from("never-sent", "refused", "accepted", "in-doubt", "wrong") ? judged(state, evidence) : state;
    case "finding":
      if (!from("in-doubt", "wrong")) return state;
      return evidence.landed
        ? { is: "vouched-for", by: "person" }
        : { is: "never-landed", by: "person", seen: "A person found that it did not land." };
  }
}

function observed(answer: Answer, { shows, seen }: Display): WriteState {
  const inDoubt = (why: string): WriteState => ({ is: "in-doubt", seen: why });
  if (answer.is === "lost") return inDoubt(answer.seen);
  if (answer.is === "refused") return { is: "refused", seen: `${answer.seen} ${seen}` };
  if (answer.is === "declined") {
    const isWitnessed = shows === "outcome" || (answer.blamesInput && shows === "rejection");
    if (isWitnessed) return { is: "refused", seen: `${answer.seen} ${seen}` };
    return {
      ...inDoubt(`${answer.seen} That alone does not prove a refusal. ${seen}`),
      declined: true,
    };
  }
  if (shows === "unfinished") return inDoubt(seen);
  if (shows === "outcome") return { is: "refused", seen };
  if (answer.is === "silent") {
    // A page that says it saved, or a write that never used the network, may have stored it some other way.
    const provable =
      answer.everyChannel && (answer.requestExpected ? shows !== "success" : shows === "question");
    if (provable) return { is: "never-sent", seen: `The application sent nothing. ${seen}` };
    if (answer.requestExpected) return inDoubt(`The recorded request was not seen to leave. ${seen}`);
  }
  // Only an answer ties what the page says to this write.
  if (shows === "rejection" && answer.is === "accepted") return { is: "refused", seen };
  if (shows === "returned" && answer.is === "accepted") return { ...inDoubt(seen), returned: true };
  return shows === "success" || shows === "nothing" ? { is: "accepted" } : inDoubt(seen);
}

function judged(
  state: WriteState,
  { effect, by, mayStillLand }: Extract<Evidence, { of: "verdict" }>,
): WriteState {
  const basis = { by, effect };
  const saying = (...more: string[]) => ["seen" in state && state.seen, ...more].filter(Boolean).join("\n");
  if (effect.verdict === "confirmed") return { is: "verified", ...basis };
  if (effect.verdict === "cannot-tell") return { is: "in-doubt", seen: saying(effect.reason), ...basis };
  if (!effect.unchanged) return { is: "wrong", seen: saying(effect.reason), ...basis };
  if (state.is === "refused" || state.is === "never-sent") return { ...state, ...basis };
  if (state.declined) return { is: "refused", seen: saying(effect.reason), ...basis };
  if (state.returned && by === "oracle" && !effect.scoped) return { is: "refused", seen: saying(), ...basis };
  const caveat =
    mayStillLand ??
    (effect.scoped
      ? "A scoped read, or one among others' work, cannot show that nothing changed elsewhere."
      : null);
  if (caveat === null) return { is: "never-landed", seen: effect.reason, ...basis };
  return {
    is: state.is === "accepted" ? "wrong" : "in-doubt",
    seen: saying(effect.reason, caveat),
    ...basis,
  };
}
