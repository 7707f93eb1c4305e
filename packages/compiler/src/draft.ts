import type { Block } from "@flow/ir";
import { isMutating, type RecordedControl, type RecordedStep, type RecordedView } from "@flow/ir/internal";
import { messageWords } from "@flow/locale";
import { same } from "./text";

type Clicked = Extract<RecordedStep, { action: "hover" }>;
/** The clicks that put a date into a field which takes no text. */
type PickedDate = Omit<Clicked, "action"> & {
  action: "pick-date";
  text: string;
  label?: string;
  day: RecordedControl;
};

/** A recorded step that will become a step of the workflow. */
export type Draft = (RecordedStep | PickedDate) & {
  id: string;
  /** The indexes of the recorded steps that it stands for. */
  from: number[];
  /** The page when the next step began, unless that was in another window. */
  after?: RecordedView;
  /** It changed only tables in which others were at work. */
  amidOthers?: boolean;
};

export function recordedControlOf(step: Draft | undefined): RecordedControl | undefined {
  return step && "target" in step ? step.target : undefined;
}

export const changedStore = ({ change, amidOthers }: Draft) => change !== undefined && !amidOthers;

export function changedNothing(step: Draft): boolean {
  return (
    !changedStore(step) &&
    step.dialogs.length === 0 &&
    !step.requests.some((it) => isMutating(it) && !it.periodic)
  );
}

export function captionOf({ sight }: RecordedControl): string {
  return sight.name ?? sight.label ?? sight.icon ?? "";
}

export function isShowing(target: RecordedControl, view: RecordedView | undefined): boolean {
  return view?.controls.includes(captionOf(target)) ?? false;
}

export function valueIn(view: RecordedView | undefined, target: RecordedControl): string | undefined {
  return view?.blocks.find((block) => block.role === "field" && same(block.label ?? "", captionOf(target)))
    ?.text;
}

/** Whether the step acts in a record of a list. An entry of a menu leads to a fixed address, and is none. */
export function picksRecord(draft: Draft): boolean {
  const { record, sight } = recordedControlOf(draft) ?? {};
  if (!record || draft.action === "fill") return false;
  return record.fields.length > 1 || sight?.href === undefined || /\d/.test(sight.href);
}

/** The texts that the step brought up. */
export function freshBlocks({ before, after }: Draft): Block[] {
  const old = new Set(before?.blocks.map((block) => block.text));
  return after?.blocks.filter((block) => !old.has(block.text)) ?? [];
}

/** A message appeared that is more than a count of results. */
export function confirms(draft: Draft): boolean {
  return freshBlocks(draft).some(
    ({ role, listed, text }) =>
      role === "message" && !listed && (!/\d/.test(text) || messageWords.has(text, "success")),
  );
}
