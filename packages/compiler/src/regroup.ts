import type { Template } from "@flow/ir";
import type { Draft } from "./draft";
import { CompileError } from "./error";
import type { ParamValue } from "./inputs";

/** A value is entered in this many fields at most, as a card's number is. */
const MAX_FIELDS = 4;

const groupsOf = (text: string) => (/\p{L}/u.test(text) ? [] : (text.match(/\d+/g) ?? []).map(Number));
const isIsoDate = (text: string) => /^\d{4}-\d\d-\d\d$/.test(text);

/** For each of the text's groups of digits, which of the parameter's it is. Only a date's may change their order. */
function orderIn(text: string, { text: value, part }: ParamValue): number[] | undefined {
  const [typed, own] = [groupsOf(text), groupsOf(value)];
  if (own.length < 2 || /^[^.,]*[.,]\d+$/.test(value) || typed.length !== own.length) return undefined;
  if (!isIsoDate(value)) return String(typed) === String(own) ? own.map((_, at) => at) : undefined;
  if (String(typed.toSorted()) !== String(own.toSorted())) return undefined;
  if (String(typed) === String(own)) return [0, 1, 2];
  if (own[1] !== own[2]) return typed.map((it) => own.indexOf(it));
  throw new CompileError(
    `"${text}" does not show whether the day or the month of ${part.param} comes first. Record the task with a date whose day and month differ.`,
  );
}

/** The date parameter that a field shows in its own order. */
export function dateParamFor(text: string, params: readonly ParamValue[]): ParamValue | undefined {
  return params.find((it) => isIsoDate(it.text) && orderIn(text, it));
}

/** What to type, by step id, where a parameter's digits went into a field in another order, or into several fields. */
export function regroupedValues(
  drafts: readonly Draft[],
  params: readonly ParamValue[],
): Map<string, Template> {
  const values = new Map<string, Template>();
  const textOf = (draft: Draft) =>
    draft.action === "fill" && !draft.secret ? (draft.shown ?? draft.text) : "x";
  const isGiven = (text: string) => params.some((it) => it.text === text);
  const entries = drafts.filter((draft) => draft.action !== "press" || draft.key !== "Tab");
  for (const [at, draft] of entries.entries()) {
    const text = textOf(draft);
    const date = isGiven(text) ? undefined : dateParamFor(text, params);
    const order = date && orderIn(text, date);
    if (date && order) {
      const as = text
        .split(/(\d+)/)
        .flatMap((it, index) => (index % 2 ? (order[(index - 1) / 2] ?? 0) : it || []));
      values.set(draft.id, [{ ...date.part, groups: { of: order.length, as } }]);
    }
    for (const param of params) {
      const of = groupsOf(param.text).length;
      const fields = of <= MAX_FIELDS ? entries.slice(at, at + of) : [];
      const texts = fields.map(textOf);
      const arePieces = texts.every((it) => /^\d+$/.test(it) && !isGiven(it));
      for (const [index, group] of ((arePieces && orderIn(texts.join(" "), param)) || []).entries())
        values.set(fields[index]?.id ?? "", [{ ...param.part, groups: { of, as: [group] } }]);
    }
  }
  return values;
}
