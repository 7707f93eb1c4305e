import { compile, describeWorkflow, lint, proposeParams } from "@flow/compiler";
import { parseScope } from "@flow/effect-verifier";
import { stepsOf } from "@flow/ir";
import { readRecording, writeBundle } from "@flow/ir/files";
import { requireEmptyFolder } from "@flow/ir/internal/files";
import { linkRecording } from "@flow/mend/sources";
import { bundleName } from "@flow/runner/internal";
import type { Pairs } from "../arguments";
import { askForParams } from "../authoring";
import { doubtLines, risksOf } from "../risks";
import { isInteractive, print } from "../terminal";

interface Options {
  out: string;
  param?: Pairs;
  optional?: string[];
  default?: Pairs;
  compute?: Pairs;
  assert?: Pairs;
  unique?: string[];
  write?: string[];
  harmless?: string[];
  output?: Pairs;
  table?: Pairs;
  name?: string;
  description?: string;
  commitDeadline?: number;
  scope?: string;
  try?: boolean;
  url?: string;
  storageState?: string;
}

export async function compileCommand(
  sources: readonly string[],
  {
    out,
    param,
    optional,
    default: defaults,
    compute: computed,
    assert: asserts,
    unique,
    write,
    harmless,
    output: outputs,
    table: tables,
    name = bundleName(out),
    description,
    commitDeadline,
    scope,
    try: tries,
    url,
    storageState,
  }: Options,
): Promise<number> {
  const risks = risksOf({ write, harmless });
  const recordings = await Promise.all(sources.map((source) => readRecording(source)));
  const only = recordings.length === 1 ? recordings[0] : undefined;
  await requireEmptyFolder(out);
  const params = param ?? (only && isInteractive() ? await askForParams(proposeParams(only)) : {});
  const { workflow, notes } = compile(recordings, {
    name,
    description,
    params,
    optional,
    defaults,
    computed,
    asserts,
    unique,
    outputs,
    tables,
    risks,
    scope: scope === undefined ? undefined : parseScope(scope),
    commitDeadlineSeconds: commitDeadline,
  });
  const taken = Object.entries(params).filter(([it]) => Object.hasOwn(workflow.params, it));
  const trying = tries
    ? (await import("../trying")).prepareTry(workflow, Object.fromEntries(taken), { url, storageState })
    : undefined;
  await writeBundle(out, workflow);
  for (const source of sources.slice(0, 1)) await linkRecording(out, source);

  // What is unchecked or doubtful is printed elsewhere, and having no oracle is the author's choice.
  const spots = lint(workflow).filter(
    (spot) => !["unchecked-step", "no-contract", "doubtful-risk"].includes(spot.rule),
  );
  const review = [...spots.map((spot) => `${spot.step ?? "end"}: ${spot.problem}. ${spot.fix}`), ...notes];
  print(describeWorkflow(workflow).join("\n"));
  if (review.length > 0) print(`\nTo review:\n${review.map((line) => `  ${line}`).join("\n")}`);
  const doubtful = stepsOf(workflow).filter((step) => step.doubt);
  if (doubtful.length > 0)
    print(["\nDoubtful, and so taken for writes:", ...doubtLines(doubtful, "compile again with")].join("\n"));
  print(`\nWrote ${out}.`);
  return (await trying?.(out)) ?? 0;
}
