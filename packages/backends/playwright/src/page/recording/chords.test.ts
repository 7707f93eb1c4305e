import { expect, test } from "vitest";
import { chordOf } from "./chords";

const stroke = (key, keyCode, ...held) => ({
  ...{ key, keyCode, getModifierState: (name) => held.includes(name) },
  ...Object.fromEntries(["ctrl", "meta", "alt", "shift"].map((name) => [`${name}Key`, held.includes(name)])),
});

test.for([
  ["Command+S on a Mac", stroke("s", 83, "meta"), "MacIntel", "ControlOrMeta+s"],
  ["Control+S elsewhere", stroke("s", 83, "ctrl"), "Win32", "ControlOrMeta+s"],
  ["Control+S on a Mac", stroke("s", 83, "ctrl"), "MacIntel", "Control+s"],
  ["Control+S on a Russian layout", stroke("ы", 83, "ctrl"), "Win32", "ControlOrMeta+s"],
  ["Alt+A on a French layout", stroke("a", 65, "alt"), "Win32", "Alt+a"],
  ["Option+S on a Mac", stroke("ß", 83, "alt"), "MacIntel", "Alt+s"],
  ["a dead Option+E on a Mac", stroke("Dead", 69, "alt"), "MacIntel", "Alt+e"],
  ["Control+Ö on a German layout", stroke("ö", 192, "ctrl"), "Win32", "ControlOrMeta+ö"],
  ["AltGr+Q on a German layout", stroke("@", 81, "ctrl", "alt", "AltGraph"), "Win32", "@"],
])("%s", ([, event, platform, chord]) => {
  expect(chordOf(event, platform)).toBe(chord);
});
