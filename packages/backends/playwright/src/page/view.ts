import type { Block } from "@flow/ir";
import { isClassed } from "./classes";
import { cellsOf, headersOf, piecesOf, ROW } from "./columns";
import { childrenOf, closest, isRendered, memo, parentOf, tidy, within } from "./dom";
import { TITLE } from "./headings";
import { bare, captionOf } from "./names";
import { refOf } from "./refs";
import { isEditor, isToggleButton } from "./roles";
import { isHighlight, textOf, UNREAD } from "./runs";
import { selectedRows } from "./selection";
import { isSecret, shownValue, stateOf } from "./values";

/** Bounds on one look, so that a long list or a long text costs no more than a page. */
const MAX_BLOCKS = 600;
const MAX_TEXT = 300;
const MAX_ROWS = 40;
/** How many tags, counted up from a block, describe its place. */
const PLACE_DEPTH = 4;

const LIVE = "[role=status],[role=alert],[aria-live=polite],[aria-live=assertive],output";
const LISTING =
  "nav,[role=navigation],[role=listbox],[role=tablist],[role=tree],[role=menu],[role=grid],a[href]:not([href^='mailto:'],[href^='tel:']),button";

type Traits = Pick<Block, "role" | "listed" | "floating">;

/** What each block's element said when it was last read, for the guard on a write. */
export const lastRead = new WeakMap<Element, string>();

export function rawReading(element: Element): string {
  if (isToggleButton(element)) return `${element.ariaPressed} ${element.textContent}`;
  return shownValue(element) ?? stateOf(element).checked?.toString() ?? element.textContent ?? "";
}

/** A look that is not "brief" keeps whole texts, and every row or every row in the viewport. */
export function readBlocks(extent: "brief" | "whole" | "visible" = "brief"): Block[] {
  const blocks: Block[] = [];
  const brief = extent === "brief";
  const rowNumbers = new Map<Element, number>();
  const add = (element: Element, text: string, traits: Traits, label?: string) => {
    // A screenshot is no reading: the guard on a write compares with what the run last checked.
    if (extent !== "visible") lastRead.set(element, rawReading(element));
    blocks.push({
      ...traits,
      text: brief ? text.slice(0, MAX_TEXT) : text,
      label,
      cell: traits.listed && cellOf(element, rowNumbers),
      place: placeOf(element),
      ref: refOf(element),
    });
  };

  const visitBlock = (block: Element, traits: Traits) => {
    let line = "";
    let linked = true;
    const flush = () => {
      const text = line.split("\0").map(tidy).filter(Boolean).join("\t");
      if (text)
        add(
          block,
          text,
          linked && traits.role === "text" ? { ...traits, listed: true } : traits,
          termOf(block),
        );
      [line, linked] = ["", true];
    };
    const visitInline = (parent: Element, inLink: boolean) => {
      let rows = 0;
      for (const node of childrenOf(parent)) {
        if (brief && blocks.length >= MAX_BLOCKS) return;
        if (node instanceof Text) {
          line += node.data;
          linked &&= inLink || !/[\p{L}\p{N}]/u.test(node.data);
        }
        if (!(node instanceof Element)) continue;
        const inLongList = parent.children[MAX_ROWS] && isRepeated(node);
        if (inLongList && extent === "visible" && !inViewport(node)) continue;
        if (inLongList && brief && ++rows > MAX_ROWS) {
          if (node.matches("tr,li,[role=row]")) return;
          continue;
        }
        if (!isRendered(node) || isSecret(node)) continue;
        const value = isEditor(node) ? textOf(node) : shownValue(node);
        if (value !== undefined) add(node, value, { ...traits, role: "field" }, captionOf(node) || undefined);
        if (value !== undefined || UNREAD.has(node.localName)) continue;
        const style = getComputedStyle(node);
        const own = traitsOf(node, style, traits);
        if (own.role === traits.role && /^inline|^contents/.test(style.display) && node.localName !== "br") {
          const edge = isHighlight(node) ? "" : "\0";
          line += edge;
          visitInline(node, inLink || node.matches(LISTING));
          line += edge;
        } else {
          flush();
          visitBlock(node, own);
        }
      }
    };
    visitInline(block, false);
    flush();
  };

  if (document.body) visitBlock(document.body, { role: "text" });
  for (const { box, ...row } of brief ? selectedRows() : []) {
    if (box) lastRead.set(box, rawReading(box));
    blocks.push({ ...row, place: "selection", listed: true, ref: box && refOf(box) });
  }
  return blocks;
}

function traitsOf(element: Element, style: CSSStyleDeclaration, inherited: Traits): Traits {
  const traits = { ...inherited };
  const brief = () =>
    !element.querySelector("input,select,textarea,table") && tidy(element.textContent).length <= MAX_TEXT;
  // A red button is no complaint.
  if (isClassed(element, "errorClass") && !element.matches("a,button,label") && brief())
    traits.role = "error";
  else if (element.id && explainsInvalid(element) && brief()) traits.role = "error";
  else if (traits.role === "text" && element.matches(TITLE)) traits.role = "heading";
  else if (traits.role === "text" && (element.matches(LIVE) || isClassed(element, "noticeClass")) && brief())
    traits.role = "message";
  if (style.position === "fixed") traits.floating = true;
  if (element.matches(LISTING) || (element.localName === "tr" && headersOf(element)) || isItem(element))
    traits.listed = true;
  return traits;
}

const explainsInvalid = (element: Element) => errorIds(document).has(element.id);

/** What the fields that are marked invalid point to as their error. */
const errorIds = memo(
  (root: Document) =>
    new Set(
      [...root.querySelectorAll("[aria-invalid=true][aria-errormessage]")].map((it) =>
        it.getAttribute("aria-errormessage"),
      ),
    ),
);

function inViewport(element: Element): boolean {
  const { top, bottom, height } = element.getBoundingClientRect();
  return height === 0 || (bottom > 0 && top < innerHeight);
}

function cellOf(element: Element, rowNumbers: Map<Element, number>): Block["cell"] {
  const piece = closest(parentOf(element), (it) => it.matches(ROW));
  const [row] = piece ? piecesOf(piece) : [];
  const column =
    piece && headersOf(piece)?.[cellsOf(piece).find((it) => within(element, it.cell))?.column ?? -1];
  if (!row || !column) return undefined;
  if (!rowNumbers.has(row)) rowNumbers.set(row, rowNumbers.size);
  return { column, row: rowNumbers.get(row) ?? 0 };
}

function isRepeated(element: Element): boolean {
  const before = element.previousElementSibling;
  return before?.localName === element.localName && before.classList[0] === element.classList[0];
}

/** An item that can be opened is one record of many. The items of a banner are plain text. */
function isItem(element: Element): boolean {
  const alike = [element.previousElementSibling, element.nextElementSibling].some(
    (other) => other?.localName === element.localName && other.classList[0] === element.classList[0],
  );
  if (!alike) return false;
  if (element.matches("li,tr"))
    return (
      element.querySelector(":scope>a,:scope>*>a,:scope>*>button,:scope>button") !== null &&
      !element.querySelector("table")
    );
  return (
    element.matches("article,[class*=card],[class*=item]") &&
    element.matches(":has(a,button),[onclick],[tabindex]") &&
    !element.querySelector("input,select,textarea")
  );
}

function placeOf(element: Element): string {
  const tags: string[] = [];
  for (
    let at: Element | null = element;
    at && at !== document.body && tags.length < PLACE_DEPTH;
    at = parentOf(at)
  ) {
    tags.push(at.localName);
  }
  return tags.reverse().join(">");
}

/** The term or the cell that says what a value is. */
function termOf(block: Element): string | undefined {
  const before = block.previousElementSibling;
  if (!before) return undefined;
  const term =
    before.matches("dt,label") ||
    (block.localName === "td" && (before.localName === "th" || /[:：]\s*$/.test(before.textContent ?? "")));
  return (term && bare(textOf(before))) || undefined;
}
