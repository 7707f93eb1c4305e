import type { Pagers } from "@flow/ir/internal";
import { type PagerWord, type Progress, pagerWord, progressIn } from "@flow/locale";
import { around, type Box, overlapX, overlapY } from "../box";
import { wordBoxes } from "../captions";
import { footOf } from "../layout/list-foot";
import type { Phrase } from "../layout/phrases";
import type { Row } from "../layout/rows";
import { contrastOf } from "../ocr/ink";
import { type Scene, textOf } from "../scene";
import { type Caption, isRemark, looksPressable, ownPhrases } from "./strangers";

/** A pager is a short line. */
const MAX_PHRASES = 14;
/** A control with less than this share of its partner's contrast is greyed out. */
const DIMMED = 0.6;

export interface Pager {
  /** Where a click turns the page. A "Next" counts only beside page numbers, since alone it may send a form. */
  next?: Box;
  previous?: Box;
  more?: Box;
  /** `next` is greyed out beside `previous`. */
  dimmed?: boolean;
  /** The caption of a control that may lead to more of the list. An icon's may be empty. */
  unknown?: string;
  /** There are signs of later pages, and of earlier ones. */
  later: boolean;
  earlier: boolean;
  /** It shows the numbers of several pages. */
  numbered: boolean;
  /** It shows that the list's total has been reached. */
  complete: boolean;
}

type Worded = Caption & PagerWord;

/** Links that stand close are one phrase, as in "Previous 1 2 3 Next". The numbers part them. */
function captionsOf(phrase: Phrase, text: string): Caption[] {
  const words = text.split(/\s+/);
  const numbers = words.flatMap((word, at) => (/\d/.test(word) ? [at] : []));
  const boxes = numbers.length > 1 ? wordBoxes(phrase, words.length) : [];
  if (boxes.length === 0) return [{ box: phrase, phrase, text }];
  const cuts = [0, numbers[0] ?? 0, (numbers.at(-1) ?? 0) + 1, words.length];
  return cuts.flatMap((from, at) => {
    const to = cuts[at + 1] ?? from;
    return to > from
      ? [{ box: around(boxes.slice(from, to)), phrase, text: words.slice(from, to).join(" ") }]
      : [];
  });
}

/** OCR reads "3 of 30" as "30f 30", which would say that a total was reached. */
const spaced = (text: string) => text.replace(/(?<=\d)0(?=[a-z] ?\d)/g, " o");

async function readLine(scene: Scene, phrases: readonly Phrase[], taught: Pagers | undefined, look = 0) {
  const texts = new Map<Phrase, string>();
  for (const phrase of phrases) texts.set(phrase, spaced(await textOf(scene, [phrase], look)));
  const captions: Worded[] = [];
  for (const [phrase, whole] of texts)
    for (const caption of captionsOf(phrase, whole)) {
      // What still holds several numbers is no one control.
      const isOne = (caption.text.match(/\d+/g) ?? []).length < 2;
      captions.push({ ...caption, ...(isOne && pagerWord(caption.text, taught)) });
    }
  const leading = (way: PagerWord["leads"]) => {
    const all = captions.filter((it) => it.leads === way);
    // Two icons may read alike, and lead opposite ways.
    return all.length > 1 && all.some((it) => !/\p{L}{2}/u.test(it.text)) ? undefined : all[0];
  };
  const [next, previous, more] = [leading("next"), leading("previous"), leading("more")];
  const text = captions.flatMap((it) => (it.leads ? [] : [it.text])).join(" ");
  const numbered = [...text.matchAll(/(?<!\S)(\d+) (?=(\d+)(?!\S))/g)].some(
    ([, a, b]) => Number(a) + 1 === Number(b),
  );
  const progress = progressIn(text, () => !numbered && (Boolean(next ?? previous) || pagerWord(text).sure));
  return {
    texts,
    captions,
    next,
    previous,
    more,
    numbered,
    progress,
    paged: numbered || progress !== undefined || pagerWord(text).sure,
  };
}

const isReached = (progress: Progress | undefined) =>
  progress !== undefined && progress.reached === progress.total;

/** What the screen around a list's records says of its other pages. */
export async function pagerOf(scene: Scene, body: readonly Row[], taught?: Pagers): Promise<Pager> {
  const foot = footOf(scene, body);
  const own = ownPhrases(scene, body, foot);
  const below = new Set(foot.flatMap((line) => line.phrases));
  const inside = (it: Phrase) =>
    !below.has(it) && body.some((row) => overlapY(row, it) > 0 && overlapX(row, it) > 0);
  const pager: Pager = { later: false, earlier: false, numbered: false, complete: false };
  const strangers: Caption[] = [];
  for (const line of scene.lines) {
    const phrases = line.phrases.filter((it) => !inside(it));
    const isNear = phrases.some((it) => own.includes(it));
    if (phrases.length > MAX_PHRASES && !isNear) continue;
    const { texts, captions, next, previous, more, numbered, progress, paged } = await readLine(
      scene,
      phrases,
      taught,
    );
    const first = progress?.from === 1;
    // One misread digit must not end a list.
    const last = isReached(progress) && isReached((await readLine(scene, phrases, taught, 1)).progress);
    pager.complete ||= last && (isNear || next !== undefined);
    pager.numbered ||= numbered;
    pager.later ||= progress !== undefined && !last;
    pager.earlier ||= !first && previous !== undefined && (isNear || Boolean(paged || previous.sure));
    if (previous && !first && (paged || previous.sure)) pager.previous ??= previous.box;
    if (last) continue;
    if (next && (paged || next.sure) && !pager.next) {
      pager.next = next.box;
      pager.dimmed =
        previous && contrastOf(scene.image, next.box) < DIMMED * contrastOf(scene.image, previous.box);
    } else if (next && !paged) strangers.unshift(next);
    if (more && own.includes(more.phrase)) pager.more ??= more.box;
    else if (more && line.y > (body.at(-1)?.y ?? 0)) strangers.push(more);
    const isStranger = (it: Worded) =>
      own.includes(it.phrase) &&
      (!it.leads || (it.leads === "next" && !next)) &&
      // What leads on stands after what leads back.
      it.box.x > (previous?.box.x ?? -1) &&
      !(paged && (/\d/.test(it.text) || (progress && !looksPressable(scene, it.phrase)))) &&
      !isRemark(scene, paged ? it : { ...it, text: texts.get(it.phrase) ?? "" }, body);
    strangers.push(...captions.filter(isStranger));
  }
  // A list that has reached its total has ended, whatever stands beside it.
  if (pager.complete) return { ...pager, numbered: false };
  const stranger = strangers.find((it) => looksPressable(scene, it.phrase)) ?? strangers[0];
  return { ...pager, unknown: stranger?.text };
}
