import type { Workflow } from "@flow/ir";
import { mapSteps, paramsIn, type RecordedControl, targetOf } from "@flow/ir/internal";
import { named, stepOf } from "../edits/places";
import { remade } from "../edits/whole";
import { CompileError } from "../error";
import { type Mixed, partOf } from "./part";

/** The roles on which each kind of entry can be made. */
const TAKES: Record<string, RegExp> = {
  fill: /^(textbox|searchbox|combobox|spinbutton|slider)$/,
  select: /^select$/,
  check: /^(checkbox|radio|switch|menuitem(checkbox|radio))$/,
  upload: /^file$/,
};

/**
 * Aims the step `at` at a control of the page on which the recording ends. It keeps its keys, its risk and its
 * contract, and may send only what it sent before. The revision stays.
 */
export function retarget(workflow: Workflow, mixed: Mixed, control: RecordedControl): Workflow {
  const { recording, performers, at } = mixed;
  const step = stepOf(workflow, at);
  const old = targetOf(step);
  if (!old) throw new CompileError(`${named(step)} acts on no control.`);
  if (control.sight.role === "text" && !control.record)
    throw new CompileError("There is no control at that place.");
  if (TAKES[step.action]?.test(control.sight.role) === false)
    throw new CompileError(
      `${named(step)} cannot be done to a ${control.sight.role}. Record from this step instead.`,
    );

  const { window = 0, later: before } = recording.end ?? {};
  const steps = [
    ...recording.steps,
    { action: "hover" as const, target: control, window, before, requests: [], dialogs: [] },
  ];
  const pointed = {
    ...mixed,
    until: at,
    recording: { ...recording, steps },
    performers: [...performers, undefined],
  };
  const target = partOf(workflow, pointed).fresh.map(targetOf).at(-1);
  const [was, is] = [old, target].map((it) => it?.record && [...paramsIn(it.record.keys)].sort().join());
  if (!target || was !== is)
    throw new CompileError(
      was === undefined
        ? `That control belongs to a record, and ${at} picks none. Record from this step instead.`
        : `That control is not in the row of the record that ${at} picks.`,
    );
  const record = old.record && target.record && { ...old.record, shape: target.record.shape };
  const aimed = { ...target, record, overridden: true as const };
  return remade(workflow, () => mapSteps(workflow, (it) => (it.id === at ? { ...it, target: aimed } : it)));
}
