import { type Box, bottom, centre, least, overlapX, overlapY, right } from "../box";
import type { Layout } from "./layout";
import type { Phrase } from "./phrases";
import { linesOf, type Row, rowsOf } from "./rows";

/** In text heights: the narrowest list, how far below a line its rule or its body may begin, and how tall a body is. */
const LIST = { width: 12, reach: 4.5, body: 8 };
/** So many lines with their phrases under each other are a list. */
const LIST_LENGTH = 3;
/** A text this much larger than the one above or below it is a title, and the two are no column. */
const TITLE = 1.45;

export type Span = Pick<Box, "x" | "width">;

export const inSpan = (span: Span, box: Box) =>
  centre(box).x >= span.x && centre(box).x <= span.x + span.width;

/** How far a list reaches to each side of one of its lines, going by the rule below it or the panel around it. */
export function spanAround(layout: Layout, anchor: Box): Span {
  const { textHeight } = layout;
  const level = layout.phrases.filter((it) => overlapY(it, anchor) > 0);
  const below = (it: Box) => it.y >= anchor.y && it.y - bottom(anchor) <= LIST.reach * textHeight;
  const edges = [
    ...layout.rules.filter(below),
    ...layout.panels.filter(
      (it) => overlapY(it, anchor) >= anchor.height || (below(it) && it.height >= LIST.body * textHeight),
    ),
  ].filter((it) => it.width >= LIST.width * textHeight && it.x <= anchor.x && right(it) >= right(anchor));
  const holding = (count: number) =>
    least(
      edges.filter((edge) => level.filter((it) => inSpan(edge, it)).length >= count),
      (it) => it.width,
    );
  const { x, width } = holding(3) ?? holding(2) ?? { x: 0, width: layout.image.width };
  return { x, width };
}

/** The rows of one list, unmixed with whatever stands beside it. */
export function rowsIn(layout: Layout, span: Span, top = 0): Row[] {
  const own = layout.phrases.filter((it) => inSpan(span, it) && it.y > top);
  return rowsOf(linesOf(own), [...layout.rules, ...layout.panels], layout.textHeight);
}

/** Whether the line is one of several alike, so that it may mention a record without the page being about it. */
export function isListed(lines: readonly Row[], line: Row): boolean {
  const inColumn = (it: Phrase, peer: Phrase) =>
    overlapX(it, peer) > 0 && (it.marks.length <= 2 || it.size < TITLE * peer.size);
  const under = (other: Row) =>
    line.phrases.filter((it) => other.phrases.some((peer) => inColumn(it, peer))).length >=
    Math.max(3, 0.8 * Math.max(line.phrases.length, other.phrases.length));
  return line.phrases.length >= 3 && lines.filter(under).length >= LIST_LENGTH;
}
