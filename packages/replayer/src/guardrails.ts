import { type RunEvent, type Step, stepsOf, type Workflow } from "@flow/ir";
import { secretsOf } from "@flow/ir/internal";
import { type Halt, halt } from "./halt";
import type { Instance } from "./instance";
import type { ActionKind } from "./options";

export type Refusal = Pick<Extract<RunEvent, { type: "guardrail" }>, "refused" | "detail">;

/** What a run may do. */
export interface Limits {
  workflow: Workflow;
  instance: Instance;
  actions?: readonly ActionKind[];
}

const ADVICE: Record<Refusal["refused"], string> = {
  origin: "If it belongs to the application, allow that origin. To run on another instance, give its URL.",
  action: "Allow that kind of action, or run another workflow.",
  secret: "If the sign-in has moved, say where that origin now is.",
  write: "Approve the write to go on.",
};

export const haltFor = ({ refused, detail }: Refusal): Halt =>
  halt("not-allowed", "only what the guardrails allow", detail, ADVICE[refused]);

/** An address without its query, which may hold anything. */
const placeOf = (url: string) =>
  /^https?:/.test(url) && URL.canParse(url) ? new URL(url).origin : url.slice(0, 80);

export function originRefusal({ instance }: Limits, url: string | undefined): Refusal | undefined {
  if (url === undefined || instance.allows(url)) return undefined;
  return { refused: "origin", detail: `${placeOf(url)} is not an allowed origin.` };
}

export function kindRefusal({ actions }: Limits, kind: ActionKind): Refusal | undefined {
  if (!actions || actions.includes(kind)) return undefined;
  const detail = `The action "${kind}" is not allowed. The allowed ones are: ${actions.join(", ")}.`;
  return { refused: "action", detail };
}

export function secretRefusal(
  { workflow, instance }: Limits,
  step: Step,
  url: string | undefined,
): Refusal | undefined {
  if (url === undefined || url.startsWith("file:")) return undefined;
  const belongs = (name: string) => workflow.secrets[name]?.origins.map(instance.originOf) ?? [];
  const stray = secretsOf(step).find((name) => !belongs(name).includes(placeOf(url)));
  if (!stray) return undefined;
  const detail = `The secret ${stray} belongs to ${belongs(stray).join(", ") || "no origin"}, and this is ${placeOf(url)}.`;
  return { refused: "secret", detail };
}

/** A workflow that would be stopped halfway is stopped before it begins. */
export function refusalAhead(limits: Limits): Refusal | undefined {
  return stepsOf(limits.workflow)
    .flatMap(({ action }) => (action === "read" ? [] : [action]))
    .map((action) => kindRefusal(limits, action === "check" || action === "pick-date" ? "click" : action))
    .find((it) => it !== undefined);
}
