import { followEntry } from "@flow/effect-verifier/internal";
import { type Check, type Param, type Step, stepsOf, type Workflow } from "@flow/ir";
import {
  fillPart,
  formOfParam,
  hasHoles,
  instructionsOf,
  mapSteps,
  ParamName,
  type Pattern,
  type PatternPart,
  paramsIn,
  partsOf,
  targetOf,
} from "@flow/ir/internal";
import { requireParam } from "../checked";
import { CompileError } from "../error";
import { DISTINCTIVE_LENGTH } from "../inputs";
import { withOptional, withRequired } from "../optional";
import { typeOfValue } from "../params";
import { GAP, literalOf, mentions, patternOf, same, substitute } from "../text";
import { withContracts } from "./entries";
import { mapHoles } from "./holes";
import { named, stepOf } from "./places";
import type { EditOf } from "./schema";
import { usedParams, valueNames } from "./whole";

/** How many steps after a search its result may be picked. */
const SEARCH_REACH = 3;

export function requireNewName(workflow: Workflow, name: string): void {
  const problem = ParamName.safeParse(name).error?.issues[0]?.message;
  if (problem) throw new CompileError(`"${name}" cannot name a parameter: ${problem}.`);
  if (valueNames(workflow).includes(name)) throw new CompileError(`There is already a parameter "${name}".`);
}

/** The text that a step always types or chooses, if it has one. */
export function fixedValueOf(step: Step): string | undefined {
  const [value, more] = step.action === "select" ? step.options : "value" in step ? [step.value] : [];
  return typeof value === "string" && more === undefined ? value : undefined;
}

/** Makes a parameter of what a step types or chooses. */
export function withParam(workflow: Workflow, { step: id, param }: EditOf<"param">): Workflow {
  const step = stepOf(workflow, id);
  const text = fixedValueOf(step);
  if (text === undefined) throw new CompileError(`${named(step)} types or chooses no fixed text.`);
  const known = Object.hasOwn(workflow.params, param) ? workflow.params[param] : undefined;
  if (!known) requireNewName(workflow, param);
  if (known?.type === "file") throw new CompileError(`${param} is a file, which cannot be typed.`);
  const steps = stepsOf(workflow);
  const later = steps.slice(steps.indexOf(step) + 1);
  const picker = pickedBy(step, text, later);
  if (picker)
    throw new CompileError(
      `What ${id} enters says which record ${picker.id} is about, and that record is fixed. Compile the recording again with --param ${param}=…, or record from ${id} with that.`,
    );

  const hole = [{ param }];
  const follow = (pattern: Pattern, part: PatternPart): Pattern =>
    text.length < DISTINCTIVE_LENGTH && !(typeof pattern === "string" && text && same(pattern, text))
      ? pattern
      : patternOf(
          partsOf(pattern).flatMap((it) =>
            typeof it === "string" ? substitute(it, [{ text, part }]) : [it],
          ),
        );
  // An application rounds, shortens and rewords a value in its messages.
  const checks = (all: readonly Check[]) =>
    all.map((it): Check => {
      if (it.kind === "text") return { ...it, text: follow(it.text, it.role === "field" ? { param } : GAP) };
      if (it.kind !== "address" || !it.address.query) return it;
      const query = Object.entries(it.address.query).map(([name, value]) => [
        name,
        value === text ? hole : value,
      ]);
      return { ...it, address: { ...it.address, query: Object.fromEntries(query) } };
    });
  const changed = new Set([id, ...later.map((it) => it.id)]);
  const followed = withContracts(workflow, step, (contract, entry, others) =>
    followEntry.as(contract, entry, others, hole),
  );
  const edited = mapSteps(followed, (it) => {
    if (!changed.has(it.id)) return it;
    const loosened = {
      ...it,
      checks: checks(it.checks),
      subject: it.subject?.map((shown) => ({ ...shown, text: follow(shown.text, { param }) })),
      dialogs: it.dialogs?.map((dialog) => ({ ...dialog, message: follow(dialog.message, GAP) })),
      replies: it.replies && {
        ...it.replies,
        messages: it.replies.messages.map((said) => follow(said, GAP)),
      },
    };
    if (it.id !== id) return loosened;
    return {
      ...loosened,
      ...(it.action === "select" ? { options: [hole] } : { value: hole }),
      enters: known?.optional && param,
    };
  });
  const { type = "", role = "" } = targetOf(step)?.evidence ?? {};
  const declared: Param =
    known ?? typeOfValue(text, step.action === "select" ? [] : [{ text, kinds: [literalOf(type), role] }]);
  const result = {
    ...edited,
    params: { ...workflow.params, [param]: declared },
    checkpoint: { ...workflow.checkpoint, checks: checks(workflow.checkpoint.checks) },
  };
  return known?.optional ? withOptional(result, param) : result;
}

/** The step that stays with one record, which the fixed text led to or names. */
function pickedBy(step: Step, text: string, later: readonly Step[]): Step | undefined {
  const names = (pattern: Pattern = "") => mentions(literalOf(pattern), text);
  const soon = later.slice(0, SEARCH_REACH);
  const nextEntry = soon.findIndex((it) => it.action === "fill");
  const result = (nextEntry < 0 ? soon : soon.slice(0, nextEntry)).find((it) => {
    const { record, evidence } = targetOf(it) ?? {};
    const isFixed = record
      ? !record.keys.some((key) => hasHoles(key.equals))
      : evidence?.role === "option" && !hasHoles(evidence.name);
    return step.action === "fill" && isFixed;
  });
  const looksUp = later.some((it) => it.contract?.rows);
  return (
    result ??
    later.find(
      (it) =>
        targetOf(it)?.record?.keys.some((key) => names(key.equals)) ||
        (looksUp && it.subject?.some((shown) => shown.role !== "field" && names(shown.text))),
    )
  );
}

/** Puts one value in the place of a parameter. */
export function withFixed(workflow: Workflow, { param: name, value }: EditOf<"fixed">): Workflow {
  const param = requireParam(workflow, name);
  if (param.type === "file" || param.list)
    throw new CompileError(`${name} is a ${param.list ? "list" : "file"}, which a bundle cannot hold.`);
  const formulas = [
    workflow.computed,
    instructionsOf(workflow).map((it) =>
      it.action === "branch" ? it.cases.map(({ when }) => when) : "asserts" in it && it.asserts,
    ),
  ];
  if (paramsIn(formulas).has(name))
    throw new CompileError(`A formula or a condition depends on ${name}. Give it a default instead.`);
  const { fits, expected } = formOfParam(param);
  if (value.trim() === "" || !fits(value))
    throw new CompileError(`${name} must be ${expected}, not "${value}".`);
  const text = param.decimal && !value.includes(",") ? value.replace(".", ",") : value;
  const edited = mapHoles(withRequired(workflow, name), (hole) => {
    if (!("param" in hole) || hole.param !== name) return hole;
    const filled = fillPart(hole, { params: { [name]: text }, keys: {} });
    if (filled === undefined)
      throw new CompileError(`"${value}" does not have the groups of digits that ${name} is typed in.`);
    return filled;
  });
  if (usedParams(edited).has(name))
    throw new CompileError(`A condition depends on ${name}. Take that away first.`);
  const { [name]: gone, ...params } = edited.params;
  return { ...edited, params };
}

export function renameParam(workflow: Workflow, { param, to }: Omit<EditOf<"rename">, "kind">): Workflow {
  requireParam(workflow, param);
  requireNewName(workflow, to);
  const renamed = mapHoles(workflow, (hole) =>
    "param" in hole && hole.param === param ? { ...hole, param: to } : hole,
  );
  const swap = (name: string) => (name === param ? to : name);
  const rest: Workflow = JSON.parse(JSON.stringify(renamed), (_, it) => {
    if (it?.kind === "param" && typeof it.name === "string") return { ...it, name: swap(it.name) };
    if (it?.action === "each" && it.of?.list) return { ...it, of: { list: swap(it.of.list) } };
    return it?.risk && it.checks && it.enters ? { ...it, enters: swap(it.enters) } : it;
  });
  return {
    ...rest,
    params: Object.fromEntries(Object.entries(rest.params).map(([name, it]) => [swap(name), it])),
  };
}

export function withUnique(workflow: Workflow, name: string): Workflow {
  const param = requireParam(workflow, name);
  if (!stepsOf(workflow).some((step) => paramsIn(targetOf(step)?.record).has(name)))
    throw new CompileError(`${name} picks no record.`);
  return { ...workflow, params: { ...workflow.params, [name]: { ...param, unique: true } } };
}
