import { mineContracts } from "@flow/effect-verifier";
import type { Template } from "@flow/ir";
import {
  fillTemplate,
  hasHoles,
  isGap,
  type Located,
  type Pattern,
  partsOf,
  SECRET_MARK,
} from "@flow/ir/internal";
import type { Doing } from "./actions";
import { captionOf, confirms, type Draft, freshBlocks, picksRecord } from "./draft";
import { DISTINCTIVE_LENGTH } from "./inputs";
import { isOnPixels } from "./pixel-input";
import type { ObservedRisk } from "./risk";
import type { Story } from "./story";
import { mentions, nonEmpty, same, templateOf } from "./text";

export interface EffectsInput {
  steps: readonly { draft: Draft; doing: Doing; risk: ObservedRisk }[];
  story: Story;
  params: Readonly<Record<string, string>>;
  overrides: Readonly<Record<string, "write" | "harmless">>;
  located: Located;
  now: Date;
}

/** Turns what the oracle saw into a contract for each write. */
export function effectsOf({ steps, story, ...rest }: EffectsInput) {
  const drafts = steps.map(({ draft }) => draft);
  const mined = mineContracts({
    ...rest,
    steps: steps.map(({ draft, doing, risk }, at) => ({
      id: draft.id,
      change: draft.change,
      signIn: risk.signIn !== undefined,
      sentMutatingRequest: risk.unexplained.length > 0,
      mayOnlyRead: risk.doubt !== undefined && risk.unexplained.every((it) => it.carries.length === 0),
      sentNothing: draft.requests.length === 0 && !isOnPixels(drafts, at),
      opens: opensRecord(draft) && (!risk.write || risk.doubt !== undefined),
      carries: nonEmpty(risk.unexplained) && carriedBy(risk, drafts),
      entered: enteredBy(draft, doing, rest.params),
    })),
    subjects: story.subjects,
  });
  const spelledOut = (_: string, value: unknown) =>
    (typeof value === "object" &&
      value !== null &&
      "key" in value &&
      typeof value.key === "string" &&
      story.openedKey(value.key)) ||
    value;
  const contracts: typeof mined.contracts = JSON.parse(JSON.stringify(mined.contracts), spelledOut);
  return { ...mined, contracts };
}

function carriedBy({ unexplained }: ObservedRisk, drafts: readonly Draft[]): string[] {
  const carried = new Set(unexplained.flatMap(({ carries }) => carries));
  return drafts.filter(({ from }) => from.some((at) => carried.has(at))).map(({ id }) => id);
}

/** A click on a record's own text, or on a link to its plain address, after which the record shows with no message. */
function opensRecord(draft: Draft): boolean {
  if (draft.action !== "click" || !picksRecord(draft) || confirms(draft) || draft.dialogs.length > 0)
    return false;
  const { record, sight } = draft.target;
  // A cell that says the same in other rows, as "Approve" does, is a command.
  const texts = (record?.fields ?? [])
    .map(({ text }) => text)
    .filter((text) => !record?.neighbours.some((row) => row.some((other) => same(other.text, text))));
  const hasMoved = draft.after?.url !== draft.before?.url;
  const shown = (hasMoved ? (draft.after?.blocks ?? []) : freshBlocks(draft)).filter(
    (block) => !block.listed,
  );
  const showsIt = (text: string) =>
    text.length >= DISTINCTIVE_LENGTH && shown.some((block) => mentions(block.text, text));
  const isOwnText =
    (record?.neighbours.length ?? 0) > 0 && texts.some((text) => same(text, captionOf(draft.target)));
  const isOwnAddress =
    /\/[^/?#]*\d[^/?#]*\/?$/.test(sight.href ?? "") && draft.after?.url?.endsWith(sight.href ?? "") === true;
  return (isOwnText || isOwnAddress) && texts.some(showsIt);
}

function enteredBy(draft: Draft, doing: Doing, params: EffectsInput["params"]) {
  if (!("target" in draft) || !draft.target) return [];
  const label = captionOf(draft.target);
  if (draft.action === "fill" && doing.action === "fill") {
    const { value } = doing;
    const template = typeof value === "string" || Array.isArray(value) ? value : SECRET_MARK;
    return [{ text: draft.text, template, label }];
  }
  if (draft.action === "pick-date" && doing.action === "pick-date") {
    return [{ text: draft.text, template: doing.value, label: draft.label ?? label }];
  }
  if (draft.action === "select" && doing.action === "select") {
    return draft.options.map(({ label: text, code }, index) => {
      const pattern = doing.options[index];
      const template = filled(pattern, text);
      // A parameter that gives the option's code, or a part of its label, does not spell the label.
      const spelled =
        !hasHoles(pattern) ||
        (template !== text && same(fillTemplate(template, { params, keys: {} }) ?? text, text));
      return { text, code, template: spelled ? template : [{ key: `${draft.id}.label` }], label };
    });
  }
  const named = "target" in doing ? doing.target?.evidence.name : undefined;
  if (draft.action === "check")
    return [{ text: label, checked: draft.checked, template: filled(named, label), label }];
  return [];
}

/** A pattern with no gaps is a template. One with gaps has only its demonstrated text to offer. */
function filled(pattern: Pattern | undefined, text: string): Template {
  const parts = partsOf(pattern ?? text);
  const solid = parts.flatMap((part) => (isGap(part) ? [] : [part]));
  return solid.length === parts.length ? templateOf(solid) : text;
}
