import { applyOverride, type Workflow } from "@flow/ir";
import { readBundle, readOverride } from "@flow/ir/files";
import { tellRejudged } from "./risks";

export async function loadWorkflow(bundle: string, override?: string): Promise<Workflow> {
  const workflow = await readBundle(bundle);
  tellRejudged(workflow, bundle);
  return override === undefined ? workflow : applyOverride(workflow, await readOverride(override));
}
