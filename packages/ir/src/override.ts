import { z } from "zod";
import { TEXT_EVIDENCE } from "./appearance";
import { type Instruction, instructionsOf, mapInstructions, type When } from "./control";
import { type Patch, patchDifferences } from "./patch";
import { hasHoles, Pattern, patternFrom, showPattern } from "./pattern";
import { type Check, type Step, targetOf } from "./step";
import type { Evidence, Target } from "./target";
import { partsOf } from "./template";
import { everyStep, mapSteps, type Workflow } from "./workflow";

/** The format version of the overrides that this release writes. */
export const OVERRIDE_FORMAT = 2;

/** Recorded words, and what this installation says in their place. */
const Words = z.record(z.string().min(1), z.string().min(1));
type Words = z.infer<typeof Words>;

/** Evidence to set. Null removes it. */
const EvidenceChange = z.partialRecord(z.enum(["role", "tag", ...TEXT_EVIDENCE]), Pattern.nullable());

/** Another installation's wording. It has no room for keys, risk, values, requests or a contract. */
export const Override = z.strictObject({
  /** Version 2 adds `dictionary`. */
  format: z.literal([1, OVERRIDE_FORMAT]),
  /** The name of the bundle that it is for. */
  bundle: z.string(),
  /** For the whole workflow, each text as `flow show` prints it. An empty entry leaves its text as it is. */
  dictionary: z.record(z.string().min(1), z.string()).optional(),
  /** By the id of a step, a branch or a rule, or the code of an outcome. The checkpoint follows the last steps. */
  words: z.record(z.string(), Words).optional(),
  /** By step id: what a saved patch holds. */
  target: z.record(z.string(), EvidenceChange).optional(),
  to: z.record(z.string(), EvidenceChange).optional(),
});
export type Override = z.infer<typeof Override>;

/** An override that does not fit the workflow. */
export class OverrideError extends Error {
  override name = "OverrideError";
}

const own = <Value>(values: Readonly<Record<string, Value>> | undefined, name: string) =>
  values && Object.hasOwn(values, name) ? values[name] : undefined;

/** The workflow as the other installation words it. */
export function applyOverride(workflow: Workflow, override: Override): Workflow {
  if (override.bundle !== workflow.name) {
    throw new OverrideError(
      `The override is for the bundle "${override.bundle}", and this one is "${workflow.name}".`,
    );
  }
  const unused = new Set(
    Object.entries(override.words ?? {}).flatMap(([id, words]) =>
      Object.keys(words).map((old) => `words.${id}: "${old}"`),
    ),
  );
  const result = reworded(workflow, override, (id) => (pattern) => {
    let isOwn = false;
    const said = reword(pattern, own(override.words, id) ?? {}, (old) => {
      isOwn = true;
      unused.delete(`words.${id}: "${old}"`);
    });
    return isOwn ? said : (rewordWhole(pattern, override.dictionary ?? {}) ?? pattern);
  });
  const [idle] = unused;
  if (idle)
    throw new OverrideError(
      `${idle} is no caption, label or check there. Keys and values cannot be overridden.`,
    );
  return result;
}

/** Every text of the workflow that an override can reword, as `flow show` prints it. */
export function wordsOf(workflow: Workflow): string[] {
  const texts = new Set<string>();
  reworded(workflow, {}, () => (pattern) => {
    if (partsOf(pattern).some((it) => typeof it === "string" && /\p{L}/u.test(it)))
      texts.add(showPattern(pattern).trim());
    return pattern;
  });
  return [...texts];
}

type Aims = Pick<Override, "target" | "to">;

function reworded(workflow: Workflow, override: Aims, reworder: (id: string) => Reword): Workflow {
  const when = (id: string, conditions: When) =>
    conditions.map((it) => (it.kind === "text" ? { ...it, text: reworder(id)(it.text) } : it));
  const branches = (list: Instruction[]) =>
    mapInstructions(list, (it) =>
      it.action === "branch"
        ? { ...it, cases: it.cases.map((each) => ({ ...each, when: when(it.id, each.when) })) }
        : it,
    );

  for (const of of ["target", "to"] as const) {
    const has = (step: Step) => (of === "to" ? step.action === "drag" : targetOf(step) !== undefined);
    const stray = Object.keys(override[of] ?? {}).find(
      (id) => !everyStep(workflow).some((step) => step.id === id && has(step)),
    );
    if (stray)
      throw new OverrideError(`${of}.${stray}: the bundle has no such step, or the step has no such target.`);
  }
  const changed = mapSteps(workflow, (step) =>
    withTitles(overrideStep(step, reworder(step.id), override), reworder(step.id), workflow),
  );
  const last = instructionsOf(workflow).findLast((it) => it.action !== "read")?.id ?? "";
  return {
    ...changed,
    steps: branches(changed.steps),
    subflows:
      changed.subflows &&
      Object.fromEntries(Object.entries(changed.subflows).map(([name, it]) => [name, branches(it)])),
    checkpoint: { ...workflow.checkpoint, checks: rewordChecks(workflow.checkpoint.checks, reworder(last)) },
    outcomes: changed.outcomes?.map((it) => ({ ...it, when: when(it.code, it.when) })),
    rules: changed.rules?.map((it) => ({ ...it, when: when(it.id, it.when) })),
  };
}

type Reword = (pattern: Pattern) => Pattern;

/** A text with holes keeps each of them, in any order. */
function rewordWhole(pattern: Pattern, words: Words): Pattern | undefined {
  const old = showPattern(pattern).trim();
  const fresh = own(words, old)?.trim();
  if (!fresh || fresh === old) return fresh ? pattern : undefined;
  const holes = partsOf(pattern).filter((it) => hasHoles([it]));
  const result = patternFrom(fresh, holes);
  const lost = holes.find((it) => !partsOf(result).some((part) => showPattern([part]) === showPattern([it])));
  if (lost) throw new OverrideError(`"${fresh}" must keep the ${showPattern([lost])} of "${old}".`);
  if (!partsOf(result).some((it) => typeof it === "string" && /[\p{L}\p{N}]/u.test(it)))
    throw new OverrideError(
      `"${fresh}" has no word in it, and so would fit any text in the place of "${old}".`,
    );
  return result;
}

/** Only whole texts are replaced, so that no word can reach into a hole or the text around it. */
function reword(pattern: Pattern, words: Words, used: (old: string) => void): Pattern {
  const whole = typeof pattern === "string" ? undefined : rewordWhole(pattern, words);
  if (whole !== undefined) {
    used(showPattern(pattern).trim());
    return whole;
  }
  const swap = (text: string) => {
    const fresh = own(words, text.trim());
    if (fresh === undefined) return text;
    used(text.trim());
    return text.replace(text.trim(), () => fresh);
  };
  return typeof pattern === "string"
    ? swap(pattern)
    : pattern.map((part) => (typeof part === "string" ? swap(part) : part));
}

function rewordChecks(checks: readonly Check[], say: Reword): Check[] {
  return checks.map((it) => (it.kind === "text" && it.role !== "field" ? { ...it, text: say(it.text) } : it));
}

/** The words around a page's keys may change. The keys keep their order, and no gap opens beside them. */
function rewordShown(text: Pattern, say: Reword): Pattern {
  if (!hasHoles(text)) return text;
  const said = say(text);
  const [was, is] = [text, said].map((it) =>
    showPattern(partsOf(it).filter((part) => typeof part !== "string")),
  );
  if (was !== is)
    throw new OverrideError(
      `"${showPattern(text)}" says which record a page is about, so "${showPattern(said)}" must keep its keys and gaps as they are.`,
    );
  return said;
}

function overrideStep(step: Step, say: Reword, override: Aims): Step {
  const text = (words: string | undefined) => words && showPattern(say(words));
  const common = {
    subject: step.subject?.map((it) => ({ ...it, text: rewordShown(it.text, say) })),
    checks: rewordChecks(step.checks, say),
    dialogs: step.dialogs?.map((it) => ({ ...it, message: say(it.message) })),
    blanks: step.blanks?.map((it) => showPattern(say(it))),
    replies: step.replies && { ...step.replies, messages: step.replies.messages.map(say) },
  };
  const aim = (target: Target, of: "target" | "to") =>
    overrideTarget(target, say, own(override[of], step.id), step.id);
  if (step.action === "read") {
    const { label, column, row, under, before, after } = step.from;
    const from = {
      label: label && say(label),
      column: column && say(column),
      row: row?.map((it) => ({ ...it, column: say(it.column) })),
      under: under && say(under),
      before: text(before),
      after: text(after),
      table: step.from.table,
    };
    return { ...step, ...common, from };
  }
  if (step.action === "drag")
    return { ...step, ...common, target: aim(step.target, "target"), to: aim(step.to, "to") };

  return "target" in step && step.target
    ? { ...step, ...common, target: aim(step.target, "target") }
    : { ...step, ...common };
}

/** The records keep the recorded titles, whatever this installation calls the columns. */
function withTitles(step: Step, say: Reword, { outputs }: Workflow): Step {
  const output = step.action === "read" ? own(outputs, step.output) : undefined;
  if (step.action !== "read" || output?.type !== "table") return step;
  const { table } = step.from;
  const titles = output.columns.map(({ title }) => [title, String(say(own(table?.titles, title) ?? title))]);
  return { ...step, from: { ...step.from, table: { ...table, titles: Object.fromEntries(titles) } } };
}

function overrideTarget(
  target: Target,
  say: Reword,
  change: z.infer<typeof EvidenceChange> = {},
  id: string,
): Target {
  const worded = (evidence: Evidence): Evidence => {
    const result = { ...evidence };
    for (const kind of ["name", "label", "container", "previous", "next"] as const) {
      if (evidence[kind] !== undefined) result[kind] = say(evidence[kind]);
    }
    return result;
  };
  const evidence = worded(target.evidence);
  for (const kind of TEXT_EVIDENCE) {
    if (change[kind] === undefined) continue;
    if ((kind === "name" || kind === "label") && (hasHoles(evidence.name) || hasHoles(evidence.label))) {
      throw new OverrideError(
        `The ${kind} in step "${id}" says which record to take. No override changes that.`,
      );
    }
    evidence[kind] = change[kind] ?? undefined;
  }
  if (typeof change.role === "string") evidence.role = change.role;
  if (typeof change.tag === "string") evidence.tag = change.tag;
  // An entry of a menu is told by its words, and proved by its fixed address, which no override changes with them.
  const isEntry =
    target.record?.keys.length === 1 &&
    typeof evidence.href === "string" &&
    !evidence.href.includes("*") &&
    change.href === undefined;
  const keys = target.record?.keys.map((key) =>
    isEntry && typeof key.equals === "string" ? { ...key, equals: say(key.equals) } : key,
  );
  const record = target.record && keys && { ...target.record, keys };
  const differs =
    patchDifferences({ before: target.evidence, after: evidence }).length > 0 ||
    JSON.stringify(record) !== JSON.stringify(target.record);
  return {
    ...target,
    evidence,
    record,
    siblings: target.siblings?.map(worded),
    lookalikes: target.lookalikes?.map(worded),
    overridden: differs ? true : target.overridden,
  };
}

/** The override with these patches added to it. */
export function withPatches(override: Override, patches: readonly Patch[]): Override {
  const result = structuredClone(override);
  for (const patch of patches) {
    const differing = patchDifferences(patch).map((it) => it.evidence);
    const kinds = EvidenceChange.keyType.options.filter((kind) => differing.includes(kind));
    const change = Object.fromEntries(kinds.map((kind) => [kind, patch.after[kind] ?? null]));
    result[patch.of] = {
      ...result[patch.of],
      [patch.step]: { ...own(result[patch.of], patch.step), ...change },
    };
  }
  return result;
}
