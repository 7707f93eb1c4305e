import { type Box, quantile } from "../box";
import type { Image } from "../image";
import { connect, type FlatRun, flatRegions, type Region, type Run } from "./regions";

/** The inside of the smallest checkbox. */
const MIN_PANEL = 9;
/** A panel of less than this many text heights is the hollow of a large letter. */
const COUNTER = 0.6;
/** A surface with a stretch this long in most of its rows is no stroke of a letter, whatever its outline. */
const WIDE = 64;
/** Fainter marks are shadows and compression noise. */
const MIN_CONTRAST = 40;
/** A flat stretch of this many text heights is a rule, not a part of a letter. */
const RULE_LENGTH = 4;
/** Taller marks, in text heights, are drawings. */
const MAX_MARK = 6;
/** What a screen without text is taken to have. */
const USUAL_TEXT_HEIGHT = 10;

/** A glyph, a few that touch, or an icon. */
export interface Mark extends Box {
  panel: number;
}

interface InkRun extends Run {
  before: number;
  after: number;
  contrast: number;
}

const boxOf = ({ x, y, width, height }: Box): Box => ({ x, y, width, height });

/** Whether text could stand on it: it is large, or it has the outline of a box. */
function isPanel(region: Region): boolean {
  const { x, y, width, height, runs, pixels } = region;
  if (width < MIN_PANEL || height < MIN_PANEL) return false;
  if (width >= WIDE && pixels >= (WIDE / 2) * height) return true;
  if (width < 0.8 * height || pixels < 0.45 * width * height) return false;
  const long = width > 2 * height;
  const along = (row: number) => {
    const lengths = runs.filter((run) => run.y === row).map((run) => run.end - run.start);
    // A large bold "n" or "H" is square too, but it is open at one end.
    return long ? lengths.reduce((sum, it) => sum + it, 0) : Math.max(...lengths);
  };
  const sides = [runs.filter((run) => run.start === x), runs.filter((run) => run.end === x + width)];
  const walled = sides.every((side) => side.length >= 0.6 * height);
  return [y, y + height - 1].every((row) => along(row) >= 0.55 * width) && (walled || long);
}

function inkRuns(image: Image, runs: readonly FlatRun[], longest: number): InkRun[] {
  const ink: InkRun[] = [];
  let open: InkRun | undefined;
  let [before, ground] = [-1, 0];
  for (const run of runs) {
    const row = run.y * image.width;
    if (run.start === 0) [open, before, ground] = [undefined, -1, image.data[row] ?? 0];
    if (run.panel >= 0 || run.end - run.start > longest) {
      if (open) open.after = run.panel;
      [open, before, ground] = [undefined, run.panel, image.data[row + run.end - 1] ?? 0];
      continue;
    }
    if (!open) {
      open = { y: run.y, start: run.start, end: run.end, before, after: -1, contrast: 0 };
      ink.push(open);
    }
    open.end = run.end;
    open.contrast = Math.max(open.contrast, Math.abs((image.data[row + run.start] ?? 0) - ground));
  }
  return ink;
}

function marksOf(ink: readonly InkRun[]): Mark[] {
  return connect(ink, 1, () => true).flatMap((region) => {
    const inside = region.runs.filter((run) => run.before === run.after && run.before >= 0);
    const panel = inside[inside.length >> 1]?.before;
    // What parts two panels is a border.
    if (panel === undefined || inside.length < 0.7 * region.runs.length) return [];
    return inside.some((run) => run.contrast >= MIN_CONTRAST) ? [{ ...boxOf(region), panel }] : [];
  });
}

/** Separates what is drawn from what it is drawn on. No colour is assumed, so a dark theme is nothing special. */
export function findMarks(image: Image): { marks: Mark[]; panels: Box[]; rules: Box[]; textHeight: number } {
  const { runs, regions } = flatRegions(image);
  const panels = regions.filter(isPanel);
  panels.forEach((panel, index) => {
    for (const run of panel.runs) run.panel = index;
  });
  const rough = marksOf(inkRuns(image, runs, WIDE));
  const heights = rough.filter((mark) => mark.height >= 5 && mark.width > 1).map((mark) => mark.height);
  // Most letters are short, and the upper part of them are capitals and digits.
  const textHeight = quantile(heights, 0.7) ?? USUAL_TEXT_HEIGHT;
  for (const panel of panels.filter((it) => Math.max(it.width, it.height) < COUNTER * textHeight))
    for (const run of panel.runs) run.panel = -1;
  const longest = RULE_LENGTH * textHeight;
  const marks = marksOf(inkRuns(image, runs, longest)).filter(
    (mark) =>
      mark.height <= MAX_MARK * textHeight &&
      !(mark.height > 2 * textHeight && mark.width * 10 < mark.height),
  );
  const rules = regions.filter((it) => it.height < MIN_PANEL && it.width > longest);
  return { marks, panels: panels.map(boxOf), rules: rules.map(boxOf), textHeight };
}
