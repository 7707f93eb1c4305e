import { detachedHead, headerRow, TABLE } from "../columns";
import { queryAll } from "../dom";
import { bare } from "../names";
import { inMenu } from "../records/markup";
import { runsOf, textOf } from "../runs";
import { cellText, type Drawn, standingFor } from "./drawn";
import { titlesOf } from "./grids";

/** The share of a list's children that are built alike. The rest may be a heading or a button. */
const ALIKE = 0.6;
/** So many of them show whether they are. */
const SAMPLE = 20;

const selectorOf = (element: Element, name?: string) =>
  `${CSS.escape(element.localName)}${name ? `.${CSS.escape(name)}` : ""}`;

/** How the items of this element are found, if it is a list. */
export function shapeOf(parent: Element): string | undefined {
  if (parent.childElementCount === 0 || parent.matches(`${TABLE},thead,tbody,tr,select,svg *`))
    return undefined;
  const children = Array.from(
    { length: Math.min(SAMPLE, parent.childElementCount) },
    (_, at) => parent.children[at],
  );
  const item = children[Math.floor(children.length / 2)];
  if (!item) return undefined;
  const isShared = (selector: string) => {
    const alike = children.filter((it) => it?.matches(selector)).length;
    return alike > 1 && alike >= children.length * ALIKE;
  };
  const own = item.matches("li,article,[role=listitem]")
    ? selectorOf(item)
    : [...item.classList].map((name) => selectorOf(item, name)).find(isShared);
  const isContent = own && !inMenu(parent) && !parent.closest(TABLE) && !item.querySelector(`${TABLE},h1`);
  return isContent ? `${selectorOf(parent, parent.classList[0])} > ${own}` : undefined;
}

/** An item's texts, each under its label, or else under the class or the kind of its element. */
function fieldsOf(item: Element): Map<string, string> {
  const fields = new Map<string, string>();
  let label: string | undefined;
  for (const { text, element } of runsOf(item, { stand: standingFor, skip: (it) => it.matches("button") })) {
    if (item.contains(element.closest("dt")) || /^[^\d:：]{1,40}[:：]$/.test(text)) {
      label = bare(text);
    } else if (/[\p{L}\p{N}]/u.test(text)) {
      const classed = element.closest("[class]");
      const name = classed && classed !== item && item.contains(classed) ? classed.classList[0] : undefined;
      const title = label || name || (element === item ? "text" : element.localName);
      fields.set(title, fields.has(title) ? `${fields.get(title)} ${text}` : text);
      label = undefined;
    }
  }
  return fields;
}

export function listOf(root: Element, list: string): Drawn {
  const [, item = "*"] = list.split(" > ");
  const rows = [...root.children].filter((it) => it.matches(item));
  // A grid of plain elements has a header above its rows, with as many cells as they have.
  const header = headerRow(root) ?? detachedHead(root)?.lastElementChild;
  const width = header?.childElementCount ?? 0;
  if (header && width > 1 && (rows.at(-1)?.childElementCount ?? width) === width) {
    const columns = titlesOf([header]);
    const rowOf = (row: Element) =>
      row.childElementCount === width
        ? { cells: columns.map(({ column }) => cellText(row.children[column] ?? row)) }
        : { cells: [], note: textOf(row) };
    const titles = columns.map(({ title }) => title);
    return {
      root,
      list,
      rows: rows.filter((it) => it !== header),
      read: (some) => ({ titles, rows: some.map(rowOf) }),
    };
  }
  function read(rows: readonly Element[]): ReturnType<Drawn["read"]> {
    const records = rows.map(fieldsOf);
    const titles = [...new Set(records.flatMap((it) => [...it.keys()]))];
    return { titles, rows: records.map((it) => ({ cells: titles.map((title) => it.get(title) ?? "") })) };
  }
  return { root, list, rows, read };
}

export function listsShaped(list: string): Drawn[] {
  const [parent = ""] = list.split(" > ");
  // A bare element with no items could be anything.
  return queryAll(parent)
    .filter((it) => !inMenu(it))
    .map((it) => listOf(it, list))
    .filter(({ root, rows }) => rows.length > 0 || root.matches("ul,ol") || parent.includes("."));
}
