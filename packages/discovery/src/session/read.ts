import { bareLabel, indexOfWords, type Piece, piecesOf } from "@flow/ir/internal";
import type { ReadInput } from "../tools";
import type { Reply } from "./options";
import { withoutRefs } from "./stage";
import type { State } from "./state";

/** Marks a value on the page, as a person does by selecting it. */
export async function read(state: State, { name, text, label }: ReadInput): Promise<Reply> {
  const blocks = withoutRefs(await state.stage.surface.read(state.window));
  const pieces = piecesOf(blocks);
  const labelOf = (piece: Piece) =>
    bareLabel(piece.block.label ?? piece.block.cell?.column ?? pieces[pieces.indexOf(piece) - 1]?.text ?? "");
  const whole = pieces.filter((piece) => piece.text === text);
  const holding = whole.length > 0 ? whole : pieces.filter((piece) => indexOfWords(piece.text, text) >= 0);
  const wanted = label && bareLabel(label).toLowerCase();
  const labelled = holding.filter((piece) => labelOf(piece).toLowerCase() === wanted);
  const [found, rival] = labelled.length > 0 ? labelled : holding;
  if (!found)
    return {
      ok: false,
      text: `The page does not show ${JSON.stringify(text)}. Give it exactly as it is shown.`,
    };
  if (rival && labelled.length === 0) {
    const labels = [...new Set(holding.map((piece) => JSON.stringify(labelOf(piece))))].slice(0, 10);
    return { ok: false, text: `The page shows that more than once. Give its label: ${labels.join(" or ")}.` };
  }

  const after = state.stage.recorder.steps.findLastIndex(
    (_, at) => !state.authors[at]?.failure && !state.authors[at]?.interruption,
  );
  // Outputs keep the order in which they were read, which pairs each name with its mark.
  state.reads.delete(name);
  state.reads.set(name, { after, mark: { text, blocks, at: blocks.indexOf(found.block) } });
  state.emit({ type: "output-read", step: state.attempt.id, name, value: text });
  return { ok: true, text: `Read ${name}.` };
}
