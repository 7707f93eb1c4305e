import { normalise } from "@flow/identity";
import type { Pattern, TemplatePart } from "@flow/ir/internal";
import { parseNumber, readNumber } from "@flow/locale";
import { type Draft, recordedControlOf } from "./draft";
import { CompileError } from "./error";
import { recordOption } from "./options";
import { type Known, letters, patternOf, same, substitute, templateOf } from "./text";

type Of<Action> = Extract<Draft, { action: Action }>;
export type ParamValue = Known<{ param: string }>;

/** Shorter values, such as "1" or "No", turn up inside other text by chance. */
export const DISTINCTIVE_LENGTH = 3;
/** How many steps after a search its result may be picked: type, submit, point, pick. */
const SEARCH_REACH = 3;

/** A masked field shows 4310.25 as "$4,310.25". Leading zeros make a code of a number. */
function isSameAmount(shown: string, value: string): boolean {
  const amount = /^-?[1-9][\d.,]*$|^-?0[.,]\d+$/.test(value) ? parseNumber(value) : undefined;
  const [reading, other] = amount === undefined || /^0\d|\p{L}/u.test(shown) ? [] : readNumber(shown);
  return (
    reading !== undefined && (reading.value === amount || (other?.value === amount && !/[.,]/.test(value)))
  );
}

/** The parameter whose value this text is, ignoring case and a field's own formatting. */
export function paramFor(
  texts: readonly (string | undefined)[],
  params: readonly ParamValue[],
): ParamValue | undefined {
  const given = texts.filter((text) => text !== undefined);
  const masked = (text: string, value: string) =>
    /^\d{4,}$/.test(letters(value)) && !/\.\d\d?$/.test(text + value) && letters(text) === letters(value);
  return (
    params.find((param) => given.includes(param.text)) ??
    params.find((param) => given.some((text) => same(text, param.text) || masked(text, param.text))) ??
    params.find((param) => given.some((text) => isSameAmount(text, param.text)))
  );
}

/** What a fill types: a parameter, a key of the subject, or text in which those may stand. */
export function typedValue(
  draft: Of<"fill">,
  following: readonly Draft[],
  params: readonly ParamValue[],
  keys: readonly Known<TemplatePart>[],
): string | TemplatePart[] {
  const whole =
    paramFor([draft.text, draft.shown], params) ??
    searchedFor(draft, following, params) ??
    keys.find((key) => same(key.text, draft.text));
  if (whole) return [whole.part];
  const known = [...params, ...keys].filter((it) => it.text.length >= DISTINCTIVE_LENGTH);
  return templateOf(substitute<TemplatePart>(draft.text, known));
}

/** "Jan", typed in order to pick "Jane Sample", is that parameter: another run needs other letters. */
function searchedFor(draft: Of<"fill">, following: readonly Draft[], params: readonly ParamValue[]) {
  const soon = following.slice(0, SEARCH_REACH);
  const until = soon.findIndex((step) => step.action === "fill");
  const picked = recordedControlOf(
    (until < 0 ? soon : soon.slice(0, until)).find((step) => recordedControlOf(step)?.record),
  );
  const row = normalise(picked?.record?.fields.map((field) => field.text).join(" ") ?? "");
  const typed = normalise(draft.text);
  if (typed === "" || !row.includes(typed)) return undefined;
  const shown = params.filter((param) => row.includes(normalise(param.text)));
  return shown.find((param) => normalise(param.text).includes(typed));
}

export function chosenOptions(
  draft: Of<"select">,
  params: readonly ParamValue[],
  loosen: (text: string) => Pattern,
): Pattern[] {
  return draft.options.map(({ label, code }) => {
    const param = paramFor([label], params) ?? params.find((it) => it.text === code);
    return param ? patternOf([param.part]) : (recordOption(label, params) ?? loosen(label));
  });
}

export function uploadedFiles(draft: Of<"upload">, params: readonly ParamValue[]): { param: string }[] {
  return draft.files.map((file) => {
    const param = params.find((it) => it.text.split(/[\\/]/).at(-1) === file);
    if (param) return param.part;
    throw new CompileError(
      `The demonstration uploads "${file}", and a bundle holds no files. Make it a parameter: --param "file=${file}"`,
    );
  });
}
