import type { Param, Step } from "@flow/ir";
import { ParamName, paramsIn } from "@flow/ir/internal";
import { parseDate } from "@flow/locale";
import type { Draft } from "./draft";
import { CompileError } from "./error";
import type { ParamValue } from "./inputs";
import { mentions, same } from "./text";

export function paramValues(values: Readonly<Record<string, string>>): ParamValue[] {
  const params = Object.entries(values).map(([name, text]) => ({ text, part: { param: name } }));
  for (const { text, part } of params) {
    const problem = ParamName.safeParse(part.param).error?.issues[0]?.message;
    if (problem) throw new CompileError(`"${part.param}" cannot name a parameter: ${problem}.`);
    if (text.trim() === "")
      throw new CompileError(`The parameter ${part.param} needs the value that it had in the demonstration.`);
    const other = params.find((it) => it.part !== part && same(it.text, text));
    if (other) {
      throw new CompileError(
        `${part.param} and ${other.part.param} both have the value "${text}", so they cannot be told apart. Record the task with two different values.`,
      );
    }
  }
  return params;
}

/**
 * The application's own words, in which a parameter's value can stand only by coincidence:
 * the labels of fields, and the captions that were on show before the first value was typed.
 */
export function wordingOf(drafts: readonly Draft[], params: readonly ParamValue[]): Set<string> {
  const first = drafts.findIndex(
    (draft) => draft.action === "fill" && params.some((param) => mentions(draft.text, param.text)),
  );
  const labels = drafts
    .flatMap((draft) => draft.before?.blocks ?? [])
    .flatMap((block) => (block.role === "field" ? (block.label ?? []) : []));
  const early = drafts.slice(0, first + 1).flatMap((draft) => draft.before?.controls ?? []);
  const identifiers = params.filter((param) => /[\d@]/.test(param.text) && param.text.length > 2);
  return new Set(
    [...labels, ...early].filter((caption) => !identifiers.some((param) => caption.includes(param.text))),
  );
}

const doingOf = ({ checks, replies, page, contract, subject, ...doing }: Step) => doing;
const MAX_LISTED = 12;

/** Fails when no step acts on a parameter, and says which values there are to bind. */
export function refuseUnbound(
  params: readonly ParamValue[],
  steps: readonly Step[],
  bindable: () => { value: string }[],
  formulas: Readonly<Record<string, string>> = {},
): void {
  const used = paramsIn(steps.map((step) => [doingOf(step), step.subject]));
  const unbound = params.find(({ part }) => !used.has(part.param));
  if (!unbound) return;
  const values = bindable()
    .slice(0, MAX_LISTED)
    .map(({ value }) => JSON.stringify(value.slice(0, 80)));
  const name = unbound.part.param;
  if (Object.hasOwn(formulas, name))
    throw new CompileError(
      `${name} comes to "${unbound.text}" in the demonstration, which never entered that. ` +
        `Correct its formula, or say with --param ${name}=… which of these stands for it: ${values.join(", ")}.`,
    );
  throw new CompileError(
    `"${unbound.text}", the value of ${unbound.part.param}, was never typed, chosen or shown as a key of a picked record. ` +
      (values.length > 0
        ? `These can be bound: ${values.join(", ")}.`
        : "The demonstration has no such value."),
  );
}

/** A parameter's type, from the fields that it is typed into. */
export function declare({ text, part }: ParamValue, steps: readonly Step[], drafts: readonly Draft[]): Param {
  const users = steps.filter((step) => paramsIn(doingOf(step)).has(part.param));
  if (users.some((step) => step.action === "upload")) return { type: "file" };
  // Only a formula uses it, so its value is all that there is to go by.
  const isUnused = !paramsIn(steps).has(part.param);
  if (isUnused && /^\d{4}-\d\d-\d\d$/.test(text)) return { type: "date" };
  if (isUnused && /^-?\d+[.,]\d\d?$/.test(text))
    return text.includes(",") ? { type: "number", decimal: "," } : { type: "number" };
  const filled = users.filter(
    (step) =>
      "value" in step &&
      Array.isArray(step.value) &&
      step.value.length === 1 &&
      paramsIn(step.value).has(part.param),
  );
  const fields = drafts.flatMap((draft) =>
    "text" in draft && filled.some(({ id }) => id === draft.id) ? [draft] : [],
  );
  return typeOfValue(
    text,
    fields.map(({ text, target: { sight } }) => ({ text, kinds: [sight.type, sight.role] })),
  );
}

/** `fields` are those that the value was typed into, each with what was typed there, and its type and role. */
export function typeOfValue(
  text: string,
  fields: readonly { text: string; kinds: (string | undefined)[] }[],
): Param {
  const kinds = fields.flatMap((it) => it.kinds);
  if (fields.length > 0 && /^\d{4}-\d\d-\d\d$/.test(text)) return { type: "date" };
  if (kinds.includes("email") || /^[^\s@]+@[^\s@]+\.[^\s@]+$/.test(text)) return { type: "email" };
  if (kinds.includes("number") || kinds.includes("slider")) return { type: "number" };
  const dateAs = fields.length > 0 ? layoutOf(text) : undefined;
  if (dateAs) return { type: "text", dateAs };
  // Digits alone may be an identifier, and the next one may hold a letter.
  if (fields.length === 0 || !/^-?\d+[.,]\d{2}$/.test(text)) return { type: "text" };
  return fields.some((it) => /,\d\d?(?![\d.,])/.test(it.text))
    ? { type: "number", decimal: "," }
    : { type: "number" };
}

/** Where a date in digits has its year, month and day, if it can be read in only one way. */
function layoutOf(text: string): Param["dateAs"] {
  const date = /^\d\d?([./-])\d\d?\1\d{4}$|^\d{4}([./])\d\d?\2\d\d?$/.test(text) && parseDate(text);
  const groups = date ? date.split("-").map(Number) : [];
  if (new Set(groups).size < 3) return undefined;
  return text.split(/(\D)/).map((it, at) => (at % 2 ? it : groups.indexOf(Number(it))));
}
