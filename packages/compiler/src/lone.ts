import type { TextOptions } from "@flow/identity";
import { changedNothing, type Draft, recordedControlOf } from "./draft";
import type { ParamValue } from "./inputs";
import { pickOf } from "./keys";

/**
 * A list of one looks like any other part of a page. Before any record is picked, it counts as a list
 * when a parameter selects its entry, or when the entry is named and the click changes something.
 */
export function withLoneRecords(
  drafts: readonly Draft[],
  params: readonly ParamValue[],
  reading: TextOptions,
): Draft[] {
  let picked = false;
  return drafts.map((draft, index) => {
    picked ||= recordedControlOf(draft)?.record !== undefined;
    if (picked || draft.action !== "click" || !draft.target.lone) return draft;
    const target = { ...draft.target, ...draft.target.lone };
    const pick = pickOf(target, { id: draft.id, reading, params });
    const kinds = pick?.keys.map(({ key }) => key.kind) ?? [];
    // What was typed just before is a new record's data, and no name of an old one.
    const entered = drafts
      .slice(0, index)
      .some((it) => "previous" in it && it.before?.url === draft.before?.url);
    const named = kinds.includes("identifier") || kinds.includes("name");
    picked = changedNothing(draft)
      ? (pick?.parameterised ?? false) || kinds.includes("identifier")
      : named && !entered;
    return picked ? { ...draft, target } : draft;
  });
}
