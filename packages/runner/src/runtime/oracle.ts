import type { Oracle } from "@flow/ir";
import { RunError } from "../errors";
import type { OracleSetting, RuntimeConfig } from "./settings";

const isOpen = (setting: OracleSetting): setting is Oracle =>
  typeof setting === "object" && "look" in setting;

/** Whether the record is reopened and read, in place of a store. */
export function readsBack(setting: OracleSetting | undefined): boolean {
  const specs = setting === undefined || isOpen(setting) ? [] : [setting].flat();
  if (!specs.includes("read-back")) return false;
  if (specs.length > 1)
    throw new RunError("--oracle read-back stands alone: it is for when no store can be read.");
  return true;
}

/** Lends the stores that a setting names as one oracle, if it names any, and closes what it opened. */
export async function withOracle<Result>(
  { oracle: setting, network }: Pick<RuntimeConfig, "oracle" | "network">,
  use: (oracle?: Oracle) => Promise<Result>,
): Promise<Result> {
  if (setting === undefined || isOpen(setting)) return use(setting);
  if (readsBack(setting)) return use();
  const client = network && (await import("../network/fetch")).fetchThrough(network);
  const oracle = await (await import("@flow/effect-verifier/open")).openOracle(setting, client?.fetch);
  try {
    return await use(oracle);
  } finally {
    await Promise.all([oracle.close(), client?.close()]);
  }
}
