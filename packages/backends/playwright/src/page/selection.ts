import type { Block } from "@flow/ir";
import { selectWords } from "@flow/locale";
import { cellsOf, isHeader, ROW } from "./columns";
import { closest, isRendered } from "./dom";
import { fieldsOf, slotOf } from "./fields";
import { recordOf } from "./records/record-of";
import { isOffered, labelsOf } from "./roles";
import { textOf } from "./runs";

const TICKED = "input[type=checkbox]:checked,input[type=radio]:checked,[role=checkbox][aria-checked=true]";
const HIGHLIGHTED = `:is(${ROW}):is([aria-selected=true],.selected,.table-active,.is-selected)`;
/** Enough to show that more is selected than should be. */
const MAX_ROWS = 20;

export interface SelectedRow extends Pick<Block, "role" | "label" | "text"> {
  /** The box whose tick selects it. */
  box?: Element;
}

/** The rows that a toolbar's command would act on. Each says how many they are. */
export function selectedRows(): SelectedRow[] {
  const ticked = [...document.querySelectorAll(TICKED)].slice(0, MAX_ROWS).flatMap((box) => {
    if (!isOffered(box) || labelsOf(box).some((label) => textOf(label) !== "")) return [];
    const row = closest(box, (it) => it.matches(`${ROW},li`)) ?? recordOf(box)?.element;
    if (!row || isHeader(row) || (row.matches(ROW) && !selects(row, box))) return [];
    return [{ row, box }];
  });
  const highlighted = [...document.querySelectorAll(HIGHLIGHTED)].slice(0, MAX_ROWS).filter(isRendered);
  return [
    ...describe("ticked", ticked),
    ...describe(
      "highlighted",
      highlighted.map((row) => ({ row })),
    ),
  ];
}

/** A box that leads its row, or stands under no title, selects it. Elsewhere it holds data, such as "Active". */
function selects(row: Element, box: Element): boolean {
  const title = slotOf(row, box);
  return (
    /^column \d+$/.test(title) ||
    selectWords.has(title, "select") ||
    cellsOf(row)[0]?.cell.contains(box) === true
  );
}

function describe(role: Block["role"], found: readonly { row: Element; box?: Element }[]): SelectedRow[] {
  const read = (row: Element) => fieldsOf(row).flatMap((field) => field.text || []);
  // A grid may draw one row in several pieces.
  const rows = new Map(
    found.map(({ row, box }) => [row.ariaRowIndex ?? row, { box, text: read(row).join("\t") }]),
  );
  return [...rows.values()].map((row) => ({ ...row, role, label: `${rows.size} ${role}` }));
}
