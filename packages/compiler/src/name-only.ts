import { type Key, stepsOf, type Workflow } from "@flow/ir";
import { hasHoles, paramsIn, targetOf } from "@flow/ir/internal";
import { CompileError } from "./error";

/** A record that a write depends on, and that a run asks for by its name although its row shows an identifier. */
export interface NameOnly {
  step: string;
  param: string;
  identifier: Key;
}

export function nameOnlyPicks(workflow: Workflow): NameOnly[] {
  const steps = stepsOf(workflow);
  const lastWrite = steps.findLastIndex((step) => step.risk === "write");
  return steps.slice(0, lastWrite + 1).flatMap((step) => {
    const { keys = [], opened } = targetOf(step)?.record ?? {};
    const compared = keys.filter((key) => key.equals !== undefined);
    const identifier = keys.find((key) => key.kind === "identifier" && key.equals === undefined);
    const params = [...paramsIn(compared.filter((key) => hasHoles(key.equals)))];
    const [param] = params;
    const isNamed = compared.every((key) => key.kind === "name" || key.kind === "text");
    // A loop over a list's own records has no namesake to fear that the list does not show.
    const isGiven = params.every((name) => workflow.params[name] && !workflow.params[name].unique);
    return param && identifier && !opened && isNamed && isGiven ? [{ step: step.id, param, identifier }] : [];
  });
}

/** `shown` holds what each key read in the demonstration. */
export function refuseNameOnly(workflow: Workflow, shown: Readonly<Record<string, string>>): void {
  const [pick] = nameOnlyPicks(workflow);
  if (!pick) return;
  const { step, param, identifier } = pick;
  const label = identifier.label ?? "identifier";
  const name = /^[a-z][a-z\d ]{0,30}$/i.test(label) ? label.toLowerCase().replaceAll(" ", "_") : "id";
  const binding = `${name === param ? `${name}_id` : name}=${shown[identifier.id]}`;
  throw new CompileError(
    [
      `${step} picks its record by ${param} alone. If that record is gone and a namesake is left, a run would write to the namesake.`,
      `The row also shows its ${label}. Bind that too: --param ${/^[\w=.@-]+$/.test(binding) ? binding : JSON.stringify(binding)}`,
      `If a value of ${param} can only ever name one record, say so: --unique ${param}`,
    ].join("\n"),
  );
}
