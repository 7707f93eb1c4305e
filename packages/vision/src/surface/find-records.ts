import { splitField } from "@flow/identity";
import type { Field, Query } from "@flow/ir";
import type { QueryKey } from "@flow/ir/internal";
import { around, centre, grow, holds, overlapX } from "../box";
import { cellsOf, cellsUnder } from "../identity/cells";
import { type Header, wholeRows } from "../identity/header";
import { readSurely } from "../identity/read-surely";
import {
  type RecordOptions,
  type RecordReading,
  readRecord,
  type WantedKey,
  withoutTerm,
} from "../identity/records";
import { isListed, spanAround } from "../layout/lists";
import type { Phrase } from "../layout/phrases";
import type { Row } from "../layout/rows";
import type { Scene } from "../scene";
import { boxesOf } from "./labels";
import { locate } from "./locate";
import { kindOfRole, type Spot, textSpot } from "./spot";

/** Ends a text that reads as the wanted one and whose glyphs say otherwise, so that it equals nothing. */
const REFUTED_MARK = "\ufffd";

export interface FoundRecord {
  row: Row;
  fields: Field[];
  /** It is the wanted record, or may be. */
  fits: boolean;
  /** The controls that look like the query's. Only rows that may be the wanted record are searched for them. */
  spots: Spot[];
}

interface Search {
  scene: Scene;
  query: Query;
  header?: Header;
  options: RecordOptions;
  /** Nothing is to be found to the right of the screen. */
  narrow: boolean;
}

const cellFor = ({ picture }: Query, key: QueryKey) => picture?.row?.cells.find((it) => it.key === key.id);

export async function findRecords(search: Search): Promise<FoundRecord[]> {
  const { scene, query, header, options } = search;
  const wanted = new Map<QueryKey, WantedKey>();
  for (const key of query.keys ?? []) {
    const { text, kind, label, partial } = key;
    if (text !== undefined)
      wanted.set(key, {
        text,
        label,
        partial,
        identifier: kind === "identifier",
        recorded: cellFor(query, key),
      });
  }
  const rows = wanted.size > 0 ? wholeRows(scene, header) : [];
  const found: FoundRecord[] = [];
  for (const row of rows) {
    const reading = await readRecord(scene, row, [...wanted.values()], header, options);
    const other = reading.verdict === "mismatch";
    if (other && !isOfTheList(search, rows, row)) continue;
    const fields = await fieldsOf(search, reading, wanted);
    found.push({ row, fields, fits: !other, spots: other ? [] : await spotsIn(search, reading) });
  }
  return found;
}

/** Menus and headings are no records, so a page that has only those shows no list yet. */
function isOfTheList({ query, header }: Search, rows: readonly Row[], row: Row): boolean {
  const cells = cellsOf(row).length;
  if (header) return cells > 1;
  const titled = query.keys?.some((key) => key.label !== undefined && key.slot.startsWith("column"));
  return isListed(rows, row) || (!titled && (cells > 1 || query.picture?.row?.length === 1));
}

/** The cell under a title or, while the row has as many cells as it had, at a recorded place. */
function cellAt({ header, options }: Search, row: Row, label?: string, index?: number): Phrase[] | undefined {
  const column = label === undefined ? undefined : header?.columns.get(label);
  if (header && column !== undefined) return cellsUnder(row, header.titles)[column];
  const cells = cellsOf(row);
  return index !== undefined && cells.length === options.length ? cells[index] : undefined;
}

/** The row as fields that the replayer can compare with its keys, each key's text at its recorded place. */
async function fieldsOf(search: Search, reading: RecordReading, wanted: ReadonlyMap<QueryKey, WantedKey>) {
  const { scene, query, options } = search;
  const { verdict } = reading;
  const fields: Field[] = [];
  for (const key of (query.keys ?? []).toSorted((a, b) => a.nth - b.nth)) {
    const { label, slot } = key;
    const recorded = cellFor(query, key);
    const before = fields
      .filter((it) => it.slot === slot && it.label === label)
      .flatMap((it) => splitField(it.text));
    const proof = reading.keys.find((it) => it.key === wanted.get(key))?.proof;
    let text = proof && withoutTerm(proof.text, label);
    if (key.text === undefined) {
      const cell =
        verdict === "match" && !recorded?.shared && cellAt(search, reading.row, label, recorded?.index);
      const read = cell ? await readSurely(scene, cell, options) : undefined;
      text = read?.proven ? withoutTerm(read.text, label) : undefined;
    } else if (verdict === "abstain") text = text || key.text;
    else if (proof?.verdict === "mismatch" && text?.toLowerCase().includes(key.text.toLowerCase()))
      text = splitField(text)
        .map((it) => it + REFUTED_MARK)
        .join(" · ");
    // Keys that share a field are parts of one text.
    if (text === undefined || before.length > key.nth) continue;
    const own = Math.max(0, splitField(text).indexOf(key.text ?? ""));
    for (let at = before.length + own; recorded?.shared && at < key.nth; at++)
      fields.push({ text: "", label, slot });
    fields.push({ text, label, slot, ...(verdict === "abstain" && { unproven: reading.reason }) });
  }
  return fields;
}

async function spotsIn(search: Search, { row, keys }: RecordReading): Promise<Spot[]> {
  const { scene, query, header } = search;
  const { picture } = query;
  const named = around(keys.flatMap((it) => it.cell));
  if (!Number.isFinite(named.width)) return [];
  // A list beside this one has other records.
  const within = row.card ?? {
    ...grow(row, 0.5 * scene.textHeight),
    ...(header?.span ?? spanAround(scene, named)),
  };
  const title = header?.titles[header.columns.get(picture?.row?.column ?? "") ?? -1];
  const kind = picture?.kind ?? kindOfRole(query.role);
  if (kind === "field" || kind === "toggle") {
    const labelled = picture?.side ? await locate(scene, query, { within }) : [];
    const boxes = boxesOf(scene, kind).filter(
      (it) => holds(within, it) && overlapX(it, named) < named.width && (!title || overlapX(it, title) > 0),
    );
    return labelled.length > 0 ? labelled : boxes.map((box) => ({ kind, box, sign: row }));
  }
  const captioned = query.caption !== undefined && !/^(row|gridcell|option|treeitem)$/.test(query.role);
  if (kind !== "cell" && (picture || captioned)) {
    const spots = await locate(scene, query, { within });
    const beyond = spots.length === 0 && !title && !row.card && !query.writes && !search.narrow;
    return beyond ? [{ kind: "beyond", box: row, sign: row }] : spots;
  }
  const [text] = cellAt(search, row, picture?.row?.column, picture?.row?.aimed) ?? [];
  if (text) return [textSpot(text)];
  if (title) return [textSpot({ ...title, y: centre(named).y - 1, height: 2 })];
  // A column that is gone has no stand-in. A row that is itself the control is clicked on its key.
  return picture?.row?.column === undefined ? (keys[0]?.cell ?? []).slice(0, 1).map(textSpot) : [];
}
