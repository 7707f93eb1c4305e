import { z } from "zod";
import type { Block } from "./appearance";
import { type Fold, Pattern, patternMatcher } from "./pattern";
import type { Bindings } from "./template";

/** Where a page shows a value: by what stands around it, never by the value. */
export const Reading = z
  .strictObject({
    /** Its term, its field's label, or the text just before it. */
    label: Pattern.optional(),
    /** Its column, and what other columns of its row must read. */
    column: Pattern.optional(),
    row: z.array(z.strictObject({ column: Pattern, equals: Pattern })).optional(),
    /** The title of its card or section, where several have the same label. */
    under: Pattern.optional(),
    /** Within a longer text, the words on each side of it. */
    before: z.string().optional(),
    after: z.string().optional(),
    /** A whole table: the one under that title which has the output's columns. */
    table: z
      .strictObject({
        /** The structure of a list that has no header. */
        list: z.string().optional(),
        /** It is the file that the step before downloaded. */
        download: z.literal(true).optional(),
        /** The number in its heading counts its rows. */
        counted: z.literal(true).optional(),
        /** The surface's digests of what stood around it. A thing that was not there may lead to more of it. */
        around: z.array(z.string()).optional(),
        /** By column, its title here where that is another. */
        titles: z.record(z.string(), z.string()).optional(),
      })
      .optional(),
  })
  .refine(({ label, column, before, after, table }) => table ?? label ?? column ?? before ?? after, {
    error: 'it needs a "label", a "column", or the words "before" or "after" the value',
  });
export type Reading = z.infer<typeof Reading>;

/** The text of one element, and the line that it is part of. */
export interface Piece {
  text: string;
  block: Block;
  /** Its place in that line. */
  nth: number;
}

export function piecesOf(blocks: readonly Block[]): Piece[] {
  return blocks.flatMap((block) => block.text.split("\t").map((text, nth) => ({ text, block, nth })));
}

/** A label without the colon or star that follows it. */
export const bareLabel = (text: string) => text.replace(/[\s:：*]+$/, "");

/** The different values that the reading finds. Anything but exactly one is no answer. */
export function readValues(
  reading: Reading,
  blocks: readonly Block[],
  bindings: Bindings,
  fold: Fold,
): string[] {
  const tester = (pattern: Pattern) => {
    const matches = patternMatcher(pattern, bindings, fold);
    return (text: string | undefined) =>
      text !== undefined && (matches?.(bareLabel(text)) || matches?.(text)) === true;
  };
  const all = piecesOf(blocks);
  const pieces = reading.under ? sections(all, tester(reading.under)) : all;
  const lines = [...new Set(pieces.map((piece) => piece.block))];
  const whole = (block: Block) => block.text.replaceAll("\t", " ");

  let texts: string[];
  if (reading.column !== undefined) {
    const cellsOf = (column: Pattern) => {
      const isColumn = tester(column);
      return lines.filter((block) => isColumn(block.cell?.column));
    };
    const rows = (reading.row ?? []).map(({ column, equals }) => {
      const reads = tester(equals);
      return new Set(cellsOf(column).flatMap((block) => (reads(whole(block)) ? [block.cell?.row] : [])));
    });
    texts = cellsOf(reading.column)
      .filter((block) => rows.every((row) => row.has(block.cell?.row)))
      .map(whole);
  } else if (reading.label !== undefined) {
    texts = labelled(pieces, tester(reading.label));
  } else {
    texts = lines.map(whole);
  }
  return [...new Set(texts.flatMap((text) => between(text, reading) ?? []))];
}

/** What follows each matching title, up to the next title of its kind. */
function sections(pieces: readonly Piece[], isTitle: (text: string) => boolean): Piece[] {
  let title: Piece | undefined;
  return pieces.filter((piece) => {
    if (title?.block.place === piece.block.place && title.nth === piece.nth) title = undefined;
    if (!isTitle(piece.text)) return title !== undefined;
    title = piece;
    return false;
  });
}

function labelled(pieces: readonly Piece[], isLabel: (text: string | undefined) => boolean): string[] {
  const termed = pieces.filter(({ block, nth }) => nth === 0 && isLabel(block.label));
  if (termed.length > 0) return termed.map(({ block }) => block.text.replaceAll("\t", " "));
  return pieces.flatMap((label, at) => {
    const value = pieces[at + 1];
    if (!value || label.block.listed || !isLabel(label.text)) return [];
    // Where the value is blank, what comes next is the following label.
    const isNextLabel =
      /[:：]$/.test(value.text) ||
      (value.nth === 0 && label.nth === 0 && pieces[at + 2]?.block.label === bareLabel(value.text));
    return isNextLabel || value.block.label !== undefined ? [] : [value.text];
  });
}

function between(text: string, { before = "", after = "" }: Reading): string | undefined {
  const start = text.indexOf(before);
  if (start < 0) return undefined;
  const rest = text.slice(start + before.length);
  const end =
    after === "" ? rest.length : /^\p{P}$/u.test(after) ? rest.lastIndexOf(after) : rest.indexOf(after);
  return (end >= 0 && rest.slice(0, end).trim()) || undefined;
}
