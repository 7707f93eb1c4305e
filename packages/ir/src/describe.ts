import { showAddress } from "./address";
import type { When } from "./control";
import { showFormula } from "./formula";
import { type Pattern, showPattern } from "./pattern";
import type { Reading } from "./reading";
import type { Labelled } from "./result";
import { type Check, type Input, type Step, targetOf } from "./step";
import type { Key, Target } from "./target";
import type { Bindings } from "./template";

/** A step in plain words, such as `click "Open" in the row of Jane Sample (MRN P1)`. */
export function describeStep(step: Step, bindings?: Bindings): string {
  const quote = (pattern: Pattern) => `"${showPattern(pattern, bindings)}"`;
  const name = (target: Target) => describeTarget(target, bindings);
  switch (step.action) {
    case "navigate":
      return `open ${showPattern(step.url, bindings)}`;
    case "history":
      return step.move === "reload" ? "reload the page" : `go ${step.move}`;
    case "click": {
      const manner = step.count ? "double-" : step.button && step.button !== "left" ? `${step.button}-` : "";
      return `${manner}click ${name(step.target)}`;
    }
    case "hover":
      return `point at ${name(step.target)}`;
    case "drag":
      return `drag ${name(step.target)} to ${name(step.to)}`;
    case "fill":
      return `type ${describeInput(step.value, quote)} into ${name(step.target)}`;
    case "select":
      return `choose ${step.options.map(quote).join(", ") || "nothing"} in ${name(step.target)}`;
    case "pick-date":
      return `pick the date ${quote(step.value)} in ${name(step.target)}`;
    case "check":
      return `${step.checked ? "tick" : "untick"} ${name(step.target)}`;
    case "upload":
      return `attach ${step.files.map((file) => quote([file])).join(", ")} to ${name(step.target)}`;
    case "read":
      return `read ${step.output} from ${describeReading(step.from, quote)}`;
    case "request":
      return `send ${step.method} ${showPattern(step.url, bindings)}`;
    case "press":
      return `press ${step.key}${step.target ? ` in ${name(step.target)}` : ""}`;
  }
}

/** What the step enters, by its field's caption. */
export function valuesOfStep(step: Step, bindings: Bindings): Labelled[] {
  const input = step.action === "fill" || step.action === "pick-date" ? step.value : undefined;
  const patterns =
    step.action === "select"
      ? step.options
      : typeof input === "string" || Array.isArray(input)
        ? [input]
        : [];
  const { name, label, field } = targetOf(step)?.evidence ?? {};
  const caption = showPattern(name ?? label ?? field ?? "", bindings);
  return patterns.map((it) => ({ label: caption, value: showPattern(it, bindings) }));
}

function describeReading(
  { label, column, row = [], before, after, table, under }: Reading,
  quote: (pattern: Pattern) => string,
): string {
  if (table?.download) return "the downloaded file";
  if (table) return `the ${table.list ? "list" : "table"}${under ? ` under ${quote(under)}` : ""}`;
  const rows = row.map((it) => ` where ${quote(it.column)} is ${quote(it.equals)}`).join(" and");
  if (column !== undefined) return `the column ${quote(column)}${rows}`;
  return label === undefined ? quote(`${before ?? ""} … ${after ?? ""}`.trim()) : quote(label);
}

/** A condition in words, with the run's values where `bindings` has them. */
export function describeWhen(when: When, bindings?: Bindings): string {
  return when
    .map((it) => {
      if (it.kind === "formula") return showFormula(it.holds);
      return it.kind === "param" ? `${it.name} is "${it.equals}"` : describeCheck(it, bindings);
    })
    .join(", and ");
}

function describeInput(input: Input, quote: (pattern: Pattern) => string): string {
  if (typeof input === "string" || Array.isArray(input)) return quote(input);
  if ("secret" in input) return `the secret ${input.secret}`;
  return input.digit === undefined ? "the one-time code" : `digit ${input.digit + 1} of the one-time code`;
}

/** A target in words, with the run's values where `bindings` has them. */
export function describeTarget({ evidence, record }: Target, bindings?: Bindings): string {
  const caption = evidence.name ?? evidence.label ?? evidence.icon ?? evidence.field;
  const kind = evidence.role === "generic" ? "item" : evidence.role;
  const control = caption === undefined ? `the ${kind}` : `"${showPattern(caption, bindings)}"`;
  if (!record || record.keys.length === 0) return control;
  const which = describeRecord(record.keys, bindings);
  if (caption === undefined && record.keys.length === 1 && !record.keys[0]?.label) return `"${which}"`;
  return caption === undefined ? `${control} of ${which}` : `${control} in the row of ${which}`;
}

/** The keys that select a record, names first: `Jane Sample (MRN P1)`. */
export function describeRecord(keys: readonly Key[], bindings?: Bindings): string {
  const shown = keys.flatMap(({ kind, label, equals }) =>
    equals === undefined ? [] : [{ kind, label, text: showPattern(equals, bindings) }],
  );
  // A given name and a surname are one name. Any further name, such as a doctor's, is a detail.
  const [first, second] = shown.filter((key) => key.kind === "name");
  const own =
    first && second && ![first, second].some((key) => /\s/.test(key.text))
      ? [first, second]
      : first
        ? [first]
        : [];
  const details = shown
    .filter((key) => !own.includes(key))
    .map((key) => (key.label ? `${key.label} ${key.text}` : key.text));
  const name = own.map((key) => key.text).join(" ");
  return name && details.length > 0 ? `${name} (${details.join(", ")})` : name || details.join(", ");
}

/** A check in words, with the run's values where `bindings` has them. */
export function describeCheck(check: Check, bindings?: Bindings): string {
  switch (check.kind) {
    case "address":
      return `the address is ${showAddress(check.address, bindings)}`;
    case "text": {
      const what = check.label ? `the ${check.role} "${check.label}" reading` : `the ${check.role}`;
      return `${what} "${showPattern(check.text, bindings)}" ${check.absent ? "is gone" : "shows"}`;
    }
    case "next-target":
      return "the next step's target appears";
    case "download":
      return check.names
        ? `a PDF is downloaded that names ${check.names.map((it) => `"${showPattern(it, bindings)}"`).join(" and ")}`
        : "a file is downloaded";
  }
}
