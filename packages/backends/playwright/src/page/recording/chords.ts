type Held = Pick<KeyboardEvent, "ctrlKey" | "metaKey" | "altKey" | "shiftKey"> & {
  getModifierState(key: string): boolean;
};
type Stroke = Held & Pick<KeyboardEvent, "key" | "keyCode">;

/** Windows reports AltGr, which only picks a character, as Control and Alt. */
export const isCommand = (event: Held) =>
  (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph");

/** The key that means "command" differs between systems, and a workflow should not. */
export function modifiersOf(event: Held, platform = navigator.platform) {
  const onMac = /Mac/.test(platform);
  const commands = isCommand(event);
  const held = [
    commands && (onMac ? event.metaKey : event.ctrlKey) && "ControlOrMeta",
    commands && onMac && event.ctrlKey && "Control",
    commands && !onMac && event.metaKey && "Meta",
    commands && event.altKey && "Alt",
    event.shiftKey && "Shift",
  ] as const;
  return held.filter((it) => it !== false);
}

/**
 * What a shortcut calls its key. Where a layout or Option gives another script or a symbol, such as "ы" or "ß",
 * the system still names the Latin letter or the digit that shortcuts go by.
 */
export function keyOf(event: Stroke): string {
  const { key, keyCode, shiftKey } = event;
  const named = String.fromCharCode(keyCode);
  const isForeign = /^([^ -~]|Dead)$/u.test(key);
  if (!isCommand(event) || !isForeign || !/[A-Z\d]/.test(named)) return key;
  return shiftKey ? named : named.toLowerCase();
}

export function chordOf(event: Stroke, platform?: string): string {
  const key = keyOf(event);
  return [...modifiersOf(event, platform), key === " " ? "Space" : key].join("+");
}

/** In a field on macOS, Option picks a character or an accent, as AltGr does elsewhere. */
export const typesWithOption = ({ altKey, ctrlKey, metaKey, key }: Stroke) =>
  /Mac/.test(navigator.platform) && altKey && !ctrlKey && !metaKey && /^(.|Dead)$/u.test(key);
