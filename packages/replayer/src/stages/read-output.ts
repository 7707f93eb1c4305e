import { normalise } from "@flow/identity";
import { describeStep, type OutputValue, outputValue, readValues, type Step } from "@flow/ir";
import type { StepEnd } from "../perform";
import { soughtOutput } from "../pixels";
import { type Halt, halt, isHalt, type Run } from "../run";
import { activityOf, calm, isBusy, patienceOf, REST_MS, until } from "../waiting";
import { describeView } from "./checks";
import { judgeShown } from "./subject";

export type ReadStep = Extract<Step, { action: "read" }>;

/** What a page shows in a value's place until it has arrived. */
const PLACEHOLDER =
  /^(loading|please wait|fetching|lädt|wird geladen|chargement|cargando|carregando|読み込み中)?[\s.…]*$/i;

/** Reads an output from a page that has finished loading and shows the run's subject. */
export async function readOutput(run: Run, step: ReadStep): Promise<StepEnd> {
  if (step.optional) await calm(run, REST_MS, run.timeoutMs);
  const started = run.elapsed();
  let last: Halt | undefined;
  const shown = await until(run, step.optional ? 0 : run.timeoutMs, async () => {
    const busy =
      isBusy(await activityOf(run)) && run.elapsed() - started < Math.min(patienceOf(run), run.timeoutMs / 2);
    const read = await lookFor(run, step);
    last = isHalt(read) ? read : undefined;
    return !isHalt(read) && (!busy || step.optional === true) && read;
  });
  if (shown) {
    keepOutput(run, step, shown);
    return { checks: "passed" };
  }
  if (step.optional && last?.reason === "not-found") return { checks: "skipped" };
  return {
    checks: "failed",
    stop: last ?? halt("not-found", "a page at rest", "The page was still loading.", "Raise the timeout."),
  };
}

async function lookFor(run: Run, step: ReadStep): Promise<{ text: string; value: OutputValue } | Halt> {
  const view = await (run.surface.pixelsOnly
    ? run.surface.read(0, soughtOutput(run, step))
    : run.surface.readWhole(step.window ?? 0));
  const expected = describeStep(step, run.bindings).replace(/^read/, "one value for");
  const [text, ...more] = readValues(step.from, view.blocks, run.bindings, normalise).filter(
    (it) => !PLACEHOLDER.test(it),
  );
  if (text === undefined) {
    return halt(
      "not-found",
      expected,
      `Nothing stands there. ${describeView(view)}`,
      "If the wording has changed, override it or record the task again.",
    );
  }
  const subject = step.subject && judgeShown(step.subject, view, run.bindings);
  if (subject && subject.verdict !== "yes") {
    return halt(
      "wrong-subject",
      `a page about ${subject.expected}`,
      subject.seen,
      "Check the parameters, then run again.",
    );
  }
  if (more.length > 0) {
    return halt(
      "ambiguous",
      expected,
      `${more.length + 1} different values stand there.`,
      "Record the task on a page that shows only one.",
    );
  }
  return typed(run, step, text);
}

/** The text as a value of the output's type. */
export function typed(run: Run, step: ReadStep, shown: string): { text: string; value: OutputValue } | Halt {
  const output = run.workflow.outputs?.[step.output] ?? { type: "text" };
  const text = run.mask(shown);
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

export function keepOutput(
  run: Run,
  step: ReadStep,
  { text, value }: { text: string; value: OutputValue },
): void {
  const earlier = run.outputs[step.output];
  run.outputs[step.output] = Array.isArray(earlier) ? [...earlier, value] : value;
  run.bindings.keys[step.id] = text;
  run.emit({ type: "output-read", step: step.id, name: step.output, value });
}
