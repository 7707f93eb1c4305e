import { type Line, SheetError, type Table } from "./table";

/** "Date of Birth" is date_of_birth and dateOfBirth. */
export const foldName = (name: string) =>
  name
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");

export const namesOf = ({ cells }: Line) => cells.map((cell) => foldName(cell.text));

/** The table and the row that have every wanted column. */
export function findHeader(
  tables: readonly Table[],
  wanted: readonly string[],
): { table: Table; header: Line } {
  const candidates = tables.flatMap((table) =>
    table.head
      .filter((header) => namesOf(header).some(Boolean))
      .map((header) => ({
        table,
        header,
        missing: wanted.filter((name) => !namesOf(header).includes(foldName(name))),
      })),
  );
  const width = (header: Line) => new Set(namesOf(header).filter(Boolean)).size;
  const fitting = candidates.filter(({ missing }) => missing.length === 0);
  const worksheets = [...new Set(fitting.map(({ table }) => table.worksheet))];
  if (worksheets.length > 1)
    throw new SheetError(
      `The worksheets ${worksheets.join(" and ")} all have the columns. Choose one with --sheet.`,
    );
  if (fitting[0]) return fitting[0];

  const [nearest] = candidates.sort(
    (one, other) => one.missing.length - other.missing.length || width(other.header) - width(one.header),
  );
  if (!nearest) throw new SheetError("It is empty.");
  const found = nearest.header.cells
    .map((cell) => cell.text.slice(0, 40))
    .filter(Boolean)
    .slice(0, 30);
  throw new SheetError(
    `It has no column for ${nearest.missing.join(", ")}. The likeliest header has: ${found.join(", ")}.\n` +
      "Name a column with --column name=header, or give one value for all rows with --param name=value.",
  );
}

export function columnOf(header: Line, name: string): number {
  const exact = header.cells.flatMap((cell, at) => (cell.text.trim() === name ? at : []));
  const alike = namesOf(header).flatMap((it, at) => (it === foldName(name) ? at : []));
  const [only, rival] = exact.length > 0 ? exact : alike;
  if (only === undefined || rival !== undefined)
    throw new SheetError(`Two columns are named ${name}. Rename one.`);
  return only;
}
