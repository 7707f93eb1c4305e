import { normalise } from "@flow/identity";
import { describeStep, type OutputValue, type Step } from "@flow/ir";
import { outputValue, readValues } from "@flow/ir/internal";
import { messageWords } from "@flow/locale";
import type { Uses } from "../context";
import { type Known, withKeys } from "../context";
import { type Halt, halt, isHalt } from "../halt";
import { outputQuery } from "../pixels";
import type { Waiting } from "../waiting";
import { calm, isBusy, patienceOf, REST_MS } from "../waiting";
import { describeView } from "./checks";
import { ended, type StepEnd } from "./end";
import { type Pausing, untilPausing } from "./pause";
import { judgeShown } from "./subject";

type Scope = Waiting & Uses<"workflow" | "mask" | "bindings">;

export type ReadStep = Extract<Step, { action: "read" }>;

/** What a page shows in a value's place until it has arrived. */
const isPlaceholder = (text: string) => /^[\s.…]*$/.test(text) || messageWords.is(text, "loading");

/** Reads an output from a page that has finished loading and shows the run's subject. */
export async function* readOutput(
  context: Omit<Scope, "bindings">,
  known: Known,
  step: ReadStep,
  waitMs: number,
): Pausing<StepEnd> {
  const { surface, clock, timeoutMs } = context;
  const { bindings } = known;
  if (step.optional) await calm(context, REST_MS, timeoutMs);
  const started = clock.now();
  let last: Halt | undefined;
  const { answer, ending } = yield* untilPausing(
    context,
    step.optional ? 0 : waitMs,
    { bindings },
    async () => {
      const busy =
        isBusy(await surface.activity()) && clock.now() - started < Math.min(patienceOf(context), waitMs / 2);
      const read = await lookFor({ ...context, bindings }, step);
      last = isHalt(read) ? read : undefined;
      return !isHalt(read) && (!busy || step.optional === true) && read;
    },
  );
  if (ending) return ended(ending);
  if (answer) return { checks: "passed", ...outputOf(known, step, answer) };
  if (step.optional && last?.reason === "not-found") return { checks: "skipped" };
  return {
    checks: "failed",
    stop: last ?? halt("not-found", "a page at rest", "The page was still loading.", "Raise the timeout."),
  };
}

async function lookFor(scope: Scope, step: ReadStep): Promise<{ text: string; value: OutputValue } | Halt> {
  const view = await (scope.surface.pixelsOnly
    ? scope.surface.read(0, outputQuery(scope, step))
    : scope.surface.readWhole(step.window ?? 0));
  const expected = describeStep(step, scope.bindings).replace(/^read/, "one value for");
  const [text, ...more] = readValues(step.from, view.blocks, scope.bindings, normalise).filter(
    (it) => !isPlaceholder(it),
  );
  if (text === undefined) {
    return halt(
      "not-found",
      expected,
      `Nothing stands there. ${describeView(view)}`,
      "If the wording has changed, override it or record this step again.",
    );
  }
  const subject = step.subject && judgeShown(step.subject, view, scope.bindings);
  if (subject && subject.verdict !== "yes") {
    return halt("wrong-subject", `a page about ${subject.expected}`, subject.seen, "Check the parameters.");
  }
  if (more.length > 0) {
    return halt(
      "ambiguous",
      expected,
      `${more.length + 1} different values stand there.`,
      "Record the task on a page that shows only one.",
    );
  }
  return typed(scope, step, text);
}

/** The text as a value of the output's type. */
export function typed(
  scope: Scope,
  step: ReadStep,
  shown: string,
): { text: string; value: OutputValue } | Halt {
  const output = scope.workflow.outputs?.[step.output] ?? { type: "text" };
  const text = scope.mask(shown);
  const value = outputValue(output, text);
  if (value !== undefined) return { text, value };
  const advice = `If it can read like that, make the type of ${step.output} "text".`;
  return halt(
    "unreadable-output",
    `a ${output.type}`,
    `It reads "${text.slice(0, 80)}", which is not a ${output.type}.`,
    advice,
  );
}

/** Later steps can use the text that was read, as a key. */
export function outputOf(
  known: Known,
  step: ReadStep,
  { text, value }: { text: string; value: OutputValue },
) {
  return { known: withKeys(known, { [step.id]: text }), output: { name: step.output, value } };
}
