import type { Candidate } from "@flow/ir";
import { describeRecord, hasHoles, type RecordTarget } from "@flow/ir/internal";
import { wordsLocale } from "@flow/locale";
import { byCaption } from "./by-caption";
import { byRenaming } from "./by-renaming";
import type { Choice, ChooseOptions, Match } from "./choice";
import { hasIdentifier, identifier } from "./identify";
import type { Lineup, Weighed } from "./lineup";
import { closest, offered } from "./near-misses";
import { MARGIN } from "./weights";

/** Reads the record of every candidate, keeps those that the keys name, and only then looks for the control. */
export function byIdentity(
  lineup: Lineup,
  record: RecordTarget,
  candidates: readonly Candidate[],
  { bindings, now, write }: ChooseOptions,
): Choice {
  const identify = identifier(record.keys, bindings, now, wordsLocale(candidates[0]?.record?.lang));
  const rows = withoutCopies(rowsOf(candidates)).map((controls) => ({
    controls,
    identity: identify(controls[0]?.record?.fields ?? []),
  }));
  const anyRow = (test: (choice: ReturnType<typeof byCaption>) => boolean) =>
    rows.some(({ controls }) => test(byCaption(lineup, controls)));
  // In a grid of "Book" buttons the column says what is booked. A control that has moved has left its column in every row.
  const inOtherColumn = ({ comparison, candidate }: Weighed) =>
    comparison.changed.includes("slot") &&
    (candidate.record?.fields.some((field) => field.label === candidate.sight.slot) ?? false) &&
    (hasHoles(lineup.target.evidence.slot) ||
      anyRow((it) => it.verdict === "one" && it.comparison.agreed.includes("slot")));
  const fitting = rows.filter(({ identity }) => identity.verdict !== "mismatch");
  const found = fitting.flatMap(({ controls, identity }): Match[] => {
    const named = byCaption(lineup, controls);
    // Where other rows still offer the control, this row's other button is another action and no renaming.
    const gone = named.verdict === "none" && !named.seen && !anyRow((it) => it.verdict !== "none");
    const choice = gone ? byRenaming(lineup, controls, write) : named;
    return choice.verdict === "one" && !inOtherColumn(choice) ? [{ ...choice, identity }] : [];
  });

  // One record may stand in two lists, as under "Recent" and in the table. With only a name, it may be two records.
  const best = found.reduce((most, it) => Math.max(most, it.comparison.weight), Number.NEGATIVE_INFINITY);
  const isContender = (it: Match) =>
    best - it.comparison.weight < MARGIN ||
    (!hasIdentifier(record) && it.candidate.record?.shape === record.shape);
  const matches = found.filter(isContender);
  const [match] = matches;
  const wanted = describeRecord(record.keys, bindings) || "that record";
  const none = (seen: string): Choice => ({ verdict: "none", seen: seen.trim() });

  // A twin whose row offers other actions, as a closed account's does, is a twin all the same.
  const inList = fitting.filter(
    ({ controls }) => match && controls[0]?.record?.list === match.candidate.record?.list,
  );
  const count = Math.max(matches.length, inList.length);
  if (count > 1) {
    const twins =
      count === matches.length && matches.every((it) => it.identity?.verdict === "match") ? matches : [];
    return { verdict: "several", twins, seen: `${count} rows show ${wanted}, and no key tells them apart.` };
  }
  // The page that a stub opens must show the record's further keys.
  if (match?.identity?.verdict === "unsure" || (match?.identity?.partial && !record.opened)) {
    const text = match.candidate.record?.fields
      .map((field) => field.text)
      .filter(Boolean)
      .join(" | ");
    return none(`A row reads "${text}", which may or may not be ${wanted}.`);
  }
  if (match) {
    const elsewhere =
      match.comparison.changed.includes("container") &&
      anyRow((it) => it.verdict === "one" && !it.comparison.changed.includes("container"));
    return elsewhere
      ? none(`${wanted} is in another list, "${match.candidate.sight.container}".`)
      : { verdict: "one", match };
  }
  if (fitting[0]) {
    const leadsElsewhere = fitting[0].controls.some(({ sight }) => {
      const { captioned, changed } = lineup.compare(sight);
      return captioned && sight.href !== undefined && changed.includes("href");
    });
    if (leadsElsewhere)
      return none(`The link in the row of ${wanted} leads elsewhere than the recorded one did.`);
    return none(`The row of ${wanted} has no such control. ${offered(fitting[0].controls, lineup.target)}`);
  }
  const listed = rows.filter(
    ({ controls }) =>
      controls[0]?.record?.shape === record.shape || byCaption(lineup, controls).verdict === "one",
  );
  if (listed.length === 0) return none("No list shows any record.");
  return none(
    `No row shows that record. ${closest(
      record.keys,
      listed.map((row) => row.identity),
      bindings,
    )}`,
  );
}

/** What reads the same and has only the very same links, each with an id in it, is one thing that shows twice. */
function withoutCopies(rows: Candidate[][]): Candidate[][] {
  const copyOf = (controls: Candidate[]) =>
    controls.every(({ sight }) => /\d/.test(sight.href ?? ""))
      ? JSON.stringify([
          controls[0]?.record?.fields,
          controls.map(({ sight }) => [sight.href, sight.container]),
        ])
      : controls;
  return [...new Map(rows.toReversed().map((controls) => [copyOf(controls), controls])).values()].reverse();
}

function rowsOf(candidates: readonly Candidate[]): Candidate[][] {
  const rows = new Map<string, Candidate[]>();
  for (const candidate of candidates) {
    if (candidate.record)
      rows.set(candidate.record.ref, [...(rows.get(candidate.record.ref) ?? []), candidate]);
  }
  return [...rows.values()];
}
