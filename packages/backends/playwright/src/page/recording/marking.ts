import type { Mark } from "@flow/ir/internal";
import { TABLE } from "../columns";
import { closest, forget, parentOf, queryAll, tidy, within } from "../dom";
import { elementOf } from "../refs";
import { textOf } from "../runs";
import { ancestry, type Drawn } from "../tables/drawn";
import { drawnAt, sampleOf } from "../tables/tables";
import { readBlocks } from "../view";
import { send } from "./messages";

/** A longer selection is someone reading, or "select all". */
const MAX_LENGTH = 300;

/** A button is down, and the selection has changed since it went down. */
let [pressed, moved] = [false, false];

/** Selected text is a value or a table to read. In a field, selecting is part of typing. */
function reportSelection(): void {
  if (window.__flowFilms === "everything") return;
  const selection = getSelection();
  const text = tidy(selection?.toString());
  const range = selection && selection.rangeCount > 0 ? selection.getRangeAt(0) : undefined;
  const element = elementAround(range?.startContainer);
  if (!range || !element || text === "") return;
  if (document.activeElement?.matches("input,textarea") && selection?.isCollapsed) return;
  if (closest(element, (it) => it instanceof HTMLElement && it.isContentEditable)) return;

  forget();
  const mark = (text.length <= MAX_LENGTH && valueMark(element, text)) || tableMark(range, text);
  if (mark) send({ type: "mark", mark });
}

const elementAround = (node?: Node) =>
  node instanceof Element ? node : node instanceof Text ? parentOf(node) : undefined;

function valueMark(element: Element, text: string): Mark | undefined {
  const blocks = readBlocks();
  const at = blocks.findLastIndex((block) => {
    const holder = elementOf(block.ref ?? "") ?? null;
    const related = holder && (within(element, holder) || within(holder, element));
    return (
      related &&
      block.role !== "field" &&
      block.text.replaceAll("\t", "").replaceAll(" ", "").includes(text.replaceAll(" ", ""))
    );
  });
  return at >= 0 ? { text, at, blocks: blocks.map(({ ref, ...block }) => block) } : undefined;
}

/** The table or list of which several rows, or all, are selected, with little else. */
function tableMark(range: Range, text: string): Mark | undefined {
  const holder = elementAround(range.commonAncestorContainer);
  if (!holder) return undefined;
  const inside = queryAll(`${TABLE},:has(>li,>article,>[class]+[class])`, holder);
  const isSelected = ({ root, rows }: Drawn) =>
    rows.filter((it) => range.intersectsNode(it)).length >= Math.min(2, Math.max(1, rows.length)) &&
    text.length <= textOf(root).length + MAX_LENGTH;
  const selected = [...ancestry(holder), ...inside].flatMap((it) => drawnAt(it) ?? []).filter(isSelected);
  const drawn = selected.find(({ list }) => !list) ?? selected[0];
  return drawn && { text: "", at: 0, blocks: [], table: sampleOf(drawn) };
}

export function followSelection(): void {
  document.addEventListener("selectionchange", onChange);
  addEventListener("pointerdown", onPress, true);
  addEventListener("pointerup", onRelease, true);
  addEventListener("pointercancel", onRelease, true);
}

function onChange(): void {
  moved = true;
  if (!pressed) reportSelection();
}

function onPress(): void {
  [pressed, moved] = [true, false];
}

function onRelease(): void {
  pressed = false;
  if (moved) reportSelection();
}
