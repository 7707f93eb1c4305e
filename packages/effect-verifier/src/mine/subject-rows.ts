import type { StoredRow } from "@flow/ir/internal";
import { REORDERED } from "../judge/shown";
import { best, groupBy } from "../store/rows";
import { matchText, type TextMatch, weightOf } from "./match-text";
import type { StoreKnowledge } from "./store-knowledge";
import type { Story } from "./story";

export interface SubjectRow {
  stored: StoredRow;
  matches: TextMatch[];
  /** Another row shows the same keys equally well. */
  hasTwin: boolean;
}

/** By row id, the stored rows that the picked records show: in each table, those that fit the keys best. */
export function subjectRows(story: Story, store: StoreKnowledge): Map<string, SubjectRow> {
  const shown = new Map<string, SubjectRow>();
  for (const keys of story.subjects) {
    const all = store.all.map((stored) => ({
      stored,
      matches: keys.flatMap((key) => matchText(key, stored, store) ?? []),
    }));
    // A user named Smith is not the patient John Smith: a part of a key counts only if no row shows more of it.
    const isBest = (match: TextMatch) =>
      match.score >= REORDERED ||
      all.every(({ matches }) =>
        matches.every((other) => other.value !== match.value || other.score <= match.score),
      );
    const rows = all
      .map(({ stored, matches }) => ({ stored, matches: matches.filter(isBest) }))
      .filter(({ matches }) => matches.length > 0);
    for (const rivals of groupBy(rows, ({ stored }) => stored.table).values()) {
      const winners = best(rivals, ({ matches }) => weightOf(matches));
      for (const { stored, matches } of winners) {
        const known = shown.get(store.idOf(stored));
        const taken = known?.matches.flatMap(({ condition }) => condition.columns) ?? [];
        const added = matches.filter(
          ({ condition }) => !condition.columns.some((column) => taken.includes(column)),
        );
        // A record that was picked later shares a word with this row by chance, if an earlier one shows it better.
        const isBetter =
          known && added.length < matches.length && weightOf(matches) > weightOf(known.matches);
        const merged = isBetter ? matches : [...(known?.matches ?? []), ...added];
        shown.set(store.idOf(stored), {
          stored,
          matches: merged,
          hasTwin: winners.length > 1 && (known?.hasTwin ?? true),
        });
      }
    }
  }
  return shown;
}
