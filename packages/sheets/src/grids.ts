import { likeliest } from "./delimited";
import { sourcesOf } from "./sources";

/** The texts of a worksheet or of a text file. */
export interface Grid {
  worksheet?: string;
  /** Those that hold anything, the header included. */
  rows: string[][];
}

/** Everything that a file holds, hidden or not, with no cell interpreted. The ending of `name` gives its kind. */
export async function readGrids(
  name: string,
  bytes: Uint8Array,
  { encoding }: { encoding?: string } = {},
): Promise<Grid[]> {
  const sources = await sourcesOf(name, bytes, { encoding });
  return (sources[0]?.delimiter ? likeliest(sources) : sources).map(({ worksheet, lines }) => ({
    worksheet,
    rows: lines(true)
      .map(({ cells }) => cells.map((cell) => cell.text))
      .filter((row) => row.some(Boolean)),
  }));
}
