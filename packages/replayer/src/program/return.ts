import type { Uses } from "../context";
import { fitsAny } from "../signatures";
import type { Waiting } from "../waiting";
import { BEAT_MS, calm } from "../waiting";
import { writeSignaturesOf } from "../write/answer";

type Scope = Waiting & Uses<"sequence" | "instance" | "bindings">;

/** Opens a page again by its address, unless asking for that address is itself a write. Says whether it did. */
export async function returnTo(
  scope: Scope,
  url: string,
  options: { reload?: boolean } = {},
): Promise<boolean> {
  const here = (await scope.surface.read(0)).url;
  if (here === url && !options.reload) return true;
  const request = { method: "GET", url, answer: "pending" } as const;
  if (fitsAny(scope, request, scope.sequence.flatMap(writeSignaturesOf))) return false;
  // A browser's own reload would send a form again. Only a route in the fragment needs it, since opening that loads nothing.
  const action =
    here === url && url.includes("#")
      ? ({ kind: "history", move: "reload" } as const)
      : ({ kind: "navigate", url } as const);
  const { outcome } = await scope.surface.act(action, { window: 0, timeoutMs: scope.timeoutMs });
  await calm(scope, BEAT_MS, scope.timeoutMs);
  return outcome === "done";
}
