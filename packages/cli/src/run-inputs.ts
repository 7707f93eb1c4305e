import type { Workflow } from "@flow/ir";
import { UsageError } from "./terminal";

export type Given = Record<string, string[]>;

/** Only the name of a list may repeat. */
export function paramsOf(workflow: Workflow, given: Given): Record<string, string | string[]> {
  return Object.fromEntries(
    Object.entries(given).map(([name, texts]) => {
      const list = workflow.params[name]?.list;
      if (!list && texts.length > 1) throw new UsageError(`${name} is given twice.`);
      return [name, list ? texts : texts.join("")];
    }),
  );
}
