import { readSync } from "node:fs";
import { setImmediate } from "node:timers/promises";
import { DIGEST_BYTES } from "../../store/digests";
import { readAt } from "./source-file";

// SQL has no hash function here, so a table's rows are hashed where they lie.
// The layout is that of https://www.sqlite.org/fileformat2.html#b_tree_pages

const INTERIOR = 5;
const LEAF = 13;
/** SQLite's own bound on a tree's depth. */
const MAX_DEPTH = 20;
/** A chunk holds the rows whose ids agree but for these last bits, while it is at least this long. */
const CHUNK_BITS = 13;
const MIN_CHUNK_ROWS = 1024;
const MAX_CHUNK_ROWS = 1 << 14;
/** The bytes of a value, by its serial type. */
const FIXED_LENGTHS = [0, 1, 2, 3, 4, 6, 8, 8, 0, 0, 0, 0];

const malformed = () => new Error("the database is malformed");

/** Reads variable-length integers, as their two halves. */
class Varints {
  at = 0;
  high = 0;

  next(bytes: Buffer): number {
    let low = 0;
    this.high = 0;
    for (let count = 1; ; count++) {
      const byte = bytes[this.at++] ?? 0;
      const bits = count === 9 ? 8 : 7;
      this.high = (this.high << bits) | (low >>> (32 - bits));
      low = (low << bits) | (count === 9 ? byte : byte & 0x7f);
      if (byte < 0x80 || count === 9) return low >>> 0;
    }
  }
}

/** Two lanes of 32 bits. Each step can be undone, so two rows that differ in one word never agree. */
class Hash {
  first = 0;
  second = 0;

  add(view: DataView, from: number, to: number): void {
    let [first, second] = [this.first ^ (to - from), this.second];
    for (let at = from; at < to; ) {
      const isWhole = at + 4 <= to;
      const word = isWhole ? view.getInt32(at, true) : view.getUint8(at);
      at += isWhole ? 4 : 1;
      first = Math.imul(first ^ word, 0x85ebca6b);
      first ^= first >>> 15;
      second = Math.imul((second + word) ^ first, 0xc2b2ae35);
      second ^= second >>> 13;
    }
    this.first = first;
    this.second = second;
  }
}

const viewOf = (bytes: Buffer) => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

/** The tables of one database file that have row ids. */
export class Trees {
  readonly pageSize: number;
  readonly #usable: number;

  constructor(private readonly file: number) {
    const header = readAt(file, 0, 100);
    this.pageSize = header.readUInt16BE(16) === 1 ? 65_536 : header.readUInt16BE(16);
    this.#usable = this.pageSize - header.readUInt8(20);
  }

  /** A table's leaves in order, each in the same buffer. */
  *leaves(page: number, buffers: Buffer[] = [], depth = 0): Generator<Buffer> {
    const bytes = buffers[depth] ?? Buffer.alloc(this.pageSize);
    buffers[depth] = bytes;
    const isWhole =
      readSync(this.file, bytes, 0, this.pageSize, (page - 1) * this.pageSize) === this.pageSize;
    if (isWhole && bytes[0] === LEAF) return yield bytes;
    if (!isWhole || bytes[0] !== INTERIOR || depth > MAX_DEPTH) throw malformed();
    for (let cell = 0; cell < bytes.readUInt16BE(3); cell++)
      yield* this.leaves(bytes.readUInt32BE(bytes.readUInt16BE(12 + 2 * cell)), buffers, depth + 1);
    yield* this.leaves(bytes.readUInt32BE(8), buffers, depth + 1);
  }

  /** `skipped` are the places, among the stored columns, of those that the digests leave out. */
  async digests(root: number, skipped: readonly number[], seed: number): Promise<Uint8Array[]> {
    const chunks: Uint8Array[] = [];
    const out = new DataView(new ArrayBuffer(MAX_CHUNK_ROWS * DIGEST_BYTES));
    const [varints, hash] = [new Varints(), new Hash()];
    let [rows, range] = [0, 0];
    const flush = () => {
      chunks.push(new Uint8Array(out.buffer.slice(0, rows * DIGEST_BYTES)));
      rows = 0;
    };
    for (const leaf of this.leaves(root)) {
      const [page, known] = [viewOf(leaf), chunks.length];
      for (let cell = 0, cells = page.getUint16(3); cell < cells; cell++) {
        varints.at = page.getUint16(8 + 2 * cell);
        const length = varints.next(leaf);
        const id = varints.next(leaf);
        if (rows === MAX_CHUNK_ROWS || (id >>> CHUNK_BITS !== range && rows >= MIN_CHUNK_ROWS)) flush();
        range = id >>> CHUNK_BITS;
        const at = rows++ * DIGEST_BYTES;
        out.setInt32(at, varints.high);
        out.setUint32(at + 4, id);
        hash.first = hash.second = seed;
        if (skipped.length === 0 && length <= this.#usable - 35)
          hash.add(page, varints.at, varints.at + length);
        else hashRecord(this.#record(leaf, varints.at, length), skipped, hash);
        out.setInt32(at + 8, hash.first);
        out.setInt32(at + 12, hash.second);
      }
      if (chunks.length > known) await setImmediate();
    }
    flush();
    return chunks;
  }

  /** A row's bytes, with those that lie on further pages. */
  #record(leaf: Buffer, at: number, length: number): Buffer {
    const most = this.#usable - 35;
    if (length <= most) return leaf.subarray(at, at + length);
    const least = Math.floor(((this.#usable - 12) * 32) / 255) - 23;
    const fitting = least + ((length - least) % (this.#usable - 4));
    const local = fitting <= most ? fitting : least;
    const parts = [leaf.subarray(at, at + local)];
    for (
      let next = leaf.readUInt32BE(at + local), left = length - local;
      left > 0;
      left -= this.#usable - 4
    ) {
      if (next === 0) throw malformed();
      const page = readAt(this.file, (next - 1) * this.pageSize, this.#usable);
      parts.push(page.subarray(4));
      next = page.readUInt32BE(0);
    }
    return Buffer.concat(parts, length);
  }
}

function hashRecord(record: Buffer, skipped: readonly number[], hash: Hash): void {
  const [view, varints] = [viewOf(record), new Varints()];
  const headerEnd = varints.next(record);
  for (let column = 0, value = headerEnd; varints.at < headerEnd; column++) {
    const typeAt = varints.at;
    const type = varints.next(record);
    const length = FIXED_LENGTHS[type] ?? (type - 12) >>> 1;
    if (!skipped.includes(column)) {
      hash.add(view, typeAt, varints.at);
      hash.add(view, value, value + length);
    }
    value += length;
  }
}
