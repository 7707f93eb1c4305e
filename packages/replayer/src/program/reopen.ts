import { normalise } from "@flow/identity";
import type { EffectVerdict, Step, View } from "@flow/ir";
import { targetOf } from "@flow/ir/internal";
import { type Context, type Entry, type Known, knowing, scopeOf, type Uses } from "../context";
import { isHalt } from "../halt";
import { findNow } from "../step/resolve";
import { holdsEntry } from "../step/same-entry";
import { BEAT_MS, calm, isEnding, type Waiting } from "../waiting";
import { inFreshPage, retrace } from "./fresh-page";
import type { RunState } from "./state";

/** Between two readings of a record that does not show the write yet. */
const AGAIN_MS = 400;

type Finding = Pick<EffectVerdict, "verdict" | "reason"> & { unchanged?: boolean; unseen?: string[] };
type Entered = { step: Step; entry: Entry };

/**
 * The read-back oracle: reaches the record again in a fresh page, by the run's own harmless steps, and looks for
 * what was entered. A write that entered nothing leaves nothing to look for.
 */
export async function reopenRecord(
  context: Context,
  known: Known,
  trail: RunState["trail"],
  write: Step,
): Promise<EffectVerdict | undefined> {
  const { sequence, options, clock, timeoutMs, surface } = context;
  const entered = sequence.flatMap((step): Entered[] => {
    const entry = write.holds?.includes(step.id) && known.entries.get(step.id);
    return entry ? [{ step, entry }] : [];
  });
  if (entered.length === 0 || !options.surface.fork) return undefined;
  const form = trail.findIndex(({ step }) => entered.some((it) => it.step === step));
  const way = trail.slice(0, form).filter(({ step }) => step.risk !== "write" && step.action !== "read");

  const deadline = clock.now() + timeoutMs;
  let finding = await readOnce(context, known, way, entered);
  while (
    finding.verdict !== "confirmed" &&
    finding.unchanged &&
    clock.now() < deadline &&
    !isEnding(context)
  ) {
    await surface.waitForChange(AGAIN_MS);
    finding = await readOnce(context, known, way, entered);
  }
  const { verdict, reason, unseen = [] } = finding;
  const notCovered = [...unseen, "other records, and whatever the application does not show"];
  return {
    verdict,
    reason,
    unchanged: false,
    scoped: true,
    differences: [],
    covered: ["the reopened record"],
    notCovered,
  };
}

async function readOnce(
  context: Context,
  { bindings }: Known,
  way: RunState["trail"],
  entered: readonly Entered[],
): Promise<Finding> {
  const finding = await inFreshPage(context, async (fresh): Promise<Finding> => {
    const picked = way.findLastIndex(({ step }) => targetOf(step)?.record);
    const pages: { before: View; now: View }[] = [];
    const steps = way.map(({ step }) => step);
    const known = await retrace(fresh, knowing(bindings.params), steps, async (index) => {
      const { step, view } = way[index] ?? {};
      if (index < picked || !step || !view) return;
      await calm(fresh, BEAT_MS);
      pages.push({ before: view, now: await fresh.surface.readWhole(step.window ?? 0) });
    });
    if (isHalt(known))
      return { verdict: "cannot-tell", reason: `The record could not be reopened. ${known.seen}` };
    return (await inItsFields(scopeOf(fresh, known), entered)) ?? onItsPages(pages, entered);
  });
  return finding ?? { verdict: "cannot-tell", reason: "No fresh page could be opened." };
}

/** An edit shows in the form's own fields. */
async function inItsFields(
  fresh: Waiting & Uses<"bindings">,
  entered: readonly Entered[],
): Promise<Finding | undefined> {
  const kept = [];
  for (const { step, entry } of entered) {
    const match = await findNow(fresh, step);
    kept.push({
      ...entry,
      held: match !== undefined && !isHalt(match) && holdsEntry(entry.wanted, match.candidate),
    });
  }
  const lost = kept.filter((it) => !it.held).map((it) => it.label);
  if (lost.length === 0) return { verdict: "confirmed", reason: "The reopened form holds what was entered." };
  if (!kept.some((it) => it.held && !it.unchanged)) return undefined;
  return {
    verdict: "refuted",
    reason: `The reopened form does not hold what was entered in ${lost.join(", ")}.`,
  };
}

/** Something new shows as one more of each of its values on a page about its record. */
function onItsPages(pages: readonly { before: View; now: View }[], entered: readonly Entered[]): Finding {
  const texts = entered.filter(({ entry }) => entry.wanted.value).map(({ entry }) => entry);
  const unseen = entered
    .filter(({ entry }) => !entry.wanted.value)
    .map(({ entry }) => `the state of ${entry.label}`);
  const count = (view: View, { wanted }: Entry) =>
    view.blocks.filter(
      ({ role, text }) =>
        role !== "field" &&
        role !== "message" &&
        [text, ...text.split("\t")].some(
          (value) => holdsEntry({ value: wanted.value }, { value }) || quotes(value, wanted.value ?? ""),
        ),
    ).length;
  const gains = pages.map(({ before, now }) =>
    texts.map((entry) => count(now, entry) - count(before, entry)),
  );
  const shown = gains.filter((each) => each.some((gain) => gain > 0));
  if (shown.some((each) => each.every((gain) => gain > 1)))
    return { verdict: "refuted", reason: "The reopened record shows what was entered more than once." };
  if (shown.some((each) => each.every((gain) => gain > 0)))
    return { verdict: "confirmed", reason: "The reopened record shows what was entered.", unseen };
  const missing = texts
    .filter((_, at) => !shown.some((each) => (each[at] ?? 0) > 0))
    .map((entry) => entry.label);
  const reason = `The reopened record does not show what was entered in ${missing.join(", ") || "its form"}.`;
  return { verdict: "cannot-tell", reason, unchanged: shown.length === 0 };
}

/** Text of several words does not stand in a longer line by chance. */
const quotes = (line: string, value: string) =>
  /\s/.test(value) && normalise(line).includes(normalise(value));
