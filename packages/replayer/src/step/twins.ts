import type { Step } from "@flow/ir";
import type { Shown } from "@flow/ir/internal";
import type { Choice, Match } from "../choosing/choice";
import type { Uses } from "../context";
import { subjectQuery } from "../pixels";
import type { Waiting } from "../waiting";
import { calm, until } from "../waiting";
import type { Look } from "./look";
import { judgeShown } from "./subject";

type Scope = Waiting & Uses<"bindings">;

/** More namesakes than this are a problem for a person. */
const MAX_TWINS = 10;
/** Long enough for an opened record to replace the one before it. */
const REST_MS = 200;

/** Opens each of the rows that fit every key, and gives the one whose own page shows the further keys. */
export async function openTwins(
  scope: Scope,
  step: Step,
  opened: readonly Shown[],
  look: Look,
  count: number,
): Promise<Choice> {
  const fail = (why: string): Choice => ({
    verdict: "several",
    twins: [],
    seen: `${count} rows show that record. ${why}`,
  });
  if (count > MAX_TWINS) return fail(`At most ${MAX_TWINS} are opened to tell them apart.`);
  const options = { window: step.window ?? 0, timeoutMs: scope.timeoutMs };
  const listed = async () => {
    const { choice } = await look();
    return choice.verdict === "several" && choice.twins.length === count ? choice.twins : undefined;
  };

  let twins: Match[] | undefined = await listed();
  const fitting: number[] = [];
  for (let index = 0; index < count; index++) {
    const twin = twins?.[index];
    if (!twin) return fail("The list changed while they were being opened.");
    const manner = step.action === "click" ? { count: step.count, onPress: step.onPress } : {};
    const acted = await scope.surface.act(
      { kind: "click", ref: twin.candidate.ref, ...manner },
      { ...options, record: twin.identity?.proof },
    );
    if (acted.outcome !== "done") return fail(`One could not be opened: ${acted.detail}.`);
    await calm(scope, REST_MS, scope.timeoutMs);
    const verdict = await until(scope, scope.timeoutMs, async () => {
      const { verdict } = judgeShown(
        opened,
        await scope.surface.read(options.window, subjectQuery(scope, opened)),
        scope.bindings,
      );
      return verdict !== "absent" && verdict;
    });
    if (verdict === "yes") fitting.push(index);
    twins = await listed();
    if (twins) continue;
    await scope.surface.act({ kind: "history", move: "back" }, options);
    twins = await until(scope, scope.timeoutMs, listed);
  }
  const match = fitting.length === 1 ? twins?.[fitting[0] ?? -1] : undefined;
  return match
    ? { verdict: "one", match }
    : fail(
        `Once opened, ${fitting.length === 0 ? "none of them shows" : `${fitting.length} of them show`} its further keys.`,
      );
}
