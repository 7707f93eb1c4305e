import type { Step, View } from "@flow/ir";
import { showAddress, typesSecret } from "@flow/ir/internal";
import type { Match } from "../choosing/choice";
import type { Entry, Uses } from "../context";
import { type Halt, halt, isHalt } from "../halt";
import { subjectQuery } from "../pixels";
import type { Waiting } from "../waiting";
import { isAt } from "./checks";
import { findNow } from "./resolve";
import { holdsEntry } from "./same-entry";
import { judgeShown } from "./subject";

type Scope = Waiting & Uses<"sequence" | "instance" | "bindings" | "entries" | "added" | "urls">;

/** The page as the step found it, and the blocks that must not change before its input arrives. */
export interface Guarded {
  view?: View;
  watch: string[];
}

/** What must be true before a step acts: the right origin, page and subject, and for a write a form that is in order. */
export async function guardStep(scope: Scope, step: Step, match?: Match): Promise<Guarded | Halt> {
  const anchors = scope.sequence.some((it) => it.samePageAs === step.id);
  if (step.risk !== "write" && !step.subject && !typesSecret(step) && !anchors) return { watch: [] };
  const view = await scope.surface.read(step.window ?? 0, subjectQuery(scope, step.subject));
  const misplaced = pageProblem(scope, step, view.url);
  if (misplaced) return misplaced;
  const subject = step.subject && judgeShown(step.subject, view, scope.bindings);
  if (subject && subject.verdict !== "yes") {
    return halt(
      "wrong-subject",
      `a page about ${subject.expected}`,
      subject.seen,
      "See in the report what the page showed, and check that nobody else is using this browser session.",
    );
  }
  if (step.risk !== "write") return { view, watch: [] };
  const refs = await standingEntries(scope, step);
  if (isHalt(refs)) return refs;
  const problem = match && (await formProblem(scope, step, match));
  const watched = [...(subject?.proof ?? []), ...view.blocks.filter(({ ref }) => ref && refs.includes(ref))];
  return problem ?? { view, watch: watched.flatMap((block) => block.ref ?? []) };
}

function pageProblem(scope: Scope, step: Step, url: string | undefined): Halt | undefined {
  if (url === undefined || step.action === "navigate" || step.action === "request") return undefined;
  const seen = `The page is at ${url.replace(/\?.*/, "")}.`;
  if (!scope.instance.allows(url))
    return halt(
      "wrong-page",
      "a page of the recorded application",
      seen,
      "To run on another instance, give its URL.",
    );
  const advice = "The application moved on by itself. The session may have expired.";
  if (step.page && !isAt(scope, step.page, url))
    return halt("wrong-page", `the page ${showAddress(step.page, scope.bindings)}`, seen, advice);
  const earlier = step.samePageAs && scope.urls.get(step.samePageAs);
  return earlier && earlier !== url
    ? halt("wrong-page", `still the page ${earlier.replace(/\?.*/, "")}`, seen, advice)
    : undefined;
}

/** The fields that hold what was entered for this write, unless one of them no longer does. */
async function standingEntries(scope: Scope, { holds = [] }: Step): Promise<string[] | Halt> {
  const entries = [
    ...holds.flatMap((id) => {
      const entry = scope.entries.get(id);
      return entry ? [{ entry, id }] : [];
    }),
    ...scope.added.map((entry) => ({ entry, id: undefined })),
  ];
  const fields = await Promise.all(
    entries.map(async ({ entry, id }) => {
      const state = await scope.surface.inspect(entry.ref);
      const field = state ? { ref: entry.ref, state } : await findAgain(scope, id);
      return field && holdsEntry(entry.wanted, field.state) ? field.ref : wrongEntry(entry, field?.state);
    }),
  );
  return fields.find(isHalt) ?? fields.filter((it) => typeof it === "string");
}

/** A form that redraws itself has new elements, which should hold the same values. */
export async function findAgain(scope: Waiting & Uses<"sequence" | "bindings">, id: string | undefined) {
  const step = scope.sequence.find((it) => it.id === id);
  const match = step && (await findNow(scope, step));
  if (!match || isHalt(match)) return undefined;
  const { ref } = match.candidate;
  const state = await scope.surface.inspect(ref);
  return state && { ref, state };
}

export function wrongEntry({ label, wanted, secret }: Entry, state: Entry["wanted"] | undefined): Halt {
  const show = ({ value, checked }: Entry["wanted"]) =>
    checked === undefined ? `"${value?.slice(0, 200)}"` : checked ? "a tick" : "no tick";
  const seen = !state
    ? `The field ${label} is gone.`
    : `The field ${label} holds ${secret ? "something other than the secret" : show(state)}.`;
  const advice = "Check that the application accepts this value in this field.";
  const values = (secret ? [] : [wanted.value, state?.value]).flatMap((value) =>
    value ? [{ label: label.replace(/^"|"$/g, ""), value: value.slice(0, 200) }] : [],
  );
  return {
    ...halt("wrong-input", `${secret ? "the secret" : show(wanted)} in ${label}`, seen, advice),
    values,
  };
}

async function formProblem(scope: Scope, step: Step, match: Match): Promise<Halt | undefined> {
  if (step.action !== "click" && step.action !== "press") return undefined;
  const problems = ((await scope.surface.formProblems?.(match.candidate.ref)) ?? []).filter(
    (it) => !step.blanks?.includes(it.field),
  );
  const empty = [...new Set(problems.filter((it) => it.problem === "empty").map((it) => `"${it.field}"`))];
  if (empty.length > 0) {
    return halt(
      "required-field",
      "a form with no empty required field",
      `The form requires ${empty.join(", ")}, which the workflow does not fill in.`,
      "Record this step again with that field.",
    );
  }
  const invalid = problems.find((it) => it.message !== undefined);
  return (
    invalid &&
    halt(
      "wrong-input",
      "a form that accepts its values",
      `The field "${invalid.field}" is not valid: ${invalid.message}`,
      "Correct the value.",
    )
  );
}
