import type { Box } from "@flow/vision";
import type { Page } from "playwright-core";
import type { Pair } from "./identity-pairs";

const THEMES = {
  light: "body{background:#fff;color:#222} td,th{border-bottom:1px solid #ccc}",
  dark: "body{background:#16181d;color:#d8dce3} td,th{border:1px solid #3a3f4a}",
  striped:
    "body{background:#f4f1e8;color:#444} tr:nth-child(even){background:#dde6f2} th{background:#24508f;color:#fff}",
};

export interface Rendered {
  png: Buffer;
  /** The box of the second row. */
  row: Box;
  /** The box of each of its texts. */
  cells: Box[];
}

export async function render(page: Page, { look, rows, numbers }: Pair["live"]): Promise<Rendered> {
  const css = `${THEMES[look.theme]} body{margin:0} table{zoom:${look.zoom};margin:8px;border-collapse:collapse;font:${look.size}px "${look.font}"}
    td,th{padding:.4em .9em;text-align:left;white-space:nowrap}
    ${numbers ? ":is(td,th):first-child{padding-right:0;border-right:0;text-align:right;white-space:pre} :is(td,th):nth-child(2){padding-left:0;border-left:0}" : ""}`;
  const { row, cells, clip } = await page.evaluate(
    ({ css, rows, numbers }) => {
      const add = (parent: Element, tag: string, textContent = "") =>
        parent.appendChild(Object.assign(document.createElement(tag), { textContent }));
      document.body.replaceChildren();
      add(document.body, "style", css);
      const table = add(document.body, "table");
      const lines = [Object.keys(rows[0] ?? {}), ...rows.map((it) => Object.values(it))].map(
        (texts, index) => {
          const line = add(table, "tr");
          if (numbers) add(line, index === 0 ? "th" : "td", `${numbers[index - 1] ?? ""} `);
          for (const text of texts) add(line, index === 0 ? "th" : "td", text);
          return line;
        },
      );
      const { right, bottom } = table.getBoundingClientRect();
      const { x, y, width, height } = (lines[2] ?? table).getBoundingClientRect();
      return {
        row: { x, y, width, height },
        cells: [...(lines[2]?.children ?? [])].map((cell): Box => {
          const range = document.createRange();
          range.selectNodeContents(cell);
          const { x, y, width, height } = range.getBoundingClientRect();
          return { x, y: y + 1, width, height: height - 2 };
        }),
        clip: { x: 0, y: 0, width: Math.ceil(right) + 8, height: Math.ceil(bottom) + 8 },
      };
    },
    { css, rows, numbers },
  );
  return { png: await page.screenshot({ clip, caret: "initial" }), row, cells };
}
