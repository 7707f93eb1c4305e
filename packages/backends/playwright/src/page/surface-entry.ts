import type { Appearance } from "@flow/ir";
import { agent } from "./agent";
import { throughFrame } from "./aim";
import { appearanceOf } from "./appearance";
import { forget } from "./dom";
import { listen } from "./guard";
import { takeLexicon } from "./lexicon";
import { elementOf } from "./refs";
import { controlAt } from "./roles";

const port = {
  async call(name: keyof typeof agent, json: string): Promise<string> {
    forget();
    // JSON has no undefined, and spells a left-out argument as null.
    const args = JSON.parse(json).map((arg: unknown) => arg ?? undefined);
    // Text crosses the wire many times faster than objects do.
    return JSON.stringify([await Reflect.apply(agent[name], undefined, args)]);
  },
  elementOf,
  throughFrame,
};

function appearanceAt(hit: Element): Appearance | undefined {
  forget();
  const control = controlAt(hit);
  return control && appearanceOf(control);
}

declare global {
  interface Window {
    __flowSurface?: typeof port;
    /** How the surface sees the control at this element, for a script that watches a person's input. */
    __flowAppearanceAt?: (hit: Element) => Appearance | undefined;
  }
}

if (!window.__flowSurface) {
  Object.defineProperty(window, "__flowSurface", { value: port });
  Object.defineProperty(window, "__flowAppearanceAt", { value: appearanceAt });
  takeLexicon();
  listen();
}
