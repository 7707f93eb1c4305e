import { type Param, ParamName, paramsIn, type Step } from "@flow/ir";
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

/** A parameter's type, from the fields that it is typed into. Fails when no step acts on it. */
export function declare({ text, part }: ParamValue, steps: readonly Step[], drafts: readonly Draft[]): Param {
  const uses = (value: unknown) => paramsIn(value).has(part.param);
  const users = steps.filter(({ checks, replies, page, contract, subject, ...doing }) => uses(doing));
  const checksOnly = steps.some((step) => uses(step.subject));
  if (users.length === 0 && !checksOnly) {
    throw new CompileError(
      `"${text}", the value of ${part.param}, was never typed, chosen or shown as a key of a picked record. Give it exactly as it was in the demonstration.`,
    );
  }
  if (users.some((step) => step.action === "upload")) return { type: "file" };
  const filled = users.filter(
    (step) =>
      (step.action === "fill" || step.action === "pick-date") &&
      JSON.stringify(step.value) === JSON.stringify([part]),
  );
  const types = drafts.flatMap((draft) =>
    "target" in draft && filled.some((step) => step.id === draft.id) ? [draft.target?.sight.type] : [],
  );
  if (types.length > 0 && /^\d{4}-\d\d-\d\d$/.test(text)) return { type: "date" };
  if (types.includes("email") || /^[^\s@]+@[^\s@]+\.[^\s@]+$/.test(text)) return { type: "email" };
  // Digits alone may be an identifier, and the next one may hold a letter.
  const amount = types.length > 0 && /^-?\d+[.,]\d{2}$/.test(text);
  if (amount && text.includes(",")) return { type: "number", decimal: "," };
  return { type: amount || types.includes("number") || types.includes("range") ? "number" : "text" };
}
