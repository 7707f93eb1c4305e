import { normalise } from "@flow/identity";
import { type Bindings, type Recording, stepsOf, type Workflow } from "@flow/ir";
import {
  type Computed,
  computedText,
  FormulaError,
  formulaHolds,
  indexOfWords,
  paramsIn,
  spellDate,
} from "@flow/ir/internal";
import { readDate, readNumber, toLocale } from "@flow/locale";
import { CompileError } from "./error";
import { formulaOf } from "./formulas";
import { draftsOf } from "./tidy";

/** A computed value as the demonstration typed it, and how that was spelled. */
export interface Demonstrated {
  name: string;
  formula: string;
  text: string;
  spelling: Omit<Computed, "formula">;
  note?: string;
}

/** A workflow, and the texts of the keys and outputs in its demonstration. */
export interface Shown {
  workflow: Workflow;
  keys: Bindings["keys"];
}

const ISO_DATE = /^\d{4}-\d\d-\d\d$/;
/** The shorter of two spellings that fit comes last, so "May" stays a short name and "05" keeps its zero. */
const DATE_TOKENS = ["YYYY", "MMM", "MMMM", "DD", "MM", "D", "M", "YY"];

const todayOf = ({ today, recordedAt }: Recording) => today ?? recordedAt.slice(0, 10);

function explained<Result>(what: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof FormulaError)) throw error;
    throw new CompileError(
      `With the demonstration's values, ${what} cannot be worked out: ${error.message}.`,
    );
  }
}

/**
 * Works each formula out as of the demonstration, and finds where that was typed. A value that `params` gives for
 * it goes first: the demonstration need not have kept to the formula.
 */
export function demonstratedValues(
  recording: Recording,
  formulas: Readonly<Record<string, string>>,
  params: Bindings["params"],
  { workflow: first, keys }: Shown,
): Demonstrated[] {
  const entries = draftsOf(recording).flatMap((it) =>
    it.action === "pick-date" || (it.action === "fill" && !it.secret)
      ? [{ text: it.text, locale: toLocale(it.before?.lang) }]
      : [],
  );
  let workflow = first;
  return Object.entries(formulas).map(([name, formula]) => {
    const { [name]: _, ...others } = workflow.params;
    const computed = { formula: formulaOf({ ...workflow, params: others }, formula) };
    const scope = { workflow, bindings: { params, keys }, today: todayOf(recording), fold: normalise };
    const worked = explained(`${name} = ${formula}`, () => computedText(computed, scope));
    const hasComma = [...paramsIn(computed.formula)].some((it) => workflow.params[it]?.decimal);
    workflow = { ...workflow, computed: { ...workflow.computed, [name]: computed } };

    const given = Object.hasOwn(params, name) ? params[name] : undefined;
    const typed = ISO_DATE.test(worked)
      ? dateAsTyped(given ?? worked, entries)
      : numberAsTyped(given ?? worked, entries, hasComma, /^-?\d+(\.\d+)?$/.test(worked));
    const agrees =
      given === undefined ||
      [given, ...readNumber(given).map((it) => it.value), ...readDate(given).map((it) => it.date)].includes(
        worked,
      );
    const note = `${name} was "${given}" in the demonstration, where its formula gives "${worked}".`;
    return { name, formula, ...typed, note: agrees ? undefined : note };
  });
}

type Entry = { text: string; locale?: string };
type Typed = Pick<Demonstrated, "text" | "spelling">;

function numberAsTyped(
  value: string,
  entries: readonly Entry[],
  hasComma: boolean,
  isNumber: boolean,
): Typed {
  const amounts = (text: string) => (/^0\d/.test(text) ? [] : readNumber(text).map((it) => it.value));
  const [amount] = isNumber ? amounts(value) : [];
  const typed = entries.find(({ text }) => amount !== undefined && amounts(text).includes(amount));
  if (amount === undefined || !typed) return { text: value, spelling: {} };
  const [, mark, decimals = ""] = /([.,])(\d\d?)\D*$/.exec(typed.text) ?? [];
  const decimal = mark === "," || (!mark && hasComma) ? "," : undefined;
  const isMoney = decimals.length === 2;
  const text = (isMoney ? `${amount.split(".")[0]}.${decimals}` : amount).replace(".", decimal ?? ".");
  return { text, spelling: { places: isMoney ? 2 : undefined, decimal } };
}

/** A date in digits alone stays as 2026-07-08, from which each field takes its own order. */
function dateAsTyped(value: string, entries: readonly Entry[]): Typed {
  const dates = ISO_DATE.test(value) ? [value] : readDate(value).map((it) => it.date);
  for (const { text, locale } of entries) {
    const [date, rival] = dates.filter((it) => readDate(text).some((reading) => reading.date === it));
    if (!date) continue;
    const isRegrouped = /^\d+[^\p{L}\d]+\d+[^\p{L}\d]+\d+$/u.test(text) && /\d{4}/.test(text);
    if (isRegrouped && !rival) return { text: date, spelling: {} };
    const language = [locale, "en"].find((it) => patternOf(text, date, it));
    const pattern = patternOf(text, date, language);
    const [year = "", month, day] = date.split("-");
    const numbers = [
      day,
      ...(pattern?.includes("MMM") ? [] : [month]),
      ...(text.includes(year) ? [] : [year.slice(2)]),
    ];
    if (rival || !pattern || new Set(numbers).size < numbers.length)
      throw new CompileError(
        `"${text}" does not show how a date is spelled. Record the task with a date whose day is above 12.`,
      );
    return { text, spelling: { date: { pattern, locale: pattern.includes("MMM") ? language : undefined } } };
  }
  return { text: value, spelling: {} };
}

/** The pattern that spells this date as this text. */
function patternOf(text: string, date: string, locale?: string): string | undefined {
  let tokens = DATE_TOKENS;
  const compact = ["YYYYMMDD", "DDMMYYYY", "MMDDYYYY"].find((it) => spellDate(date, it) === text);
  const pattern = text.replace(/\d+|[\p{L}\p{M}]+\.?/gu, (word) => {
    const token = tokens.find((it) => indexOfWords(word, spellDate(date, it, locale)) === 0);
    if (!token) return `[${word}]`;
    tokens = tokens.filter((it) => it[0] !== token[0]);
    return token + word.slice(spellDate(date, token, locale).length);
  });
  return compact ?? (tokens.length === 0 ? pattern : undefined);
}

/** Refuses an assertion that is no comparison, and names those that the demonstration itself did not keep. */
export function unkeptAssertions(
  recording: Recording,
  params: Bindings["params"],
  { workflow, keys }: Shown,
): string[] {
  const scope = { workflow, bindings: { params, keys }, today: todayOf(recording), fold: normalise };
  const asserts = new Map(
    stepsOf(workflow).flatMap((step) => step.asserts?.map((it) => [it.outcome, it.that] as const) ?? []),
  );
  return [...asserts].flatMap(([outcome, that]) =>
    explained(`the assertion ${outcome}`, () => formulaHolds(that, scope))
      ? []
      : `The demonstration's own values would end with the outcome ${outcome}. An assertion says what must be true to go on.`,
  );
}
