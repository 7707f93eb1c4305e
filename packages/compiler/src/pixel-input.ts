import type { RecordedRequest } from "@flow/ir/internal";
import { type Draft, recordedControlOf } from "./draft";

/** Keys that move, select or erase within what is being entered. */
const EDITING_KEY =
  /^((Shift\+)?(Tab|Arrow\w+|Home|End|Page(Up|Down))|Escape|Backspace|ControlOrMeta\+[acv])$/;

/** Whether the step went to pixels, of which the page tells nothing. A key goes where the step before it went. */
export function isOnPixels(drafts: readonly Draft[], index: number): boolean {
  const aimed = drafts.slice(0, index + 1).findLast((it) => it.action !== "press" || it.target);
  const control = recordedControlOf(aimed);
  return control?.picture?.drawn === true || control?.sight.tag === "canvas";
}

/** A frame that shows neither an operation nor a value, as those of a remote desktop do. */
export function isOpaque({ channel, operation, carries }: RecordedRequest): boolean {
  return channel === "websocket" && operation === undefined && carries.length === 0;
}

/** Whether input on pixels may set something going, and does not just enter a value or select a row. */
export function mayCommand(draft: Draft): boolean {
  if (draft.action === "press") return !EDITING_KEY.test(draft.key);
  if (draft.action !== "click") return draft.action === "drag";
  const { picture, record, sight } = draft.target;
  if (picture?.kind === "field") return false;
  // A caption that other rows have too is their action, and not this row's data.
  const isRepeated = record?.neighbours.some((row) => row.some((field) => field.text === sight.name));
  const isData = record?.fields.some((field) => field.text === sight.name) && !isRepeated && !picture?.boxed;
  return !(picture?.kind === "cell" || isData);
}
