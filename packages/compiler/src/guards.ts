import { isMutating, type RecordedRequest, type Step } from "@flow/ir";
import { addressOf, signatureOf } from "./addresses";
import { type Draft, isShowing, recordedControlOf, valueIn } from "./draft";
import type { Knowledge } from "./knowledge";
import { readsOnly } from "./risk";
import { letters, nonEmpty, unique } from "./text";

/** A request that leaves later than this is not the step's own reaction. */
const REACTION_MS = 1500;

/** What must be true of the page before a write is sent. */
export function guardsOf(
  draft: Draft,
  earlier: readonly Draft[],
  knowledge: Knowledge,
): Pick<Step, "page" | "samePageAs" | "holds" | "blanks"> {
  const url = draft.before?.url;
  const onPage = earlier.slice(
    earlier.findLastIndex((it) => it.before?.url !== url || it.window !== draft.window) + 1,
  );
  const standing = onPage.filter((entry, index) => {
    const target = recordedControlOf(entry);
    const redone = [...onPage.slice(index + 1), draft].some(
      (it) => it.action === entry.action && recordedControlOf(it)?.node === target?.node,
    );
    // A target's node begins with the name of its document.
    const sameDocument = target?.node.split(".")[0] === recordedControlOf(draft)?.node.split(".")[0];
    if (!target || redone) return false;
    if (entry.action === "check") return sameDocument && isShowing(target, draft.before) && !target.record;
    const entered =
      entry.action === "fill" && !entry.secret
        ? entry.text
        : entry.action === "select"
          ? entry.options.map((it) => it.label).join(" ")
          : undefined;
    const shown = valueIn(draft.before, target);
    if (entered === undefined || shown === undefined) return false;
    // A look keeps only the start of a long text.
    return letters(entered).startsWith(letters(shown))
      ? shown !== "" || entered === ""
      : letters(shown).includes(letters(entered)) && letters(shown).length <= letters(entered).length + 2;
  });
  return {
    page: addressOf(url, knowledge),
    samePageAs: url ? onPage[0]?.id : undefined,
    holds: nonEmpty(standing.map((entry) => entry.id)),
    blanks: recordedControlOf(draft)?.blanks,
  };
}

/** The first request, which the run waits for, and those that change something, by which it knows the step. */
export function requestsOf(
  draft: Draft,
  write: boolean,
  background: ReadonlySet<RecordedRequest>,
  knowledge: Knowledge,
): Step["requests"] {
  const own =
    draft.action === "navigate" || draft.action === "history"
      ? []
      : draft.requests.filter((it) => !background.has(it));
  const accepted = own.filter((it) => typeof it.answer !== "number" || it.answer < 400);
  const changing = accepted.filter((it) => !readsOnly(it));
  const carrying = accepted.filter((it) => isMutating(it) && it.carries.length > 0);
  // Where nothing looks like a write and the oracle saw one, the first request made it.
  const writing = write ? (nonEmpty(changing) ?? nonEmpty(carrying.slice(0, 1)) ?? accepted.slice(0, 1)) : [];
  const kept = own.filter(
    (it, index) => isMutating(it) || writing.includes(it) || (index === 0 && it.after < REACTION_MS),
  );
  return nonEmpty(
    unique(
      kept.map((request) => ({
        ...signatureOf(request, knowledge),
        writes: writing.includes(request) || undefined,
        redirects: (writing.includes(request) && /^30[1-3]$/.test(String(request.answer))) || undefined,
      })),
    ),
  );
}
