import type { OutlineControl } from "@flow/backend-playwright/internal";
import { announcesWrite } from "@flow/compiler/internal";
import type { Action } from "@flow/ir";
import { privacyWords } from "@flow/locale";
import { TOTP } from "otpauth";
import type { ActInput } from "../tools";
import { captionOf } from "./snapshot";
import { originProblem, refuse, type State } from "./state";

export interface Plan {
  description: string;
  /** Absent where the page already is as asked. */
  action?: Action | { kind: "scroll"; record: string };
  control?: OutlineControl;
  /** Its own words say that it writes. It may do so by a GET, which nothing holds. */
  announced?: boolean;
}

const CLICKS = { click: {}, "double-click": { count: 2 }, "right-click": { button: "right" } } as const;
const isForCode = (caption: string) =>
  /code|token/i.test(caption) || privacyWords.has(caption, "oneTimeCode");
const quoted = (text: string) => JSON.stringify(text.length > 80 ? `${text.slice(0, 80)}…` : text);

/** What an action comes to, or why it cannot be done. */
export async function planOf(state: State, input: ActInput): Promise<Plan | string> {
  const { action, ref = "", text } = input;
  if (action === "navigate") return planNavigation(state, text);
  if (action === "back" || action === "reload")
    return {
      description: action === "back" ? "go back" : "reload",
      action: { kind: "history", move: action },
    };
  if (action === "press" && text === "Escape" && !ref)
    return { description: "press Escape", action: { kind: "press", key: text } };
  const control = state.controls.named(ref);
  if (!control) return ref ? `The page shows no control ${quoted(ref)}.` : `${action} needs a ref.`;
  const plan = await planOnControl(state, { ...input, action }, control);
  if (typeof plan === "string") return plan;
  const presses = plan.action?.kind === "click" || plan.action?.kind === "press";
  const namesRecord = control.record?.fields.length === 1 || control.wraps || control.checked !== undefined;
  const announced =
    presses && control.value === undefined && !namesRecord && announcesWrite(captionOf(control.sight));
  return { ...plan, control, announced };
}

function planNavigation(state: State, text = ""): Plan | string {
  const base = state.stage.page.url();
  if (text === "" || !URL.canParse(text, base)) return "navigate needs a URL as its text.";
  const { href, pathname, search } = new URL(text, base);
  const problem = originProblem(state, href);
  if (problem) return refuse(state, "origin", problem);
  return {
    description: `open ${href}`,
    action: { kind: "navigate", url: href },
    announced: announcesWrite(pathname + search),
  };
}

type OnControl = ActInput & { action: Exclude<ActInput["action"], "navigate" | "back" | "reload"> };

async function planOnControl(
  state: State,
  input: OnControl,
  control: OutlineControl,
): Promise<Plan | string> {
  const { action, text } = input;
  const { ref, sight, record, options, checked } = control;
  const row =
    record && record.fields.length > 1 && quoted(record.fields.map((field) => field.text).join(", "));
  const it = `${quoted(captionOf(sight) || sight.role)}${row ? ` in the row ${row}` : ""}`;
  switch (action) {
    case "click":
    case "double-click":
    case "right-click":
      if (options) return `${it} is a list of options. Use select.`;
      if (sight.role === "file") return "Files cannot be uploaded in a discovery.";
      return { description: `${action} ${it}`, action: { kind: "click", ref, ...CLICKS[action] } };
    case "hover":
      return { description: `hover over ${it}`, action: { kind: "hover", ref } };
    case "check":
    case "uncheck": {
      if (checked === undefined) return `${it} is no checkbox or radio button.`;
      const needed = (await state.stage.surface.inspect(ref))?.checked !== (action === "check");
      return { description: `${action} ${it}`, action: needed ? { kind: "click", ref } : undefined };
    }
    case "select": {
      if (!options) return `${it} is no native list of options. Click it, and then the option.`;
      const option = options.find(({ label }) => label === text);
      if (!option) return `${it} has no option ${quoted(text ?? "")}.`;
      return {
        description: `select ${quoted(option.label)} in ${it}`,
        action: { kind: "select", ref, options: [option] },
      };
    }
    case "press":
      if (!text) return "press needs a key as its text, such as Enter.";
      return {
        description: `press ${text.slice(0, 40)} in ${it}`,
        action: { kind: "press", ref, key: text },
      };
    case "drag": {
      const to = state.controls.named(input.to ?? "");
      if (!to) return "drag needs the ref of a control as to.";
      const description = `drag ${it} to ${quoted(captionOf(to.sight))}`;
      return { description, action: { kind: "drag", ref, to: to.ref, toRecord: to.record?.fields } };
    }
    case "scroll":
      if (!record) return `${it} is in no list. Give a control of the list's last row.`;
      return { description: "show more of the list", action: { kind: "scroll", record: record.ref } };
    case "fill":
    case "type": {
      if (options || (control.value === undefined && sight.type !== "password"))
        return `${it} takes no text.`;
      const entry = await entryOf(state, input, control);
      if (typeof entry === "string") return entry;
      const keystrokes = action === "type";
      return {
        description: `type ${entry.shown} into ${it}`,
        action: { kind: "fill", ref, text: entry.text, keystrokes },
      };
    }
  }
}

async function entryOf(
  state: State,
  { text, secret }: ActInput,
  { sight, origin = "", ref }: OutlineControl,
) {
  const { secrets = {}, trusts = (_, at) => at === state.origins[0] } = state.options;
  const names = `The secrets are: ${Object.keys(secrets).join(", ") || "none"}.`;
  if (secret === undefined) {
    if (sight.type === "password")
      return refuse(state, "secret", `A password field takes a secret by name. ${names}`);
    if (text === undefined) return "It needs a text or a secret.";
    const [shown = ""] = Object.values(state.redactor.value({ [captionOf(sight)]: text }));
    return { text, shown: quoted(shown) };
  }
  const value = Object.hasOwn(secrets, secret) ? secrets[secret] : undefined;
  if (!value)
    return `There is no secret ${quoted(secret)}. ${names} The flow command reads each from FLOW_SECRET_<NAME>.`;
  // Anywhere else the application would show it, store it or send it on.
  const fits = secret === "TOTP" ? isForCode(captionOf(sight)) : sight.type === "password";
  if (!fits)
    return refuse(state, "secret", `The secret ${secret} goes only into a field that is made for it.`);
  if (!(await trusts(secret, origin)))
    return refuse(state, "secret", `The secret ${secret} does not belong to ${origin}.`);
  state.typed.names.add(secret);
  state.typed.refs.push(ref);
  const typed = secret === "TOTP" ? new TOTP({ secret: value }).generate() : value;
  state.redactor.addSecret(typed);
  return { text: typed, shown: `the secret ${secret}` };
}
