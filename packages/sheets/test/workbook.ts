import { strToU8, zipSync } from "fflate";

const MAIN = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"';
const OFFICE = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
const relationships = (items) =>
  `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">${items
    .map(([type, target], at) => `<Relationship Id="r${at}" Type="${OFFICE}/${type}" Target="${target}"/>`)
    .join("")}</Relationships>`;

export const STRUCK = Symbol("struck through");

/**
 * A workbook, spelt out so that no library stands between a test and the file. A cell is text, a number, or
 * `{ v, t, f, format }` as in the XML, where a format is a pattern, a built-in one's number or `STRUCK`. A tab with no
 * rows is a chart.
 */
export function workbook(tabs, properties = "") {
  const formats = [0];
  function cellXml(cell, ref) {
    if (cell === undefined) return "";
    if (typeof cell === "string") return `<c r="${ref}" t="inlineStr"><is><t>${cell}</t></is></c>`;
    const { v, t = "n", f, format = 0 } = typeof cell === "number" ? { v: cell } : cell;
    if (!formats.includes(format)) formats.push(format);
    const body = `${f ? `<f>${f}</f>` : ""}${v === undefined ? "" : `<v>${v}</v>`}`;
    return `<c r="${ref}" t="${t}" s="${formats.indexOf(format)}">${body}</c>`;
  }
  const sheets = tabs.map(({ rows, hiddenRows = [], hiddenColumn, merges = [] }, at) => {
    if (!rows) return [`xl/chartsheets/sheet${at}.xml`, `<chartsheet ${MAIN}/>`];
    const data = rows.map((cells, row) => {
      const xml = cells.map((cell, column) => cellXml(cell, `${"ABCDEFGHIJ"[column]}${row + 1}`)).join("");
      return `<row r="${row + 1}"${hiddenRows.includes(row + 1) ? ' hidden="1"' : ""}>${xml}</row>`;
    });
    const columns = hiddenColumn
      ? `<cols><col min="${hiddenColumn}" max="${hiddenColumn}" hidden="1"/></cols>`
      : "";
    const merged = merges.map((ref) => `<mergeCell ref="${ref}"/>`).join("");
    return [
      `xl/worksheets/sheet${at}.xml`,
      `<worksheet ${MAIN}>${columns}<sheetData>${data.join("")}</sheetData><mergeCells>${merged}</mergeCells></worksheet>`,
    ];
  });
  const custom = formats.map((it, at) =>
    typeof it === "string"
      ? `<numFmt numFmtId="${200 + at}" formatCode="${it.replaceAll('"', "&quot;")}"/>`
      : "",
  );
  const styles = formats.map((it, at) =>
    it === STRUCK
      ? '<xf numFmtId="0" fontId="1" applyFont="1"/>'
      : `<xf numFmtId="${typeof it === "string" ? 200 + at : it}"/>`,
  );
  const names = tabs.map(
    ({ name = "Fees", state = "visible" }, at) =>
      `<sheet name="${name}" sheetId="${at + 1}" state="${state}" r:id="r${at}"/>`,
  );
  const files = Object.entries({
    "[Content_Types].xml": '<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types"/>',
    "_rels/.rels": relationships([["officeDocument", "xl/workbook.xml"]]),
    "xl/workbook.xml": `<workbook ${MAIN} xmlns:r="${OFFICE}"><workbookPr ${properties}/><sheets>${names.join("")}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": relationships([
      ...tabs.map(({ rows }, at) =>
        rows ? ["worksheet", `worksheets/sheet${at}.xml`] : ["chartsheet", `chartsheets/sheet${at}.xml`],
      ),
      ["styles", "styles.xml"],
    ]),
    "xl/styles.xml": `<styleSheet ${MAIN}><numFmts>${custom.join("")}</numFmts><fonts><font/><font><strike/></font></fonts><cellXfs>${styles.join("")}</cellXfs></styleSheet>`,
  });
  return zipSync(Object.fromEntries([...files, ...sheets].map(([name, xml]) => [name, strToU8(xml)])), {
    level: 1,
  });
}
