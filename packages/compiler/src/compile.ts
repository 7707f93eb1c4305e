import { type Bindings, parseWorkflow, type Recording, type Scope, type Step, type Workflow } from "@flow/ir";
import { WORKFLOW_FORMAT, withoutLogins } from "@flow/ir/internal";
import { actionOf, dialogsOf } from "./actions";
import { originsOf } from "./addresses";
import { checkpointOf, checksOf, repliesOf } from "./checks";
import { type Declarations, withDeclarations } from "./declarations";
import { demonstratedValues, type Shown, unkeptAssertions } from "./demonstrated";
import { namesIn, uncheckedPdf, withNames } from "./downloads";
import type { Draft } from "./draft";
import { effectsOf } from "./effects";
import { CompileError } from "./error";
import { paramsAcross, withExample } from "./examples";
import { guardsOf } from "./guards";
import { readingOptionsOf } from "./knowledge";
import { refuseLeaks } from "./leaks";
import { refuseKeyless } from "./lint";
import { withLoneRecords } from "./lone";
import { refuseNameOnly } from "./name-only";
import { readOf, wantedOutputs } from "./outputs";
import { declare, paramValues, refuseUnbound, wordingOf } from "./params";
import { proposalsIn } from "./propose";
import { regroupedValues } from "./regroup";
import { backgroundOf, requestsOf } from "./requests";
import { finalRisk, type ObservedRisk, observeRisks } from "./risk";
import { declareSecrets, secretInputs } from "./secrets";
import { Story } from "./story";
import { tableRead, wantedTables } from "./tables";
import { nonEmpty } from "./text";
import { draftsOf } from "./tidy";

export interface CompileOptions extends Declarations {
  name?: string;
  description?: string;
  /** Each output's name, and the value that the demonstration showed. Marked values are outputs anyway. */
  outputs?: Readonly<Record<string, string>>;
  /** Each table's name, and the text of one of its cells. Selected tables are outputs anyway. */
  tables?: Readonly<Record<string, string>>;
  /** A write that has not landed after this many seconds never will, and may then be sent again. */
  commitDeadlineSeconds?: number;
  /** What an oracle reads in each run. */
  scope?: Scope;
  /** Each parameter's name, and the value that it had in the first demonstration. */
  params?: Readonly<Record<string, string>>;
  /** The author's word that a value of each of these parameters names only one record. */
  unique?: readonly string[];
  /** The author's word on which steps write, by step id. */
  risks?: Readonly<Record<string, "write" | "harmless">>;
}

/** A workflow, and what its author should know of it. */
export interface Compiled {
  workflow: Workflow;
  /** What the author should look at. */
  notes: string[];
}

/**
 * Turns a demonstration into a workflow. The same recordings and options always give the same workflow.
 * Further demonstrations of the task show which values vary, and what every good write has in common.
 */
export function compile(given: Recording | readonly Recording[], options: CompileOptions = {}): Compiled {
  const [first, ...further] = [given].flat().map(withoutLogins);
  if (!first) throw new CompileError("There is no recording to compile.");
  const stated = { ...options.params, ...options.defaults, ...options.params };
  const { computed: formulas = {}, asserts = {} } = options;
  const words = [...Object.values(formulas), ...Object.values(asserts)].flatMap(
    (it) => it.match(/[\p{L}\p{N}_]+/gu) ?? [],
  );
  const inFormulas = Object.keys({ ...stated, ...formulas, ...options.outputs }).filter((it) =>
    words.includes(it.replaceAll("-", "_")),
  );
  const computed =
    Object.keys(formulas).length === 0
      ? []
      : demonstratedValues(
          first,
          formulas,
          stated,
          withoutComputed(first, { ...options, params: stated, inFormulas }),
        );
  const params = { ...stated, ...Object.fromEntries(computed.map(({ name, text }) => [name, text])) };
  const { notes, keys, ...compiled } = compileAll(first, further, { ...options, params, inFormulas });
  const workflow = withDeclarations(compiled.workflow, options, computed);
  const remarks = computed.flatMap(({ note }) => note ?? []);
  return { workflow, notes: [...notes, ...remarks, ...unkeptAssertions(first, params, { workflow, keys })] };
}

/** `inFormulas` are the names that formulas use. No step need enter such a parameter. */
type Options = CompileOptions & { inFormulas?: readonly string[] };

/** Compiles a recording of a part of a task, which need not use each of the parameters. */
export const compilePart = (recording: Recording, options: CompileOptions): Compiled & Shown =>
  compileOne(recording, { ...options, inFormulas: Object.keys(options.params ?? {}) });

/** A first pass, which shows what formulas can use. */
function withoutComputed(recording: Recording, options: Options): Shown {
  const params = Object.entries(options.params ?? {}).filter(
    ([it]) => !Object.hasOwn(options.computed ?? {}, it),
  );
  return compileOne(recording, { ...options, params: Object.fromEntries(params) });
}

function compileAll(first: Recording, further: readonly Recording[], options: Options): Compiled & Shown {
  if (further.length === 0) return compileOne(first, options);
  const [params = {}, ...theirs] = paramsAcross(first, further, options.params ?? {});
  const compiled = compileOne(first, { ...options, params });
  // The values of outputs are those that the first demonstration showed.
  const others = further.map((it, at) =>
    compileOne(it, { ...options, params: theirs[at], outputs: undefined, tables: undefined }),
  );
  const varied = Object.keys(params).filter((name) => !Object.hasOwn(options.params ?? {}, name));
  return {
    workflow: others.reduce((workflow, other) => withExample(workflow, other.workflow), compiled.workflow),
    keys: compiled.keys,
    notes: [
      ...varied.map((name) => `${name} differs between the recordings, and so is a parameter.`),
      ...compiled.notes.filter((note) => others.every(({ notes }) => notes.includes(note))),
    ],
  };
}

function compileOne(recording: Recording, options: Options): Compiled & Shown {
  const { params: values = {}, risks: overrides = {}, unique = [] } = options;
  const stray = unique.find((name) => !Object.hasOwn(values, name));
  if (stray) throw new CompileError(`"${stray}" is said to be unique, and is no parameter.`);
  const params = paramValues(values);
  const reading = readingOptionsOf(recording);
  const demonstrated = withLoneRecords(draftsOf(recording), params, reading);
  const { drafts, tables } = wantedTables(demonstrated, options.tables ?? {});
  const unknown = Object.keys(overrides).find((id) => !drafts.some((draft) => draft.id === id));
  if (unknown)
    throw new CompileError(`There is no step "${unknown}". The steps are s1 to ${drafts.at(-1)?.id}.`);

  // First what each step does, in order, since each may pick a record that those after it are about.
  const now = new Date(recording.recordedAt);
  const wanted = wantedOutputs(drafts, options.outputs ?? {}, options.inFormulas);
  const outputNames = new Set(Object.keys({ ...options.outputs, ...options.tables }));
  const twice = Object.keys(options.tables ?? {}).find((it) => Object.hasOwn(options.outputs ?? {}, it));
  if (twice) throw new CompileError(`${twice} names both a value and a table.`);
  const story = new Story(params, reading, [
    ...wanted.flatMap((it) => it.occurrences[0]?.shown ?? []),
    ...tables.flatMap(({ sample }) => (sample.list ? sample.rows.flat().filter(Boolean) : [])),
  ]);
  const secrets = secretInputs(drafts);
  const regrouped = regroupedValues(drafts, params);
  const observed = observeRisks(drafts, { wanted, overrides });
  const wording = wordingOf(drafts, params);
  const told = observed.map((risk, index) => {
    const { draft } = risk;
    const subject = story.shown(draft.before);
    const doing = actionOf(draft, {
      story,
      params,
      wording,
      input: secrets.get(draft.id) ?? regrouped.get(draft.id),
      following: drafts.slice(index + 1),
    });
    const { knowledge, forWording } = story;
    // Reading a table turns its pages, so it comes last.
    const reads = [
      ...wanted.filter((it) => it.after === draft).map((it) => readOf(it, story, values, outputNames)),
      ...tables.filter((it) => it.after === draft).map((it) => tableRead(it, story, outputNames)),
    ];
    const names = namesIn(draft, story.subject);
    const notes = uncheckedPdf(draft, story.subject, names);
    return { draft, subject, doing, risk, knowledge, forWording, reads, names, notes };
  });

  // Then which of them write, which decides what is checked around each.
  const { located } = recording;
  const end = endAfter(drafts, demonstrated, recording);
  const effects = located && effectsOf({ steps: told, story, params: values, overrides, located, now });
  const bindings: Bindings = { params: values, keys: story.keys };
  const riskOf = (risk: ObservedRisk) =>
    finalRisk(
      risk,
      overrides[risk.draft.id] ?? (effects?.openings.includes(risk.draft.id) ? "harmless" : undefined),
      effects && effects.contracts[risk.draft.id] !== undefined,
    );
  const harmless = observed.filter((risk) => !riskOf(risk).write);
  const steps = told.map(({ draft, subject, doing, risk, knowledge, forWording, names }, index): Step => {
    const contract = effects?.contracts[draft.id];
    const { write, doubt } = riskOf(risk);
    const next = drafts[index + 1];
    const later = next ? laterView(draft, next) : end?.later;
    const checks = checksOf(draft, { knowledge, forWording, bindings, write, next, later });
    const justChecked = !write && JSON.stringify(subject) === JSON.stringify(told[index - 1]?.subject);
    return {
      id: draft.id,
      ...doing,
      risk: write ? "write" : "harmless",
      doubt,
      signIn: (risk.signIn === "first" && !write) || undefined,
      window: draft.window || undefined,
      ...(write && guardsOf(draft, drafts.slice(0, index), knowledge)),
      subject: justChecked ? undefined : nonEmpty(subject),
      dialogs: dialogsOf(draft, params, forWording),
      requests: requestsOf(risk, harmless, knowledge, drafts),
      checks: withNames(checks, names),
      replies: write ? repliesOf(draft, checks, forWording) : undefined,
      contract: write ? contract : undefined,
    };
  });

  const standing = end?.window === drafts.at(-1)?.window ? steps.at(-1)?.checks : undefined;
  const readsAfter = told.map(({ reads }) => reads.filter((read) => typeof read !== "string"));
  const outputs = readsAfter.flat().map(({ name, output }) => [name, output] as const);
  const all = steps.flatMap((step, index) => [step, ...(readsAfter[index] ?? []).map((read) => read.step)]);
  const entered = params.filter(({ part }) => !options.inFormulas?.includes(part.param));
  refuseUnbound(entered, all, () => proposalsIn(drafts, reading), options.computed);
  const assembled: Workflow = {
    format: WORKFLOW_FORMAT,
    name: options.name ?? "workflow",
    description: options.description,
    revision: 1,
    provenance: { recordedAt: recording.recordedAt, by: recording.by },
    params: Object.fromEntries(
      params.map((param) => [
        param.part.param,
        { ...declare(param, all, drafts), unique: unique.includes(param.part.param) || undefined },
      ]),
    ),
    outputs: nonEmpty(outputs) && Object.fromEntries(outputs),
    secrets: declareSecrets(drafts, secrets),
    origins: originsOf(recording),
    viewport: recording.viewport,
    browser: recording.browser,
    steps: all,
    checkpoint: checkpointOf(end, standing ?? [], story.knowledge),
    background: backgroundOf(observed, steps, story.knowledge),
    noise: effects?.noise,
    scope: options.scope,
    commitDeadlineSeconds: options.commitDeadlineSeconds,
  };
  // Through JSON, so that it is exactly what a reader of the bundle gets.
  const workflow = parseWorkflow(JSON.parse(JSON.stringify(assembled)));
  refuseLeaks(workflow, params, wording);
  refuseNameOnly(workflow, story.keys);
  refuseKeyless(workflow);
  const picked = story.picks.flatMap(({ step, pick }) => pick.notes.map((note) => `${step}: ${note}`));
  const unread = told.flatMap(({ reads, notes }) => [
    ...reads.filter((read) => typeof read === "string"),
    ...notes,
  ]);
  return {
    workflow,
    keys: story.keys,
    notes: [...new Set([...picked, ...unread, ...(effects?.notes ?? [])])],
  };
}

/** How the demonstration ends, without the pages that it turned last. */
function endAfter(kept: readonly Draft[], all: readonly Draft[], { end }: Recording): Recording["end"] {
  const last = kept.at(-1);
  return last?.after && last !== all.at(-1)
    ? { window: last.window, settled: last.after, later: last.after }
    : end;
}

/** The page one step later, where that step cannot itself have taken a message away. */
function laterView(draft: Draft, next: Draft) {
  return next.action !== "click" && next.after?.url === draft.after?.url ? next.after : undefined;
}
