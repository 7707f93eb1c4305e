import type { Field } from "@flow/ir";
import type { Picture, PictureCell, RecordedControl } from "@flow/ir/internal";
import { around, type Box, grow, least, overlapX, overlapY } from "../box";
import { cropOf } from "../crops";
import { cellsOf, cellsUnder } from "../identity/cells";
import { readSurely } from "../identity/read-surely";
import type { Phrase } from "../layout/phrases";
import type { Row } from "../layout/rows";
import { type Scene, textOf } from "../scene";
import { tableAt } from "./table-at";

export interface RecordAt {
  record: NonNullable<RecordedControl["record"]>;
  row: NonNullable<Picture["row"]>;
  /** The text of the cell that was pointed at. */
  text: string;
  /** Most other rows show the same in that place, as they do an action. */
  repeated: boolean;
}

const isText = (text: string) => /\p{N}|\p{L}{2}/u.test(text);

/** Reads the record at a point, and its neighbours, from which its keys will be chosen. */
export async function recordAt(scene: Scene, point: Box, pointed?: Phrase): Promise<RecordAt | undefined> {
  const table = await tableAt(scene, point);
  if (!table) return undefined;
  const { titles } = table;
  const split = (row: Row) =>
    titles
      ? cellsUnder(
          row,
          titles.map((it) => it.box),
        )
      : cellsOf(row);
  const fieldOf = (text: string, at: number): Field => ({
    text: isText(text) ? text : "",
    label: titles?.[at]?.text,
    slot: `${titles ? "column" : "cell"} ${at + 1}`,
  });

  const loose = cellsOf(table.row);
  const indexOf = (cell: Phrase[]) => loose.findIndex((it) => it.some((phrase) => cell.includes(phrase)));
  const own = split(table.row);
  const fields: Field[] = [];
  const cells: PictureCell[] = [];
  for (const [at, cell] of own.entries()) {
    const { text, proven } = await readSurely(scene, cell);
    fields.push(fieldOf(text, at));
    if (!isText(text)) continue;
    const png = await cropOf(scene.image, around(cell));
    cells.push({ text, png, index: indexOf(cell), unproven: proven ? undefined : true });
  }
  const neighbours: Field[][] = [];
  for (const peer of table.peers)
    neighbours.push(
      await Promise.all(split(peer).map(async (cell, at) => fieldOf(await textOf(scene, cell), at))),
    );

  // A grid's cell holds its title or its text, wherever in it the click fell.
  const gridded = least(
    scene.panels.filter(
      (it) => overlapX(it, point) >= 0 && overlapY(it, point) >= 0 && it.height < 4 * table.row.height,
    ),
    (it) => it.width,
  );
  const reach = gridded && gridded.width < table.row.width ? grow(gridded, -1) : point;
  const boxes = own.map((cell, at) =>
    around([...cell, ...(titles?.slice(at, at + 1).map((it) => ({ ...it.box, y: point.y })) ?? [])]),
  );
  const apart = (box: Box) => Math.max(0, -overlapX(box, reach)) + Math.max(0, -overlapY(box, reach));
  const at = pointed
    ? own.findIndex((cell) => cell.includes(pointed))
    : boxes.indexOf(least(boxes, apart) ?? point);
  const aimed = indexOf(own[at] ?? (pointed ? [pointed] : []));
  const caption = pointed && (await textOf(scene, [pointed]));
  let repeats = 0;
  for (const peer of pointed ? table.peers : []) {
    const offset = (it: Phrase) => ({ ...it, x: it.x - (peer.card?.x ?? 0) + (table.row.card?.x ?? 0) });
    const there = peer.phrases.filter((it) => pointed && overlapX(offset(it), pointed) > 0);
    for (const it of there) repeats += Number((await textOf(scene, [it])) === caption);
  }
  return {
    record: { shape: "row", fields, neighbours },
    row: { length: loose.length, aimed: aimed < 0 ? undefined : aimed, column: titles?.[at]?.text, cells },
    text: fields[at]?.text ?? "",
    repeated: repeats > 0 && 2 * repeats >= table.peers.length,
  };
}
