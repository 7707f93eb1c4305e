import type { Action, ActOptions, ActResult } from "@flow/ir";
import type { Frame, Page } from "playwright-core";
import type { Frames } from "./frames";
import { pressChord } from "./keyboard";
import type { Refusal, Spot } from "./page/aim";
import type { Conditions } from "./page/guard";

type Of<Kind> = Extract<Action, { kind: Kind }>;

/** A control, and what must still hold as input reaches it. */
interface Place {
  frames: Frames;
  frame: Frame;
  ref: string;
  conditions: Conditions;
}

const DONE: ActResult = { outcome: "done" };
const GONE: Refusal = { outcome: "stale", detail: "its page has gone" };
/** Longer text is inserted, and only its end is sent as keys: no mask or typeahead needs more. */
const MAX_KEYSTROKES = 40;
/** Libraries begin a drag only once the pointer has moved a few times. */
const DRAG_STEPS = 6;
/** How often a slider is moved nearer by the pointer, and then by a key. Reading it back tells whether that was enough. */
const [SLIDE_MOVES, SLIDE_KEYS] = [6, 50];

/** Performs an action on a control, with real input wherever a person would give it. */
export async function actOn(
  frames: Frames,
  action: Extract<Action, { ref?: string }> & { ref: string },
  options: ActOptions,
): Promise<ActResult> {
  const found = frames.locate(action.ref);
  if (!found) return GONE;
  const watched = (options.watch ?? []).map((ref) => frames.locate(ref));
  for (const block of watched) {
    if (block?.frame === found.frame) continue;
    if (!block || (await frames.ask(block.frame, "hasChanged", [block.ref])) !== false) {
      return { outcome: "stale", detail: "the page changed the record that it shows" };
    }
  }
  const watch = watched.flatMap((block) => (block?.frame === found.frame ? [block.ref] : []));
  const place = { frames, ...found, conditions: { record: options.record, watch } };
  return performAt(place, action, options.timeoutMs);
}

function performAt(
  place: Place,
  action: Extract<Action, { ref?: string }>,
  timeoutMs: number,
): Promise<ActResult> {
  switch (action.kind) {
    case "click":
      return click(place, action);
    case "hover":
      return hover(place);
    case "drag":
      return drag(place, action);
    case "fill":
      return fill(place, action);
    case "press":
      return press(place, action.key);
    case "select":
      return choose(place, action);
    case "upload":
      return upload(place, action, timeoutMs);
  }
}

function ancestorsOf(frame: Frame): Frame[] {
  const parent = frame.parentFrame();
  return parent ? [parent, ...ancestorsOf(parent)] : [];
}

/** Where in the window the control takes a click. With `last`, its frame guards the click up to that event. */
async function spotOf(
  { frames, frame, ref, conditions }: Place,
  at?: readonly [number, number],
  last?: string,
) {
  let spot: Spot | Refusal = (await frames.ask(frame, "aim", ref, { ...conditions, at }, last)) ?? GONE;
  for (const inner of [frame, ...ancestorsOf(frame)].slice(0, -1)) {
    if ("outcome" in spot) return spot;
    const within: Spot = spot;
    const outside = async (): Promise<Spot | Refusal | undefined> => {
      const element = await inner.frameElement();
      const point = await element.evaluate(
        (it, point) => (it instanceof Element ? window.__flowSurface?.throughFrame(it, point) : undefined),
        within,
      );
      await element.dispose();
      return point;
    };
    spot = (await frames.bounded(inner, outside)) ?? GONE;
  }
  // Input is routed among frames by what was last drawn.
  if ("x" in spot && spot.scrolled && frame.page().frames().length > 1) await frames.ask(frame, "nextFrames");
  return spot;
}

/** Gives input while the control's frame guards it and the frames around it swallow what strays. */
async function guarded(
  { frames, frame }: Place,
  input: "pointer" | "keys",
  give: (page: Page) => Promise<unknown>,
) {
  const around = ancestorsOf(frame);
  await Promise.all(around.map((it) => frames.ask(it, "shield", input)));
  await frames.bounded(frame, () => give(frame.page()));
  const [own, ...others] = await Promise.all([frame, ...around].map((it) => frames.ask(it, "disarm")));
  // No answer means that the document has gone, which input that was swallowed never causes.
  return { passed: own?.passed ?? 1, refusal: own?.refusal ?? others.find((it) => it?.refusal)?.refusal };
}

async function click(place: Place, { button = "left", count = 1, modifiers = [], at, onPress }: Of<"click">) {
  const last = { left: count > 1 ? "dblclick" : "click", right: "contextmenu", middle: "auxclick" }[button];
  const spot = await spotOf(place, at, last);
  if ("outcome" in spot) {
    if (place.frame.parentFrame()) await place.frames.ask(place.frame, "disarm");
    return spot;
  }
  const { passed, refusal } = await guarded(place, "pointer", async ({ mouse, keyboard }) => {
    for (const key of modifiers) await keyboard.down(key);
    await mouse.click(spot.x, spot.y, { button, clickCount: count });
    for (const key of modifiers) await keyboard.up(key);
  });
  if (passed > 0 && (onPress || !refusal)) return DONE;
  return refusal ?? { outcome: "covered" as const, detail: "the click did not reach it" };
}

async function hover(place: Place): Promise<ActResult> {
  const spot = await spotOf(place);
  if ("outcome" in spot) return spot;
  await place.frame.page().mouse.move(spot.x, spot.y);
  return DONE;
}

async function drag(place: Place, action: Of<"drag">): Promise<ActResult> {
  const { frames, frame } = place;
  const found = frames.locate(action.to);
  if (!found) return GONE;
  const zone = { frames, ...found, conditions: { record: action.toRecord } };
  const reachable = await spotOf(zone, action.at);
  if ("outcome" in reachable) return reachable;
  const from = await spotOf(place, undefined, "pointerdown");
  if ("outcome" in from) return from;
  // Scrolling to one end may have moved the other.
  const to = from.scrolled ? undefined : reachable;
  const { mouse, keyboard } = frame.page();
  const { refusal } = await guarded(place, "pointer", () =>
    mouse.move(from.x, from.y).then(() => mouse.down()),
  );
  const end = refusal ?? to ?? (await spotOf(zone, action.at));
  if ("x" in end) {
    await mouse.move(end.x, end.y, { steps: DRAG_STEPS });
    await mouse.move(end.x, end.y);
  }
  const problem = "outcome" in end ? end : await frames.ask(zone.frame, "check", zone.ref, zone.conditions);
  if (problem) {
    await keyboard.press("Escape");
    await mouse.move(from.x, from.y);
  }
  await mouse.up();
  return problem ?? DONE;
}

async function fill(place: Place, { text, keystrokes }: Of<"fill">): Promise<ActResult> {
  const field =
    (await place.frames.ask(place.frame, "beginTyping", place.ref, place.conditions, text)) ?? GONE;
  if ("outcome" in field) return field;
  if ("slides" in field) return slide(place, Number(text));
  if (field.typed) return DONE;
  const characters = [...text];
  // A line break sent as a key would submit the form.
  const cut = keystrokes
    ? Math.max(characters.length - MAX_KEYSTROKES, characters.findLastIndex((it) => /[\r\n\t]/.test(it)) + 1)
    : characters.length;
  const [inserted, typed] = [characters.slice(0, cut).join(""), characters.slice(cut).join("")];
  const { refusal } = await guarded(place, "keys", async ({ keyboard }) => {
    if (inserted) await keyboard.insertText(inserted);
    else if (field.filled) await keyboard.press("Backspace");
    if (typed) await keyboard.type(typed);
  });
  return refusal ?? DONE;
}

/** Drags the thumb, so that a slider which saves as it is let go saves once. Keys cover what is finer than a pixel. */
async function slide(place: Place, wanted: number): Promise<ActResult> {
  const { frames, frame, ref } = place;
  const { mouse, keyboard } = frame.page();
  const state = () => frames.ask(frame, "nextFrames").then(() => frames.ask(frame, "sliderState", ref));
  const spot = await spotOf(place, undefined, "pointerdown");
  if ("outcome" in spot) return spot;
  let { x, y } = spot;
  const { refusal } = await guarded(place, "pointer", () => mouse.move(x, y).then(() => mouse.down()));
  let now = refusal ? undefined : await state();
  for (let moves = 0; now && now.value !== wanted && moves < SLIDE_MOVES; moves++) {
    [x, y] = [x + (wanted - now.value) * now.unit.x, y + (wanted - now.value) * now.unit.y];
    await mouse.move(x, y, { steps: 2 });
    now = await state();
  }
  await mouse.up();
  const isBelow = now !== undefined && now.value < wanted;
  for (
    let keys = 0;
    now && now.value !== wanted && now.value < wanted === isBelow && keys < SLIDE_KEYS;
    keys++
  ) {
    await keyboard.press(isBelow ? "ArrowUp" : "ArrowDown");
    now = await state();
  }
  return refusal ?? DONE;
}

async function press(place: Place, key: string): Promise<ActResult> {
  const ready = (await place.frames.ask(place.frame, "beginPress", place.ref, place.conditions)) ?? GONE;
  if ("outcome" in ready) return ready;
  return (await guarded(place, "keys", (page) => pressChord(page, key))).refusal ?? DONE;
}

async function choose(
  { frames, frame, ref, conditions }: Place,
  { options }: Of<"select">,
): Promise<ActResult> {
  const chosen = await frames.ask(frame, "choose", ref, conditions, options);
  // A select that submits its form may take its document away before it has answered.
  return chosen && "outcome" in chosen ? chosen : DONE;
}

async function upload({ frames, frame, ref, conditions }: Place, { files }: Of<"upload">, timeout: number) {
  const stale = await frames.ask(frame, "check", ref, conditions);
  if (stale) return stale;
  const handle = await frame.evaluateHandle((it) => window.__flowSurface?.elementOf(it), ref);
  const input = handle.asElement();
  await input?.setInputFiles([...files], { timeout });
  await handle.dispose();
  return input ? DONE : GONE;
}
