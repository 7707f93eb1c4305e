import type { Page } from "playwright-core";
import { sessionOf } from "./network/browser-link";

/** As the protocol counts them. */
const BITS: Record<string, number> = { Alt: 1, Control: 2, Meta: 4, Shift: 8 };
const COMMAND = process.platform === "darwin" ? "Meta" : "Control";

/** Presses a key or a chord. Playwright knows only the keys of a US keyboard, so any other, such as "ö", is sent as itself. */
export async function pressChord(page: Page, chord: string): Promise<void> {
  const [, held = "", key] = /^((?:\w+\+)*)([^ -~])$/u.exec(chord) ?? [];
  if (key === undefined) return page.keyboard.press(chord);
  const names = held.replace("ControlOrMeta", COMMAND).split("+").filter(Boolean);
  const modifiers = names.reduce((bits, name) => bits | (BITS[name] ?? 0), 0);
  const text = names.every((name) => name === "Shift") ? key : undefined;
  const session = await sessionOf(page);
  await session.send("Input.dispatchKeyEvent", {
    type: text ? "keyDown" : "rawKeyDown",
    key,
    text,
    modifiers,
  });
  await session.send("Input.dispatchKeyEvent", { type: "keyUp", key, modifiers });
}
