import type { Located, ObservedChange, Row, RowChange, TableInfo } from "./effects";

/** The rows whose `column` holds one of `values`. */
export interface RowFilter {
  column: string;
  values: readonly string[];
}

export type RowOrigin = NonNullable<RowChange["origin"]>;

/** Lets a store compare a large table without handing over its rows. */
export interface RowDigests {
  /** Whether the table is large, and of a kind that has digests. */
  suits(table: TableInfo): Promise<boolean>;
  /**
   * 16 bytes a row: a signed big-endian id, then a digest of all columns but the ignored ones.
   * The rows come in any order, in chunks that mostly stay the same while their rows do.
   */
  of(table: TableInfo, options: { ignored: readonly string[]; seed: number }): Promise<Uint8Array[]>;
  /** The rows that have these ids. */
  rows(table: TableInfo, ids: readonly bigint[]): Promise<Map<bigint, Row>>;
  /** Whether an id is the row's key. */
  idIsKey(table: TableInfo): boolean;
}

/** The store at one moment. */
export interface StoreView {
  tables: readonly TableInfo[];
  /**
   * A table's rows in batches, in an order that is stable between reads. The filter is a hint: an oracle
   * may return more rows than it asks for, never fewer.
   */
  read(table: TableInfo, filter?: RowFilter): AsyncIterable<readonly Row[]> | Iterable<readonly Row[]>;
  /** The store is a replica, so what it lacks may yet be on its way. */
  mayLag?: boolean;
  digests?: RowDigests;
  /** For each of these rows, where the store knows. */
  origins?(table: TableInfo, rows: readonly Row[]): Promise<(RowOrigin | undefined)[]>;
}

/** Read-only access to a system of record. */
export interface Oracle {
  /** For messages, so it holds no credentials. */
  readonly name: string;
  /** What this oracle is known not to read, in words. Every verdict repeats it. */
  readonly blindSpots?: readonly string[];
  /** Tables come and go with their rows, as folders do: an absent one is empty, not out of reach. */
  readonly tablesAppear?: boolean;
  /** Lends a view, which is one transaction where the store has them. Rejects when the store is unreachable. */
  look<T>(use: (view: StoreView) => Promise<T>, signal?: AbortSignal): Promise<T>;
  /** A cheap token that is the same twice only if nothing was written in between. */
  version?(): Promise<string>;
  close(): Promise<void>;
}

/** Follows a system of record through a demonstration. */
export interface ChangeWatcher {
  /** What changed since the previous call. */
  changes(): Promise<ObservedChange>;
  /** The stored rows that these screen texts show. Called once, when the recording ends. */
  locate(texts: readonly string[]): Promise<Located>;
}
