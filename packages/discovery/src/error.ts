import { messageOf } from "@flow/ir/internal/text";

/** A discovery or an import that cannot begin or go on. The message says why. */
export class DiscoveryError extends Error {
  override name = "DiscoveryError";
}

/** Playwright follows the cause with a log of the call. */
export const causeOf = (error: unknown) => (messageOf(error).split("\n")[0] ?? "").replace(/^\w+\.\w+: /, "");
