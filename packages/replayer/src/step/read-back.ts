import type { ControlState, Step } from "@flow/ir";
import { typesSecret } from "@flow/ir/internal";
import type { Match } from "../choosing/choice";
import type { Entry, Uses } from "../context";
import { type Halt, halt } from "../halt";
import type { Waiting } from "../waiting";
import { until } from "../waiting";
import { findAgain, wrongEntry } from "./guard";
import { holdsEntry } from "./same-entry";

type Scope = Waiting & Uses<"sequence" | "bindings">;

/** A controlled field takes a moment to show what it was given. */
const SHOW_MS = 300;

/** "lost" means that the text never arrived, so that typing it again replaces nothing that matters. */
export async function readBack(
  scope: Scope,
  step: Step,
  { wanted, label, match }: { wanted: ControlState; label: string; match: Match },
): Promise<{ entry: Entry } | { problem: Halt; lost: boolean }> {
  const { ref, value: previous } = match.candidate;
  const entry: Entry = {
    ref,
    label,
    wanted,
    secret: typesSecret(step),
    unchanged: holdsEntry(wanted, match.candidate),
  };
  let field = ref;
  let state: Entry["wanted"] | undefined;
  const holds = await until(
    scope,
    step.action === "check" ? scope.timeoutMs : Math.min(SHOW_MS, scope.timeoutMs),
    async () => {
      state = await scope.surface.inspect(field);
      // A field that submits itself takes its page away. The step's own checks say how that went.
      if (!state && (step.requests || step.checks.length > 0)) return true;
      const again = state ? undefined : await findAgain(scope, step.id);
      if (again) [field, state] = [again.ref, again.state];
      return (
        state !== undefined &&
        (entry.secret ? state.value === entry.wanted.value : holdsEntry(entry.wanted, state))
      );
    },
  );
  if (holds) return { entry: { ...entry, ref: field } };
  if (!state) {
    const advice = "The application moved on by itself. The session may have expired.";
    const problem = halt("not-found", `${label} to stay on the page`, `The field ${label} is gone.`, advice);
    return { problem, lost: false };
  }
  return {
    problem: wrongEntry(entry, state),
    lost: step.action === "fill" && (state.value === "" || state.value === previous),
  };
}
