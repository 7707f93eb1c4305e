import type { Action, ActOptions, ActResult, ControlState, Screen, Surface } from "@flow/ir";
import type { Picture } from "@flow/ir/internal";
import { type Box, grow } from "../box";
import { wording } from "../captions";
import { specimensOf } from "../identity/specimens";
import { createVision, type Vision } from "../vision";
import { type Aimed, sendInput } from "./acting";
import { capture } from "./capture";
import { Eyes } from "./eyes";
import { findControls, findInRecords, refind } from "./finding";
import { List } from "./list";
import { Page } from "./page";
import { readWanted } from "./reading";
import { Refs, type Seen, stands } from "./refs";
import { reachSideways } from "./sideways";
import { stateOf, typedState } from "./states";

export interface PixelSurfaceOptions {
  /** Engines to share between surfaces. Without it the surface has its own, which `close` releases. */
  vision?: Vision;
  /** Masks that identifiers follow, as in @flow/identity. */
  formats?: readonly string[];
}

/** A surface that has only screenshots, a mouse and keys. */
export interface PixelSurface extends Surface {
  pixelsOnly: true;
  browse: NonNullable<Surface["browse"]>;
  close(): Promise<void>;
}

/**
 * A remote desktop may go on echoing keys for a pause after its picture last changed, and for so long in all.
 * A caret may hide the last glyph for half of each blink, so a field is looked at several times.
 */
const ECHO = { pauseMs: 1200, totalMs: 6000, blinkMs: 170, looks: 5 };

const stale = (detail: string): ActResult => ({ outcome: "stale", detail });

/** A surface that has nothing but screenshots, a mouse and keys. */
export function pixelSurface(screen: Screen, options: PixelSurfaceOptions = {}): PixelSurface {
  const vision = options.vision ?? createVision();
  const eyes = new Eyes(screen, vision);
  const page = new Page(screen, eyes);
  const list = new List(screen, eyes, page, options.formats);
  const refs = new Refs(page);
  const senses = { eyes, page, list, refs };
  /** The row that the last click was in. */
  let clicked: Box | undefined;
  /** The last picture that came with glyphs, which may be in the font of the subject's keys. */
  let lettered: Picture | undefined;
  let isFirstLook = true;
  let queue: Promise<unknown> = Promise.resolve();

  /** There is one wheel, so two looks that may each scroll take turns. */
  function inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = queue.then(work);
    queue = result.catch(() => undefined);
    return result;
  }

  async function stateNow(seen: Seen): Promise<ControlState | undefined> {
    if (seen.spot?.kind === "focus") {
      const scene = await eyes.look();
      const row = seen.query?.picture?.row && clicked;
      return typedState(scene, seen, (it) => !page.stood(scene.image, it), row);
    }
    const scene = await refind(senses, seen);
    return scene && seen.spot && stateOf(scene, seen.spot, seen);
  }

  async function inspect(seen: Seen): Promise<ControlState | undefined> {
    const { entry } = seen;
    const letters = (text = "") => wording(text).replaceAll(" ", "");
    const deadline = Date.now() + ECHO.totalMs;
    for (let [quiet, looks] = [Date.now() + ECHO.pauseMs, 1]; ; looks++) {
      const state = await stateNow(seen);
      if (!entry || !state) return state;
      const arrived =
        state.value === entry.text ||
        (letters(entry.text) !== "" && letters(state.value) === letters(entry.text));
      const over = looks >= ECHO.looks && Date.now() > Math.min(quiet, deadline);
      if (arrived || over || entry.shown === false) {
        entry.shown ??= arrived;
        return state;
      }
      if (await eyes.changes(ECHO.blinkMs)) quiet = Date.now() + ECHO.pauseMs;
    }
  }

  async function actOn(action: Aimed, how: ActOptions): Promise<ActResult> {
    const [seen, zone] = [refs.get(action.ref), action.kind === "drag" ? refs.get(action.to) : undefined];
    if (seen && seen.moves !== page.moves) await refind(senses, seen);
    if (seen?.spot?.kind === "beyond" && seen.query && seen.moves === page.moves) {
      const reached = await reachSideways(screen, senses, seen.query, seen.spot.box);
      if (!reached) return stale("it was not found to the right of the screen");
      Object.assign(seen, reached);
    }
    // The last look, straight before the input: whatever proved the target must be there pixel for pixel.
    const before = eyes.scene ?? (await eyes.look());
    const image = await eyes.frame();
    const watched = (how.watch ?? []).map((ref) => refs.get(ref));
    if (watched.some((it) => !it || (it.moves === page.moves && !stands(image, it))))
      return stale("the page changed after it was read");
    if (action.ref !== undefined && !(seen?.moves === page.moves && stands(image, seen)))
      return stale("it moved or changed after it was read");
    if (zone && !stands(image, zone)) return stale("its destination moved or changed after it was read");

    const result = await sendInput({ screen, eyes, textHeight: before.textHeight }, action, seen, zone?.spot);
    if (result.outcome !== "done") return result;
    const entry = action.kind === "fill" || action.kind === "select" || seen?.spot?.kind === "toggle";
    if (entry && seen && action.ref) refs.hold(action.ref, seen);
    if (action.kind === "click") clicked = seen?.row;
    const line = seen?.row ?? seen?.spot?.box;
    page.acted({ before, touched: line && grow(line, 0.5 * before.textHeight), entry });
    list.forget();
    return result;
  }

  async function act(action: Action, how: ActOptions): Promise<ActResult> {
    screen.answerDialogs?.(how.answer);
    if (action.kind === "upload")
      return { outcome: "disabled", detail: "a file cannot be chosen from pixels alone" };
    if (action.kind !== "navigate" && action.kind !== "history") return actOn(action, how);
    // A desktop is already showing its application, and has no address to go to.
    const unmoved = action.kind === "navigate" ? undefined : "this screen has no history";
    const problem = screen.open ? await screen.open(action, how.timeoutMs) : unmoved;
    page.acted({});
    list.forget();
    return problem === undefined ? { outcome: "done" } : { outcome: "unreachable", detail: problem };
  }

  return {
    pixelsOnly: true,
    find(query) {
      if (query.picture?.glyphs) lettered = query.picture;
      return inTurn(async () => {
        if (isFirstLook && query.picture) await eyes.suit(query.picture.textHeight);
        isFirstLook = false;
        return (query.shape === undefined ? findControls : findInRecords)(senses, query);
      });
    },
    read: (_window, sought = { texts: [] }) =>
      inTurn(async () => {
        const specimens = [...(await specimensOf(lettered)), ...list.specimens];
        return readWanted(senses, sought, { formats: options.formats, specimens });
      }),
    inspect: async (ref) => {
      const seen = refs.get(ref);
      return seen && inTurn(() => inspect(seen));
    },
    act: (action, how) => inTurn(() => act(action, how)),
    browse: (_record, direction, taught) => inTurn(() => list.browse(direction, taught)),
    settle: (timeoutMs) => eyes.changes(timeoutMs),
    capture: (wanted) => inTurn(() => capture(senses, wanted)),
    confine: screen.confine,
    close: async () => (options.vision ? undefined : vision.release()),
  };
}
