import { normalise } from "@flow/identity";
import type { Bindings, Block, Reading } from "@flow/ir";
import {
  bareLabel,
  hasHoles,
  indexOfWords,
  outputValue,
  type Pattern,
  type Piece,
  piecesOf,
  readValues,
} from "@flow/ir/internal";
import { type Knowledge, loosen } from "./knowledge";
import { letters, literalOf, nonEmpty, same } from "./text";

/** A value as a page shows it. */
export interface Occurrence {
  blocks: readonly Block[];
  /** The index of its piece among those of the blocks. */
  at: number;
  shown: string;
}

/** How many texts back the title of a value's card may stand. */
const TITLE_REACH = 12;
/** How many words on the left anchor a value within a sentence. */
const ANCHOR_WORDS = 3;
const MAX_LABEL_LENGTH = 60;
const AMOUNT = /-?\p{Sc}?-?\d(?:[\d.,']*\d)?(?: ?\p{Sc})?/gu;

export const amountsOf = (text: string) =>
  ([".", ","] as const).map((decimal) => outputValue({ type: "number", decimal }, text));

/** Where the value shows, in its own spelling or as the same amount in the page's. */
export function occurrencesOf(value: string, blocks: readonly Block[]): Occurrence[] {
  const amount = /^0\d/.test(value) ? undefined : amountsOf(value).find((it) => it !== undefined);
  const isAmount = (text: string) =>
    amount !== undefined && amountsOf(text).find((it) => it !== undefined) === amount;
  return piecesOf(blocks).flatMap(({ text }, at) => {
    const start = indexOfWords(text.toLowerCase(), value.toLowerCase());
    const words = amount === undefined && start >= 0 ? text.slice(start, start + value.length) : undefined;
    const token = text.match(AMOUNT)?.find((it) => isAmount(it) && indexOfWords(text, it) >= 0);
    const shown = same(text, value) || isAmount(text) ? text : (token ?? words);
    return shown === undefined ? [] : [{ blocks, at, shown }];
  });
}

/** A way to find the value again that gives it, and nothing else, on the demonstration's own page. */
export function readingOf(
  { blocks, at, shown }: Occurrence,
  knowledge: Knowledge,
  bindings: Bindings,
): Reading | undefined {
  const pieces = piecesOf(blocks);
  const piece = pieces[at];
  if (!piece) return undefined;
  const steady = (text: string | undefined): Pattern | undefined => {
    const pattern =
      text && text.length <= MAX_LABEL_LENGTH ? loosen(bareLabel(text), knowledge, { numbers: true }) : "";
    return hasHoles(pattern) || letters(literalOf(pattern)).length > 1 ? pattern : undefined;
  };
  const { block } = piece;
  const inLine = around(block.text.replaceAll("\t", " "), shown, knowledge);
  const inPiece = around(piece.text, shown, knowledge);
  const [term, previous] = [steady(block.label), steady(pieces[at - 1]?.text)];
  const ways: (Reading | false | undefined | "")[] = [
    block.cell && inLine && { column: block.cell.column, row: rowKeys(block, blocks, knowledge), ...inLine },
    term && inLine && { label: term, ...inLine },
    inPiece?.before !== undefined && /\p{L}/u.test(inPiece.before) && inLine,
    previous && inPiece && { label: previous, ...inPiece },
    inLine && /\p{L}/u.test(`${inLine.before ?? ""}${inLine.after ?? ""}`) && inLine,
  ];
  const titles = titlesBefore(pieces, at)
    .map((title) => steady(title.text))
    .filter((title) => title !== undefined);
  const gives = (reading: Reading) => readValues(reading, blocks, bindings, normalise).join("\n") === shown;
  return ways
    .filter((way) => typeof way === "object")
    .flatMap((way) => [way, ...titles.map((under) => ({ ...way, under }))])
    .find(gives);
}

function titlesBefore(pieces: readonly Piece[], at: number): Piece[] {
  const before = pieces.slice(Math.max(0, at - TITLE_REACH), at).reverse();
  return before.toSorted((a, b) => Number(b.block.role === "heading") - Number(a.block.role === "heading"));
}

/** The words on each side of a value in a longer text. Undefined where those are data themselves. */
function around(
  text: string,
  shown: string,
  knowledge: Knowledge,
): Pick<Reading, "before" | "after"> | undefined {
  const start = indexOfWords(text, shown);
  if (start < 0) return undefined;
  const isOwn = (words: string) => typeof loosen(words, knowledge, { numbers: true }) === "string";
  const left = text.slice(0, start).trim().split(" ");
  const lead = Array.from({ length: ANCHOR_WORDS }, (_, fewer) =>
    left.slice(-ANCHOR_WORDS + fewer).join(" "),
  );
  const before = lead.find((words) => isOwn(words) && text.indexOf(words) + words.length >= start - 1);
  const rest = text.slice(start + shown.length);
  const after = /^\p{P}?(?: \S+)?/u.exec(rest)?.[0] || rest.trim();
  if ((start > 0 && !before) || !isOwn(after)) return undefined;
  return { before: start > 0 ? before : undefined, after: after || undefined };
}

/** What says which row: a parameter or a key where one shows, and otherwise a word that no other row has. */
function rowKeys({ cell }: Block, blocks: readonly Block[], knowledge: Knowledge): Reading["row"] {
  const others = blocks.flatMap((it) =>
    it.cell && it.cell.row === cell?.row && it.cell.column !== cell.column
      ? [{ column: it.cell.column, text: it.text, equals: loosen(it.text, knowledge, { numbers: true }) }]
      : [],
  );
  const inColumn = (column: string) => blocks.filter((it) => it.cell?.column === column);
  const isUnique = ({ column, text }: (typeof others)[number]) =>
    inColumn(column).filter((it) => it.text === text).length === 1;
  const bound = others.filter((it) => hasHoles(it.equals));
  const alone = inColumn(cell?.column ?? "").length === 1;
  const worded =
    alone || bound.some(isUnique)
      ? undefined
      : others.find((it) => typeof it.equals === "string" && isUnique(it));
  return nonEmpty([...bound, ...(worded ? [worded] : [])].map(({ column, equals }) => ({ column, equals })));
}
