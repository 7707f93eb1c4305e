import { type Step, stepsOf, type Workflow } from "@flow/ir";
import { tell, UsageError } from "./terminal";

export interface RiskFlags {
  write?: string[];
  harmless?: string[];
}

/** The author's word on which steps write. */
export function risksOf({ write = [], harmless = [] }: RiskFlags): Record<string, "write" | "harmless"> {
  const both = write.find((step) => harmless.includes(step));
  if (both) throw new UsageError(`${both} cannot be both a write and harmless.`);
  return Object.fromEntries([
    ...write.map((id) => [id, "write"] as const),
    ...harmless.map((id) => [id, "harmless"] as const),
  ]);
}

/** Why each step is in doubt, and the flags that settle them all. */
export function doubtLines(steps: readonly Step[], how: string): string[] {
  return [
    ...steps.map(({ id, doubt }) => `  ${id}: ${doubt}.`),
    `Each stays a write until you say what it does. To settle that, ${how}:`,
    ...steps.map(({ id }) => `  --harmless ${id} if it changes nothing, or else --write ${id}`),
  ];
}

/** Says which steps of a bundle of format 1 have become writes. */
export function tellRejudged(workflow: Workflow, bundle: string): void {
  const steps = stepsOf(workflow).filter((step) => step.rejudged && step.risk === "write");
  if (steps.length === 0) return;
  const title = `Format 1 held these steps of ${bundle} as harmless. Judged again, they are taken for writes:`;
  tell([title, ...doubtLines(steps, `run "flow teach ${bundle}" with`), ""].join("\n"));
}
