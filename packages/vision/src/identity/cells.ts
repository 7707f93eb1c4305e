import { around, type Box, centre, least, overlapX, overlapY, right } from "../box";
import type { Image } from "../image";
import { cutAtColumns, type Phrase, piecesIn, WORD_GAP } from "../layout/phrases";
import type { Row } from "../layout/rows";

/** Phrases closer than this, in text heights, are one cell unless a column title parts them. */
const CELL_GAP = 1.6;
const TRAILING = 3;

/** A row's phrases under each title of a header. */
export function cellsUnder(row: Row, titles: readonly Box[]): Phrase[][] {
  const span = around(titles);
  // A cell that fills its column stands so near the next that they were taken for one phrase.
  const columns = titles.map((title) => title.x);
  const phrases = row.phrases.flatMap((it) => cutAtColumns(it, columns));
  const homes = new Map<Phrase, Box | undefined>(
    phrases.map((phrase) => [phrase, titles.find((title) => overlapX(title, phrase) > 0)]),
  );
  for (const phrase of phrases.filter((it) => !homes.get(it) && right(it) >= span.x - 2 * it.size)) {
    // A piece that trails a cell stays with it, and a short value aligned away from its title goes to the nearest.
    const nearest = least(titles, (title) => -overlapX(title, phrase) * (title.x > right(phrase) ? 4 : 1));
    const others = phrases.filter((it) => homes.get(it) === nearest);
    // On another ground, before a cell that begins where its title does, it is in a gutter of row numbers.
    const [first] = others;
    const flush = first && nearest && Math.abs(first.x - nearest.x) <= first.size / 3;
    if (flush && right(phrase) < span.x && phrase.panel !== first.panel) continue;
    // Far from the rest of that cell, it is in a column that has no title, as buttons often are.
    if (others.length === 0 || others.some((it) => -overlapX(it, phrase) <= TRAILING * phrase.size))
      homes.set(phrase, nearest);
  }
  return titles.map((title) => phrases.filter((it) => homes.get(it) === title));
}

/**
 * Whether a cell is blank, and holds only what stands beside it in a column with no title, such as the row's number.
 * Other rows give that away: they have something in the same place and, apart from it, a value under the title.
 */
export function isBorrowed(image: Image, cell: readonly Phrase[], title: Box, rows: () => Row[]): boolean {
  const reaching = (phrases: readonly Phrase[], box: Box) => phrases.filter((it) => overlapX(it, box) > 0);
  if (cell.length === 0 || reaching(cell, title).length > 0) return false;
  return rows().some(({ phrases }) => {
    const [beside, under] = [reaching(phrases, around(cell)), reaching(phrases, title)];
    const both = [...new Set([...beside, ...under])];
    return beside.length > 0 && under.length > 0 && piecesIn(image, both, WORD_GAP) > 1;
  });
}

/** A row's cells where no header says what they are. */
export function cellsOf(row: Row): Phrase[][] {
  const cells: Phrase[][] = [];
  for (const phrase of row.phrases) {
    const cell = cells.at(-1);
    const last = cell?.at(-1);
    const level = last && overlapY(last, phrase) > 0 && centre(phrase).x > right(last);
    if (
      cell &&
      level &&
      last.panel === phrase.panel &&
      phrase.x - right(last) < CELL_GAP * Math.max(last.size, phrase.size)
    )
      cell.push(phrase);
    else cells.push([phrase]);
  }
  return cells;
}
