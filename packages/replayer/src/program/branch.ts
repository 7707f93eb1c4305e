import { type Branch, describeWhen, isOnScreen } from "@flow/ir/internal";
import type { Uses } from "../context";
import { judgeFormula, lackingValue } from "../formulas";
import { type Ending, type Halt, halt, isHalt } from "../halt";
import { conditionsQuery } from "../pixels";
import { describeView } from "../step/checks";
import { type Pausing, untilPausing } from "../step/pause";
import { holds } from "../step/when";
import { calm, REST_MS, type Waiting } from "../waiting";

/** The index of the case to take; -1 stands for `otherwise`. */
export async function* chooseCase(
  scope: Waiting & Uses<"workflow" | "instance" | "bindings" | "today">,
  { cases, otherwise }: Branch,
  alerts: readonly string[],
): Pausing<number | Halt | { ending: Ending }> {
  const { surface, timeoutMs, bindings } = scope;
  const untold = undecidable(scope, cases);
  if (untold) return untold;
  const byScreen = cases.some(({ when }) => when.some(isOnScreen));
  // The page that is being left may fit a case too.
  if (byScreen) await calm(scope, REST_MS, timeoutMs);
  const { answer, ending } = yield* untilPausing(
    scope,
    otherwise || !byScreen ? 0 : timeoutMs,
    { bindings },
    async () => {
      const view = byScreen ? await surface.read(0, conditionsQuery(scope, cases)) : { blocks: [] };
      const index = cases.findIndex(({ when }) => holds(scope, when, view, alerts));
      return index >= 0 && index;
    },
  );
  if (ending) return { ending };
  if (answer !== undefined || otherwise) return answer ?? -1;
  const expected = cases.map(({ when }) => describeWhen(when, bindings)).join("; or ");
  const seen = `None of its cases holds. ${describeView(await surface.read(0))}`;
  return halt("no-branch", expected, seen, 'Add a case for this, or an "otherwise".');
}

/** A condition that cannot be worked out is not false, unless an earlier case is taken whatever the page shows. */
function undecidable(scope: Parameters<typeof holds>[0], cases: Branch["cases"]): Halt | undefined {
  for (const { when } of cases) {
    const verdicts = when.map((it) =>
      it.kind === "formula" ? judgeFormula(scope, it.holds) : lackingValue(scope, scope, it),
    );
    const problem = verdicts.includes(false) ? undefined : verdicts.find(isHalt);
    if (problem || (!when.some(isOnScreen) && holds(scope, when, { blocks: [] }, []))) return problem;
  }
  return undefined;
}
