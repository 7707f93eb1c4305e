import type { Field } from "@flow/ir";
import { isRendered, memo, tidy } from "../dom";
import { fieldsOf } from "../fields";
import { SUBHEADING } from "../headings";
import { controlRole } from "../roles";
import { UNREAD } from "../runs";

// Some lists give their records no element: each is a stretch of siblings, such as a line or a row of a CSS grid.

const CUTS = ["grid", "heading", "hr", "br"] as const;
export type Cut = (typeof CUTS)[number];

const OPENER = `${SUBHEADING},dt`;

const is = (node: Node, selector: string) => node instanceof Element && node.matches(selector);

function gridRows(list: Element): Node[][] {
  if (!getComputedStyle(list).display.endsWith("grid")) return [];
  const rows: Node[][] = [];
  let bottom = Number.NEGATIVE_INFINITY;
  for (const cell of [...list.children].filter(isRendered)) {
    const box = cell.getBoundingClientRect();
    if (box.top >= bottom - 1) rows.push([]);
    rows.at(-1)?.push(cell);
    bottom = Math.max(bottom, box.bottom);
  }
  return rows;
}

function cutAt(list: Element, selector: string): Node[][] {
  const stretches: Node[][] = [[]];
  for (const node of list.childNodes) {
    if (is(node, selector)) stretches.push([]);
    stretches.at(-1)?.push(node);
  }
  // What stands before the first heading is under none.
  if (selector === OPENER) return stretches.slice(1);
  return stretches.length > 1 ? stretches : [];
}

const stretchesIn = memo((list: Element) => {
  const indexed = (stretches: Node[][]) =>
    new Map(stretches.flatMap((stretch) => stretch.map((node) => [node, stretch] as const)));
  return {
    grid: indexed(gridRows(list)),
    heading: indexed(cutAt(list, OPENER)),
    hr: indexed(cutAt(list, "hr")),
    br: indexed(cutAt(list, "br")),
  };
});

export function stretchOf(member: Element, cut: Cut): Node[] | undefined {
  return member.parentElement ? stretchesIn(member.parentElement)[cut].get(member) : undefined;
}

/** The first way of cutting that gives each of these siblings a stretch of its own, with something to read in it. */
export function cutBetween(members: readonly Element[]): Cut | undefined {
  return CUTS.find((cut) => {
    const stretches = members.map((member) => stretchOf(member, cut));
    const tells = (stretch: Node[] | undefined) =>
      stretch?.some((node) => !members.some((it) => it === node) && !isControl(node) && hasWords(node));
    return new Set(stretches).size === members.length && stretches.every(tells);
  });
}

const isControl = (node: Node) => node instanceof Element && controlRole(node) === "button";
const hasWords = (node: Node) => /[\p{L}\p{N}]/u.test(node.textContent ?? "");

export function cutNamed(name: string | undefined): Cut | undefined {
  return CUTS.find((cut) => cut === name);
}

/** The first stretch also holds whatever stands above the list, so the page's title is left out. */
export function readStretch(stretch: readonly Node[], cut: Cut): Field[] {
  return stretch.flatMap((node, index): Field[] => {
    if (node instanceof Text) return hasWords(node) ? [{ text: tidy(node.data), slot: "" }] : [];
    if (!(node instanceof Element) || !isRendered(node) || UNREAD.has(node.localName) || is(node, "h1"))
      return [];
    return fieldsOf(node).map((field) => ({
      ...field,
      slot: cut === "grid" ? `column ${index + 1}` : [node.localName, field.slot].filter(Boolean).join(">"),
    }));
  });
}
