import type { RunEvent } from "@flow/ir";
import type { Tone } from "./parts";
import type { Turn } from "./turns";
import { wordsFor } from "./write-words";

/** What a reader should know of a step without opening it. */
export interface Flag {
  tone: Tone;
  text: string;
}

function flagOf(event: RunEvent): Flag | false {
  switch (event.type) {
    case "write-settled":
      return wordsFor(event.write);
    case "approval":
      return !event.approved && { tone: "warn", text: "Not approved" };
    case "guardrail":
      return { tone: "warn", text: "Guardrail" };
    case "recovery":
      return event.recovered ? { tone: "info", text: "Recovered" } : { tone: "warn", text: "Not recovered" };
    case "patch-proposed":
      return { tone: "info", text: "Healed" };
    case "owner-changed":
      return event.to === "person" && { tone: "info", text: "Taken over" };
    case "input":
      return event.outOfTurn && { tone: "bad", text: "Input out of turn" };
    case "run-started":
      return { tone: "info", text: "Resumed" };
    default:
      return false;
  }
}

export function flagsOf({ start, report, stopped, events }: Turn): Flag[] {
  const has = (type: RunEvent["type"]) => events.some((event) => event.type === type);
  const flags: (Flag | false | undefined)[] = [
    start && !report && { tone: "warn", text: "Did not finish" },
    stopped && { tone: "warn", text: "Stopped here" },
    !stopped && report?.checks === "failed" && { tone: "warn", text: "Failed" },
    !report && has("write-sending") && !has("write-settled") && wordsFor({ step: "", state: "unknown" }),
    ...events.map(flagOf),
    !stopped && report?.checks === "unchecked" && { tone: "plain", text: "Unchecked" },
    report?.checks === "skipped" && { tone: "plain", text: "Skipped" },
  ];
  return [...new Map(flags.flatMap((flag) => (flag ? [[flag.text, flag]] : []))).values()];
}

export const isTrouble = ({ tone }: Flag) => tone === "warn" || tone === "bad";
