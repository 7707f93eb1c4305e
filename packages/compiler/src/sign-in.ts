import { isEntry, mayWrite, type RecordedRequest } from "@flow/ir/internal";
import { captionOf, confirms, type Draft, isShowing, picksRecord, recordedControlOf } from "./draft";
import { kindOf } from "./unprompted";
import { deniesSignIn } from "./vocabulary";

/** A user and a tenant. */
const MAX_NAMES = 2;
/** An application that has let its user in offers at least this many controls that it did not before. */
const NEW_CONTROLS = 2;
/** A sum of money or a date. */
const AMOUNT = /\p{Sc}|^[\d\s'.,+-]*\d[.,]\d{1,2}(\s*\p{L}{3})?$|^\d+[./-]\d+[./-]\d+$/u;
/** What user names seldom are, and what other forms take: several words, or a small number. */
const UNLIKE_USER = /\s|^\d{1,4}$/;
/** Beside another entry, a number is as likely a sum as a user. */
const NUMBER = /^[\d\s'.,+-]+$/;

type Fill = Extract<Draft, { action: "fill" }>;

/** The steps from the first entry of a form with a password to the step that sends it, and on to a one-time code. */
interface Form {
  steps: Draft[];
  password: Fill;
  submit: Draft;
  earlier: readonly Draft[];
  later: readonly Draft[];
}

export interface SignInOptions {
  /** The author's word on which steps write. */
  overrides?: Readonly<Record<string, "write" | "harmless">>;
  /** The last step's request has not left yet, so nothing is known of what follows. */
  unanswered?: boolean;
}

const sentBy = (draft: Draft) => draft.requests.filter((it) => mayWrite(it) && !it.periodic);
const isSubmit = (draft: Draft) =>
  draft.action === "click" || (draft.action === "press" && draft.key === "Enter");
const isPassword = (draft: Draft): draft is Fill =>
  draft.action === "fill" && /password/.test(draft.secret ?? "");
const isCode = (draft?: Draft) => draft?.action === "fill" && draft.secret === "code";
const isName = (draft: Draft) => (draft.action === "fill" && !draft.secret) || draft.action === "select";

/** The steps of each sign-in: a form that submits credentials and nothing else, to begin a session. */
export function signInsOf(drafts: readonly Draft[], options: SignInOptions = {}): Draft[][] {
  const signIns: Draft[][] = [];
  let from = 1;
  for (const [at, password] of drafts.entries()) {
    const form = at >= from && isPassword(password) ? formAround(drafts, password, from) : undefined;
    if (!form) continue;
    from = drafts.length - form.later.length;
    const said = options.overrides?.[form.submit.id];
    if (said === "write" || !holdsOnlyCredentials(form, signIns.flat())) continue;
    const [first] = signIns;
    const begins = first
      ? repeats(form, first)
      : hasNoSession(form) && (said === "harmless" || letsIn(form, options));
    if (begins) signIns.push(form.steps);
  }
  return signIns;
}

function formAround(drafts: readonly Draft[], password: Fill, from: number): Form | undefined {
  const at = drafts.indexOf(password);
  const sends = (draft: Draft) => sentBy(draft).length > 0;
  let last = drafts.findIndex((draft, index) => {
    const gone = !isShowing(password.target, draft.after);
    return index >= at && (isSubmit(draft) ? gone || sends(draft) : gone && sends(draft) && isCode(draft));
  });
  const submit = drafts[last];
  if (!submit) return undefined;
  if (isCode(drafts[last + 1])) {
    while (isCode(drafts[last + 1]) || drafts[last + 1]?.action === "check") last++;
    const [code, next] = [drafts[last], drafts[last + 1]];
    if (code && next && isSubmit(next) && !sends(code)) last++;
  }

  // A form may ask for one thing at a time, with a button after each.
  let first = at;
  for (let index = at - 1; index >= from; index--) {
    const [draft, before] = [drafts[index], drafts[index - 1]];
    if (draft && isEntry(draft)) first = index;
    else if (draft?.requests.some((it) => it.loads || mayWrite(it)) && !(before && isEntry(before))) break;
  }
  const [earlier, later] = [drafts.slice(0, first), drafts.slice(last + 1)];
  return { steps: drafts.slice(first, last + 1), password, submit, earlier, later };
}

function holdsOnlyCredentials({ steps, password, submit }: Form, known: readonly Draft[]): boolean {
  const own = new Set([...known, ...steps].flatMap((draft) => draft.from));
  const isForeign = (draft: Draft) => {
    const control = recordedControlOf(draft);
    const typed = draft.action === "fill" && !draft.secret ? draft : undefined;
    const afterPassword = steps.indexOf(draft) > steps.indexOf(submit);
    return (
      draft.action === "pick-date" ||
      draft.action === "upload" ||
      (isPassword(draft) && draft !== password) ||
      (typed && (AMOUNT.test(typed.text) || typed.target.sight.tag === "textarea")) ||
      (control && !afterPassword && deniesSignIn(captionOf(control))) ||
      sentBy(draft).some((it) => it.carries.some((step) => !own.has(step)))
    );
  };
  const typedNames = steps.filter((draft) => isName(draft) && draft.action === "fill");
  return password.secret === "password" && typedNames.length <= MAX_NAMES && !steps.some(isForeign);
}

/** Nothing has been picked or entered yet, or the application has just turned a plain request away. */
function hasNoSession({ steps, earlier }: Form): boolean {
  if (steps.some((draft) => draft.action !== "select" && picksRecord(draft))) return false;
  const isWork = (draft: Draft) => picksRecord(draft) || isName(draft) || isPassword(draft);
  // A password that was refused began no session.
  const retried = earlier.filter(isWork).every((it) => steps.some((step) => isSameField(it, step)));
  const requests = earlier.at(-1)?.requests ?? [];
  const turnsAway = ({ answer }: RecordedRequest) => /^(30[1237]|401)$/.test(String(answer));
  return retried || (steps.some(isName) && !requests.some(mayWrite) && requests.some(turnsAway));
}

function isSameField(one: Draft, other: Draft): boolean {
  const [a, b] = [recordedControlOf(one), recordedControlOf(other)];
  return isEntry(one) && one.action === other.action && !!a && !!b && captionOf(a) === captionOf(b);
}

/** The session has ended: the same fields, sent to the same place. */
function repeats({ steps }: Form, first: readonly Draft[]): boolean {
  const routesOf = (drafts: readonly Draft[]) =>
    drafts.flatMap(sentBy).map((it) => kindOf({ ...it, url: it.url.replace(/\?.*/, ""), shape: undefined }));
  const fields = steps.filter((it) => isName(it) || isPassword(it));
  return (
    fields.every((field) => first.some((it) => isSameField(it, field))) &&
    routesOf(steps).every((route) => routesOf(first).includes(route))
  );
}

/** A payee and a password look like a user and a password. The page's own word, or what follows, tells them apart. */
function letsIn({ steps, password, submit, earlier, later }: Form, { unanswered }: SignInOptions): boolean {
  const names = steps.filter(isName);
  const typed = names.filter((draft) => draft.action === "fill");
  const user = typed.at(-1);
  const undeclared = typed.filter((it) => !/\busername\b/.test(it.autocomplete ?? ""));
  if (user && undeclared.length === 0 && names.length === 1) return true;
  const maySum = ({ text, target }: Fill) =>
    NUMBER.test(text) && (names.length > 1 || target.sight.type === "number");
  const isPlain = user
    ? names.length <= MAX_NAMES && !UNLIKE_USER.test(user.text) && !undeclared.some(maySum)
    : names.length === 0 && earlier.length === 1;
  if (!isPlain) return false;
  if (unanswered && later.length === 0) return true;
  if (names.length === 1 && steps.some(isCode)) return true;

  const { after } = steps.at(-1) ?? submit;
  const offered = new Set(submit.before?.controls);
  const controls = new Set(after?.controls);
  const fresh = [...controls].filter((it) => !offered.has(it)).length;
  const opensUp = fresh >= NEW_CONTROLS && fresh > controls.size - fresh;
  const [goesOn, isSilent] = [later.length > 0, !steps.some(confirms)];
  return opensUp ? goesOn || isSilent : goesOn && isSilent && !isShowing(password.target, after);
}
