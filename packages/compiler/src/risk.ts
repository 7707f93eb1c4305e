import { isMutating, type RecordedRequest } from "@flow/ir";
import { captionOf, type Draft, isShowing, recordedControlOf } from "./draft";
import { signInSteps } from "./sign-in";
import { READ_LABEL, READ_OPERATION, spaced, TELEMETRY, WRITE_LABEL, WRITE_OPERATION } from "./vocabulary";

export interface Risk {
  write: boolean;
  /** Why the evidence is not conclusive. */
  doubt?: string;
}

export interface ObservedRisk extends Risk {
  signIn: boolean;
}

const kindOf = (request: RecordedRequest) =>
  `${request.method} ${new URL(request.url).pathname} ${request.operation}`;
const lastSegment = (request: RecordedRequest) =>
  new URL(request.url).pathname.split("/").filter(Boolean).at(-1) ?? "";

/** The requests that the application sends by itself, whatever the person does. */
export function backgroundOf(drafts: readonly Draft[]): Set<RecordedRequest> {
  const isBackground = (request: RecordedRequest) => {
    const longPoll = request.answer === "pending" && !isMutating(request);
    const telemetry =
      TELEMETRY.test(spaced(request.operation ?? lastSegment(request))) && request.carries.length === 0;
    return request.periodic || longPoll || telemetry;
  };
  return new Set(drafts.flatMap((draft) => draft.requests).filter(isBackground));
}

/** Whether a request's own name says that it only reads, as a GraphQL query or an RPC "search" does. */
export function readsOnly(request: RecordedRequest): boolean {
  if (!isMutating(request)) return true;
  const name = request.operation ?? lastSegment(request).replace(/\.\w{2,4}$/, "");
  if (name.startsWith("query ")) return true;
  // In "model.post.search" the last part is the verb. In a path, "/list" or "/view" may as well be a noun.
  const verb = spaced(name.split(".").at(-1) ?? "");
  const named = request.operation !== undefined || /search|query|lookup|suggest|autocomplete/i.test(verb);
  return request.method === "POST" && named && READ_OPERATION.test(verb) && !WRITE_OPERATION.test(verb);
}

/** What the requests, the submitted values and the labels say of each step, where no oracle says better. */
export function observeRisks(drafts: readonly Draft[], background: ReadonlySet<RecordedRequest>) {
  const sent = drafts.map((draft) => draft.requests.filter((it) => !background.has(it) && !readsOnly(it)));
  const atStart = new Set(sent[0]?.map(kindOf));
  const signIns = signInSteps(drafts, sent);
  return drafts.map((draft, index): ObservedRisk & { draft: Draft } => {
    if (index === 0 || signIns.has(index)) return { draft, write: false, signIn: index > 0 };
    const says = WRITE_LABEL.test(labelOf(draft));
    const requests = (sent[index] ?? []).filter(
      (it) => says || it.carries.length > 0 || !atStart.has(kindOf(it)),
    );
    const next = drafts[index + 1];
    const sendsSoon = sent.slice(index + 1, index + 3).some((it) => it.length > 0);
    const risk = requests.length > 0 ? byRequests(draft, requests, next) : byLabel(draft, next, sendsSoon);
    return { draft, signIn: false, ...risk };
  });
}

/** The author's word, then the oracle's, then what was observed. `changed` is undefined where no oracle watched. */
export function settleRisk(
  observed: Risk,
  override: "write" | "harmless" | undefined,
  changed: boolean | undefined,
): Risk {
  if (override) return { write: override === "write" };
  if (changed === undefined) return observed;
  if (changed || !observed.write || observed.doubt) return { write: changed };
  return {
    write: true,
    doubt: "the oracle saw nothing change. It may write somewhere that the oracle does not read",
  };
}

/** A record's own name says nothing of what a click on it does. */
function labelOf(draft: Draft): string {
  // A desktop program sends no request by which its shortcut could be known for a write.
  if (draft.action === "press" && draft.key === "ControlOrMeta+s") return "Save";
  return draft.action === "click" && draft.target.record?.fields.length !== 1 ? captionOf(draft.target) : "";
}

function byRequests(draft: Draft, requests: readonly RecordedRequest[], next: Draft | undefined): Risk {
  const label = labelOf(draft);
  const named = requests.some(
    (it) => it.method !== "POST" || WRITE_OPERATION.test(spaced(it.operation ?? lastSegment(it))),
  );
  if (named || WRITE_LABEL.test(label)) return { write: true };
  const harmless = (because: string) => ({ write: false, doubt: `it sends a POST, but ${because}` });
  if (!confirms(draft)) {
    if (READ_LABEL.test(label) || submitsSearch(draft)) return harmless("its label says that it only reads");
    const bare =
      draft.action === "click" && requests.every((it) => it.carries.length === 0 && it.answer === 200);
    if (bare && opensForm(draft, next)) return harmless("it submits no value and only opens a form");
    if (bare && draft.target.record?.fields[0]?.text === captionOf(draft.target))
      return harmless("it only opens a record by its name");
  }
  return { write: true, doubt: "it sends a POST, and its label does not say what for" };
}

function byLabel(draft: Draft, next: Draft | undefined, sendsSoon: boolean): Risk {
  // "Delete" that only asks "Are you sure?", and "Update" that opens a form, leave the write to a later step.
  const leadsOn = (sendsSoon && !confirms(draft)) || opensForm(draft, next);
  // Older applications write through plain links.
  if (
    draft.requests.some((it) => !it.periodic) &&
    draft.dialogs.some((it) => it.type === "confirm" && it.accept)
  )
    return { write: true, doubt: "it sends no POST, but it asks for confirmation first" };
  if (!leadsOn && recordedControlOf(draft)?.record && draft.requests.some(bouncesBack(draft)))
    return { write: true, doubt: "it sends no POST, but its link leads straight back to the list" };
  if (!WRITE_LABEL.test(labelOf(draft)) || leadsOn) return { write: false };
  return {
    write: true,
    doubt: "it sent no request that is known to change anything, and only its label suggests a write",
  };
}

/** A link that is answered with a redirect to the page that it stood on was there to do something. */
function bouncesBack({ before, after }: Draft) {
  const pathOf = (url = "") => url.replace(/[?#].*/, "");
  return ({ answer, url }: RecordedRequest) =>
    /^30[1-3]$/.test(String(answer)) &&
    pathOf(url) !== pathOf(before?.url) &&
    pathOf(after?.url) === pathOf(before?.url);
}

/** A message about something other than a search's results appeared. */
function confirms({ before, after }: Draft): boolean {
  const fresh = after?.blocks.filter(
    (block) => block.role === "message" && !before?.blocks.some((it) => it.text === block.text),
  );
  return (
    fresh?.some((block) => !/\d/.test(block.text) || /saved|success|created|deleted/i.test(block.text)) ??
    false
  );
}

function opensForm(draft: Draft, next: Draft | undefined): boolean {
  const field = recordedControlOf(next);
  const enters = ["fill", "select", "check", "pick-date"].includes(next?.action ?? "");
  return enters && field !== undefined && !isShowing(field, draft.before) && !confirms(draft);
}

/** Enter in a field presses the form's button, whose label is the one that counts. */
function submitsSearch(draft: Draft): boolean {
  if (draft.action !== "press" || !draft.target) return false;
  const captions = draft.before?.controls ?? [];
  const field = captionOf(draft.target);
  const button = captions[captions.indexOf(field) + 1] ?? "";
  return draft.target.sight.type === "search" || READ_LABEL.test(field) || READ_LABEL.test(button);
}
