import { normalise } from "@flow/identity";
import type { ActOptions, Step } from "@flow/ir";
import { fillTemplate, patternMatcher } from "@flow/ir/internal";
import type { Uses } from "../context";
import { type Halt, halt } from "../halt";

type Scope = Uses<"bindings">;

export interface Dialogs {
  answer: NonNullable<ActOptions["answer"]>;
  /** The alerts that the demonstration did not see. They often say why a step failed. */
  alerts: string[];
  /** A question that the demonstration did not answer was declined. */
  problem(): Halt | undefined;
}

/** Answers a step's dialogs as the demonstration did, and only if they ask the same. */
export function dialogsOf(scope: Scope, step: Step): Dialogs {
  const expected = [...(step.dialogs ?? [])];
  const alerts: string[] = [];
  let declined: string | undefined;
  return {
    alerts,
    answer({ type, message }) {
      const at = expected.findIndex(
        (it) => it.type === type && patternMatcher(it.message, scope.bindings, normalise)?.(message),
      );
      const [known] = at < 0 ? [] : expected.splice(at, 1);
      if (known)
        return { accept: known.accept, text: known.text && fillTemplate(known.text, scope.bindings) };
      if (type === "alert") alerts.push(message);
      else declined = message;
      return { accept: type === "alert" };
    },
    problem: () =>
      declined === undefined
        ? undefined
        : halt(
            "unexpected-dialog",
            "no question but those of the demonstration",
            `The application asked "${declined}", and was told no.`,
            "If yes is the right answer, record this step again with that question.",
          ),
  };
}
