import type { Block, View } from "@flow/ir";
import type { ReadQuery } from "@flow/ir/internal";
import type { Box } from "../box";
import type { ProveOptions } from "../identity/prove";
import type { Scene } from "../scene";
import type { Eyes } from "./eyes";
import { locate } from "./locate";
import type { Page } from "./page";
import type { Refs } from "./refs";
import { valuesBeside } from "./values";
import { type BoxedBlock, headingsOf, resultIn, subjectIn } from "./view";

/** Reads what is sought and no more, scrolling to it where it is out of sight. */
export async function readWanted(
  { eyes, page, refs }: { eyes: Eyes; page: Page; refs: Refs },
  { texts, move, standing, term }: ReadQuery,
  options: ProveOptions,
): Promise<View> {
  if (texts.length === 0 && !move && !term) return { blocks: [] };
  const first = await eyes.look();
  if (move && !page.hasMoved(first, move)) return { blocks: [], unmoved: true };
  if (move || standing === "sweep") page.arrived();

  const found = new Map<ReadQuery["texts"][number], { proven: boolean; blocks: Block[] }>();
  const keep = (scene: Scene, { box, ...block }: BoxedBlock) => ({ ...block, ref: refs.keep(scene, [box]) });
  const sameText = (a: { text: unknown }, b: { text: unknown }) =>
    JSON.stringify(a.text) === JSON.stringify(b.text);
  const isShown = (text: ReadQuery["texts"][number]) =>
    found.get(text)?.proven ||
    (!found.get(text)?.blocks.length && texts.some((it) => sameText(it, text) && found.get(it)?.proven));

  let values: Block[] = [];

  async function gather(scene: Scene): Promise<true | undefined> {
    const typed: Box[] = [];
    for (const query of texts.some((it) => it.place !== undefined) ? refs.filled() : [])
      typed.push(...(await locate(scene, query)).map((it) => it.box));
    for (const text of texts.filter((it) => !found.get(it)?.proven)) {
      const result =
        text.place === undefined &&
        (await resultIn(scene, text, (it) => standing !== undefined || !page.stood(scene.image, it)));
      const { proven, blocks } =
        result === false
          ? await subjectIn(scene, text, { ...options, typed })
          : { proven: result !== undefined, blocks: result ? [result] : [] };
      if (blocks.length > 0) found.set(text, { proven, blocks: blocks.map((it) => keep(scene, it)) });
    }
    if (term && values.length === 0) values = await valuesBeside(scene, term, options);
    return (texts.every(isShown) && (!term || values.length > 0)) || undefined;
  }

  // A banner is above its form, and a result is usually below the button that led to it.
  const subject = texts.some((it) => it.place !== undefined);
  if (subject) page.arrived();
  const shown = await (standing === "glance"
    ? gather(first)
    : page.seek(JSON.stringify([texts, term]), gather, subject ? -1 : 1));
  const headings = shown || standing ? [] : (await headingsOf(first)).map(({ box, ...block }) => block);
  return {
    blocks: [
      ...[...found.values()]
        .flatMap((it) => it.blocks)
        .map((it) => (it.label === term && term ? { ...it, label: undefined } : it)),
      ...values,
      ...headings,
    ],
  };
}
