import type { FrameOutline, OutlineControl, OutlineLine } from "@flow/backend-playwright/internal";
import type { Redactor } from "@flow/evidence";
import type { Appearance, Block } from "@flow/ir";

/** About 4,000 tokens. What is cut off is reached by `find`. */
const MAX_CHARACTERS = 16_000;
const MAX_TEXT = 300;
const MAX_OPTIONS = 40;

/** Short names for controls. None is given twice, so an old one never reaches another control. */
export class Controls {
  #names = new Map<string, string>();
  #shown = new Map<string, OutlineControl>();

  show(control: OutlineControl): string {
    const name = this.#names.get(control.ref) ?? `e${this.#names.size + 1}`;
    this.#names.set(control.ref, name);
    this.#shown.set(name, control);
    return name;
  }

  /** The control as it was when it was last shown. */
  named(name: string): OutlineControl | undefined {
    return this.#shown.get(name);
  }

  all(): OutlineControl[] {
    return [...this.#shown.values()];
  }

  forget(): void {
    this.#shown.clear();
  }
}

export const captionOf = ({ name, label, icon }: Appearance) => name ?? label ?? icon ?? "";

/** Hides a text by what it is, and by the label or column under which the page has it. */
function hider(blocks: readonly Block[], redactor: Redactor) {
  const labels = new Map<string, string>();
  for (const { text, label, cell, role } of blocks) {
    const term = label ?? cell?.column;
    if (term === undefined || role === "field") continue;
    for (const piece of text.split("\t"))
      if (redactor.hides({ text: piece, label: term })) labels.set(piece, term);
  }
  return (text: string, label = labels.get(text)) => {
    const [hidden = ""] = label ? Object.values(redactor.value({ [label]: text })) : [redactor.text(text)];
    return JSON.stringify(hidden.length > MAX_TEXT ? `${hidden.slice(0, MAX_TEXT)}…` : hidden);
  };
}

/** The page in few words. Its own text is always in quotes, so it cannot pose as a control or as Flow. */
export function renderSnapshot(
  frames: readonly FrameOutline[],
  blocks: readonly Block[],
  { controls, redactor }: { controls: Controls; redactor: Redactor },
): string {
  const quote = hider(blocks, redactor);

  function renderControl(control: OutlineControl): string {
    const { sight, value, checked, options = [], disabled, wraps } = control;
    const caption = captionOf(sight);
    const choices = options.slice(0, MAX_OPTIONS).map((option) => quote(option.label));
    const words = [
      controls.show(control),
      sight.type === "password" ? "password" : sight.role === "generic" ? "clickable" : sight.role,
      caption && !wraps && quote(caption),
      /date|time|month/.test(sight.type ?? "") && `(${sight.type}, ISO form)`,
      value && `= ${quote(value, caption)}`,
      checked !== undefined && (checked ? "checked" : "unchecked"),
      choices.length > 0 && `options: ${choices.join(", ")}${options.length > choices.length ? ", …" : ""}`,
      disabled && "disabled",
    ];
    return `[${words.filter(Boolean).join(" ")}]`;
  }

  function renderLine({ kind, parts }: OutlineLine): string {
    const shown = parts.map((part, at) => {
      const before = parts[at - 1];
      const term = typeof before === "string" && /[:：]$/.test(before) ? before : undefined;
      return typeof part === "string" ? quote(part, term) : renderControl(part);
    });
    return `${{ text: "", heading: "# ", dialog: "A dialog:" }[kind]}${shown.join(" ")}`;
  }

  const showing = frames.filter((frame) => frame.lines.length > 0);
  // A long list in one frame leaves room for the others.
  const share = MAX_CHARACTERS / Math.max(1, showing.filter((frame) => frame.more > 0).length);
  const sections = showing.flatMap(({ name, lines, more }) => {
    const rendered: string[] = [];
    let room = share;
    for (const line of lines) {
      if (room <= 0) break;
      rendered.push(renderLine(line).slice(0, MAX_CHARACTERS));
      room -= rendered.at(-1)?.length ?? 0;
    }
    const left = more + lines.length - rendered.length;
    return [
      ...(frames.length > 1 ? [`Frame ${quote(name)}:`] : []),
      ...rendered,
      ...(left > 0 ? [`(${left} more lines. Call observe with find to see those that hold a text.)`] : []),
    ];
  });
  return sections.join("\n") || "(Nothing is shown.)";
}
