const BUTTONS = ["left", "middle", "right"] as const;
const MODIFIERS = ["Alt", "Control", "Meta", "Shift"] as const;
/** These give no input by themselves. */
const SILENT = /^(Alt|AltGraph|Control|Meta|Shift|CapsLock|Dead|Process|Unidentified)$/;

/** Shares of the picture's width and height. */
type Point = { x: number; y: number };
type Held = { modifiers: (typeof MODIFIERS)[number][] };

/** What a person does on a live screen. */
export type ScreenInput =
  | ({ type: "move" } & Point)
  | ({ type: "down" | "up"; button: (typeof BUTTONS)[number]; count: number } & Point & Held)
  | ({ type: "wheel"; across: number; down: number } & Point)
  | ({ type: "key"; key: string } & Held)
  | { type: "text"; text: string }
  | { type: "choose"; option?: number }
  | { type: "answer"; accept: boolean; text?: string };

const modifiersOf = (event: MouseEvent | KeyboardEvent) =>
  MODIFIERS.filter((it) => event.getModifierState(it));

export function pointOf({ clientX, clientY }: MouseEvent, picture: Element): Point {
  const { left, top, width, height } = picture.getBoundingClientRect();
  const share = (value: number) => Math.min(1, Math.max(0, value));
  return { x: share((clientX - left) / width), y: share((clientY - top) / height) };
}

export function pressOf(type: "down" | "up", event: MouseEvent, picture: Element): ScreenInput | undefined {
  const [button, count] = [BUTTONS[event.button], Math.min(3, Math.max(1, event.detail))];
  return button && { type, ...pointOf(event, picture), button, count, modifiers: modifiersOf(event) };
}

/** Nothing for a key that becomes text, which arrives as that. */
export function keyOf(event: KeyboardEvent): ScreenInput | undefined {
  const { key } = event;
  const shortcut = (event.ctrlKey || event.metaKey) && !event.getModifierState("AltGraph");
  const becomesText = [...key].length === 1 && (!shortcut || key.toLowerCase() === "v");
  if (event.isComposing || becomesText || SILENT.test(key) || key === "F6") return undefined;
  return { type: "key", key, modifiers: modifiersOf(event) };
}
