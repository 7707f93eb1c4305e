import type { Bindings, Contract, Template } from "@flow/ir";
import {
  type Condition,
  type Expectation,
  type ExpectedChange,
  fillTemplate,
  type Lookup,
  type Storage,
} from "@flow/ir/internal";
import { fieldsOf, isLog, ruleOf, tableOf } from "./judge/rules";

/** Enough of a value to recognise it in a line. */
const SHOWN_CHARS = 120;

/** A value in quotes, on one line, with no control character left to reach a terminal. */
export function quote(text: string | null): string {
  if (text === null) return "NULL";
  const short = text.length > SHOWN_CHARS ? `${text.slice(0, SHOWN_CHARS)}…` : text;
  return /^-?\d+(\.\d+)?$/.test(short) ? short : JSON.stringify(short).replace(/[\u007f-\u009f]/g, "\ufffd");
}

function showTemplate(template: Template, bindings?: Bindings): string {
  const text = fillTemplate(template, bindings ?? { params: {}, keys: {} });
  if (text !== undefined || typeof template === "string") return quote(text ?? "");
  return template
    .map((part) =>
      typeof part === "string" ? part : `{${"param" in part ? part.param : `key ${part.key}`}}`,
    )
    .join("");
}

const FORMS = {
  lower: "in lower case",
  upper: "in upper case",
  digits: "without its punctuation",
  boolean: "as a flag",
  number: "as a number",
  cents: "in cents",
  date: "as a date",
  "date-dmy": "as a date, day first",
  "date-mdy": "as a date, month first",
  time: "as a time",
};
const OPERATORS = { sum: " plus ", difference: " less ", product: " times " };
const STATES = { generated: "a generated value", changed: "a new value", anything: "anything" };

export function describeExpectation(expectation: Expectation, bindings?: Bindings): string {
  const rule = ruleOf(expectation);
  const show = (template: Template) => showTemplate(template, bindings);
  const stored = (template: Template, { form, zone }: Storage) =>
    [show(template), form && FORMS[form], zone && `in ${zone}`].filter(Boolean).join(" ");
  if (rule === null) return "NULL";
  if ("anyOf" in rule) return rule.anyOf.map((option) => describeExpectation(option, bindings)).join(" or ");
  if ("is" in rule) return STATES[rule.is];
  if ("row" in rule) return `the ${rule.column} of ${rule.row}`;
  if ("equals" in rule) return stored(rule.equals, rule);
  if ("computed" in rule) {
    const operands = rule.of.map((it) => {
      if ("equals" in it) return stored(it.equals, it);
      return "row" in it ? `the ${it.column} of ${it.row}` : `${it.old ? "the old " : ""}${it.column}`;
    });
    return operands.join(OPERATORS[rule.computed]);
  }
  if ("follows" in rule) {
    if (rule.examples.length === 0) return "whatever the application sets (not checked)";
    const examples = rule.examples.map(
      ({ when, value }) => `${quote(value)} for ${when.map(quote).join(" and ")}`,
    );
    return `what follows from ${rule.follows.map(show).join(" and ")} (${examples.join(", ")})`;
  }
  if ("contains" in rule) return `a text with ${rule.contains.map(show).join(" and ")}`;
  if ("appends" in rule) return `the old text, then ${rule.appends.map(show).join(" and ")}`;
  return "plus" in rule
    ? `the old value plus ${stored(rule.plus, rule)}`
    : `the old value less ${stored(rule.minus, rule)}`;
}

function describeCondition(condition: Condition, bindings?: Bindings): string {
  if ("shownAs" in condition)
    return `${condition.columns.join(" + ")} is shown ${condition.partial ? "in" : "as"} ${showTemplate(condition.shownAs, bindings)}`;
  if ("row" in condition) return `${condition.column} is the ${condition.to} of ${condition.row}`;
  return `${condition.column} is ${quote(condition.equals)}${condition.tieBreak ? " (in a tie)" : ""}`;
}

export function describeLookup(lookup: Lookup, bindings?: Bindings): string {
  return `${lookup.table} where ${lookup.where.map((condition) => describeCondition(condition, bindings)).join(" and ")}`;
}

function describeChange(contract: Contract, change: ExpectedChange): string {
  const table = tableOf(contract, change);
  const fields = fieldsOf(change).map(
    ([column, expectation]) => `${column} = ${describeExpectation(expectation)}`,
  );
  const sometimes = "optional" in change && change.optional ? ", in some runs" : "";
  const values = sometimes + (fields.length > 0 ? `: ${fields.join(", ")}` : "");
  if (change.kind !== "create")
    return `${change.kind === "update" ? "Updates" : "Deletes"} ${change.all ? "each " : ""}${change.row} in ${table}${values}.`;
  const rows = (change.count ?? 1) === 1 ? "1 row" : `${change.count} rows`;
  const name = change.name ? ` (${change.name})` : "";
  return `${isLog(change) ? `Appends ${rows} to the log` : `Creates ${rows} in`} ${table}${name}${values}.`;
}

/** A contract in plain words, a sentence a line. */
export function describeContract(contract: Contract): string[] {
  return [
    ...Object.entries(contract.rows ?? {}).map(
      ([name, lookup]) => `${name} is the ${lookup.newest ? "newest " : ""}row of ${describeLookup(lookup)}.`,
    ),
    ...contract.changes.map((change) => describeChange(contract, change)),
    ...(contract.rewrites ?? []).map((table) => `May store the rows of ${table} again under new keys.`),
    "Changes nothing else.",
    ...(contract.unfound ? ["Can confirm a write only for the demonstrated record."] : []),
    ...(contract.blind ? ["Checks none of the entered values, and so can confirm no write."] : []),
  ];
}
