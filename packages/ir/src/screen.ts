import type { ClickManner } from "./appearance";
import type { Recording } from "./recording";
import type { ActOptions, Surface } from "./surface";

/** A point in input coordinates, which need not be screenshot pixels. */
export interface ScreenPoint {
  x: number;
  y: number;
}

export interface Screenshot {
  /** An encoded image, such as a PNG. */
  image: Uint8Array;
  /** How many input units the image is wide. At device scale 2, that is half of its pixels. */
  inputWidth: number;
}

export interface ScreenClick {
  button?: "left" | "right" | "middle";
  count?: number;
  modifiers?: readonly string[];
}

/** An application as a person at a remote desktop has it: screenshots, a mouse and keys. */
export interface Screen {
  /** With `coarse`, one pixel for each input unit is enough, if that is quicker. */
  screenshot(wish?: { coarse?: boolean }): Promise<Screenshot>;
  move(to: ScreenPoint): Promise<void>;
  click(at: ScreenPoint, manner?: ScreenClick): Promise<void>;
  drag(from: ScreenPoint, to: ScreenPoint): Promise<void>;
  /** Turns the wheel over a point. A positive distance, in input units, shows what is below or, "across", to the right. */
  scroll(at: ScreenPoint, distance: number, axis?: "across"): Promise<void>;
  type(text: string): Promise<void>;
  /** A key or a chord, such as "Enter" or "Control+a". */
  press(key: string): Promise<void>;

  /** Opens an address or moves in history. Resolves to the reason when that fails. */
  open?(
    where: { url: string } | { move: "back" | "forward" | "reload" },
    timeoutMs: number,
  ): Promise<string | undefined>;
  /** Answers the dialogs that no screenshot shows, from now until the next call. */
  answerDialogs?(answer: ActOptions["answer"]): void;
  /** Keeps a browser beneath the screen to the allowed origins, as a surface's `confine` does. */
  confine?: Surface["confine"];
}

/** Input as a remote desktop receives it. */
export type Gesture =
  | ({ kind: "click"; point: ScreenPoint } & Pick<ClickManner, "button" | "count" | "modifiers">)
  | { kind: "drag"; point: ScreenPoint; to: ScreenPoint }
  /** `point` is given where text arrived in a field with no click and no key. */
  | { kind: "type"; text: string; point?: ScreenPoint; secret?: boolean }
  | { kind: "press"; key: string }
  /** An option was taken from a list that no screenshot shows. */
  | { kind: "choose"; point: ScreenPoint };

/** What a camera kept of a recording. None of it reaches a file. */
export interface Footage {
  /** For each recorded step, the screen before it and, where no DOM can say what it meant, its gesture. */
  steps: readonly { before?: Screenshot; gesture?: Gesture }[];
  end?: Screenshot;
  /** The canvas, in input units. Without it there was no DOM, and all of the screen counts. */
  area?: { x: number; y: number; width: number; height: number };
}

/** Replaces the steps that stand for gestures with what the screenshots show that they did. */
export type FootageReader = (recording: Recording, footage: Footage) => Promise<Recording>;
