import { isEntry, mayWrite, type RecordedRequest } from "@flow/ir/internal";
import { codeWords } from "@flow/locale";
import { captionOf, confirms, type Draft, isShowing, recordedControlOf } from "./draft";
import { lookUpsAmong } from "./look-up";
import type { Wanted } from "./outputs";
import { isOnPixels, isOpaque, mayCommand } from "./pixel-input";
import { type SignInOptions, signInsOf } from "./sign-in";
import { unpromptedIn } from "./unprompted";
import { announcesWrite } from "./vocabulary";

export interface Risk {
  write: boolean;
  /** Why the evidence is not conclusive. */
  doubt?: string;
}

/** What the demonstration alone shows of a step. */
export interface ObservedRisk extends Risk {
  draft: Draft;
  /** It is part of the sign-in, or of repeating that once the session had ended. */
  signIn?: "first" | "again";
  /** It sent a search or a look-up. */
  asks?: true;
  /** Its requests of a kind that the page also sends by itself. */
  unprompted: RecordedRequest[];
  /** Its frames on a stream that carries all input, whatever that does. */
  stream: RecordedRequest[];
  /** Its requests that nothing shows to be harmless. */
  unexplained: RecordedRequest[];
}

const HARMLESS: Risk = { write: false };
const doubtful = (doubt: string): Risk => ({ write: true, doubt });

/** Judges each step. It is harmless only on evidence, and words can only make it a write. */
export function observeRisks(
  drafts: readonly Draft[],
  { wanted = [], ...options }: SignInOptions & { wanted?: readonly Wanted[] } = {},
): ObservedRisk[] {
  const signIns = signInsOf(drafts, options);
  const signingIn = signIns.flat();
  const byItself = unpromptedIn(drafts, signingIn);
  const sorted = drafts.map((draft, index) => {
    const onPixels = isOnPixels(drafts, index);
    const stream = onPixels ? draft.requests.filter(isOpaque) : [];
    const others = draft.requests.filter((it) => !stream.includes(it));
    const unprompted = others.filter((it) => byItself.has(it));
    return { draft, onPixels, stream, unprompted, own: others.filter((it) => !byItself.has(it)) };
  });

  const lookUps = lookUpsAmong(
    sorted.map(({ draft, own }, index) => ({
      draft,
      requests: own.filter(mayWrite),
      earlier: drafts.slice(0, index).filter((it) => !signingIn.includes(it)),
      next: drafts[index + 1],
      read: wanted.filter((it) => it.after === draft),
    })),
  );

  return sorted.map(({ onPixels, own, ...step }, index): ObservedRisk => {
    const { draft, stream } = step;
    const explained = { ...step, unexplained: [] };
    if (index === 0) return { ...explained, ...HARMLESS };
    if (signingIn.includes(draft))
      return { ...explained, ...HARMLESS, signIn: signIns[0]?.includes(draft) ? "first" : "again" };

    const next = drafts[index + 1];
    const sent = own.filter(mayWrite);
    if (sent.length > 0) {
      if (announces(draft, sent)) return { ...step, unexplained: sent, write: true };
      if (!lookUps.has(draft))
        return { ...step, unexplained: sent, ...doubtful(`nothing shows that ${nameOf(sent)} only reads`) };
    }
    // An autosave leaves while some later step is under way, and that step's approval would come too late.
    const saves = (it: RecordedRequest) =>
      it.periodic && mayWrite(it) && it.carries.some((at) => draft.from.includes(at));
    if (sorted.slice(index + 1).some((it) => !lookUps.has(it.draft) && it.own.some(saves)))
      return { ...explained, ...doubtful("a timer later sent what it entered, as an autosave does") };
    if (onPixels && (own.length === 0 || stream.length > 0) && mayCommand(draft))
      return { ...explained, ...doubtful("it acts on pixels, and no request shows what it does") };
    const sendsSoon = sorted.slice(index + 1, index + 3).some((it) => it.own.some(mayWrite));
    return {
      ...explained,
      asks: sent.length > 0 || undefined,
      ...despiteSafeMethods(draft, next, sendsSoon),
    };
  });
}

/** The author's word, then the oracle's, then what was observed. `changed` is undefined where no oracle watched. */
export function finalRisk(
  observed: Risk,
  override: "write" | "harmless" | undefined,
  changed: boolean | undefined,
): Risk {
  if (override) return { write: override === "write" };
  if (changed) return { write: true };
  if (changed === undefined || !observed.write) return observed;
  const why = observed.doubt ?? "it looks like a write";
  return doubtful(`${why}. The oracle saw nothing change, so it cannot judge the step`);
}

function nameOf([request]: readonly RecordedRequest[]): string {
  return request?.channel === "websocket" ? "its WebSocket frame" : `its ${request?.method} request`;
}

/** A record's own name says nothing of what a click on it does. */
function labelOf(draft: Draft): string {
  return draft.action === "click" && draft.target.record?.fields.length !== 1 ? captionOf(draft.target) : "";
}

/** Whether a method, the name of a request or the control's caption says that the step writes. */
function announces(draft: Draft, requests: readonly RecordedRequest[]): boolean {
  const verbOf = ({ operation, url }: RecordedRequest) =>
    // In "model.post.search" the last part is the verb.
    operation?.replace(/\S*\./g, "") ?? new URL(url).pathname.split("/").filter(Boolean).at(-1) ?? "";
  return (
    announcesWrite(labelOf(draft)) ||
    requests.some(
      (it) => !["POST", "SEND"].includes(it.method) || codeWords.has(verbOf(it), "writeOperation"),
    )
  );
}

/** Older applications write through plain links, and others keep a change to send it later. */
function despiteSafeMethods(draft: Draft, next: Draft | undefined, sendsSoon: boolean): Risk {
  // "Delete" that only asks "Are you sure?", and "Update" that opens a form, leave the write to a later step.
  const leadsOn = (sendsSoon && !confirms(draft)) || opensForm(draft, next);
  const wasAsked = draft.dialogs.some((it) => it.type === "confirm" && it.accept);
  if (wasAsked && draft.requests.some((it) => !it.periodic))
    return doubtful("it sends no POST, but it asks for confirmation first");
  if (leadsOn) return HARMLESS;
  if (recordedControlOf(draft)?.record && draft.requests.some(bouncesBack(draft)))
    return doubtful("it sends no POST, but its link leads straight back to the list");
  return announcesWrite(labelOf(draft)) || (draft.action === "press" && draft.key === "ControlOrMeta+s")
    ? doubtful("it sent no request that is known to change anything, and only its label suggests a write")
    : HARMLESS;
}

/** A link that is answered with a redirect to the page that it stood on was there to do something. */
function bouncesBack({ before, after }: Draft) {
  const pathOf = (url = "") => url.replace(/[?#].*/, "");
  return ({ answer, url }: RecordedRequest) =>
    /^30[1-3]$/.test(String(answer)) &&
    pathOf(url) !== pathOf(before?.url) &&
    pathOf(after?.url) === pathOf(before?.url);
}

function opensForm(draft: Draft, next: Draft | undefined): boolean {
  const field = next && isEntry(next) ? recordedControlOf(next) : undefined;
  return field !== undefined && !isShowing(field, draft.before) && !confirms(draft);
}
