import { describeOutcome, describeRule, teachOutcome, teachRisks, teachRule } from "@flow/compiler";
import type { Workflow } from "@flow/ir";
import { readBundle, readRecording, writeBundle } from "@flow/ir/files";
import { type RiskFlags, risksOf, tellRejudged } from "../risks";
import { print, UsageError } from "../terminal";

interface Options extends RiskFlags {
  outcome?: string;
  description?: string;
  rule?: string;
  budget?: number;
}

type Lesson = (workflow: Workflow) => Promise<{ taught: Workflow; learned?: string }>;

export async function teachCommand(bundle: string, source: string | undefined, options: Options) {
  const lesson = source === undefined ? riskLesson(options) : recordedLesson(source, options);
  const { taught, learned } = await lesson(await readBundle(bundle));
  await writeBundle(bundle, taught, { replace: true });
  tellRejudged(taught, bundle);
  print(`${learned}\n${bundle} is now at revision ${taught.revision}.`);
  return 0;
}

function riskLesson({ outcome, rule, ...flags }: Options): Lesson {
  const risks = risksOf(flags);
  if ((outcome ?? rule) !== undefined || Object.keys(risks).length === 0)
    throw new UsageError("Name a recording, or say which steps write: --write <step> or --harmless <step>.");
  return async (workflow) => {
    const taught = teachRisks(workflow, risks);
    return { taught, learned: taught.provenance.changes?.at(-1) };
  };
}

function recordedLesson(source: string, { outcome, description, rule, budget, ...flags }: Options): Lesson {
  const risks = risksOf(flags);
  if (rule !== undefined) {
    return async (workflow) => {
      const taught = teachRule(workflow, await readRecording(source), { id: rule, budget, risks });
      return { taught, learned: taught.rules?.map(describeRule).at(-1) };
    };
  }
  if (outcome === undefined)
    throw new UsageError("Say what the recording teaches: --outcome <code> or --rule <id>.");
  if (Object.keys(risks).length > 0) throw new UsageError("An outcome takes no --write or --harmless.");
  return async (workflow) => {
    const taught = teachOutcome(workflow, await readRecording(source), { code: outcome, description });
    return { taught, learned: taught.outcomes?.map(describeOutcome).at(-1) };
  };
}
