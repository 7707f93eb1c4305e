import { LiveScreen, type ScreenInput, type Tone } from "@flow/ui/parts";
import { useEffect, useState } from "preact/hooks";
import type { TrialView } from "../protocol";
import type { ScreenLine } from "./studio-context";

type Point = { x: number; y: number };

/** How far an arrow key moves the pointer, as a share of the screen. Shift makes it five times as far. */
const STRIDE = 0.01;
const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

interface Props {
  line: ScreenLine;
  trial: TrialView;
  tone: Tone;
  /** With this, a click or Enter names a point, and reaches nothing. */
  onPoint?(point: Point): void;
  onLeave(): void;
}

export function Screen({
  line: { frames, input },
  trial: { phase, dialog, choice },
  tone,
  onPoint,
  onLeave,
}: Props) {
  const [frame, setFrame] = useState(frames.latest);
  const [pointer, setPointer] = useState({ x: 0.5, y: 0.5 });
  useEffect(() => {
    frames.onFrame = setFrame;
    setFrame(frames.latest);
  }, []);
  const holds = phase === "recording";

  function point(given: ScreenInput): void {
    if (given.type === "down") onPoint?.({ x: given.x, y: given.y });
    if (given.type !== "key") return;
    if (given.key === "Enter") onPoint?.(pointer);
    const way = ARROWS[given.key];
    const moved = (from: number, by = 0) =>
      Math.min(1, Math.max(0, from + by * STRIDE * (given.modifiers.includes("Shift") ? 5 : 1)));
    setPointer(({ x, y }) => ({ x: moved(x, way?.x), y: moved(y, way?.y) }));
  }

  return (
    <div class="stack" data-pointing={onPoint ? "" : undefined}>
      <LiveScreen {...{ frame, holds, tone, dialog, choice, onLeave }} send={holds ? input : point}>
        {onPoint && <i class="pointer" style={{ left: `${pointer.x * 100}%`, top: `${pointer.y * 100}%` }} />}
      </LiveScreen>
    </div>
  );
}
