import { readFile, rm, stat } from "node:fs/promises";
import type { Download, DownloadReader, RecordedStep } from "@flow/ir/internal";

const MAX_BYTES = 50 * 2 ** 20;
const SAMPLE = { rows: 200, text: 20_000 };

const loadSheets = () =>
  import("@flow/sheets").catch((cause) => {
    throw new Error("That needs @flow/sheets. Run: npm install @flow/sheets", { cause });
  });

async function bytesOf({ path = "" }: Download): Promise<Uint8Array> {
  if ((await stat(path)).size > MAX_BYTES)
    throw new Error(`It is larger than the limit of ${MAX_BYTES / 2 ** 20} MiB.`);
  return new Uint8Array(await readFile(path));
}

/** Reads what a browser has saved. Each library is loaded only for a file of its kind. unpdf 1.8 needs Node 22. */
export const downloadReader: DownloadReader = {
  async rowsOf({ name, path = "" }, columns) {
    const { damageOf, readTable, tidyText } = await loadSheets();
    const table = await readTable(path, {
      name,
      columns,
      mayBeEmpty: true,
      hiddenRows: "run",
      totals: "run",
    });
    const widths = table.rows.map(({ cells }) => cells.length);
    const last = widths.pop() ?? 0;
    // A footnote has one cell.
    if (table.worksheet === undefined && last > 1 && widths.length > 0 && widths.every((it) => it > last))
      throw new Error("Its last row has fewer cells than the others, so it may have been cut off.");
    return table.rows.map(({ number, cells, problem }) => {
      if (problem) throw new Error(problem);
      return table.positions.map((at) => {
        const cell = cells[at] ?? { text: "" };
        const damage = damageOf(cell) ?? (cell.merged && cell.number && `is merged over ${cell.merged}`);
        if (damage) throw new Error(`${table.place(number, at)} ${damage}.`);
        // A format may round a number, or give it the leading zeros of an identifier.
        return cell.date ?? (/^0\d/.test(cell.text) ? cell.text : (cell.number ?? tidyText(cell.text)));
      });
    });
  },

  async textOf(file) {
    const { getDocumentProxy } = await import("unpdf");
    const pdf = await getDocumentProxy(await bytesOf(file), { verbosity: 0 });
    try {
      const { items } = await (await pdf.getPage(1)).getTextContent();
      return items.map((it) => ("str" in it ? it.str + (it.hasEOL ? "\n" : "") : "")).join("");
    } finally {
      await pdf.loadingTask.destroy();
    }
  },

  discard: ({ path = "" }) => rm(path, { force: true }),
};

/** What the compiler needs of a demonstration's download. */
export async function sampleOf(file: Download): Promise<RecordedStep["file"]> {
  const bytes = await bytesOf(file);
  const isPdf = Buffer.from(bytes.subarray(0, 1024)).includes("%PDF-");
  if (isPdf) return { text: (await downloadReader.textOf(file)).slice(0, SAMPLE.text) };
  if (!/\.(csv|tsv|xlsx)$/i.test(file.name)) return undefined;
  const [grid] = await (await loadSheets()).readGrids(file.name, bytes);
  const top = (grid?.rows ?? [])
    .slice(0, SAMPLE.rows)
    .map((row) => row.map((it) => it.trim()).filter(Boolean));
  // A report's title and its date stand above the header, and fill fewer cells.
  const widest = Math.max(...top.map((row) => row.length));
  const titles = top.find(
    (row) => row.length * 4 >= widest * 3 && row.every((it) => /\p{L}|[#%]|^\d{4}$/u.test(it)),
  );
  if (!titles) return undefined;
  return { table: { titles, rows: (await downloadReader.rowsOf(file, titles)).slice(0, SAMPLE.rows) } };
}
