import { normalise } from "@flow/identity";
import {
  type Evidence,
  labelDigest,
  type Picture,
  type PictureCell,
  type RecordedControl,
  SECRET_MARK,
} from "@flow/ir/internal";
import type { Pick } from "./keys";
import { holdsData, type Knowledge, loosen } from "./knowledge";
import { mentions, nonEmpty, same } from "./text";

export interface PictureOptions {
  knowledge: Knowledge;
  pick?: Pick;
  /** The page of this step shows keys of the subject. */
  provesSubject?: boolean;
}

/** What a workflow keeps of how a control looked: nothing that shows a value which another run will not have. */
export function pictureFor(
  recordedControl: RecordedControl,
  evidence: Evidence,
  { knowledge, pick, provesSubject }: PictureOptions,
): Picture | undefined {
  const { picture, sight } = recordedControl;
  if (!picture) return undefined;
  const isSteady = (text: string) =>
    !text.includes(SECRET_MARK) && loosen(text, knowledge) === text && !holdsData(text, knowledge);
  const shown = picture.caption ?? sight.name ?? sight.label ?? "";
  const isData =
    pick !== undefined &&
    (pick.keys.some((key) => mentions(shown, key.text)) ||
      (sight.role !== "button" && pick.data.some((text) => same(text, shown))));
  const literal =
    picture.caption === undefined ? typeof (evidence.name ?? evidence.label) === "string" : isSteady(shown);
  const kind = picture.kind === "text" && isData ? "cell" : picture.kind;
  const kept = kind === "icon" || (literal && !isData);
  const landmarks = picture.landmarks?.filter(({ text }) => isSteady(text));
  // Of two like controls, the landmark that held data may be what told them apart.
  const weakened = recordedControl.lookalikes.length > 0 && landmarks?.length !== picture.landmarks?.length;
  return {
    ...picture,
    kind,
    png: kept ? picture.png : undefined,
    caption: kept ? picture.caption : undefined,
    between: kept && picture.between?.every(isSteady) ? picture.between : undefined,
    landmarks: weakened ? undefined : nonEmpty(landmarks ?? []),
    glyphs: pick || provesSubject ? nonEmpty(picture.glyphs ?? []) : undefined,
    options: optionsOf(picture, knowledge),
    row: kind === "focus" ? picture.row : pick && picture.row && rowOf(picture.row, recordedControl, pick),
  };
}

/** Only a parameter can choose another option. The labels may be people's names, so their digests stand for them. */
function optionsOf({ options = [] }: Picture, { values }: Knowledge): Picture["options"] {
  if (!options.some(({ label }) => values.some((value) => same(value, label)))) return undefined;
  const coded = options.filter(({ label, code }) => code !== "" && !same(label, code));
  return nonEmpty(coded.map(({ label, code }) => ({ label: labelDigest(normalise(label)), code })));
}

/** The cells of the keys alone. A key that a parameter gives keeps its place, and not its pixels. */
function rowOf(
  row: NonNullable<Picture["row"]>,
  { record }: RecordedControl,
  { keys }: Pick,
): Picture["row"] {
  const cells = keys.flatMap(({ key, text }): PictureCell[] => {
    const cell =
      row.cells.find((it) => same(it.text ?? "", text)) ??
      row.cells.find((it) => mentions(it.text ?? "", text));
    if (!cell) return [];
    const together = record?.fields.filter((it) => it.slot === key.slot && it.label === key.label) ?? [];
    const shared =
      (key.slot.startsWith("column") && together.length > 1) ||
      row.cells.some((it) => it !== cell && it.index === cell.index);
    const own =
      typeof key.equals === "string" &&
      !keys.some((it) => it.key.equals !== it.text && mentions(cell.text ?? "", it.text));
    return [{ ...(own && cell), key: key.id, index: cell.index, shared: shared || undefined }];
  });
  return { ...row, cells };
}
