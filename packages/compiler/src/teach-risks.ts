import { parseWorkflow, type Step, stepsOf, type Workflow } from "@flow/ir";
import { isMutating, mapSteps, revised } from "@flow/ir/internal";
import { CompileError } from "./error";

type Risks = Readonly<Record<string, Step["risk"]>>;

/** Takes the author's word on which steps write, where the recording is not at hand. */
export function teachRisks(workflow: Workflow, risks: Risks): Workflow {
  const said = new Map(Object.entries(risks));
  const steps = stepsOf(workflow);
  for (const [id, risk] of said) {
    const step = steps.find((it) => it.id === id);
    if (!step) throw new CompileError(`There is no step "${id}".`);
    if (risk === "harmless" && step.contract)
      throw new CompileError(`${id} is not harmless: the oracle saw it write, and it has a contract.`);
  }
  // What format 1 took for a sign-in is one again once all that it sends is said to be harmless.
  const sends = steps.filter((step) => step.rejudged?.signIn && step.risk === "write");
  const signsIn = sends.length > 0 && sends.every((step) => said.get(step.id) === "harmless");
  const taught = mapSteps(workflow, (step) => {
    const risk = said.get(step.id);
    const changed = risk ? withRisk(step, risk) : step;
    return signsIn && step.rejudged?.signIn ? { ...changed, signIn: true, rejudged: undefined } : changed;
  });
  const words = [...said].map(([id, risk]) => `${id} ${risk === "write" ? "writes" : "is harmless"}`);
  return parseWorkflow(JSON.parse(JSON.stringify(revised(taught, `Learned that ${words.join(", ")}.`))));
}

function withRisk(step: Step, risk: Step["risk"]): Step {
  const decided = { ...step, risk, doubt: undefined, rejudged: undefined };
  if (risk === step.risk) return decided;
  if (risk === "harmless")
    return {
      ...decided,
      requests: step.requests?.map(({ writes, redirects, fields, ...request }) => request),
    };
  const { requests = [] } = step;
  const writing = requests.some(isMutating) ? requests.filter(isMutating) : requests;
  return {
    ...decided,
    signIn: undefined,
    requests: step.requests?.map((it) => (writing.includes(it) ? { ...it, writes: true } : it)),
  };
}
