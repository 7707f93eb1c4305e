import { splitField } from "@flow/identity";
import { type Recording, type Step, stepsOf, type Workflow } from "@flow/ir";
import {
  formOfParam,
  instructionsOf,
  type Pattern,
  partsOf,
  partsOfRecord,
  targetOf,
} from "@flow/ir/internal";
import { type Draft, recordedControlOf } from "../draft";
import { draftsOf } from "../tidy";

/** By the id that compiling gives each step, the first recorded action that it stands for. */
export function actionsOf(recording: Recording): Record<string, number> {
  return Object.fromEntries(draftsOf(recording).map(({ id, from }) => [id, from[0] ?? 0]));
}

/** The values that a recording gave the workflow's parameters, as far as its steps show them. `actions` says which is which. */
export function valuesIn(
  workflow: Workflow,
  recording: Recording,
  actions: Readonly<Record<string, number>>,
): Record<string, string> {
  const drafts = draftsOf(recording);
  const pairs = stepsOf(workflow).flatMap((step) => {
    const draft = drafts.find(({ from }) => from.includes(actions[step.id] ?? -1));
    return draft ? [{ step, draft }] : [];
  });
  const lists = new Map(
    instructionsOf(workflow).flatMap((it) =>
      it.action === "each" && "list" in it.of ? [[it.as, it.of.list] as const] : [],
    ),
  );
  // A key is whole, where what was typed to search for it need not be.
  const shown = [
    ...pairs.flatMap(({ step, draft }) => entered(step, draft)),
    ...pairs.flatMap(({ step, draft }) => picked(step, draft)),
  ];
  return Object.fromEntries(
    shown.flatMap(([pattern, text]) => {
      const [hole, value] = holeIn(pattern, text) ?? [];
      const name = lists.get(hole ?? "") ?? hole ?? "";
      const param = workflow.params[name];
      return value && (!param || formOfParam(param).fits(value)) ? [[name, value]] : [];
    }),
  );
}

function entered(step: Step, draft: Draft): [Pattern, string][] {
  if (step.action === "select" && draft.action === "select")
    return step.options.map((it, at) => [it, draft.options[at]?.label ?? ""]);
  if ("value" in step && Array.isArray(step.value) && "text" in draft) return [[step.value, draft.text]];
  const [name, text] = [targetOf(step)?.evidence.name, recordedControlOf(draft)?.sight.name];
  return name && text ? [[name, text]] : [];
}

function picked(step: Step, draft: Draft): [Pattern, string][] {
  const parts = partsOfRecord(recordedControlOf(draft)?.record?.fields ?? [], splitField);
  return (targetOf(step)?.record?.keys ?? []).flatMap(({ equals, slot, nth }): [Pattern, string][] => {
    const part = parts.find((it) => it.slot === slot && it.nth === nth);
    return equals && part ? [[equals, part.text]] : [];
  });
}

/** The one parameter of a pattern, and what stands in its place in the text. */
function holeIn(pattern: Pattern, text: string): [name: string, value: string] | undefined {
  const parts = partsOf(pattern);
  const [hole, other] = parts.filter((it) => typeof it !== "string");
  if (!hole || other || !("param" in hole)) return undefined;
  if (hole.groups) {
    const order = hole.groups.as.filter((it) => typeof it === "number");
    const digits = text.match(/\d+/g) ?? [];
    const whole = order.length === hole.groups.of && digits.length === order.length;
    return whole ? [hole.param, order.map((_, at) => digits[order.indexOf(at)]).join("-")] : undefined;
  }
  const [before, after] = [
    parts.slice(0, parts.indexOf(hole)).join(""),
    parts.slice(parts.indexOf(hole) + 1).join(""),
  ];
  return text.startsWith(before) && text.endsWith(after)
    ? [hole.param, text.slice(before.length, text.length - after.length)]
    : undefined;
}
