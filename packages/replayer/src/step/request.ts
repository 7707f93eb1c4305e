import type { Step, Template } from "@flow/ir";
import type { HttpRequest } from "@flow/ir/internal";
import { type BodyValue, fillPart, fillTemplate, partsOf, showPattern } from "@flow/ir/internal";
import type { Uses } from "../context";
import { type Halt, halt } from "../halt";

type Scope = Uses<"instance" | "secrets" | "bindings">;

/** A value that cannot stand where the request puts it. */
class Unfit extends Error {}

/** The URL on this instance. Each value stays within its own segment or query entry. */
export function liveUrl(scope: Scope, template: Template, start = false): string | Halt {
  return fitting(() => urlOf(scope, template, start));
}

export function planRequest(scope: Scope, step: Extract<Step, { action: "request" }>): HttpRequest | Halt {
  const mapped = <From, To>(values: Record<string, From>, change: (value: From) => To) =>
    Object.fromEntries(Object.entries(values).map(([name, value]) => [name, change(value)]));
  const json = (value: BodyValue): unknown => {
    if (typeof value === "string" || Array.isArray(value)) return textOf(scope, value);
    if (value === null || typeof value !== "object") return value;
    if ("fields" in value) return mapped(value.fields, json);
    return "items" in value ? value.items.map(json) : numberOf(textOf(scope, value.number));
  };

  return fitting((): HttpRequest => {
    const headers = mapped(step.headers ?? {}, (value) => {
      const text =
        typeof value === "string" || Array.isArray(value)
          ? textOf(scope, value)
          : `${value.prefix ?? ""}${scope.secrets.get(value.secret)}`;
      if (/[^\x20-\x7e]/.test(text)) throw new Unfit("A header holds only printable ASCII characters.");
      return text;
    });
    const [type, body] = step.json
      ? ["application/json", JSON.stringify(json({ fields: step.json }))]
      : step.form
        ? [
            "application/x-www-form-urlencoded",
            String(new URLSearchParams(mapped(step.form, (it) => textOf(scope, it)))),
          ]
        : [];
    const typed =
      type === undefined || Object.keys(headers).some((name) => name.toLowerCase() === "content-type");
    return {
      kind: "request",
      method: step.method,
      url: urlOf(scope, step.url),
      headers: typed ? headers : { ...headers, "content-type": type },
      body,
    };
  });
}

function fitting<Result>(make: () => Result): Result | Halt {
  try {
    return make();
  } catch (error) {
    if (!(error instanceof Unfit)) throw error;
    return halt("wrong-input", "values that fit the request", error.message, "Correct the value.");
  }
}

function textOf(scope: Scope, template: Template): string {
  const text = fillTemplate(template, scope.bindings);
  if (text === undefined)
    throw new Unfit(`The record that was found leaves a key of ${showPattern(template)} blank.`);
  return text;
}

function urlOf(scope: Scope, template: Template, start = false): string {
  textOf(scope, template);
  const parts = partsOf(template).map((part) => {
    if (typeof part === "string") return part;
    const text = fillPart(part, scope.bindings) ?? "";
    if (/^\.{1,2}$/.test(text)) throw new Unfit(`"${text}" in an address would lead to another one.`);
    return encodeURIComponent(text);
  });
  return scope.instance.toLive(parts.join(""), start);
}

function numberOf(text: string): number {
  // A double holds fifteen digits exactly.
  if (!/^-?\d+(\.\d+)?$/.test(text) || text.replace(/\D/g, "").length > 15)
    throw new Unfit(`"${text.slice(0, 80)}" cannot be sent as a number.`);
  return Number(text);
}
