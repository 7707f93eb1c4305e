import { applyEdit, asRevision, Edit } from "@flow/compiler";
import { readBundle, undoneRevision } from "@flow/ir/files";
import { saveRevision } from "../changes";
import { EDITS } from "../edit-usage";
import { UsageError } from "../terminal";

interface Options {
  as?: string;
  gone?: boolean;
  if?: string;
  shows?: string;
  list?: string;
  max?: number;
  dryRun?: boolean;
}

type Kind = keyof typeof EDITS;
const isKind = (name: string): name is Kind => Object.hasOwn(EDITS, name);

const DEFAULT_PASSES = 100;
const FLAGS: Partial<Record<Kind, string[]>> = {
  check: ["as", "gone"],
  output: ["as"],
  when: ["if", "shows"],
  loop: ["list", "max"],
};

export async function editCommand(
  bundle: string,
  kind: string,
  given: string[],
  { dryRun, ...options }: Options,
) {
  if (!isKind(kind))
    throw new UsageError(`"${kind}" is no edit. The edits are ${Object.keys(EDITS).join(", ")}.`);
  const [usage] = EDITS[kind];
  const misuse = (why = "") =>
    new UsageError(`${why}Write it as: flow edit <bundle> ${kind} ${usage}`.trimEnd());
  const stray = Object.keys(options).find((flag) => !FLAGS[kind]?.includes(flag));
  if (stray) throw misuse(`${kind} takes no --${stray}. `);
  if (kind === "words" && given.length <= 1)
    return (await import("./words")).wordsCommand(bundle, given[0], dryRun);
  const wanted = usage.split(" ").filter(Boolean).length;
  if (kind === "words" || (kind === "delete" ? given.length === 0 : given.length !== wanted)) throw misuse();

  const workflow = await readBundle(bundle);
  if (kind === "undo") {
    const undone = await undoneRevision(bundle, workflow);
    if (!undone) throw new UsageError(`${bundle} keeps no earlier revision, so there is nothing to undo.`);
    await saveRevision(bundle, workflow, undone, dryRun);
    return 0;
  }
  const { data: edit, error } = Edit.safeParse({ kind, ...fieldsOf(kind, given, options) });
  if (error) throw misuse(`${error.issues[0]?.message}. `);
  await saveRevision(bundle, workflow, asRevision(workflow, applyEdit(workflow, edit)), dryRun);
  return 0;
}

function fieldsOf(kind: Exclude<Kind, "undo" | "words">, given: string[], options: Options): object {
  const [one = "", two, three] = given;
  const [first, last] = one.split("..");
  switch (kind) {
    case "delete":
      return { steps: given.flatMap((it) => it.split(",")) };
    case "move":
      return { step: one, side: two, of: three };
    case "param":
      return { step: one, param: two };
    case "fixed":
    case "default":
      return { param: one, value: two };
    case "rename":
      return { param: one, to: two };
    case "optional":
    case "required":
    case "unique":
      return { param: one };
    case "risk":
      return { step: one, risk: two };
    case "timeout":
      return { step: one, seconds: two === "none" ? undefined : Number(two) };
    case "varies":
      return { step: one, field: two };
    case "check":
      return { step: one, text: two, role: options.as, gone: options.gone };
    case "uncheck":
      return { step: one, number: Number(two) };
    case "output":
      return { name: one, after: two, label: three, type: options.as };
    case "no-output":
      return { name: one };
    case "when":
      return { first, last, ...options };
    case "loop":
      return { first, last, param: two, list: options.list, max: options.max ?? DEFAULT_PASSES };
    case "unwrap":
      return { step: one };
  }
}
