import type { Step } from "@flow/ir";
import { addressOf } from "./addresses";
import { type Draft, isShowing, recordedControlOf, valueIn } from "./draft";
import type { Knowledge } from "./knowledge";
import { letters, nonEmpty } from "./text";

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
  const doing = (it: Draft) => `${it.action} ${recordedControlOf(it)?.node}`;
  const entries = onPage.filter(
    ({ action }) => action === "fill" || action === "select" || action === "check",
  );
  const latest = new Map([...entries, draft].map((it) => [doing(it), it]));
  const standing = entries.filter((entry) => {
    const target = recordedControlOf(entry);
    if (!target || latest.get(doing(entry)) !== entry) return false;
    // A target's node begins with the name of its document.
    const sameDocument = target.node.split(".")[0] === recordedControlOf(draft)?.node.split(".")[0];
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
