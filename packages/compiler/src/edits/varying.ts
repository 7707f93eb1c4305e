import type { Step, Workflow } from "@flow/ir";
import { mapSteps } from "@flow/ir/internal";
import { CompileError } from "../error";
import { stepOf } from "./places";
import type { EditOf } from "./schema";

/** The fields whose values are compared in every run of the step. */
export const steadyFields = ({ requests = [] }: Step) => [
  ...new Set(requests.flatMap(({ fields = [] }) => fields.flatMap((it) => (it.steady ? it.name : [])))),
];

/** The field is then compared only where the page has changed too. */
export function withVarying(workflow: Workflow, { step: id, field }: EditOf<"varies">): Workflow {
  const step = stepOf(workflow, id);
  const steady = steadyFields(step);
  if (!steady.includes(field))
    throw new CompileError(`${id} compares no field "${field}". It compares ${steady.join(", ") || "none"}.`);
  const requests = step.requests?.map((request) => ({
    ...request,
    fields: request.fields?.map((it) => (it.name === field ? { ...it, steady: undefined } : it)),
  }));
  return mapSteps(workflow, (it) => (it.id === id ? { ...it, requests } : it));
}
