/** What a page or a worker tells of its sending. */
export type SocketMessage =
  /** `text` is absent for what is no text, and `held` is the number by which a frame that waits is released. */
  | { type: "frame"; url: string; text?: string; held?: number; periodic?: boolean }
  | { type: "periodic"; url: string };

export const BINDING = "__flowSent";

declare global {
  var __flowSent: ((message: string) => void) | undefined;
  /** Present while recording: whether the code that runs now was started by a timer that repeats. */
  var __flowIsPeriodic: (() => boolean) | undefined;
  var __flowSockets:
    | {
        /** Each watcher that holds must release a frame before it leaves. */
        hold(watcher: string, holds: boolean): void;
        /** False when the frame could no longer be sent. */
        release(watcher: string, frame: number, passes: boolean): boolean;
      }
    | undefined;
}

export function tell(message: SocketMessage): void {
  globalThis.__flowSent?.(JSON.stringify(message));
}
