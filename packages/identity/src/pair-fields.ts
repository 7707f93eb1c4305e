import { canonical } from "./compare-text";
import { normalise } from "./normalise";
import type { Field, TextOptions } from "./reading";
import { shapeOf } from "./shape";
import { lacking } from "./verdict";

/** A field, and what is left of it without what changes. */
export interface Cell extends Field {
  kept: string;
  /** It was given as a number, and not as a text. */
  isNumber?: boolean;
}

/** Recorded cells, and the live ones that they must equal. Where cells cannot be paired, a side has several. */
export interface Pair {
  label?: string;
  recorded: Cell[];
  live: Cell[];
}

function pairNamed(recorded: readonly Cell[], live: readonly Cell[]): Pair[] {
  const pairs = new Map<string, Pair>();
  for (const [side, cells] of [
    ["recorded", recorded],
    ["live", live],
  ] as const) {
    for (const cell of cells) {
      const name = normalise(cell.label ?? "").replace(/ ?:$/, "");
      const pair = pairs.get(name) ?? { label: cell.label, recorded: [], live: [] };
      pair[side].push(cell);
      pairs.set(name, pair);
    }
  }
  return [...pairs.values()];
}

/** Shapes that one column can be told from another by. Any two cells of words might be first and last name. */
function column(text: string, options: TextOptions): string {
  const shape = shapeOf(text, options);
  if (shape === "date" || shape === "unique") return shape;
  return /\d/.test(text) ? "number" : "words";
}

const zip = (a: readonly Cell[], b: readonly (Cell | undefined)[]) =>
  a.map((cell, index): Pair => {
    const other = b[index];
    return { label: cell.label ?? other?.label, recorded: [cell], live: other ? [other] : [] };
  });

function holdSameWords(a: readonly string[], b: readonly string[]): boolean {
  const [one = [], other = []] = [a, b].map((texts) =>
    texts.flatMap((text) => text.split(" ")).filter(Boolean),
  );
  return one.length === other.length && lacking(one, other).length === 0;
}

/** Unlabelled cells may move only when no two of the moved ones could have exchanged their meanings. */
function pairEqualLists(a: readonly Cell[], b: readonly Cell[], options: TextOptions): Pair[] | undefined {
  const [one = [], other = []] = [a, b].map((cells) => cells.map(({ kept }) => canonical(kept)));
  const moved = a.filter((_, index) => one[index] !== other[index]);
  if (moved.length === 0) return zip(a, b);
  if (lacking(one, other).length > 0) return holdSameWords(one, other) ? undefined : zip(a, b);
  if (moved.some(({ kept }) => kept.trim() === "")) return undefined;
  if (new Set(moved.map(({ kept }) => column(kept, options))).size < moved.length) return undefined;
  const homes = new Map(
    other.flatMap((text, index) => (text === one[index] ? [] : [[text, b[index]] as const])),
  );
  return zip(
    a,
    one.map((text, index) => (text === other[index] ? b[index] : homes.get(text))),
  );
}

/**
 * Which cells hold a place. One with only a changing time may move, unless the other side left it empty.
 * In lists of one length an empty cell counts, as in a debit and a credit column.
 */
const PLACED: readonly ((cell: Cell) => boolean)[] = [
  ({ text, kept }) => kept !== "" || text === "",
  () => true,
  ({ kept }) => kept.trim() !== "",
];

function pairCells(a: Cell[], b: Cell[], options: TextOptions): Pair[] | undefined {
  const placed = PLACED.find((test) => a.filter(test).length === b.filter(test).length);
  const pairs = placed && pairEqualLists(a.filter(placed), b.filter(placed), options);
  if (!pairs) return undefined;
  const [recorded = [], live = []] = [a, b].map((cells) => cells.filter((cell) => !placed(cell)));
  return recorded.length + live.length > 0 ? [...pairs, { recorded, live }] : pairs;
}

const isNamed = (cells: readonly Cell[]) => cells.every(({ label }) => label !== undefined);

/** Lines two readings up. OCR does not keep to cells, so its unlabelled ones are one line. */
export function pairFields(a: Cell[], b: Cell[], ocr: boolean, options: TextOptions): Pair[] {
  if (isNamed(a) && isNamed(b)) return pairNamed(a, b);
  return (ocr ? undefined : pairCells(a, b, options)) ?? [{ recorded: a, live: b }];
}
