import type { WriteReport } from "@flow/ir";
import type { Tone } from "./parts";

/** A write's badge, and its fate as the end of a sentence. */
export function wordsFor({ state, by, effect, unplanned }: WriteReport): {
  tone: Tone;
  text: string;
  fate: string;
} {
  switch (state) {
    case "verified":
      return { tone: "good", text: "Write verified", fate: "verified" };
    case "unverified":
      if (unplanned) return { tone: "warn", text: "Unplanned request", fate: "unplanned, and not verified" };
      if (by === "person")
        return { tone: "info", text: "Settled by a person", fate: "landed, on a person's word" };
      return { tone: "info", text: "Write not verified", fate: "accepted, and not verified" };
    case "refused":
      if (by === "person")
        return { tone: "info", text: "Settled by a person", fate: "not landed, on a person's word" };
      if (effect) return { tone: "warn", text: "Write not stored", fate: "not stored, as the oracle shows" };
      return { tone: "warn", text: "Write refused", fate: "refused by the application" };
    case "wrong":
      return { tone: "bad", text: "Write wrong", fate: "sent, and not as intended" };
    case "unknown":
      return { tone: "bad", text: "Write in doubt", fate: "sent, and may have landed" };
  }
}
