/** A run that cannot be started, continued or resolved as asked. Nothing was changed, and the message says why. */
export class RunError extends Error {
  override name = "RunError";
}

const MAX_LISTED = 20;

/** Problems as lines, no more of them than a person reads. */
export function listSome(lines: readonly string[]): string {
  const more = lines.length - MAX_LISTED;
  return [...lines.slice(0, MAX_LISTED), ...(more > 0 ? [`And ${more} more.`] : [])].join("\n");
}
