import { compareIdentity, splitField, type Verdict } from "@flow/identity";
import type { Phrase } from "../layout/phrases";
import { linesOf, type Row } from "../layout/rows";
import type { Scene } from "../scene";
import { cellsOf, cellsUnder, isBorrowed } from "./cells";
import { findHeader, type Header, wholeRows } from "./header";
import { type Proof, type ProveOptions, proveText, type WantedText } from "./prove";
import { isCode } from "./spelling";

export interface WantedKey extends WantedText {
  /** The title of its column. */
  label?: string;
  /** Other words may stand around it in its cell. */
  partial?: boolean;
}

export interface RecordOptions extends Pick<ProveOptions, "formats" | "specimens"> {
  /** How many cells the recorded row had. While a row has as many, an untitled key must be in its recorded cell. */
  length?: number;
}

export interface RecordReading extends Verdict {
  row: Row;
  /** For each key that was looked for, the cell that should hold it. Reading stops at the first that differs. */
  keys: { key: WantedKey; cell: Phrase[]; proof: Proof }[];
}

/** In a card, a value follows its term: "MRN: P1001". */
export function withoutTerm(text: string, label: string | undefined): string {
  const termed = label !== undefined && text.toLowerCase().startsWith(label.toLowerCase());
  return termed ? text.slice(label.length).replace(/^\s*:\s*|^\s+/, "") : text;
}

async function proveInCell(
  scene: Scene,
  cell: Phrase[],
  key: WantedKey,
  options: RecordOptions,
): Promise<Proof> {
  // A key is a whole part of its cell, so a note that mentions it does not count.
  const accepts = (text: string) =>
    key.partial === true ||
    text === key.text ||
    splitField(text).some((part) => withoutTerm(part, key.label) === key.text);
  const whole = await proveText(scene, cell, key, { ...options, accepts });
  if (whole.verdict !== "mismatch" || cell.length < 2) return whole;
  // A second line may be the rest of a name. It cannot be the rest of a code that is complete without it.
  const lines = isCode(key.text) ? linesOf(cell).map((line) => line.phrases) : [];
  for (const part of key.recorded?.shared ? cell.map((phrase) => [phrase]) : lines) {
    const proof = await proveText(scene, part, key, { ...options, accepts });
    if (proof.verdict !== "mismatch") return proof;
  }
  return whole;
}

function titledCell(scene: Scene, row: Row, key: WantedKey, header: Header): Phrase[] | undefined {
  const column = key.label === undefined ? undefined : header.columns.get(key.label);
  const title = header.titles[column ?? -1];
  if (column === undefined || !title) return undefined;
  const cell = cellsUnder(row, header.titles)[column] ?? [];
  if (!isCode(key.text)) return cell;
  // A row with a blank cell may have been taken for the second line of the row above.
  const borrowed = linesOf(cell)
    .filter((line) =>
      isBorrowed(scene.image, line.phrases, title, () =>
        linesOf(wholeRows(scene, header).flatMap((it) => it.phrases)),
      ),
    )
    .flatMap((line) => line.phrases);
  return cell.filter((phrase) => !borrowed.includes(phrase));
}

/** A short number in just any cell may be the row's number, an age or a quantity. */
function outOfPlace(proof: Proof, key: WantedKey): Proof {
  const hasPlace = key.label !== undefined || key.recorded !== undefined;
  return hasPlace && proof.verdict === "match" && /^\d{1,3}$/.test(proof.text)
    ? { ...proof, verdict: "abstain", reason: `a cell reads "${proof.text}", but its column was not found` }
    : proof;
}

/** Reads one row, and no neighbour, against the keys of a record. */
export async function readRecord(
  scene: Scene,
  row: Row,
  keys: readonly WantedKey[],
  header: Header | undefined,
  options: RecordOptions = {},
): Promise<RecordReading> {
  const loose = cellsOf(row);
  const read: RecordReading["keys"] = [];
  // Codes are short and rarely shared, so they turn most rows away at the least cost.
  for (const key of keys.toSorted((a, b) => Number(b.identifier ?? false) - Number(a.identifier ?? false))) {
    const placed = key.recorded && loose.length === options.length ? loose[key.recorded.index] : undefined;
    const home = (header && titledCell(scene, row, key, header)) ?? placed;
    const tried = [];
    for (const cell of home ? [home] : loose) {
      const proof = await proveInCell(scene, cell, key, options);
      tried.push({ key, cell, proof: home ? proof : outOfPlace(proof, key) });
    }
    const best =
      tried.find((it) => it.proof.verdict === "match") ??
      tried.find((it) => it.proof.verdict === "abstain" && it.proof.text !== "") ??
      tried[0];
    if (best) read.push(best);
    if (best?.proof.verdict === "mismatch")
      return { row, keys: read, verdict: "mismatch", reason: best.proof.reason };
  }
  const reading = { row, keys: read };
  if (read.every((it) => it.proof.text === ""))
    return { ...reading, verdict: "mismatch", reason: "the row shows none of the keys" };
  const doubt = read.find((it) => it.proof.verdict === "abstain");
  if (doubt) return { ...reading, verdict: "abstain", reason: doubt.proof.reason };
  const texts = keys.map((key) => key.text);
  const { fields: _, ...naming } = compareIdentity(texts, texts);
  return {
    ...reading,
    ...(naming.verdict === "match"
      ? { verdict: "match", reason: read.map((it) => it.proof.reason).join("; ") }
      : naming),
  };
}

export async function readRecords(
  scene: Scene,
  keys: readonly WantedKey[],
  options: RecordOptions = {},
): Promise<RecordReading[]> {
  const header = await findHeader(
    scene,
    keys.flatMap((key) => key.label ?? []),
  );
  const readings = [];
  for (const row of wholeRows(scene, header))
    readings.push(await readRecord(scene, row, keys, header, options));
  return readings;
}
