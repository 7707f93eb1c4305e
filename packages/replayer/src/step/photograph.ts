import type { Capture, Step } from "@flow/ir";
import type { Uses } from "../context";

type Scope = Uses<"surface" | "options" | "entries" | "mask">;

/** A masked screenshot, where the run has a camera. A failure costs the picture and never the run. */
export async function pictureOf(
  scope: Scope,
  step: Pick<Step, "window"> | undefined,
  target?: string,
): Promise<Capture | undefined> {
  const { camera } = scope.options;
  if (!camera) return undefined;
  return scope.surface
    .capture?.({
      window: step?.window ?? 0,
      target,
      hidden: [...scope.entries.values()].flatMap((entry) => (entry.secret ? [entry.ref] : [])),
      hides: (shown) => scope.mask(shown.text) !== shown.text || camera.hides(shown),
    })
    .catch(() => undefined);
}

/** Gives the run's camera a screenshot. */
export async function photograph(
  scope: Scope,
  step: Pick<Step, "window"> | undefined,
  moment: "before" | "after" | "stop",
  target?: string,
): Promise<void> {
  const capture = await pictureOf(scope, step, target);
  if (capture) scope.options.camera?.keep(capture, moment);
}
