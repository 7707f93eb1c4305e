import { hash } from "node:crypto";
import { Row, Scope, TableInfo } from "@flow/ir";
import { z } from "zod";

/** 66 bits: a changed row passes for unchanged less often than hardware fails. */
export const HASH_CHARS = 11;

/** Without the key, nobody can try guesses against a hash. */
export const hasher = (key: string) => (text: string) =>
  hash("sha256", key + text, "base64").slice(0, HASH_CHARS);
export type Hasher = ReturnType<typeof hasher>;

/** A row that the contract names. */
export const SavedRow = z.strictObject({
  /** Its key, and the old values that the contract computes with. */
  kept: Row,
  /** A hash of each column that was not NULL. */
  hashes: z.record(z.string(), z.string()),
  /** Its hash among those of its table. */
  whole: z.string().optional(),
});
export type SavedRow = z.infer<typeof SavedRow>;

/** A baseline as keyed hashes, for a write that may outlive its process. It is plain JSON. */
export const SavedBaseline = z.strictObject({
  format: z.literal(1),
  scope: Scope,
  found: z.record(
    z.string(),
    z.union([
      z.strictObject({ source: z.literal("store"), saved: z.array(SavedRow) }),
      // These come from the contract itself.
      z.strictObject({ source: z.literal("recording"), rows: z.array(Row) }),
      z.strictObject({ source: z.literal("unknown"), rows: z.tuple([]), otherThan: Row.optional() }),
    ]),
  ),
  reads: z.array(
    z.strictObject({
      table: TableInfo,
      filters: z
        .array(z.strictObject({ column: z.string(), values: z.array(z.string()).readonly() }))
        .optional(),
      ignored: z.array(z.string()).readonly(),
      /** Rows are compared without their keys, since the application rewrites them. */
      byContent: z.boolean(),
      /** For each row, the hash of its key and then the hash of all of it. */
      rows: z.string(),
      /** The same, of the rows that touch the subject. Without it, any row may. */
      near: z.string().optional(),
      /** Of a large table, the store's own digests of all rows, in base64. */
      digests: z.strictObject({ seed: z.int(), chunks: z.array(z.string()) }).optional(),
    }),
  ),
  present: z.array(z.string()),
  covered: z.array(z.string()),
  notCovered: z.array(z.string()),
});
export type SavedBaseline = z.infer<typeof SavedBaseline>;
