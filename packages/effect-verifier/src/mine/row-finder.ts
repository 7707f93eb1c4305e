import type { Row } from "@flow/ir";
import { type Condition, type Lookup, SECRET_MARK, type StoredRow } from "@flow/ir/internal";
import { REORDERED } from "../judge/shown";
import {
  isActorName,
  isAnyRowName,
  isKindName,
  isLivenessName,
  isPointerName,
  nameWords,
} from "../store/names";
import { cellOf } from "../store/rows";
import { daysIn, storedMoment } from "../values/dates";
import { enteredNumber } from "../values/numbers";
import { isTelling } from "../values/text";
import { matchText, type TextMatch } from "./match-text";
import type { StoreKnowledge } from "./store-knowledge";
import { isLiteral, type Story, type Value } from "./story";
import { type SubjectRow, subjectRows } from "./subject-rows";

/** From a note to its visit to the visit's patient. */
const MAX_HOPS = 2;

/** A lookup whose links still hold the rows themselves, since rows get names only when a contract uses them. */
export interface Way {
  stored: StoredRow;
  where: Condition[];
  links: { column: string; way: Way; to: string }[];
  newest?: Lookup["newest"];
  /** Whether the way leads to another row when the subject is another. */
  followsSubject: boolean;
}

/** Whether a part of an entered text may name a row. The cents of an amount do not, nor does the day of a date. */
const hasParts = (text: string) => isTelling(text) && !enteredNumber(text) && daysIn(text).length === 0;

/** Works out how a run can find its counterpart of a demonstrated row. */
export class RowFinder {
  readonly subjects: Map<string, SubjectRow>;

  constructor(
    private readonly story: Story,
    private readonly store: StoreKnowledge,
  ) {
    this.subjects = subjectRows(story, store);
  }

  /** The rows that the picked records show beyond doubt. */
  get shown(): StoredRow[] {
    return [...this.subjects.values()]
      .filter(({ matches }) => matches.some(({ telling }) => telling))
      .map(({ stored }) => stored);
  }

  /** Through the subjects' keys, on the row itself or on rows that it is tied to. */
  bySubject(stored: StoredRow, hops = MAX_HOPS, isChanged = false): Way | undefined {
    const all = this.subjects.get(this.store.idOf(stored))?.matches ?? [];
    const matches =
      isChanged || all.some(({ telling, value }) => telling || value.kind === "identifier") ? all : [];
    const hasIdentifier = matches.some(({ value }) => value.kind === "identifier");
    const links = hops > 0 ? this.linksOf(stored, hops - 1, matches.length === 0) : [];
    if (matches.length + links.length === 0) return undefined;
    const isNamed = matches.some(({ value }) => value.kind !== "text");
    const where = [...conditionsOf(matches), ...this.tieBreaks(stored, matches, !isNamed)];
    // An identifier finds the row alone, unless the rows that it points to are needed to tell twins apart.
    const needsLinks = !hasIdentifier || this.subjects.get(this.store.idOf(stored))?.hasTwin;
    return {
      stored,
      where,
      links: needsLinks ? links : [],
      followsSubject: true,
      ...(matches.length === 0 && this.store.isNew(stored) && { newest: true }),
    };
  }

  /** Through an option's label, a search term, a user name, or what an earlier step stored in the row. */
  byEntered(stored: StoredRow, values: readonly Value[]): Way | undefined {
    const found = values
      .flatMap((value) => (value.codeOf ? [] : (matchText(value, stored, this.store) ?? [])))
      .filter(
        ({ score, value, telling }) =>
          (telling || /\p{L}/u.test(value.text)) && (score >= REORDERED || hasParts(value.text)),
      );
    const matches = found.filter(
      (match, index) =>
        found.findIndex(({ condition }) => condition.columns[0] === match.condition.columns[0]) === index,
    );
    if (matches.length === 0) return undefined;
    const isNew = this.store.isNew(stored);
    const key =
      !isNew && matches.every(({ value }) => isLiteral(value.template))
        ? this.store.table(stored.table).key
        : [];
    const sameRow = literals(stored, key).map((condition) => ({ ...condition, tieBreak: true }));
    const where = [...conditionsOf(matches), ...this.tieBreaks(stored, matches, false), ...sameRow];
    return { stored, where, links: [], followsSubject: false, ...(isNew && { newest: true }) };
  }

  /** A row that the write updates or deletes, which must be found somehow. */
  changed(stored: StoredRow, changedColumns: readonly string[]): Way {
    const { key, fileColumn } = this.store.table(stored.table);
    const steady = Object.keys(stored.row).filter(
      (column) => !changedColumns.includes(column) && column !== fileColumn,
    );
    const way = this.bySubject(stored, MAX_HOPS, true) ??
      this.byEntered(stored, [...this.story.earlier, ...this.story.form]) ?? {
        stored,
        where: literals(stored, key.length > 0 ? key : steady),
        links: [],
        followsSubject: false,
      };
    const namesFile = way.where.some(
      (condition) => "columns" in condition && condition.columns[0] === fileColumn,
    );
    return fileColumn && !namesFile
      ? { ...way, where: [...way.where, ...literals(stored, [fileColumn])] }
      : way;
  }

  private linksOf(stored: StoredRow, hops: number, lookBack: boolean): Way["links"] {
    const outward = Object.keys(stored.row).flatMap((column) => {
      const reference = this.store.reference(stored.table, column);
      const parent = reference
        ? this.store.parentOf(stored, column)
        : this.looseParent(stored, column, lookBack);
      const to = reference?.to ?? (parent && this.store.table(parent.table).key[0]);
      const way =
        parent && this.store.idOf(parent) !== this.store.idOf(stored) && this.bySubject(parent, hops);
      return way && to !== undefined ? [{ column, way, to }] : [];
    });
    if (outward.length > 0 || !lookBack || hops < MAX_HOPS - 1) return outward;
    return this.shown
      .flatMap((child) =>
        Object.keys(child.row).flatMap((column) => {
          const reference = this.store.reference(child.table, column);
          const pointsHere =
            reference?.table === stored.table &&
            cellOf(child.row, column) === cellOf(stored.row, reference.to);
          const way = pointsHere && !isActorName(column) && this.bySubject(child, 0);
          return way ? [{ column: reference.to, way, to: column }] : [];
        }),
      )
      .slice(0, 1);
  }

  private looseParent({ table, row }: StoredRow, column: string, isOnlyWay: boolean): StoredRow | undefined {
    const cell = cellOf(row, column);
    if (cell === null || this.store.table(table).key.join() === column) return undefined;
    return this.shown.find(
      (other) =>
        other.table !== table &&
        this.keyOf(other) === cell &&
        mayLink(column, row, other.table, this.store, isOnlyWay),
    );
  }

  keyOf({ table, row }: StoredRow): string | null {
    const [column, second] = this.store.table(table).key;
    return column === undefined || second !== undefined ? null : cellOf(row, column);
  }

  /** A deleted twin is no rival, and among one record's rows the kind says which is meant. */
  private tieBreaks(stored: StoredRow, matches: readonly TextMatch[], byKind: boolean): Condition[] {
    const used = matches.flatMap(({ condition }) => condition.columns);
    const columns = Object.keys(stored.row).filter(
      (column) => !used.includes(column) && (isLivenessName(column) || (byKind && isKindName(column))),
    );
    return literals(stored, columns).map((condition) => ({ ...condition, tieBreak: true }));
  }
}

/** Whether a column is named after a table in short, as `cust_id` is after `customers`. */
function abbreviates(column: string, table: string): boolean {
  const [, stem] = /^(.+)(id|no|num|ref|fk)$/.exec(nameWords(column).join("")) ?? [];
  return stem !== undefined && nameWords(table).some((word) => word.startsWith(stem));
}

/**
 * Whether a column that declares no reference points to a table's row, given that it holds that row's key.
 * `isOnlyWay` says that nothing else ties the row to the write.
 */
export function mayLink(
  column: string,
  row: Row,
  table: string,
  store: StoreKnowledge,
  isOnlyWay: boolean,
): boolean {
  const cell = cellOf(row, column) ?? "";
  if (!/^\d*$/.test(cell)) return isTelling(cell);
  if (store.tables.some(({ name }) => abbreviates(column, name))) return abbreviates(column, table);
  if (!isPointerName(column) || isActorName(column) || isKindName(column)) return false;
  const hasLikelier = Object.keys(row).some(
    (other) => isPointerName(other) && isAnyRowName(other) && cellOf(row, other) === cell,
  );
  // Many columns hold a 1 that points elsewhere, as to the only tenant.
  return (cell !== "1" || isOnlyWay) && (isAnyRowName(column) || !hasLikelier);
}

/** Identifiers come first, because a run searches by the first condition. */
function conditionsOf(matches: readonly TextMatch[]): Condition[] {
  const rank = ({ value }: TextMatch) => Number(value.kind !== "identifier");
  return matches.toSorted((one, other) => rank(one) - rank(other)).map(({ condition }) => condition);
}

function literals({ row }: StoredRow, columns: readonly string[]) {
  return columns
    .map((column) => ({ column, equals: cellOf(row, column) }))
    .filter(
      ({ equals }) =>
        equals === null || !(equals.includes(SECRET_MARK) || (equals.includes(":") && storedMoment(equals))),
    );
}
