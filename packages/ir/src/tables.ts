import { z } from "zod";

/** What a demonstration saw of a table or a list: its titles and its first rows. */
export const TableSample = z.strictObject({
  titles: z.array(z.string()),
  rows: z.array(z.array(z.string())),
  /** Its caption, or the heading above it. */
  under: z.string().optional(),
  /** For a list that has no header: the surface's description of its structure. */
  list: z.string().optional(),
  /** Digests of what stood around it and could turn it. */
  around: z.array(z.string()).optional(),
  /** It keeps room at its side for columns that are not drawn. */
  narrow: z.boolean().optional(),
});
export type TableSample = z.infer<typeof TableSample>;

/** One row, as it is drawn. */
export interface TableRow {
  /** In the order of the titles. */
  cells: string[];
  /** Its distance from the top of whatever scrolls it. */
  place: number;
  /** Its number, in a grid that numbers its rows. */
  index?: number;
  /** The columns in which it shares a cell with the row above. */
  merged?: number[];
  /** Its text, if it runs across the columns as a group's title does. It then has no cells. */
  note?: string;
  /** Its first cell takes several columns, as a total's label does. */
  spans?: boolean;
  /** It is the title of a group whose rows are folded away. */
  folded?: boolean;
}

/** The part of a table or a list that is drawn now. */
export interface TableView extends Omit<TableSample, "rows" | "around" | "narrow"> {
  ref: string;
  rows: TableRow[];
  /** A row by which `browse` finds its pager. */
  record: string;
  /** The short texts around it, one of which may say how long it is. */
  beside: string[];
  /** It keeps empty room below for rows that are not drawn. */
  room?: boolean;
  /** How tall it is with that room. */
  height?: number;
  /** It declares more rows than it has drawn up to here. */
  short?: boolean;
  scrolled?: boolean;
}

/** Which tables to report. A surface may report more, never fewer. */
export interface TableQuery {
  window: number;
  list?: string;
  /** The table that is being read. If it has only grown, its rows may begin with the last that was reported. */
  ref?: string;
}

/** A file that a step downloaded. */
export interface Download {
  name: string;
  path?: string;
}

/** What a surface can tell of its downloads. Each rejects, with the cause, where the file is of another kind. */
export interface DownloadReader {
  /** The rows of a CSV or XLSX file under these titles. */
  rowsOf(file: Download, titles: readonly string[]): Promise<string[][]>;
  /** The text of a PDF's first page. */
  textOf(file: Download): Promise<string>;
  discard(file: Download): Promise<void>;
}
