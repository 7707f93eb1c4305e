import { OracleError } from "../oracle-error";

/** A row's id, and its digest. */
export const DIGEST_BYTES = 16;
const WORDS = DIGEST_BYTES / 4;
/** No step of a workflow changes this many rows, and listing more would exhaust memory. */
export const MAX_DIFFERING_ROWS = 100_000;

export const tooManyDiffer = (table: string) =>
  new OracleError(
    `More than ${MAX_DIFFERING_ROWS} rows of ${table} differ. Leave the table out with --scope.`,
  );

const wordsOf = (chunk: Uint8Array) => new Int32Array(new Uint8Array(chunk).buffer);

/** Gives each row that only one of two chunks holds to `count`, with the sign of its side. */
function compare(before: Uint8Array, after: Uint8Array, count: (row: Buffer, sign: number) => void): void {
  const [old, now] = [wordsOf(before), wordsOf(after)];
  const mask = 2 ** Math.ceil(Math.log2(old.length / 2 + 1)) - 1;
  const slotOf = (words: Int32Array, at: number) => ((words[at + 1] ?? 0) ^ (words[at + 3] ?? 0)) & mask;
  // By slot, one more than where an old row starts.
  const slots = new Int32Array(mask + 1);
  for (let at = 0; at < old.length; at += WORDS) {
    let slot = slotOf(old, at);
    while (slots[slot]) slot = (slot + 1) & mask;
    slots[slot] = at + 1;
  }
  const rowAt = (words: Int32Array, at: number) => Buffer.from(words.buffer, at * 4, DIGEST_BYTES);
  const kept = new Uint8Array(old.length);
  for (let at = 0; at < now.length; at += WORDS)
    for (let slot = slotOf(now, at); ; slot = (slot + 1) & mask) {
      const from = (slots[slot] ?? 0) - 1;
      let same = 0;
      while (from >= 0 && same < WORDS && old[from + same] === now[at + same]) same++;
      if (from < 0) count(rowAt(now, at), 1);
      else if (same === WORDS && !kept[from]) kept[from] = 1;
      else continue;
      break;
    }
  for (let at = 0; at < old.length; at += WORDS) if (!kept[at]) count(rowAt(old, at), -1);
}

const firstId = (chunk?: Uint8Array) => Buffer.from(chunk?.subarray(0, 8) ?? []).toString("hex");

/** Pairs the chunks that begin with the same row, and the others in their order. */
function pairs(before: readonly Uint8Array[], after: readonly Uint8Array[]): [Uint8Array, Uint8Array][] {
  const none = new Uint8Array();
  const places = new Map(before.map((chunk, at) => [firstId(chunk), at]));
  const starts = new Set(after.map(firstId));
  const paired: [Uint8Array, Uint8Array][] = [];
  let next = 0;
  for (const chunk of after) {
    const twin = places.get(firstId(chunk)) ?? -1;
    while (next < twin) paired.push([before[next++] ?? none, none]);
    const isAwaited = twin !== next && starts.has(firstId(before[next]));
    paired.push([isAwaited ? none : (before[next++] ?? none), chunk]);
  }
  return [...paired, ...before.slice(next).map((chunk): [Uint8Array, Uint8Array] => [chunk, none])];
}

/** The ids of the rows whose digests only the old list holds, and of those that only the new one holds. */
export function diffDigests(table: string, before: readonly Uint8Array[], after: readonly Uint8Array[]) {
  const open = new Map<string, number>();
  for (const [old, now] of pairs(before, after)) {
    if (Buffer.compare(old, now) === 0) continue;
    compare(old, now, (row, sign) => {
      const text = row.toString("latin1");
      const count = (open.get(text) ?? 0) + sign;
      if (count === 0) open.delete(text);
      else open.set(text, count);
    });
    if (open.size > MAX_DIFFERING_ROWS) throw tooManyDiffer(table);
  }
  const side = (sign: number) =>
    new Set(
      [...open].flatMap(([text, count]) =>
        count * sign > 0 ? [Buffer.from(text, "latin1").readBigInt64BE()] : [],
      ),
    );
  return { gone: side(-1), come: side(1) };
}
