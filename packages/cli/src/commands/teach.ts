import { teachOutcome, teachPagers, teachRisks, teachRule } from "@flow/compiler";
import { describeOutcome, describeRule } from "@flow/compiler/internal";
import type { Workflow } from "@flow/ir";
import { readBundle, readRecording, writeBundle } from "@flow/ir/files";
import type { Pagers } from "@flow/ir/internal";
import { type RiskFlags, risksOf, tellRejudged } from "../risks";
import { print, UsageError } from "../terminal";

interface Options extends RiskFlags {
  words?: string | true;
  outcome?: string;
  description?: string;
  rule?: string;
  budget?: number;
  pager?: string[];
  pagerBack?: string[];
  notPager?: string[];
}

type Lesson = (workflow: Workflow) => Promise<{ taught: Workflow; learned?: string }>;

export async function teachCommand(
  bundle: string,
  source: string | undefined,
  { words, ...options }: Options,
) {
  if (words !== undefined) {
    const [other] = Object.keys(options);
    if (other) throw new UsageError("--words goes with no other option.");
    // In "--words <recording>", the option has taken the recording for its file.
    const [recording, file] = source === undefined ? [words, true as const] : [source, words];
    if (recording === true)
      throw new UsageError("Name a recording of the same task on the other installation.");
    return (await import("./words")).teachWordsCommand(bundle, recording, file === true ? undefined : file);
  }
  const lesson = source === undefined ? spokenLesson(options) : recordedLesson(source, options);
  const { taught, learned } = await lesson(await readBundle(bundle));
  await writeBundle(bundle, taught, { replace: true });
  tellRejudged(taught, bundle);
  print(`${learned}\n${bundle} is now at revision ${taught.revision}.`);
  return 0;
}

function pagersOf({ pager = [], pagerBack = [], notPager = [] }: Options): Pagers {
  const saying = (leads: Pagers[string], captions: string[]) => captions.map((it) => [it, leads] as const);
  return Object.fromEntries([
    ...saying("next", pager),
    ...saying("previous", pagerBack),
    ...saying("nowhere", notPager),
  ]);
}

function spokenLesson(options: Options): Lesson {
  const [risks, pagers] = [risksOf(options), pagersOf(options)];
  const [ofRisks, ofPagers] = [risks, pagers].map((it) => Object.keys(it).length > 0);
  if ((options.outcome ?? options.rule) !== undefined || !(ofRisks || ofPagers))
    throw new UsageError("Name a recording, or say which steps write: --write <step> or --harmless <step>.");
  return async (workflow) => {
    const judged = ofRisks ? teachRisks(workflow, risks) : workflow;
    const taught = ofPagers ? teachPagers(judged, pagers) : judged;
    return {
      taught,
      learned: taught.provenance.changes?.slice(workflow.revision - taught.revision).join("\n"),
    };
  };
}

function recordedLesson(source: string, { outcome, description, rule, budget, ...flags }: Options): Lesson {
  const risks = risksOf(flags);
  if (Object.keys(pagersOf(flags)).length > 0) throw new UsageError("A pager is taught with no recording.");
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
