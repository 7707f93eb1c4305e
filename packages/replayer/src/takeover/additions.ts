import type { ControlState, Step, View } from "@flow/ir";
import { captionOf } from "../choosing/lineup";
import type { Entry, Known, Uses } from "../context";
import { holdsEntry } from "../step/same-entry";

/** A page, and what each of its fields holds. */
export interface PageLook {
  view: View;
  fields: readonly { ref: string; label: string; state: ControlState }[];
}

export async function lookAtPage({ surface }: Uses<"surface">, { window = 0 }: Step): Promise<PageLook> {
  const view = await surface.readWhole(window);
  // Pixels show only what is asked for by its caption.
  if (surface.pixelsOnly) return { view, fields: [] };
  const texts = view.blocks.flatMap(({ role, ref, label = "a field", text }) =>
    role === "field" && ref ? [{ ref, label, state: { value: text } }] : [],
  );
  const boxes = await Promise.all(["checkbox", "radio"].map((role) => surface.find({ window, role })));
  const ticks = [...new Map(boxes.flat().map((it) => [it.ref, it])).values()].flatMap(
    ({ ref, sight, checked }) =>
      checked === undefined ? [] : [{ ref, label: captionOf(sight), state: { checked } }],
  );
  return { view, fields: [...texts, ...ticks] };
}

/** What is known once a person has changed fields of the halted page that no step of the run has filled. */
export async function withAdditions(
  context: Uses<"surface">,
  known: Known,
  step: Step,
  before: PageLook,
): Promise<Known> {
  const now = await lookAtPage(context, step);
  const own = [...known.entries.values()];
  const added: Entry[] = [];
  for (const { ref, label, state } of now.fields) {
    // A form that was drawn again has new elements under its old labels.
    const old = before.fields.find((it) => it.ref === ref) ?? before.fields.find((it) => it.label === label);
    const isChanged = old
      ? JSON.stringify(old.state) !== JSON.stringify(state)
      : now.view.url === before.view.url && Boolean(state.value || state.checked);
    const isOwn = own.some(
      (it) =>
        it.ref === ref || (it.label === `"${label}"` && holdsEntry({ ...it.wanted, code: undefined }, state)),
    );
    const { value, code, checked } = (isChanged && !isOwn && (await context.surface.inspect(ref))) || {};
    const wanted = state.checked === undefined ? { value, code } : { checked };
    if (value !== undefined || checked !== undefined)
      added.push({ ref, label: `"${label}"`, wanted, secret: false, unchanged: false });
  }
  const kept = known.added.filter((it) => !added.some(({ label }) => label === it.label));
  return { ...known, added: [...kept, ...added] };
}
