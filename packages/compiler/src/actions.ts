import { holdsEntry } from "@flow/identity";
import type { Step, Target } from "@flow/ir";
import { type Input, isGap, partsOf, type RecordedControl } from "@flow/ir/internal";
import { urlTemplate } from "./addresses";
import { orderOf } from "./calendar";
import { captionOf, type Draft } from "./draft";
import { chosenOptions, type ParamValue, paramFor, typedValue, uploadedFiles } from "./inputs";
import { type Knowledge, loosen } from "./knowledge";
import { dateParamFor } from "./regroup";
import type { Story } from "./story";
import { targetFor } from "./targets";
import { letters, nonEmpty, substitute, templateOf } from "./text";

type Shared = Exclude<keyof Step, "action">;
/** What a step does, apart from what is checked around it. */
export type Doing = Step extends infer Each ? (Each extends Step ? Omit<Each, Shared> : never) : never;

export interface ActionOptions {
  story: Story;
  params: readonly ParamValue[];
  /** What a fill types, where that is a secret or a regrouped parameter. */
  input?: Input;
  following: readonly Draft[];
  wording: ReadonlySet<string>;
}

/** Compiles what the step does, and tells the story which record it picks and what it enters. */
export function actionOf(draft: Draft, { story, params, input, following, wording }: ActionOptions): Doing {
  const aim = (recordedControl: RecordedControl, id?: string): Target => {
    const { knowledge } = story;
    const provesSubject = story.shown(draft.before).length > 0;
    const pick = story.pick(draft, recordedControl, following, id);
    const target = targetFor(recordedControl, { knowledge, pick, wording, provesSubject });
    return target.record
      ? { ...target, record: { ...target.record, opened: nonEmpty(pick?.opened ?? []) } }
      : target;
  };
  switch (draft.action) {
    case "navigate": {
      const url = urlTemplate(draft.url, [...params, ...story.freeKeys]);
      for (const param of params)
        if (partsOf(url).includes(param.part)) story.lookUp(draft, param.text, param.part);
      return { action: "navigate", url };
    }
    case "history":
      return { action: "history", move: draft.move };
    case "click": {
      const { button, count, modifiers, at, onPress } = draft;
      return { action: "click", target: aim(draft.target), button, count, modifiers, at, onPress };
    }
    case "hover":
      return { action: "hover", target: aim(draft.target) };
    case "drag":
      return { action: "drag", target: aim(draft.target), to: aim(draft.to, `${draft.id}-to`), at: draft.at };
    case "fill": {
      const target = aim(draft.target);
      const value = input ?? typedValue(draft, following, params, story.freeKeys);
      const consumed =
        draft.shown !== undefined &&
        !letters(draft.shown).includes(letters(draft.text)) &&
        !holdsEntry(draft.text, draft.shown);
      story.forget(draft.previous);
      if (
        !input &&
        draft.previous === "" &&
        !following.slice(0, 2).some((it) => it.action === "fill" && it.secret)
      ) {
        const param = paramFor([draft.text], params);
        story.lookUp(draft, draft.text, param?.part ?? draft.text, captionOf(draft.target));
      }
      return { action: "fill", target, value, keystrokes: draft.keystrokes, consumed: consumed || undefined };
    }
    case "select": {
      const steady = (label: string) => {
        const pattern = loosen(label, { ...story.knowledge, holes: story.freeKeys, gaps: [] });
        // A time or a date that is all of an option's label is what was chosen.
        return partsOf(pattern).some(isGap) &&
          !/\p{L}{3}/u.test(
            partsOf(pattern)
              .filter((it) => typeof it === "string")
              .join(""),
          )
          ? label
          : pattern;
      };
      const options = chosenOptions(draft, params, steady);
      story.forget(draft.previous);
      return { action: "select", target: aim(draft.target), options };
    }
    case "pick-date": {
      const { role, tag } = draft.day.sight;
      const param = paramFor([draft.text], params) ?? dateParamFor(draft.text, params);
      const order = orderOf(draft.text, captionOf(draft.day));
      return {
        action: "pick-date",
        target: aim(draft.target),
        value: param ? [param.part] : draft.text,
        field: draft.label,
        order,
        day: { role, tag },
      };
    }
    case "check":
      return { action: "check", target: aim(draft.target), checked: draft.checked };
    case "upload":
      return { action: "upload", target: aim(draft.target), files: uploadedFiles(draft, params) };
    case "press":
      return { action: "press", target: draft.target && aim(draft.target), key: draft.key };
  }
}

export function dialogsOf(
  draft: Draft,
  params: readonly ParamValue[],
  knowledge: Knowledge,
): Step["dialogs"] {
  return nonEmpty(
    draft.dialogs.map(({ type, message, accept, text }) => ({
      type,
      message: loosen(message, knowledge, { numbers: true }),
      accept,
      text: text === undefined ? undefined : templateOf(substitute(text, params)),
    })),
  );
}
