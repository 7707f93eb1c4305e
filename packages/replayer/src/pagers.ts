import { everyStep, type Workflow } from "@flow/ir";
import { type Pagers, targetOf } from "@flow/ir/internal";

/** What a workflow knows of the controls beside its lists. A button that writes is no pager. */
export function pagersOf(workflow: Workflow): Pagers {
  const writers = everyStep(workflow).flatMap((step) => {
    const name = targetOf(step)?.evidence.name;
    return step.risk === "write" && !step.doubt && typeof name === "string"
      ? [[name, "nowhere"] as const]
      : [];
  });
  return { ...Object.fromEntries(writers), ...workflow.pagers };
}
