import type { Action, Surface } from "@flow/ir";

/** Marks the refs that the pixel surface gave out. */
const PIXELS = "pixels:";

const isDrawn = (ref: string | undefined) => ref?.startsWith(PIXELS) ?? false;

/**
 * One surface over a page that has a canvas in it. What the recording saw only in pixels goes to `pixels`,
 * and all else to `dom`, which also goes on reporting requests and answering dialogs.
 */
export function joinSurfaces<Dom extends Surface>(dom: Dom, pixels: Surface): Dom {
  /** The last thing looked for was drawn, so a wait is for the picture to change. */
  let watchingPixels = false;
  /** The last input went to the canvas, which then has the keys. */
  let inCanvas = false;
  const sideOf = (ref: string | undefined) => (isDrawn(ref) ? pixels : dom);
  const goesToCanvas = (action: Action) =>
    action.kind === "press" && action.ref === undefined ? inCanvas : "ref" in action && isDrawn(action.ref);

  const joined: Surface = {
    find(query) {
      watchingPixels = query.picture?.drawn ?? false;
      return (watchingPixels ? pixels : dom).find(query);
    },

    async read(window, wanted) {
      const view = await dom.read(window, wanted);
      const texts = wanted?.texts.filter((it) => it.drawn) ?? [];
      if (texts.length === 0) return view;
      watchingPixels = true;
      const drawn = await pixels.read(window, { texts, standing: wanted?.standing });
      return { ...view, blocks: [...view.blocks, ...drawn.blocks] };
    },

    async act(action, options) {
      const drawn = goesToCanvas(action);
      const watch = options.watch?.filter((ref) => isDrawn(ref) === drawn);
      if (drawn) dom.begin?.(options.answer);
      const result = await (drawn
        ? pixels.act(action, { ...options, watch, answer: undefined })
        : dom.act(action, { ...options, watch }));
      if (result.outcome === "done") inCanvas = drawn;
      return result;
    },

    // Nothing in the page says where a canvas shows a secret, so such a picture is masked by its pixels.
    capture: async (options) =>
      (inCanvas || isDrawn(options.target) || options.hidden.some(isDrawn) ? pixels : dom).capture?.(options),
    settle: (timeoutMs) => (watchingPixels ? pixels : dom).settle(timeoutMs),
    inspect: (ref) => sideOf(ref).inspect(ref),
    formProblems: async (ref) => (await sideOf(ref).formProblems?.(ref)) ?? [],
    idsOf: async (record) => (await sideOf(record).idsOf?.(record)) ?? [],
    browse: async (record, ...how) => (await sideOf(record).browse?.(record, ...how)) ?? "stuck",
  };
  return { ...dom, ...joined };
}
