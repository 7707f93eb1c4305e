import { around, bottom, centre, holds, least, overlapX, overlapY, right } from "../box";
import type { Layout } from "./layout";
import { spanAround } from "./lists";
import type { Phrase } from "./phrases";
import { linesOf, type Row } from "./rows";

/** In text heights: how far below a list, or from the lower edge of its frame, its pager may stand. */
const REACH = 8;
/** The share of two rows' phrases that must stand in the same columns. */
const ALIGNED = 0.7;
/** A row that stands this much further from the one before than any other does is none of them. */
const SET_OFF = 1.2;

/** Whether two rows have their phrases in the same columns, aligned left, right or in the middle. */
export function areAlike(a: Row, b: Row): boolean {
  if (a.card && b.card) return true;
  const [few, many] = a.phrases.length < b.phrases.length ? [a.phrases, b.phrases] : [b.phrases, a.phrases];
  const aligned = (it: Phrase, other: Phrase) =>
    [it.x - other.x, right(it) - right(other), centre(it).x - centre(other).x].some(
      (off) => Math.abs(off) <= it.size / 3,
    );
  const shared = few.filter((it) => many.some((other) => aligned(it, other))).length;
  return shared >= ALIGNED * few.length && shared * 2 > many.length;
}

/** The rows that are a list's records, from the top. A menu, a pager or a footer may have been read as one too. */
export function bodyOf(rows: readonly Row[], wanted: readonly Row[]): Row[] {
  const model = least([...wanted, ...rows], (row) => -rows.filter((it) => areAlike(row, it)).length);
  const body = rows
    .filter((it) => wanted.includes(it) || (model && areAlike(model, it)))
    .sort((a, b) => a.y - b.y);
  const gaps = body.slice(1).map((row, at) => row.y - (body[at]?.y ?? 0));
  const [last, gap = 0] = [body.at(-1), gaps.pop()];
  const isSetOff =
    last && !last.card && !wanted.includes(last) && gaps.length > 0 && gap > SET_OFF * Math.max(...gaps);
  return isSetOff ? body.slice(0, -1) : body;
}

/** Where the last record ends. A line that follows it closely may have been joined to it. */
function endOf(body: readonly Row[], last: Row): number {
  if (last.card) return bottom(last.card);
  const lines = linesOf(last.phrases);
  const usual = Math.max(1, ...body.filter((it) => it !== last).map((it) => linesOf(it.phrases).length));
  return bottom(around(body.length > 1 ? lines.slice(0, usual) : lines));
}

/** The lines that stand where a list's pager would: under its last record, and at the foot of its frame. */
export function footOf(layout: Layout, body: readonly Row[]): Row[] {
  const last = body.at(-1);
  if (!last) return [];
  const [list, end, reach] = [around(body), endOf(body, last), REACH * layout.textHeight];
  const span = { ...list, ...(last.card ? {} : spanAround(layout, last)) };
  const beside = layout.phrases.filter((it) => overlapX(it, span) <= 0 && overlapY(it, list) > 0);
  const frames = layout.panels.filter(
    (it) =>
      it.width < layout.image.width &&
      overlapX(it, last) > last.width / 2 &&
      it.y <= end + layout.textHeight &&
      bottom(it) > end,
  );
  const below = layout.phrases.filter(
    (it) =>
      centre(it).y > end &&
      !body.some((row) => row.card && holds(row.card, it)) &&
      (overlapX(it, span) > 0 || (it.x > span.x && !beside.some((other) => overlapX(it, other) > 0))),
  );
  return linesOf(below).filter(
    (line) =>
      line.y - end <= reach || frames.some((frame) => Math.abs(centre(line).y - bottom(frame)) <= reach / 2),
  );
}
