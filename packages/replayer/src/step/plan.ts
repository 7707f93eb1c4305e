import { normalise } from "@flow/identity";
import type { Action, ControlState, Step } from "@flow/ir";
import type { HttpRequest } from "@flow/ir/internal";
import {
  fillPart,
  fillTemplate,
  hasHoles,
  type Input,
  type Pattern,
  paramsIn,
  partsOf,
  patternMatcher,
  showPattern,
} from "@flow/ir/internal";
import type { Match } from "../choosing/choice";
import type { Uses } from "../context";
import { type Halt, halt, isHalt } from "../halt";
import { codeOf } from "./one-time-code";
import { liveUrl, planRequest } from "./request";

type Scope = Uses<
  "surface" | "sequence" | "instance" | "clock" | "secrets" | "bindings" | "code" | "options"
>;

/** What to ask of the surface, and what the control should then hold. Without an action it already does. */
export interface Plan {
  action?: Action | HttpRequest;
  wanted?: ControlState;
  /** The whole one-time code of which it types a part. */
  code?: string;
}

const blankKey = (what: Pattern) =>
  halt(
    "wrong-input",
    `a value for ${showPattern(what)}`,
    "The record that was found leaves that key blank.",
    "Pass the value as a parameter of its own.",
  );

const otherGroups = (param: string) =>
  halt(
    "wrong-input",
    `a value of ${param} like the demonstrated one`,
    "It has other groups of digits.",
    "Correct the value.",
  );

const otherLayout = () =>
  halt(
    "wrong-input",
    "a field that takes a date as the recorded one did",
    "The field now takes the day and the month in another order.",
    "Set the application's date format back, or record this step again.",
  );

/** Turns a step into an action with this run's values, on the controls that were found. */
export async function planStep(scope: Scope, step: Step, match?: Match, to?: Match): Promise<Plan | Halt> {
  const ref = match?.candidate.ref ?? "";
  switch (step.action) {
    case "navigate": {
      const url = liveUrl(scope, step.url, step.id === scope.sequence[0]?.id);
      return isHalt(url) ? url : { action: { kind: "navigate", url } };
    }
    case "request": {
      const action = planRequest(scope, step);
      return isHalt(action) ? action : { action };
    }
    case "read":
      return {};
    case "history":
      return { action: { kind: "history", move: step.move } };
    case "click": {
      const { button, count, at, onPress } = step;
      // Only macOS gives a click with Meta a meaning, which is that of Control elsewhere.
      const modifiers = step.modifiers?.map((key) => (key === "Meta" ? "ControlOrMeta" : key));
      return { action: { kind: "click", ref, button, count, modifiers, at, onPress } };
    }
    case "pick-date":
      return { action: { kind: "click", ref, onPress: true } };
    case "hover":
      return { action: { kind: "hover", ref } };
    case "drag":
      return {
        action: {
          kind: "drag",
          ref,
          to: to?.candidate.ref ?? "",
          toRecord: to?.identity?.proof,
          at: step.at,
        },
      };
    case "fill": {
      const [then, now] = [step.target.evidence.monthAt, match?.candidate.sight.monthAt];
      if (then !== undefined && now !== undefined && then !== now) return otherLayout();
      const typing = await textOf(scope, step.value);
      if (isHalt(typing)) return typing;
      const { text, code } = typing;
      return {
        code,
        action: { kind: "fill", ref, text, keystrokes: step.keystrokes },
        wanted: step.consumed ? undefined : { value: text },
      };
    }
    case "select":
      return planChoice(scope, step.options, ref);
    case "check": {
      const wanted = { checked: step.checked };
      return {
        action: match?.candidate.checked === step.checked ? undefined : { kind: "click", ref, onPress: true },
        wanted,
      };
    }
    case "upload":
      return {
        action: {
          kind: "upload",
          ref,
          files: step.files.map((file) => fillPart(file, scope.bindings) ?? ""),
        },
      };
    case "press":
      return { action: { kind: "press", ref: match?.candidate.ref, key: step.key } };
  }
}

async function textOf(scope: Scope, input: Input): Promise<{ text: string; code?: string } | Halt> {
  if (typeof input === "string" || Array.isArray(input)) {
    const text = fillTemplate(input, scope.bindings);
    if (text !== undefined) return { text };
    const [param] = paramsIn(input);
    return param && partsOf(input).length === 1 ? otherGroups(param) : blankKey(input);
  }
  const name = "secret" in input ? input.secret : input.totp;
  const secret = scope.secrets.get(name);
  if (secret === undefined) return signedOut(name);
  if ("secret" in input) return { text: secret };
  // All the boxes of one code take their digits from the same one.
  const code = (input.digit ? scope.code : undefined) ?? (await codeOf(scope, input));
  if (isHalt(code)) return code;
  return { text: input.digit === undefined ? code : code.charAt(input.digit), code };
}

/** Only a run that was said to be signed in can lack a secret. */
const signedOut = (name: string) =>
  halt(
    "wrong-input",
    "a session that is signed in",
    `The application asks for a sign-in, and the secret ${name} was not given.`,
    `Sign in anew, or give the secret. The flow command reads it from FLOW_SECRET_${name}.`,
  );

async function planChoice(scope: Scope, patterns: readonly Pattern[], ref: string): Promise<Plan | Halt> {
  const offered = (await scope.surface.inspect(ref))?.options ?? [];
  const options = [];
  for (const pattern of patterns) {
    const matches = patternMatcher(pattern, scope.bindings, normalise);
    const wanted = showPattern(pattern, scope.bindings);
    const labelled = offered.filter((option) => matches?.(option.label));
    // A parameter may name an option by its code.
    const [option, twin] =
      labelled.length === 0 && hasHoles(pattern) ? offered.filter((it) => it.code === wanted) : labelled;
    if (twin && twin.code !== option?.code) {
      return halt(
        "ambiguous",
        `exactly one option "${wanted}"`,
        `Several options read "${wanted}".`,
        "Settle the duplicate in the application.",
      );
    }
    if (!option) {
      const labels = offered
        .slice(0, 12)
        .map((it) => `"${it.label}"`)
        .join(", ");
      return halt(
        "not-found",
        `the option "${wanted}"`,
        `There is no option "${wanted}". The list offers ${labels || "nothing"}.`,
        "Give one of those.",
      );
    }
    options.push(option);
  }
  return {
    action: { kind: "select", ref, options },
    wanted: { value: options.map((it) => it.label).join("\n"), code: options[0]?.code },
  };
}
