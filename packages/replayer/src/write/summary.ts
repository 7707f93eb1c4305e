import type { WriteReport } from "@flow/ir";
import { mayHaveLanded, turnOf } from "@flow/ir/internal";
import { needsReview } from "./policy";

/** What a run's writes come to. It says that nothing was written only if each of them proves that. */
export function describeWrites(writes: readonly WriteReport[]): string {
  const landed = writes.filter((it) => mayHaveLanded(it) && !needsReview(it) && !it.unplanned).map(turnOf);
  const sentences = [
    writes.some((it) => it.state === "wrong")
      ? "The write was sent, and did not land as intended."
      : writes.some(needsReview) && "The write was sent, and may have landed.",
    landed.length > 0 && `Already written: ${landed.join(", ")}.`,
    ...describeUnplanned(writes),
  ];
  return sentences.filter(Boolean).join(" ") || "Nothing was written.";
}

export function describeUnplanned(writes: readonly WriteReport[]): string[] {
  const sentences = writes.flatMap((it) =>
    it.unplanned && !needsReview(it)
      ? `Step ${it.step} sent ${it.unplanned}, which the demonstration did not, and which may have changed something.`
      : [],
  );
  return [...new Set(sentences)];
}

/** What to do about a run that has stopped. `fix` puts its cause right, and `more` says that writes are left to make. */
export function nextMove(writes: readonly WriteReport[], fix: string, more: boolean): string {
  if (writes.some(needsReview)) return fix;
  if (!writes.some(mayHaveLanded)) return fix || "It is safe to run it again.";
  const done = !more && writes.some((it) => mayHaveLanded(it) && !it.unplanned);
  if (done) return "The writing is done. Do not run it again: that would write twice.";
  return `${fix} Resume this run: a new one would write twice.`.trim();
}
