import { normalise } from "@flow/identity";
import type { View, When } from "@flow/ir";
import type { Uses } from "../context";
import { judgeFormula } from "../formulas";
import { judgeChecks, NO_ACTIVITY } from "./checks";

type Scope = Uses<"surface" | "instance" | "bindings" | "workflow" | "today">;

/** Whether every condition is seen to hold. An alert that the last action raised counts as a message. */
export function holds(scope: Scope, when: When, view: View, raised: readonly string[]): boolean {
  const alerts = raised.map((text) => ({ role: "message" as const, text, place: "" }));
  const shown = { ...view, blocks: [...view.blocks, ...alerts] };
  return when.every((it) => {
    if (it.kind === "formula") return judgeFormula(scope, it.holds) === true;
    return it.kind === "param"
      ? normalise(scope.bindings.params[it.name] ?? "") === normalise(it.equals)
      : judgeChecks(scope, [it], shown, NO_ACTIVITY).passed === 1;
  });
}
