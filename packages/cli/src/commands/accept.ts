import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { acceptVerdict, describeContract } from "@flow/effect-verifier";
import { parseWorkflow, type Workflow, WriteReport } from "@flow/ir";
import { writeBundle } from "@flow/ir/files";
import { mapSteps, revised } from "@flow/ir/internal";
import { z } from "zod";
import { print, UsageError } from "../terminal";

const Result = z.object({ writes: z.array(WriteReport) });

/** Takes a run that a person has found good as a further example of its writes. */
export async function acceptRun(
  workflow: Workflow,
  bundle: string,
  run: string,
  { apply, step: only }: { apply?: boolean; step?: string[] },
): Promise<number> {
  const { writes } = await readFile(join(run, "result.json"), "utf8")
    .then((text) => Result.parse(JSON.parse(text)))
    .catch(() => Promise.reject(new UsageError(`${run} holds no result of a run.`)));
  const refuted = writes.filter(
    ({ step, by, effect }) =>
      by === "oracle" && effect?.verdict === "refuted" && (only?.includes(step) ?? true),
  );
  const accepted: string[] = [];
  const widened = mapSteps(workflow, (step) => {
    const effect = refuted.findLast((write) => write.step === step.id)?.effect;
    if (!effect || !step.contract) return step;
    const contract = acceptVerdict(step.contract, effect);
    const [before, after] = [describeContract(step.contract), describeContract(contract)];
    const lines = (sign: string, all: string[], others: string[]) =>
      all.filter((line) => !others.includes(line)).map((line) => `  ${sign} ${line}`);
    print([step.id, ...lines("-", before, after), ...lines("+", after, before)].join("\n"));
    accepted.push(step.id);
    return { ...step, contract };
  });
  if (accepted.length === 0)
    throw new UsageError(`The oracle refuted none of this bundle's writes in ${run}.`);
  const next = parseWorkflow(
    revised(widened, `Accepted a run as a further example of ${accepted.join(", ")}.`),
  );
  if (apply) await writeBundle(bundle, next, { replace: true });
  print(apply ? `Applied to ${bundle}.` : "Nothing was changed. Add --apply to change the bundle.");
  return 0;
}
