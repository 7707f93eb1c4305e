import type { Candidate } from "@flow/ir";
import { appearanceOf } from "./appearance";
import { childrenOf, isRendered, tidy } from "./dom";
import { TITLE } from "./headings";
import { readRecord } from "./records/read-record";
import { recordOf } from "./records/record-of";
import { refOf } from "./refs";
import { CONTROLS, controlRole, DIALOG, isOffered, looksClickable } from "./roles";
import { UNREAD } from "./runs";
import { isSecret, optionsOf, stateOf } from "./values";

export interface OutlineControl extends Omit<Candidate, "group" | "record"> {
  record?: Pick<NonNullable<Candidate["record"]>, "ref" | "fields">;
  disabled?: true;
  /** What it shows follows it in the outline, as for a row that can be clicked. */
  wraps?: true;
}

/** A line of a page, or a whole row of a table: its texts and controls in reading order. */
export interface OutlineLine<Control = OutlineControl> {
  kind: "text" | "heading" | "dialog";
  parts: (string | Control)[];
}

export interface OutlineQuery {
  /** Only the lines that hold this text. */
  find?: string;
  maxLines: number;
}

const ROW = "tr,[role=row]";

/** What the frame shows, for a reader who cannot see it. `more` counts the lines past the limit. */
export function outline({ find = "", maxLines }: OutlineQuery): { lines: OutlineLine[]; more: number } {
  const wanted = tidy(find).toLowerCase();
  const textOf = (part: string | Element) =>
    typeof part === "string"
      ? part
      : `${part.textContent} ${part.ariaLabel ?? ""} ${stateOf(part).value ?? ""}`;
  const found = linesOf(document.body).filter(({ parts }) =>
    tidy(parts.map(textOf).join(" ")).toLowerCase().includes(wanted),
  );
  const lines = found.slice(0, maxLines).map(({ kind, parts }) => ({
    kind,
    parts: parts.map((part) => (typeof part === "string" ? part : describe(part))),
  }));
  return { lines, more: found.length - lines.length };
}

function linesOf(root: Element | null): OutlineLine<Element>[] {
  const lines: OutlineLine<Element>[] = [];
  let line: OutlineLine<Element> = { kind: "text", parts: [] };
  const begin = (kind: OutlineLine["kind"]) => {
    if (line.parts.length > 0 || line.kind === "dialog") lines.push(line);
    line = { kind, parts: [] };
  };

  const visit = (element: Element, inRow: boolean) => {
    const role = controlRole(element);
    const offered = role !== undefined && isOffered(element);
    if (!offered && (!isRendered(element) || UNREAD.has(element.localName))) return;
    const breaks =
      !inRow && (!/^inline|^contents/.test(getComputedStyle(element).display) || element.matches("br"));
    if (element.matches(DIALOG)) begin("dialog");
    if (breaks) begin(element.matches(TITLE) ? "heading" : line.kind === "heading" ? "heading" : "text");
    if (offered || (!element.matches("label,body") && looksClickable(element))) line.parts.push(element);
    if (!offered || wraps(element)) {
      // A table that only lays the page out has other tables inside it.
      const joined = inRow || (element.matches(ROW) && !element.querySelector(`${ROW},${TITLE}`));
      for (const node of childrenOf(element)) {
        if (node instanceof Element) visit(node, joined);
        else if (node instanceof Text && tidy(node.data)) line.parts.push(tidy(node.data));
      }
    }
    if (breaks) begin("text");
  };

  if (root && innerWidth > 0 && innerHeight > 0) visit(root, false);
  begin("text");
  return lines;
}

function wraps(control: Element): boolean {
  const role = controlRole(control);
  if (role === "textbox" || role === "select") return false;
  return !role || role === "row" || role === "gridcell" || control.querySelector(CONTROLS) !== null;
}

function describe(control: Element): OutlineControl {
  const home = recordOf(control);
  return {
    ref: refOf(control),
    sight: appearanceOf(control, home),
    record: home && { ref: refOf(home.element), fields: readRecord(home) },
    ...(isSecret(control) ? {} : stateOf(control)),
    options: control instanceof HTMLSelectElement ? optionsOf(control.options) : undefined,
    disabled: control.matches(":disabled,[aria-disabled=true]") || undefined,
    wraps: (wraps(control) && tidy(control.textContent) !== "") || undefined,
  };
}
