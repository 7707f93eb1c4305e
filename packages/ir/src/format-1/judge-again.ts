import { isMutating } from "../address";
import { stepsOf } from "../control";
import { type Step, targetOf, typesSecret } from "../step";
import type { Workflow } from "../workflow";

// Format 1 let words and a quiet oracle make a step harmless. These are the compiler's rules of evidence, as far as
// a bundle shows what they ask for. A recovery's steps are the author's word, and are left alone.

/** A user and a tenant. */
const MAX_NAMES = 2;
/** Several words, a small number or a sum of money, which user names seldom are. */
const UNLIKE_USER = /\s|\p{Sc}|^\d{1,4}$|^[\d.,]+[.,]\d{1,2}$/u;
/** Beside another entry, a number is as likely a sum as a user. */
const NUMBER = /^[\d\s'.,+-]+$/;
const EDITING_KEY =
  /^((Shift\+)?(Tab|Arrow\w+|Home|End|Page(Up|Down))|Escape|Backspace|ControlOrMeta\+[acv])$/;
const RECEIPT = /confirm|receipt|reference/i;

const sends = (step: Step) => step.requests?.some(isMutating) ?? false;
const isEntry = (step: Step) => ["fill", "select", "pick-date", "upload"].includes(step.action);
const confirms = (step: Step) =>
  step.checks.some((it) => it.kind === "text" && it.role === "message" && !it.absent);

/** Why each harmless step that lacks evidence is in doubt, and whether what is marked as a sign-in is none. */
export function judgeAgain(workflow: Workflow): { doubts: Map<string, string>; falseSignIn: boolean } {
  const steps = stepsOf(workflow);
  const falseSignIn = steps.some((step) => step.signIn && sends(step)) && !signsIn(steps, workflow);
  const doubtOf = (step: Step, at: number) => {
    if (step.risk === "write" || step.action === "read") return undefined;
    if (step.signIn)
      return falseSignIn && sends(step)
        ? "it sends a password, and nothing shows that it only signs in"
        : undefined;
    const [earlier, later] = [steps.slice(0, at), steps.slice(at + 1)];
    if (sends(step))
      return onlyAsks(step, earlier, later) ? undefined : "nothing shows that its request only reads";
    return commandsPixels(step, earlier) ? "it acts on pixels, and no request shows what it does" : undefined;
  };
  const doubts = steps.flatMap((step, at) => {
    const doubt = doubtOf(step, at);
    return doubt ? [[step.id, doubt] as const] : [];
  });
  return { doubts: new Map(doubts), falseSignIn };
}

/** An entry of a menu leads to a fixed address, and is no record. */
function picksRecord(step: Step): boolean {
  const { record, evidence } = targetOf(step) ?? {};
  const isMenu =
    record?.keys.length === 1 && typeof evidence?.href === "string" && !evidence.href.includes("*");
  return record !== undefined && !isMenu;
}

function signsIn(steps: readonly Step[], { params, rules = [] }: Workflow): boolean {
  if (rules.some((rule) => rule.recover === "sign-in")) return true;
  // Format 1 marked only the last entry before the password, so the form may begin earlier.
  const end = steps.findLastIndex((step) => step.signIn) + 1;
  const [form, later] = [steps.slice(0, end), steps.slice(end)];
  const names = form.filter((step) => isEntry(step) && !typesSecret(step));
  const inputs = form.flatMap((step) => (step.action === "fill" ? [step.value] : []));
  const passwords = inputs.filter((it) => typeof it === "object" && "secret" in it);
  const types = inputs.flatMap((it) =>
    Array.isArray(it)
      ? it.flatMap((part) => (typeof part === "object" && "param" in part ? [params[part.param]?.type] : []))
      : [],
  );
  const texts = inputs.filter((it) => typeof it === "string");
  const onlyCredentials =
    names.length <= MAX_NAMES &&
    passwords.length === 1 &&
    names.every((step) => step.action === "fill" || step.action === "select") &&
    types.every((type) => type !== "number" && type !== "date") &&
    !(names.length > 1 && texts.some((text) => NUMBER.test(text))) &&
    !texts.some((text, at) => UNLIKE_USER.test(at === texts.length - 1 ? text : text.replace(/\s/g, "")));
  if (!onlyCredentials || form.some(picksRecord)) return false;
  if (names.length === 1 && inputs.some((it) => typeof it === "object" && "totp" in it)) return true;
  const isPlain = names.length === 1 && texts.length === 1;
  const isSilent = !form.some((step) => step.signIn && confirms(step));
  return later.some((step) => step.action !== "read") ? isPlain || isSilent : isPlain && isSilent;
}

/** One typed value, and then a record that is picked from the answer, or read from a page that shows that value. */
function onlyAsks(step: Step, earlier: readonly Step[], later: readonly Step[]): boolean {
  const since = earlier.slice(earlier.findLastIndex((it) => it.requests && !isEntry(it)) + 1);
  const [entry, ...more] = [...since, step].filter((it) => isEntry(it) && !it.signIn);
  const [request, ...others] = step.requests?.filter(isMutating) ?? [];
  if (entry?.action !== "fill" || typesSecret(entry) || more.length > 0 || others.length > 0) return false;
  if (request?.method !== "POST" || step.dialogs || confirms(step)) return false;
  const [next] = later;
  if (next && entry === step && targetOf(next)?.evidence.role === "option") return true;
  if (earlier.some(picksRecord)) return false;
  if (next?.action === "click" && picksRecord(next)) return true;
  if (next?.action !== "read" || RECEIPT.test(JSON.stringify(next.from))) return false;
  const value = [entry.value].flat().map((part) => JSON.stringify(part));
  return (next.subject ?? []).some(({ text }) => value.every((part) => JSON.stringify(text).includes(part)));
}

function commandsPixels(step: Step, earlier: readonly Step[]): boolean {
  const aimed = [...earlier, step].findLast((it) => it.action !== "press" || it.target);
  const { picture, evidence } = (aimed && targetOf(aimed)) ?? {};
  if (step.requests || !(picture?.drawn || evidence?.tag === "canvas")) return false;
  if (step.action === "press") return !EDITING_KEY.test(step.key);
  return (
    step.action === "drag" ||
    (step.action === "click" && picture?.kind !== "cell" && picture?.kind !== "field")
  );
}
