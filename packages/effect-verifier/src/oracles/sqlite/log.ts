import { readAt } from "./source-file";

// SQLite's write-ahead log: https://www.sqlite.org/fileformat2.html#the_write_ahead_log

export const LOG_HEADER_BYTES = 32;
const FRAME_HEADER_BYTES = 24;

/** A place in a log, just after a commit. */
export interface LogPosition {
  offset: number;
  checksum: readonly [number, number];
}

export interface Commits {
  /** By page number, where the log holds the page's latest content. */
  pages: Map<number, number>;
  pageSize: number;
  /** The database's length in pages after the last commit. */
  pageCount: number;
  end: LogPosition;
}

function addToChecksum([first, second]: readonly [number, number], bytes: Buffer, littleEndian: boolean) {
  const words = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  for (let at = 0; at < bytes.length; at += 8) {
    first = (first + words.getInt32(at, littleEndian) + second) | 0;
    second = (second + words.getInt32(at + 4, littleEndian) + first) | 0;
  }
  return [first, second] as const;
}

/** The whole transactions that a log holds after a position, or from its start. Undefined when there is none. */
export function readCommits(log: number, header: Buffer, from?: LogPosition): Commits | undefined {
  const [pageSize, littleEndian] = [header.readUInt32BE(8), header.readUInt32BE(0) % 2 === 0];
  if (header.readUInt32BE(0) >>> 1 !== 0x377f0682 >>> 1 || pageSize > 65_536) return undefined;
  let { offset, checksum } = from ?? {
    offset: LOG_HEADER_BYTES,
    checksum: [header.readInt32BE(24), header.readInt32BE(28)] as const,
  };
  const [pages, open] = [new Map<number, number>(), new Map<number, number>()];
  let commits: Commits | undefined;
  for (;;) {
    const frame = readAt(log, offset, FRAME_HEADER_BYTES + pageSize);
    if (
      frame.length < FRAME_HEADER_BYTES + pageSize ||
      !frame.subarray(8, 16).equals(header.subarray(16, 24))
    )
      return commits;
    checksum = addToChecksum(checksum, frame.subarray(0, 8), littleEndian);
    checksum = addToChecksum(checksum, frame.subarray(FRAME_HEADER_BYTES), littleEndian);
    if (checksum[0] !== frame.readInt32BE(16) || checksum[1] !== frame.readInt32BE(20)) return commits;
    open.set(frame.readUInt32BE(0), offset + FRAME_HEADER_BYTES);
    offset += frame.length;
    const pageCount = frame.readUInt32BE(4);
    if (pageCount === 0) continue;
    for (const [page, at] of open) pages.set(page, at);
    open.clear();
    commits = { pages, pageSize, pageCount, end: { offset, checksum } };
  }
}
