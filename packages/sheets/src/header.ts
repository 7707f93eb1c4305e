import { columnLetters, type Line, SheetError, type Source } from "./table";

/** "Date of Birth" is date_of_birth and dateOfBirth. */
export const foldName = (name: string) =>
  name
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");

/** A shorter header begins other names by chance. */
const MIN_STEM = 3;

const namesOf = ({ cells }: Line) => cells.map((cell) => foldName(cell.text));

/** The source and the row that have every wanted column. `unread` are the worksheets that are hidden. */
export function findHeader(
  sources: readonly Source[],
  wanted: readonly string[],
  unread: readonly string[],
): { source: Source; header: Line } {
  const candidates = sources
    .flatMap((source) =>
      source.head.map((header) => {
        const names = [...new Set(namesOf(header).filter(Boolean))];
        return { source, header, names, missing: wanted.filter((name) => !names.includes(foldName(name))) };
      }),
    )
    .filter(({ names }) => names.length > 0);
  const fitting = candidates.find(({ missing }) => missing.length === 0);
  // This month's worksheet may have a column renamed, and last month's still fit.
  const alike = candidates.filter(
    ({ names, missing }) =>
      missing.length === 0 ||
      (names.length >= wanted.length &&
        missing.filter((name) => !names.some((it) => it.startsWith(foldName(name)))).length * 2 <=
          wanted.length),
  );
  const worksheets = [...new Set(alike.map(({ source }) => source.worksheet))];
  if (fitting && worksheets.length > 1)
    throw new SheetError(
      `The worksheets ${worksheets.join(" and ")} all have the columns, or ones like them. Choose one with --sheet.`,
    );
  if (fitting) return fitting;

  const [nearest] = candidates.sort(
    (one, other) => one.missing.length - other.missing.length || other.names.length - one.names.length,
  );
  const hidden =
    unread.length > 0 ? `\nA hidden worksheet is read only when --sheet names it: ${unread.join(", ")}.` : "";
  if (!nearest) throw new SheetError(`It is empty.${hidden}`);
  const found = nearest.header.cells
    .map((cell) => cell.text.slice(0, 40))
    .filter(Boolean)
    .slice(0, 30);
  const { worksheet } = nearest.source;
  const where =
    worksheet === undefined ? "" : `, row ${nearest.header.number} of the worksheet ${worksheet},`;
  throw new SheetError(
    `It has no column for ${nearest.missing.join(", ")}. The likeliest header${where} has: ${found.join(", ")}.\n` +
      `Name a column with --column name=header, or give one value for all rows with --param name=value.${hidden}`,
  );
}

export function columnOf(header: Line, name: string, hidden: readonly number[] = []): number {
  const names = namesOf(header);
  const exact = header.cells.flatMap((cell, at) => (cell.text.trim() === name ? at : []));
  const alike = names.flatMap((it, at) => (it === foldName(name) ? at : []));
  const [only, rival] = exact.length > 0 ? exact : alike;
  const place = (at = 0) => `${columnLetters(at)}${header.number}`;
  if (only === undefined || rival !== undefined)
    throw new SheetError(`Two columns are named ${name}, in ${place(only)} and ${place(rival)}. Rename one.`);
  const shown = names.findIndex((it, at) => it.startsWith(foldName(name)) && !hidden.includes(at));
  if (hidden.includes(only) && shown >= 0)
    throw new SheetError(
      `The column ${name} in ${place(only)} is hidden, and "${header.cells[shown]?.text}" in ${place(shown)} is shown. ` +
        "Unhide the first, or name the second with --column name=header.",
    );
  return only;
}

/** The optional columns that the header lacks. One that may stand there under a longer or shorter name is refused. */
export function missingColumns(
  header: Line,
  optional: readonly string[],
  asked: readonly string[],
): string[] {
  const names = namesOf(header);
  const missing = optional.filter((name) => !names.includes(foldName(name)));
  const taken = asked.map(foldName);
  for (const name of missing) {
    const wanted = foldName(name);
    const at = names.findIndex(
      (it) => it.length >= MIN_STEM && !taken.includes(it) && (it.includes(wanted) || wanted.startsWith(it)),
    );
    if (at >= 0)
      throw new SheetError(
        `It has no column for ${name}, and has "${header.cells[at]?.text}" in ${columnLetters(at)}${header.number}. ` +
          `Name that with --column ${name}=header, or do without it with --param ${name}=`,
      );
  }
  return missing;
}
