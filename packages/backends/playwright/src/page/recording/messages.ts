import type { Mark, RecordedControl, RecordedStep, RecordedView } from "@flow/ir/internal";

type Without<Union, Keys extends PropertyKey> = Union extends unknown ? Omit<Union, Keys> : never;

/** A step as one frame knows it. The recorder adds the rest. */
export type PageStep = Without<RecordedStep, "window" | "before" | "requests" | "dialogs">;

export type Message =
  /** `afterArrows`: the arrow keys before it only moved to its target. */
  | { type: "step"; step: PageStep; view: RecordedView; afterArrows?: boolean }
  /** More is known of this frame's last step, or it proved to be another kind of step. */
  | { type: "revise"; node: string; step: PageStep }
  /** The last step, if it is of this kind, was only part of what comes next. */
  | { type: "retract"; action: PageStep["action"] }
  | { type: "dialog"; dialog: RecordedStep["dialogs"][number] }
  | { type: "mark"; mark: Mark }
  | { type: "traversal" }
  | { type: "leaving"; view: RecordedView };

/** Each text with its left, top, width and height. A secret field has no text. */
export type Layout = { text?: string; label?: string; box: number[] }[];

declare global {
  interface Window {
    __flowRecord?: (message: string) => Promise<void>;
    __flowRecorder?: {
      /** This frame alone. */
      look(): RecordedView;
      layout(): Layout;
      controlAtPoint(x: number, y: number): RecordedControl | undefined;
      /** Reports what is still being typed. */
      flush(): void;
      /** Milliseconds until the last of the timers that the latest step set, of those no longer than `longest`. */
      timersLeft(longest: number): number;
    };
  }
}

export function send(message: Message): void {
  window.__flowRecord?.(JSON.stringify(message)).catch(() => {
    // The recording has ended, and the page lives on.
  });
}
