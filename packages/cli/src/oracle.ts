import type { Oracle } from "@flow/ir";
import { UsageError } from "./terminal";

/** What each `--oracle` says. */
export type OracleSpecs = readonly string[];

/** Whether the record is reopened and read, in place of a store. */
export function readsBack(specs: OracleSpecs | undefined): boolean {
  if (!specs?.includes("read-back")) return false;
  if (specs.length > 1)
    throw new UsageError("--oracle read-back stands alone: it is for when no store can be read.");
  return true;
}

/** Lends the oracles that the options name as one, if they name any. */
export async function withOracle<Result>(
  specs: OracleSpecs | undefined,
  use: (oracle?: Oracle) => Promise<Result>,
): Promise<Result> {
  if (specs === undefined) return use();
  const oracle = await (await import("@flow/effect-verifier/open")).openOracle(specs);
  try {
    return await use(oracle);
  } finally {
    await oracle.close();
  }
}
