import { kindOf, splitField, type TextOptions } from "@flow/identity";
import type { Block, Key } from "@flow/ir";
import {
  type PatternPart,
  partsOf,
  type RecordedView,
  SECRET_MARK,
  type Shown,
  type TemplatePart,
} from "@flow/ir/internal";
import { captionWords } from "@flow/locale";
import { DISTINCTIVE_LENGTH } from "./inputs";
import { GAP, type Known, letters, mentions, patternOf, same, substitute, unique } from "./text";

/** A value that says which record a page is about. */
export interface SubjectKey extends Known<TemplatePart> {
  identifier: boolean;
  /** The page on which it was picked or typed. What already showed it there is no proof of anything. */
  origin?: RecordedView;
  /** The step that picked its record from a list. */
  picked?: string;
  /** A later list showed it among others, so a list is no longer a place to look for it. */
  unlisted?: boolean;
}

/** A banner, a heading and a field are as many places as are worth checking for one key. */
const MAX_PLACES = 3;
/** An opened record has few keys of its own. More would be its data. */
const MAX_LATER_KEYS = 2;
/** "#102", "1042" or "INV-1042" standing alone, and not as a part of a date or an amount. */
const NUMBER =
  /(?<![\p{L}\p{N}_./:$€£¥-])(?:(?<=#)\d+|(?:[a-z]{1,5}-?)?\d{4,})(?![\p{L}\p{N}_/:-]|[.,]\d)/giu;
const YEAR = /^(19|20)\d\d$/;

/** What says which side of a transfer or a merge a record is on: a term, or the one word before its first key. */
const PARTY = /^[^\d:：\t]{1,30}[:：]|^[^\d\s]+(?= $)/;

const isSelection = (block: Block) => block.role === "ticked" || block.role === "highlighted";
const isProof = (block: Block) => block.role !== "message" && block.role !== "error" && !isSelection(block);
/** Where tables lay a page out, a banner's cell has the same place as a cell of the list that led to it. */
const wasShowing = (block: Block, view?: RecordedView) =>
  view?.blocks.some(
    (it) => it.place === block.place && it.text === block.text && (block.listed || !it.listed),
  ) ?? false;

/** Where the page shows the subject's keys, as checks that a run makes with its own subject's. */
export function shownIn(view: RecordedView | undefined, keys: readonly SubjectKey[]): Shown[] {
  const placed = keys.map((key) => {
    const usable = (block: Block) =>
      isProof(block) &&
      (block.role === "field" || key.text.length < DISTINCTIVE_LENGTH
        ? splitField(block.text).some((it) => same(it, key.text))
        : mentions(block.text, key.text));
    const showing = (view?.blocks ?? []).filter((block) => usable(block) && !wasShowing(block, key.origin));
    const plain = showing.filter((block) => !block.listed);
    // A mention in a long line of prose is the weakest place, and a list or a link the last resort.
    const best = plain.toSorted((a, b) => rank(a) - rank(b)).slice(0, MAX_PLACES);
    const brief = best.filter(
      (block, index) => index === 0 || block.role === "heading" || words(block.text) <= words(key.text) + 1,
    );
    return { key, blocks: plain.length > 0 || key.unlisted ? brief : showing.slice(0, 1) };
  });
  const identified = placed.some(({ key, blocks }) => key.identifier && blocks.length > 0);
  const sharesPlace = ({ picked }: SubjectKey, place: string, label?: string) =>
    placed.some(
      ({ key, blocks }) =>
        picked &&
        key.picked &&
        key.picked !== picked &&
        blocks.some((it) => it.place === place && it.label === label),
    );
  return unique([
    ...placed.flatMap(({ key, blocks }) =>
      blocks.map(({ role, place, label, text }) => ({
        role,
        place,
        label: label && !keys.some((it) => mentions(label, it.text)) ? label : undefined,
        text:
          role === "field" && same(text, key.text)
            ? patternOf([key.part])
            : identified
              ? sharesPlace(key, place, label)
                ? asParty(text, keys)
                : patternOf([GAP, key.part, GAP])
              : bounded(text, key, keys),
      })),
    ),
    ...selected(view, keys),
  ]);
}

/** Where two records stand in like places, the word before each and their order say which is which. */
function asParty(text: string, keys: readonly SubjectKey[]) {
  const parts = substitute(text, keys);
  const [first] = parts;
  const lead = (typeof first === "string" && (PARTY.exec(first)?.[0] ?? partyWord(first))) || [];
  return patternOf(
    [lead, GAP, parts.flatMap((part) => (typeof part === "string" ? GAP : [part, GAP])), GAP].flat(),
  );
}

const partyWord = (text: string) => (captionWords.opens(text, "party") ? text.split(/\s/)[0] : undefined);

/** A command acts on whatever is selected, so that must be the picked records and no other. */
function selected(view: RecordedView | undefined, keys: readonly SubjectKey[]): Shown[] {
  const rows = (view?.blocks ?? []).filter(isSelection).map((block) => ({
    block,
    own: keys.filter((key) => key.picked && splitField(block.text).some((it) => same(it, key.text))),
  }));
  return rows.flatMap(({ block: { role, place, label }, own }) =>
    rows.some((it) => it.block.role === role && it.own.length === 0)
      ? []
      : own.map((key) => ({ role, place, label, text: patternOf([key.part]) })),
  );
}

/** The number in "#102 VPN drops hourly", which a later page may show without the rest. */
export function identifiersWithin(key: Key, text: string, params: readonly Known<TemplatePart>[]) {
  const known: readonly Known<TemplatePart>[] =
    typeof key.equals === "string"
      ? (text.match(NUMBER) ?? []).map((it) => ({ text: it, part: it }))
      : params.filter(({ part }) => partsOf(key.equals ?? "").includes(part));
  const identifies = (it: string) =>
    /\d|@/.test(it) && it.length >= DISTINCTIVE_LENGTH && !YEAR.test(it) && !same(it, text);
  return key.kind === "date"
    ? []
    : known.filter((it) => identifies(it.text)).map((it) => ({ ...it, identifier: true }));
}

const words = (text: string) => text.split(/\s+/).length;
const rank = (block: Block) => (block.role === "heading" ? 0 : block.text.length);

/** With no identifier to go by, the words on each side of a name are kept: "Jane Sample Jr" must not pass. */
function bounded(text: string, key: SubjectKey, keys: readonly SubjectKey[]) {
  const piece = splitField(text).find((part) => mentions(part, key.text)) ?? text;
  const parts = substitute(piece, keys);
  return patternOf(
    parts.flatMap((part, index): PatternPart[] => {
      if (typeof part !== "string") return [part];
      const tokens = part.split(/(\s+)/).filter(Boolean);
      const edge = (from: string[]) => from.slice(0, from.findIndex((token) => token.trim() !== "") + 1);
      const head = index > 0 ? edge(tokens).length : 0;
      const tail = index < parts.length - 1 ? edge(tokens.toReversed()).length : 0;
      return tokens.map((token, at) => {
        const beside = at < head || at >= tokens.length - tail;
        return token.trim() === "" || (beside && !/\p{N}/u.test(token) && !token.includes(SECRET_MARK))
          ? token
          : GAP;
      });
    }),
  );
}

/** The identifiers that an opened record shows and its row did not, such as the email on a contact's card. */
export function laterKeys(
  before: RecordedView | undefined,
  opened: RecordedView | undefined,
  known: readonly string[],
  reading: TextOptions,
) {
  const fresh = (opened?.blocks ?? []).filter(
    (block) => isProof(block) && !block.listed && !wasShowing(block, before),
  );
  const found = fresh.flatMap((block) =>
    splitField(block.text).flatMap((text) => {
      if (
        letters(text).length < DISTINCTIVE_LENGTH ||
        text.includes(SECRET_MARK) ||
        known.some((it) => mentions(text, it))
      )
        return [];
      // Unlabelled, only an email or a prefixed code is surely an identifier and not an amount or a version.
      const clear = block.label !== undefined || /@|\p{L}.*\d{3}/u.test(text);
      const identifies =
        clear && words(text) <= 3 && kindOf({ text, label: block.label }, reading) === "identifier";
      return identifies ? [{ text, inBanner: known.some((it) => mentions(block.text, it)) }] : [];
    }),
  );
  return unique(found).slice(0, MAX_LATER_KEYS);
}
