import { indexOfRow, isLoading, isRecord, isSame, mayBeAside, type Part, type Row, unbroken } from "./parts";

/** The rows that have been taken from a table so far, page by page. */
export class Taken {
  readonly rows: Row[] = [];
  /** How many of them came with each page that has been left. */
  readonly pages: number[] = [];
  /** How many came with each move that brought any. */
  readonly parts: number[] = [];
  /** How many are surely records. */
  count = 0;
  /** The last that was taken from the page on show. */
  anchor?: Row;
  /** That page draws only the rows in view. */
  isVirtual = false;
  /** Rows have come with no move, so a page may be drawn bit by bit. */
  trickles = false;
  #pageStart = 0;

  constructor(private readonly key: number) {}

  get isPageShort(): boolean {
    return this.rows.length - this.#pageStart < (this.pages.at(-1) ?? 0);
  }

  beginPage({ rows, room }: Part): void {
    [this.#pageStart, this.isVirtual, this.anchor] = [this.rows.length, false, undefined];
    const start = Math.max(
      0,
      rows.findIndex((it) => isRecord(it) || isLoading(it)),
    );
    this.take(room || rows.some(isLoading) ? unbroken(rows.slice(start)) : rows);
  }

  endPage(): void {
    this.pages.push(this.rows.length - this.#pageStart);
  }

  take(rows: readonly Row[]): void {
    const records = rows.filter(isRecord);
    for (const row of records) {
      this.rows.push(row);
      if (!mayBeAside(row, this.key)) this.count++;
    }
    if (records.length > 0) this.parts.push(records.length);
    this.anchor = records.at(-1) ?? this.anchor;
  }

  /** The rows of a look that come after those taken. Undefined where it does not show the last of those. */
  after({ rows }: Part): Row[] | undefined {
    const at = this.anchor ? indexOfRow(rows, this.anchor, true) : -1;
    return at < 0 ? undefined : rows.slice(at + 1);
  }

  /** Whether a look shows the same page, perhaps longer, and not another. */
  isSamePage({ rows }: Part): boolean {
    const start = rows.find(isRecord);
    const startsAlike = [this.rows[this.#pageStart], this.anchor].some(
      (it) => it && start && isSame(it, start),
    );
    return (
      this.anchor !== undefined &&
      indexOfRow(rows, this.anchor, false) >= 0 &&
      (this.isVirtual || startsAlike)
    );
  }

  /** Whether a pager has come round to its first page. */
  isFirstPage({ rows }: Part): boolean {
    const fits = (row: Row, at: number) => this.rows[at] !== undefined && isSame(row, this.rows[at]);
    return this.pages.length > 0 && rows.filter(isRecord).every(fits);
  }
}
