import type { Param, Workflow } from "@flow/ir";
import { everyStep, stepsOf } from "@flow/ir";
import { formOfParam, instructionsOf, mayBeLeftOut, paramsIn, secretsOf, targetOf } from "@flow/ir/internal";
import type { Params, ReplayOptions } from "./options";

/** Far more than a form takes. */
const MAX_LENGTH = 100_000;

/** A value as the application takes it. */
function textOf({ decimal, dateAs }: Param, value: unknown): string {
  const text = String(value);
  if (dateAs && /^\d{4}-\d\d-\d\d$/.test(text))
    return dateAs.map((it) => (typeof it === "string" ? it : text.split("-")[it])).join("");
  return decimal && !text.includes(decimal) ? text.replace(".", decimal) : text;
}

const isNoValue = (given: unknown) => (typeof given === "string" ? given.trim() === "" : given == null);

type Inputs = Pick<ReplayOptions, "params" | "secrets" | "signedIn">;

function secretOf({ secrets = {} }: Inputs, name: string): string | undefined {
  return typeof secrets === "function" ? secrets(name) : secrets[name];
}

/** Everything that is wrong with a run's parameters and secrets. A run with any of these opens nothing. */
export function inputProblems(workflow: Workflow, inputs: Inputs): string[] {
  return [
    ...paramChecker(workflow)(inputs.params ?? {}).map(({ message }) => message),
    ...secretProblems(workflow, inputs),
  ];
}

/** Checks many runs' parameters against one workflow. */
export function paramChecker(workflow: Workflow): (params: Params) => { name: string; message: string }[] {
  const names = Object.keys(workflow.params);
  const checks = Object.entries(workflow.params).map(([name, param]) => ({
    name,
    check: checkerOf(workflow, name, param),
  }));
  return (params) => [
    ...Object.keys(params)
      .filter((name) => !names.includes(name))
      .map((name) => ({
        name,
        message: `The workflow has no parameter "${name}". It takes ${names.join(", ") || "none"}.`,
      })),
    ...checks.flatMap(({ name, check }) =>
      check(Object.hasOwn(params, name) ? params[name] : undefined).map((problem) => ({
        name,
        message: `The parameter ${name} ${problem}.`,
      })),
    ),
  ];
}

/** The secret behind a one-time code is a TOTP seed, or the mailbox to which the code is sent. */
export const isMailbox = (secret: string) => /^imaps?:\/\//.test(secret);

/** What is wrong with the secrets that the workflow needs, a sentence each. */
export function secretProblems(workflow: Workflow, inputs: Omit<Inputs, "params">): string[] {
  const seeds = new Set(
    stepsOf(workflow).flatMap((step) =>
      step.action === "fill" && typeof step.value === "object" && "totp" in step.value
        ? [step.value.totp]
        : [],
    ),
  );
  const beyondSignIn = new Set(everyStep(workflow).flatMap((step) => (step.signIn ? [] : secretsOf(step))));
  return Object.keys(workflow.secrets).flatMap((name) => {
    const value = secretOf(inputs, name);
    if (!value && inputs.signedIn && !beyondSignIn.has(name)) return [];
    if (!value) return [`The secret ${name} is missing. The flow command reads it from FLOW_SECRET_${name}.`];
    return seeds.has(name) && !isMailbox(value) && !/^[a-z2-7 ]+=*$/i.test(value)
      ? [`The secret ${name} must be a TOTP seed in base32, or the imaps:// address of a mailbox.`]
      : [];
  });
}

function checkerOf(workflow: Workflow, name: string, param: Param): (given: unknown) => string[] {
  const { list } = param;
  const { fits, expected } = formOfParam(param);
  const loops = instructionsOf(workflow).flatMap((it) =>
    it.action === "each" && "list" in it.of && it.of.list === name ? [it] : [],
  );
  const max = Math.min(...loops.map((loop) => loop.max));
  const selects = [name, ...loops.map((loop) => loop.as)].some((it) => selectsRecord(workflow, it));

  return (given) => {
    if (mayBeLeftOut(param) && isNoValue(given)) return [];
    if (given === undefined || given === null)
      return [`is missing. It takes ${list ? "a list of " : ""}${expected}`];
    if (Array.isArray(given) && !list) return ["takes one value, not a list"];
    const values: unknown[] = [given].flat();
    if (values.length > max) return [`has ${values.length} values, and its loop takes at most ${max}`];
    return values.flatMap((each) => {
      const value = typeof each === "string" ? each : Number.isFinite(each) ? textOf(param, each) : undefined;
      if (value === undefined) return `must be ${expected}`;
      if (value.length > MAX_LENGTH) return `is longer than the limit of ${MAX_LENGTH} characters`;
      if (value.trim() === "" && selects) return "is empty, and it says which record to take";
      return fits(value) ? [] : `must be ${expected}, not "${value.slice(0, 80)}"`;
    });
  };
}

function selectsRecord(workflow: Workflow, name: string): boolean {
  return stepsOf(workflow).some((step) => paramsIn([targetOf(step), step.subject]).has(name));
}

/** The parameters that hold one value, as text. An optional one that has none is left out. */
export function readParams(workflow: Workflow, { params = {} }: Inputs): Record<string, string> {
  const values = Object.entries(workflow.params).flatMap(([name, param]) => {
    const given = Object.hasOwn(params, name) ? params[name] : undefined;
    const value = mayBeLeftOut(param) && isNoValue(given) ? param.default : given;
    return param.list || value === undefined ? [] : [[name, textOf(param, value)]];
  });
  return Object.fromEntries(values);
}

export function readList(workflow: Workflow, { params = {} }: Inputs, name: string): string[] {
  return [params[name] ?? []].flat().map((value) => textOf(workflow.params[name] ?? { type: "text" }, value));
}

export function readSecrets(workflow: Workflow, inputs: Inputs): Map<string, string> {
  const secrets = Object.keys(workflow.secrets).map((name): [string, string] => [
    name,
    secretOf(inputs, name) ?? "",
  ]);
  return new Map(secrets.filter(([, value]) => value !== ""));
}
