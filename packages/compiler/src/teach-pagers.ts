import { parseWorkflow, type Workflow } from "@flow/ir";
import { type Pagers, revised } from "@flow/ir/internal";
import { CompileError } from "./error";

const MEANS = {
  next: "leads on through a list",
  previous: "leads back through a list",
  nowhere: "is no pager",
};

/** Takes the author's word on what the controls beside a list do. */
export function teachPagers(workflow: Workflow, pagers: Pagers): Workflow {
  const said = Object.entries(pagers).map(([caption, leads]) => `"${caption}" ${MEANS[leads]}`);
  if (said.length === 0) throw new CompileError("Name a control, and say where it leads.");
  const taught = { ...workflow, pagers: { ...workflow.pagers, ...pagers } };
  return parseWorkflow(JSON.parse(JSON.stringify(revised(taught, `Learned that ${said.join(", ")}.`))));
}
