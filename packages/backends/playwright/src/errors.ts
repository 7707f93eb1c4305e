import { messageOf } from "@flow/ir/internal/text";

/** A browser that cannot be found, started or reached. The message says what to do. */
export class BrowserError extends Error {
  override name = "BrowserError";
}

export function firstLine(error: unknown): string {
  const [line = ""] = messageOf(error).split("\n");
  return line.replace(/^\w+\.\w+: /, "");
}
