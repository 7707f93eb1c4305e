import {
  closeSync,
  fstatSync,
  ftruncateSync,
  mkdtempSync,
  openSync,
  readSync,
  realpathSync,
  rmSync,
  writeSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { LOG_HEADER_BYTES, type LogPosition, readCommits } from "./log";
import { readAt, sourceFile, withSideFile } from "./source-file";

/** How long to try for a moment at which no commit is half written. */
const SETTLE_MS = 10_000;
const RETRY_MS = 2;
const CHUNK_BYTES = 1 << 20;
const HEADER_BYTES = 100;
/** File times move in ticks, of a second or two where they show no fraction. Within one, a change may not show. */
const tickMs = (time: number) => (time % 1000 === 0 ? 2_000 : 20);

/** What can be seen of a database without opening it. */
interface Outside {
  /** The header of its write-ahead log, which is new whenever the log starts again. */
  log?: Buffer;
  stamp: string;
  isYoung: boolean;
  /** A rollback journal says that the file is being written. */
  isTorn: boolean;
}

function lookAt(path: string, file: number): Outside {
  const { ctimeMs, size } = fstatSync(file);
  const stamp = `${ctimeMs} ${size} ${readAt(file, 24, 4).toString("hex")}`;
  const log = withSideFile(`${path}-wal`, (side) => readAt(side, 0, LOG_HEADER_BYTES));
  return {
    log: log?.length === LOG_HEADER_BYTES ? log : undefined,
    stamp,
    isYoung: Math.abs(Date.now() - ctimeMs) < tickMs(ctimeMs),
    isTorn: withSideFile(`${path}-journal`, (side) => readAt(side, 0, 1).some(Boolean)) ?? false,
  };
}

const sameLog = (one?: Buffer, other?: Buffer) => (one && other ? one.equals(other) : one === other);

/**
 * A private copy of a database, kept up by plain reads of its file and its log. SQLite itself never opens the
 * application's file, so it takes no lock there and creates no file beside it.
 */
export class Mirror {
  readonly #folder = mkdtempSync(join(tmpdir(), "flow-sqlite-"));
  readonly path = join(this.#folder, "mirror.db");
  readonly file = openSync(this.path, "w+", 0o600);
  /** Rises whenever the copy changes. */
  generation = 0;
  #copied: (Outside & { id: string; position?: LogPosition }) | undefined;
  #isDirty = false;

  constructor(private readonly source: string) {}

  /** Brings the copy to a state that the database had after this call began. */
  async refresh(signal?: AbortSignal): Promise<void> {
    const deadline = performance.now() + SETTLE_MS;
    while (!this.#attempt()) {
      this.#copied = undefined;
      signal?.throwIfAborted();
      if (performance.now() > deadline)
        throw new Error(
          "it was being written at every attempt to read it. Put it in WAL mode, or start its application if that crashed",
        );
      await sleep(RETRY_MS);
    }
    if (this.#isDirty) this.#seal();
  }

  /** Takes the copy's name away, so that not even a crash leaves it behind. Windows allows that only once it is closed. */
  unlink(): void {
    try {
      rmSync(this.#folder, { recursive: true, force: true });
    } catch (error) {
      if (process.platform !== "win32") throw error;
    }
  }

  close(): void {
    // The driver may keep its descriptor until it is collected.
    ftruncateSync(this.file);
    closeSync(this.file);
    this.unlink();
  }

  #attempt(): boolean {
    const path = realpathSync(this.source);
    const { id, file } = sourceFile(path);
    const before = lookAt(path, file);
    if (before.isTorn) return false;
    const last = this.#copied?.id === id && sameLog(this.#copied.log, before.log) ? this.#copied : undefined;
    // While one log lasts, all that is written to the file is in that log too.
    const isCurrent = last && (last.position !== undefined || (last.stamp === before.stamp && !last.isYoung));
    const changed = !isCurrent && this.#copy(file);
    const from = isCurrent ? last.position : undefined;
    const { log } = before;
    const position = (log && withSideFile(`${path}-wal`, (side) => this.#replay(side, log, from))) ?? from;
    const after = lookAt(path, file);
    this.#copied = { ...before, id, position };
    if (!sameLog(before.log, after.log)) return false;
    if (position) return true;
    // A file that has only just changed counts as still once a second reading agrees.
    return !after.isTorn && after.stamp === before.stamp && !(before.isYoung && changed);
  }

  /** Writes the chunks that differ, and says whether there were any. */
  #copy(source: number): boolean {
    const { size } = fstatSync(source);
    const length = Math.min(size, CHUNK_BYTES);
    const [theirs, ours] = [Buffer.allocUnsafe(length), Buffer.allocUnsafe(length)];
    let changed = fstatSync(this.file).size !== size;
    for (let at = 0; at < size; at += length) {
      const chunk = theirs.subarray(0, readSync(source, theirs, 0, length, at));
      const held = ours.subarray(0, readSync(this.file, ours, 0, chunk.length, at));
      if (at === 0 && held.length >= HEADER_BYTES) this.#header?.copy(held);
      if (chunk.equals(held)) continue;
      this.#write(chunk, at);
      changed = true;
    }
    if (changed) ftruncateSync(this.file, size);
    this.#isDirty ||= changed;
    return changed;
  }

  #replay(log: number, header: Buffer, from?: LogPosition): LogPosition | undefined {
    const commits = readCommits(log, header, from);
    if (!commits) return undefined;
    const { pages, pageSize, pageCount, end } = commits;
    for (const [page, at] of pages) this.#write(readAt(log, at, pageSize), (page - 1) * pageSize);
    ftruncateSync(this.file, pageCount * pageSize);
    this.#isDirty = true;
    return end;
  }

  /** The database's own header, which the copy's differs from once it is sealed. */
  #header: Buffer | undefined;

  #write(bytes: Buffer, at: number): void {
    if (at === 0) this.#header = Buffer.from(bytes.subarray(0, HEADER_BYTES));
    if (writeSync(this.file, bytes, 0, bytes.length, at) < bytes.length)
      throw new Error(`there is no room for a copy of it in ${tmpdir()}`);
  }

  /** Marks the copy as a database without a log that has changed, so that its reader forgets what it has cached. */
  #seal(): void {
    this.generation++;
    this.#isDirty = false;
    const header = readAt(this.file, 0, HEADER_BYTES);
    if (header.length < HEADER_BYTES) return;
    header.fill(1, 18, 20);
    // The change counter, and the schema's. The length in pages is then taken from the file's.
    for (const at of [24, 40]) header.writeUInt32BE(this.generation, at);
    header.writeUInt32BE(0, 28);
    writeSync(this.file, header, 0, HEADER_BYTES, 0);
  }
}
