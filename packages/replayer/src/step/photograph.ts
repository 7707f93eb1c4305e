import type { Step } from "@flow/ir";
import type { Uses } from "../context";

type Scope = Uses<"surface" | "options" | "entries" | "mask">;

/** Gives the run's camera a screenshot, where it has one. A failure costs the picture and never the run. */
export async function photograph(
  scope: Scope,
  step: Pick<Step, "window"> | undefined,
  moment: "before" | "after" | "stop",
  target?: string,
): Promise<void> {
  const { camera } = scope.options;
  if (!camera) return;
  const capture = await scope.surface
    .capture?.({
      window: step?.window ?? 0,
      target,
      hidden: [...scope.entries.values()].flatMap((entry) => (entry.secret ? [entry.ref] : [])),
      hides: (shown) => scope.mask(shown.text) !== shown.text || camera.hides(shown),
    })
    .catch(() => undefined);
  if (capture) camera.keep(capture, moment);
}
