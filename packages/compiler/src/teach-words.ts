import {
  applyOverride,
  type Check,
  describeStep,
  type Override,
  type Recording,
  type Step,
  stepsOf,
  type Workflow,
} from "@flow/ir";
import {
  type Evidence,
  hasHoles,
  keysIn,
  OVERRIDE_FORMAT,
  type Pattern,
  paramsIn,
  partsOf,
  showPattern,
  showSignature,
  targetOf,
  wordsOf,
} from "@flow/ir/internal";
import { compilePart } from "./compile";
import { fixedValueOf } from "./edits/values";
import { CompileError } from "./error";
import { actionsOf, valuesIn } from "./splice/demonstration";
import { namesOf, renamed } from "./splice/rename";
import { draftsOf } from "./tidy";

type Pair = readonly [ours: Pattern | undefined, theirs: Pattern | undefined];

/** An override whose dictionary lists every text of the workflow. What `earlier` says is kept. */
export function wordsTemplate(workflow: Workflow, earlier?: Override): Override {
  const blank = Object.fromEntries(wordsOf(workflow).map((text) => [text, ""]));
  return {
    bundle: workflow.name,
    ...earlier,
    format: OVERRIDE_FORMAT,
    dictionary: { ...blank, ...earlier?.dictionary },
  };
}

/** Fills an override's dictionary from a recording of the same task on another installation. */
export function teachWords(
  workflow: Workflow,
  recording: Recording,
  earlier?: Override,
): { override: Override; notes: string[] } {
  const ours = stepsOf(workflow);
  const twins = align(ours, draftsOf(recording));
  const actions = Object.entries(actionsOf(recording)).map(([id, at]) => [twins.get(id)?.id, at]);
  const params = valuesIn(workflow, recording, Object.fromEntries(actions));
  const risks = Object.fromEntries([...twins].map(([id, { risk }]) => [id, risk]));
  const compiled = stepsOf(compilePart(recording, { params, unique: Object.keys(params), risks }).workflow);
  const reads = (steps: readonly Step[]) => steps.filter((it) => it.action === "read");
  for (const [at, read] of reads(compiled).entries()) {
    const twin = reads(ours)[at];
    if (twin && reads(compiled).length === reads(ours).length) twins.set(read.id, twin);
  }
  const names = namesOf(compiled, new Map([...twins].map(([id, twin]) => [id, twin.id])), twins);

  const template = wordsTemplate(workflow, earlier);
  const dictionary = new Map(Object.entries(template.dictionary ?? {}));
  const [seen, words, notes] = [new Map<string, string>(), { ...template.words }, [] as string[]];
  for (const step of compiled) {
    const own = twins.get(step.id);
    if (!own) continue;
    const theirs = renamed(step, names);
    refuseOtherWrite(own, theirs);
    const [value, other] = [fixedValueOf(own), fixedValueOf(theirs)];
    if (own.action === "select" && value !== undefined && value !== other)
      notes.push(
        `${own.id} chooses "${value}", and the recording "${other}". No override changes a value: make it a parameter.`,
      );
    for (const [old, fresh] of pairsOf(own, theirs)
      .filter(hasSameHoles)
      .map((pair) => pair.map((it) => showPattern(it ?? "").trim()))) {
      if (!old || !fresh || !dictionary.has(old)) continue;
      if (!seen.has(old)) dictionary.set(old, fresh);
      else if (seen.get(old) !== fresh) words[own.id] = { ...words[own.id], [old]: fresh };
      seen.set(old, dictionary.get(old) ?? fresh);
    }
  }
  const override = {
    ...template,
    words: Object.keys(words).length > 0 ? words : undefined,
    dictionary: Object.fromEntries(dictionary),
  };
  applyOverride(workflow, override);
  const unmarked = reads(ours).some((it) => ![...twins.values()].includes(it));
  return {
    override,
    notes: [
      ...notes,
      ...(unmarked ? ["To learn the labels of outputs too, select each value while recording."] : []),
    ],
  };
}

/** By the id of each recorded step, the workflow's that it is. Only a step that some runs skip may be missing. */
function align(steps: readonly Step[], drafts: readonly { id: string; action: string }[]): Map<string, Step> {
  const twins = new Map<string, Step>();
  const acting = steps.filter((it) => it.action !== "read");
  for (const [at, step] of acting.entries()) {
    const draft = drafts[twins.size];
    const isShort = drafts.length - twins.size < acting.length - at;
    if (isShort && (step.optional || step.enters || step.signIn)) continue;
    if (draft?.action !== step.action)
      throw new CompileError(
        `The recording is not of the same steps: where ${step.id} does "${describeStep(step)}", it ${draft ? `has a ${draft.action}` : "has ended"}.`,
      );
    twins.set(draft.id, step);
  }
  if (twins.size < drafts.length)
    throw new CompileError("The recording is not of the same steps: it goes on after the last one.");
  return twins;
}

function refuseOtherWrite(ours: Step, theirs: Step): void {
  const [was, is] = [ours, theirs].map(({ requests = [] }) =>
    requests
      .filter((it) => it.writes)
      .map(showSignature)
      .join(", "),
  );
  if (was && was !== is)
    throw new CompileError(
      `${ours.id} sends ${was}, and the recording's step ${is || "nothing"}. That is another write, not another wording.`,
    );
}

const holesOf = (pattern: Pattern | undefined) => String([...paramsIn(pattern), ...keysIn(pattern)].sort());
const skeletonOf = (pattern: Pattern) => showPattern(partsOf(pattern).filter((it) => typeof it !== "string"));
const hasSameHoles = ([ours, theirs]: Pair) => holesOf(ours) === holesOf(theirs);

/** Items in the same places, where both lists have as many. */
const zipped = <Item>(ours: readonly Item[] = [], theirs: readonly Item[] = []) =>
  ours.length === theirs.length
    ? ours.flatMap((it, at) => (theirs[at] === undefined ? [] : [[it, theirs[at]] as const]))
    : [];

function pairsOf(ours: Step, theirs: Step): Pair[] {
  const captions = ([one, other]: readonly [Evidence, Evidence]): Pair[] =>
    one.role === other.role
      ? (["name", "label", "container", "previous", "next"] as const).map((it) => [one[it], other[it]])
      : [];
  const texts = (checks: readonly Check[]) => checks.flatMap((it) => (it.kind === "text" ? [it] : []));
  const [one, other] = [targetOf(ours), targetOf(theirs)];
  const [mine, yours] = [ours, theirs].map((it) => (it.action === "read" ? it.from : undefined));
  return [
    ...(one && other ? captions([one.evidence, other.evidence]) : []),
    ...(ours.action === "drag" && theirs.action === "drag"
      ? captions([ours.to.evidence, theirs.to.evidence])
      : []),
    ...(one?.evidence.href
      ? zipped(one.record?.keys, other?.record?.keys).map(([a, b]): Pair => [a.equals, b.equals])
      : []),
    ...zipped(one?.siblings, other?.siblings).flatMap(captions),
    ...zipped(texts(ours.checks), texts(theirs.checks)).flatMap(([a, b]): Pair[] =>
      a.role === b.role && a.absent === b.absent ? [[a.text, b.text]] : [],
    ),
    ...zipped(ours.subject, theirs.subject).flatMap(([a, b]): Pair[] =>
      hasHoles(a.text) && skeletonOf(a.text) === skeletonOf(b.text) ? [[a.text, b.text]] : [],
    ),
    ...zipped(ours.dialogs, theirs.dialogs).map(([a, b]): Pair => [a.message, b.message]),
    ...zipped(ours.replies?.messages, theirs.replies?.messages),
    ...zipped(ours.blanks, theirs.blanks),
    ...(["label", "column", "under", "before", "after"] as const).map(
      (it): Pair => [mine?.[it], yours?.[it]],
    ),
    ...zipped(mine?.row, yours?.row).map(([a, b]): Pair => [a.column, b.column]),
  ];
}
