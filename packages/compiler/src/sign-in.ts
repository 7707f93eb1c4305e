import type { RecordedRequest } from "@flow/ir";
import { captionOf, type Draft, recordedControlOf } from "./draft";
import { NEUTRAL_LABEL, SIGN_IN_LABEL, WRITE_LABEL } from "./vocabulary";

/** A user, a password, and at most a tenant and a code. More than that is a form that asks for a password. */
const MAX_ENTRIES = 4;

const isSecret = (draft: Draft | undefined, kind: RegExp) =>
  draft?.action === "fill" && kind.test(draft.secret ?? "");
const isSubmit = (draft?: Draft) =>
  draft?.action === "click" || (draft?.action === "press" && draft.key === "Enter");

/**
 * The indexes of the steps that sign in: from the user's name to the step that sends the first password,
 * and on to a one-time code. `sent` holds each step's requests that may change something.
 */
export function signInSteps(drafts: readonly Draft[], sent: readonly RecordedRequest[][]): Set<number> {
  const password = drafts.findIndex((draft) => isSecret(draft, /^password/));
  const submit = password < 0 ? -1 : drafts.findIndex((draft, index) => index > password && isSubmit(draft));
  if (submit < 0) return new Set();

  const button = recordedControlOf(drafts[submit]);
  const label = button ? captionOf(button) : "";
  const entries = drafts.slice(0, submit).filter((draft) => draft.action === "fill");
  const confirmsWrite = WRITE_LABEL.test(label) && !NEUTRAL_LABEL.test(label);
  const user = drafts.findLastIndex((draft, index) => index < password && draft.action === "fill");
  const first = user >= 0 && password - user <= 2 ? user : password;
  // Without a telling label, only the first thing that a demonstration does is taken for signing in.
  const opening =
    entries.length <= MAX_ENTRIES &&
    !drafts.slice(0, first).some((draft) => recordedControlOf(draft)?.record) &&
    sent.slice(1, first).flat().length === 0;
  const single = entries.filter((draft) => isSecret(draft, /password/)).length === 1;
  if (!SIGN_IN_LABEL.test(label) && (confirmsWrite || !opening || !single)) return new Set();

  let last = submit;
  while (isSecret(drafts[last + 1], /code/)) last++;
  if (last > submit && isSubmit(drafts[last + 1]) && sent[last]?.length === 0) last++;
  return new Set(Array.from({ length: last - first + 1 }, (_, offset) => first + offset));
}
