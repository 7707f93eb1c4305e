import type { LiveRequest, Step, View } from "@flow/ir";
import { describeTarget, fillPart, paramsIn, showPattern } from "@flow/ir/internal";
import type { Uses } from "../context";
import { holdsEntry } from "../step/same-entry";
import { formOf } from "../write/intent";
import { wantedBy } from "./entry";

type Scope = Uses<"sequence" | "bindings" | "entries">;
type Values = NonNullable<LiveRequest["values"]>;

/** How forms and scripts send a box that is not ticked, where they send it at all. */
const UNTICKED = /^(|0|false|off|no|null)$/i;

/** Why the requests of a person's write cannot be shown to hold the values that the run would have sent. */
export function valueProblem(
  scope: Scope,
  write: Step,
  own: readonly LiveRequest[],
  view: View,
): string | undefined {
  const values = own.flatMap((request) => request.values ?? []);
  const steps = formOf(scope.sequence, write);
  // What was entered on the way to the record was a search, which the check of the subject has made good.
  const picked = steps.findLastIndex(
    (it) => it.action === "click" && it.target.record && it.requests?.length,
  );
  const form = steps.filter((it, at) => at >= picked || write.holds?.includes(it.id));
  const sent = write.action === "request" ? [...paramsIn([write.json, write.form])] : [];
  const absent = sent.find((param) => !holdsText(values, fillPart({ param }, scope.bindings) ?? ""));
  if (absent) return `Their request does not hold the run's value for ${absent}.`;
  // A field that was filled twice counts with its last value.
  const last = new Map(
    form.flatMap((it) => ("target" in it && it.target ? [[JSON.stringify(it.target.evidence), it]] : [])),
  );
  return [...last.values()].map((step) => entryProblem(scope, step, values, view)).find(Boolean);
}

const holdsText = (values: Values, text: string) =>
  values.some(({ value }) => holdsEntry({ value: text }, { value }));

function entryProblem(
  { bindings, entries }: Scope,
  step: Step,
  values: Values,
  view: View,
): string | undefined {
  if (
    step.action !== "fill" &&
    step.action !== "select" &&
    step.action !== "check" &&
    step.action !== "pick-date"
  )
    return undefined;
  const { evidence } = step.target;
  const label = describeTarget({ evidence }, bindings);
  const name = evidence.field && showPattern(evidence.field, bindings);
  // Under its own name where the request has that, so that two values which changed places do not pass.
  const named = values.filter((it) => it.name === name);
  if (step.action === "check") {
    const isTicked = named.some(({ value }) => !UNTICKED.test(value));
    if (evidence.role === "checkbox" && name && isTicked === step.checked) return undefined;
    const caption = showPattern(evidence.name ?? evidence.label ?? "", bindings);
    if (step.checked && holdsText(named.length > 0 ? named : values, caption)) return undefined;
    return `Their request does not show that ${label} was ${step.checked ? "ticked" : "left unticked"}.`;
  }

  const text = step.action === "pick-date" ? showPattern(step.value, bindings) : wantedBy(bindings, step);
  if (text === undefined || (text === "" && named.length === 0)) return undefined;
  const code = entries.get(step.id)?.wanted.code;
  const among = named.length > 0 ? named : values;
  if (holdsText(among, text) || among.some(({ value }) => value === code)) return undefined;
  // An option is sent by its code. Where the run never saw that, the page that followed must give the label.
  const isShown = view.blocks.some(
    (it) => it.role !== "field" && !it.listed && it.text.split("\t").includes(text),
  );
  if (step.action === "select" && code === undefined && isShown) return undefined;
  const theirs = named[0] ? `"${named[0].value.slice(0, 200)}"` : "no such value";
  return `Their request holds ${theirs} for ${label}, where the run has "${text.slice(0, 200)}".`;
}
