import type { Pagers } from "@flow/ir/internal";
import { pagerWord } from "@flow/locale";
import type { Frame } from "playwright-core";
import type { Frames } from "./frames";
import type { Heading, Way } from "./page/lists";

/** A page that asks about new texts more often than this keeps changing. */
const MAX_QUESTIONS = 8;

type Course = Omit<Heading, "words"> & { taught?: Pagers };
type Told = Exclude<Way, { ask: unknown }>;

/** Asks a frame for the way, and tells it what the texts around its list mean. */
async function telling(
  { taught, ...course }: Course,
  ask: (heading: Heading) => Promise<Way | undefined>,
): Promise<Told> {
  const words: Heading["words"] = [];
  for (let round = 0; round < MAX_QUESTIONS; round++) {
    const way = (await ask({ ...course, words })) ?? "stuck";
    if (typeof way === "string" || !("ask" in way)) return way;
    words.push(...way.ask.map((text): Heading["words"][number] => [text, pagerWord(text, taught)]));
  }
  return "stuck";
}

/**
 * How to see more of a record's list, and in which frame. A list that fills a frame of its own may
 * have its pager around that frame, or in a bar of the same frameset.
 */
export async function wayFrom(
  frames: Frames,
  { frame, ref }: { frame: Frame; ref: string },
  course: Course,
): Promise<{ frame: Frame; way: Exclude<Told, "none"> }> {
  const own = await telling(course, (heading) => frames.ask(frame, "browse", ref, heading));
  const parent = frame.parentFrame();
  if (own !== "none" || !parent) return { frame, way: own === "none" ? "end" : own };

  const index = await frames.ask(frame, "frameIndex");
  if (index === undefined) return { frame, way: "stuck" };
  const around = await telling(course, (heading) => frames.ask(parent, "browseFrame", index, heading));
  if (around !== "none") return { frame: parent, way: around };

  const beside = parent.childFrames().filter((it) => it !== frame && it.url() !== "");
  const bars = await Promise.all(
    beside.map(async (bar) => ({
      frame: bar,
      way: await telling(course, (heading) => frames.ask(bar, "browseBar", heading)),
    })),
  );
  const [bar, rival] = bars.filter(({ way }) => way !== "none");
  if (!bar || bar.way === "none") return { frame, way: "end" };
  return { frame: bar.frame, way: rival ? "stuck" : bar.way };
}
