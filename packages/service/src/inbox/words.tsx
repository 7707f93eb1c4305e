import { Badge, type Tone } from "@flow/ui/parts";
import type { RunView } from "../http/views";
import type { Status } from "../vocabulary";

export const STATUS_WORDS: Record<Status, [string, Tone]> = {
  queued: ["Queued", "quiet"],
  running: ["Running", "accent"],
  waiting: ["Waiting", "warn"],
  verified: ["Verified", "good"],
  completed: ["Completed", "good"],
  outcome: ["Outcome", "accent"],
  halted: ["Halted", "warn"],
  "needs-review": ["Needs review", "bad"],
};

export function StatusBadge({ run: { status, closed } }: { run: RunView }) {
  const [word, tone] = STATUS_WORDS[status];
  return <Badge tone={closed ? "quiet" : tone}>{closed ? `${word}, closed` : word}</Badge>;
}

const TIME = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

export const When = ({ at }: { at: string }) => <time dateTime={at}>{TIME.format(new Date(at))}</time>;

export const factsOf = (values: Readonly<Record<string, unknown>>) =>
  Object.entries(values).map(([label, value]) => ({ label, value: [value].flat().join(", ") }));

/** Whoever may approve a write sees what the screen holds, and not what was asked for. */
export const valuesOf = ({ waitsFor, params }: RunView) =>
  waitsFor?.kind === "approval" ? [...waitsFor.write.subject, ...waitsFor.write.entries] : factsOf(params);

/** Names a run among others: its workflow, and the values that pick its record. */
export const titleOf = ({ workflow, record }: RunView) =>
  [workflow, record.join(", ")].filter(Boolean).join(" · ");
