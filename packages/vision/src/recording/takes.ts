import type { Footage, Recording, Screenshot } from "@flow/ir";
import type { Gesture, RecordedStep } from "@flow/ir/internal";

/** One recorded step, or several that are one act: the keys of a word, or the halves of a double click. */
export interface Take {
  step: RecordedStep;
  gesture?: Gesture;
  before?: Screenshot;
  /** The indexes of the recorded steps that it stands for. */
  from: number[];
}

/** `later` with whatever `earlier` set going. */
export function absorb<Step extends RecordedStep>(earlier: RecordedStep, later: Step): Step {
  const changes = [earlier.change ?? [], later.change ?? []].flat();
  return {
    ...later,
    requests: [...earlier.requests, ...later.requests],
    dialogs: [...earlier.dialogs, ...later.dialogs],
    change: changes[0] && {
      ...changes[0],
      rows: changes.flatMap((it) => it.rows),
      tables: changes.flatMap((it) => it.tables),
    },
  };
}

function joined(first: Gesture | undefined, second: Gesture | undefined): Gesture | undefined {
  if (first?.kind === "click") {
    if (second?.kind === "drag" || (second?.kind === "click" && second.count)) return second;
  }
  if (first?.kind !== "type") return undefined;
  if (second?.kind === "type" && !second.point)
    return { ...first, text: first.text + second.text, secret: first.secret || second.secret };
  const erases = second?.kind === "press" && second.key === "Backspace" && first.text !== "";
  return erases ? { ...first, text: [...first.text].slice(0, -1).join("") } : undefined;
}

export function takesOf({ steps }: Recording, footage: Footage): Take[] {
  const takes: Take[] = [];
  for (const [index, step] of steps.entries()) {
    const { gesture, before } = footage.steps[index] ?? {};
    const last = takes.at(-1);
    const both = joined(last?.gesture, gesture);
    if (!last || !both) takes.push({ step, gesture, before, from: [index] });
    else {
      const merged = { ...absorb(last.step, step), before: last.step.before };
      Object.assign(last, { step: merged, gesture: both, from: [...last.from, index] });
    }
  }
  return takes.filter(({ gesture }) => gesture?.kind !== "type" || gesture.text !== "");
}
