import { ContractError } from "@flow/effect-verifier";
import type { Entry } from "@flow/effect-verifier/internal";
import { type Contract, type Step, stepsOf, type Workflow } from "@flow/ir";
import { isEntry, labelDigest, mapSteps, showPattern } from "@flow/ir/internal";
import { CompileError } from "../error";
import { withoutGaps } from "./holes";

const CHOICES = ["option", "radio", "menuitemradio"];

/** What a step puts into a form, as a contract may keep it. */
export function entryOf(step: Step): Entry | undefined {
  if (!("target" in step) || !step.target || step.signIn) return undefined;
  const { evidence, picture, record } = step.target;
  const caption = evidence.name ?? evidence.label ?? "";
  const chooses = step.action === "select" || CHOICES.includes(evidence.role);
  const names = [caption, evidence.field ?? ""].map((it) => showPattern(it));
  const entry = { step: step.id, names, chooses };
  switch (step.action) {
    case "fill":
    case "pick-date":
      return {
        ...entry,
        values: typeof step.value === "string" || Array.isArray(step.value) ? [step.value] : [],
      };
    case "select": {
      const digests = step.options.flatMap((it) => (typeof it === "string" ? labelDigest(it) : []));
      const code = picture?.options?.find(({ label }) => digests.includes(label))?.code;
      return { ...entry, values: step.options.map(withoutGaps), code };
    }
    case "check":
      return { ...entry, values: [withoutGaps(caption)], checked: step.checked };
    case "upload":
      return { ...entry, values: step.files.map((it) => [it]) };
    default: {
      const values = [caption, ...(record?.keys ?? []).flatMap(({ equals }) => (equals ? [equals] : []))];
      return step.action === "click" && chooses ? { ...entry, values: values.map(withoutGaps) } : undefined;
    }
  }
}

/** The steps whose entries a write sends: those since the write before it, and its own. */
export function formOf(steps: readonly Step[], write: Step): Step[] {
  const before = steps.slice(
    0,
    steps.findIndex((it) => it.id === write.id),
  );
  const since = before.findLastIndex((it) => it.contract);
  return [...before.filter((it, at) => at > since || write.holds?.includes(it.id)), write];
}

/** Stands for a contract that is being learned again. It follows no entry, and still ends its write's form. */
export const UNLEARNED: Contract = { changes: [] };

/** The workflow with the contract of each write that the step feeds changed by `follow`. */
export function withContracts(
  workflow: Workflow,
  step: Step,
  follow: (contract: Contract, entry: Entry, others: Entry[], write: Step) => Contract,
): Workflow {
  const [entry, steps] = [entryOf(step), stepsOf(workflow)];
  if (!entry) return workflow;
  return mapSteps(workflow, (write) => {
    const form = write.contract ? formOf(steps, write) : [];
    if (!write.contract?.changes.length || !form.some((it) => it.id === step.id)) return write;
    const others = form.flatMap((it) => (it.id === step.id ? [] : (entryOf(it) ?? [])));
    try {
      return { ...write, contract: follow(write.contract, entry, others, write) };
    } catch (error) {
      if (!(error instanceof ContractError)) throw error;
      throw new CompileError(
        `${write.id} writes, and ${error.message}. Record these steps again with "flow record --from" and an oracle.`,
      );
    }
  });
}

export const isSameField = (one: Step, other: Step) =>
  isEntry(one) &&
  one.action === other.action &&
  "target" in one &&
  "target" in other &&
  JSON.stringify([one.target?.evidence, one.target?.record, one.target?.ordinal]) ===
    JSON.stringify([other.target?.evidence, other.target?.record, other.target?.ordinal]);
