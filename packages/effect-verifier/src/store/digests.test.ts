import fc from "fast-check";
import { expect, test } from "vitest";
import { diffDigests } from "./digests";

function chunksOf(rows, size) {
  const bytes = Buffer.alloc(rows.length * 16);
  for (const [at, [id, digest]] of rows.entries()) {
    bytes.writeBigInt64BE(BigInt(id), at * 16);
    bytes.writeBigInt64BE(BigInt(digest), at * 16 + 8);
  }
  return Array.from({ length: Math.ceil(rows.length / size) }, (_, at) =>
    bytes.subarray(at * size * 16, (at + 1) * size * 16),
  );
}

test("two lists of digests differ in exactly their changed rows, however they are cut and ordered", () => {
  const rows = fc.uniqueArray(fc.tuple(fc.integer({ min: -20, max: 40 }), fc.nat(1)), {
    selector: ([id]) => id,
    maxLength: 50,
    size: "max",
  });
  const only = (one, other) =>
    new Set(one.filter((row) => !other.some((it) => `${it}` === `${row}`)).map(([id]) => BigInt(id)));
  const size = fc.integer({ min: 1, max: 9 });
  fc.assert(
    fc.property(rows, rows, size, size, (before, after, one, other) => {
      expect(diffDigests("t", chunksOf(before, one), chunksOf(after, other))).toEqual({
        gone: only(before, after),
        come: only(after, before),
      });
    }),
    { seed: 4 },
  );
});
