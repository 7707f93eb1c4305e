import { normalise } from "@flow/identity";
import { type EffectVerdict, type Step, type StepReport, targetOf, type View } from "@flow/ir";
import { type Context, contextOf, type Entry, type Known, knowing, scopeOf, type Uses } from "../context";
import { isHalt } from "../halt";
import { unpaused } from "../step/pause";
import { findNow } from "../step/resolve";
import { holdsEntry } from "../step/same-entry";
import { runStep } from "../step/step";
import { BEAT_MS, calm, isEnding, type Waiting } from "../waiting";
import { asSignedIn, isSignedIn } from "./signed-in";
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
  { workflow, options, timeoutMs, today }: Context,
  { bindings }: Known,
  way: RunState["trail"],
  entered: readonly Entered[],
): Promise<Finding> {
  const surface = await options.surface.fork?.();
  if (!surface) return { verdict: "cannot-tell", reason: "No fresh page could be opened." };
  const { url, movedOrigins, secrets, guardrails, clock, signal } = options;
  const fresh = contextOf(workflow, {
    surface,
    url,
    movedOrigins,
    secrets,
    guardrails,
    clock,
    signal,
    timeoutMs,
    today,
    signedIn: true,
  });
  const release = await fresh.surface.confine();
  try {
    const picked = way.findLastIndex(({ step }) => targetOf(step)?.record);
    const pages: { before: View; now: View }[] = [];
    const reports: Pick<StepReport, "id" | "checks">[] = [];
    let known = knowing(bindings.params);
    for (const [index, { step, view }] of way.entries()) {
      const skips = await isSignedIn(scopeOf(fresh, known), step, reports);
      const end = skips ? undefined : await unpaused(runStep(fresh, known, asSignedIn(fresh, step)));
      if (end?.stop)
        return { verdict: "cannot-tell", reason: `The record could not be reopened. ${end.stop.seen}` };
      reports.push({ id: step.id, checks: end?.checks ?? "skipped" });
      known = end?.known ?? known;
      if (index < picked) continue;
      await calm(fresh, BEAT_MS);
      pages.push({ before: view, now: await fresh.surface.readWhole(step.window ?? 0) });
    }
    return (await inItsFields(scopeOf(fresh, known), entered)) ?? onItsPages(pages, entered);
  } finally {
    await release?.();
    await surface.close();
  }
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
