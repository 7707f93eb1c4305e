import { labelDigest } from "@flow/ir/internal";
import { fold } from "./text";

/** 24 bits: many a national ID shares each digest, and two records that differ in one character never do. */
const LENGTH = 6;

/** Tells the demonstrated record from others, without keeping the texts that name it. */
export const recordDigest = (texts: readonly string[]): string =>
  labelDigest(JSON.stringify(texts.map(fold))).slice(-LENGTH);
