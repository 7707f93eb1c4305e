import { z } from "zod";

/** Far above any control's crop, and low enough to refuse a whole screenshot at a high device scale. */
export const MAX_PNG_LENGTH = 1_000_000;
const INLINE = "data:image/png;base64,";

/** A crop: on disk, a file of the bundle that is named by its hash, and in memory, a data URL. */
const Png = z
  .string()
  .max(MAX_PNG_LENGTH)
  .regex(
    /^(pictures\/[\da-f]{20}\.png|data:image\/png;base64,[A-Za-z\d+/]+=*)$/,
    "a crop is named pictures/<hash>.png",
  );

/** The whole window as a step began, masked as a run's screenshots are. Only a recording holds these. */
export const Shot = z.strictObject({
  png: z
    .string()
    .regex(/^(pictures\/[\da-f]{20}\.png$|data:image\/png;base64,)/, "a shot is named pictures/<hash>.png"),
  /** Left, top, width and height of the step's target, as shares of the shot's width and height. */
  target: z.tuple([z.number(), z.number(), z.number(), z.number()]).optional(),
});
export type Shot = z.infer<typeof Shot>;

/** A crop as it is held in memory. */
export const inlinePng = (base64: string) => INLINE + base64;

/** The crop in base64, or undefined when it is still only the name of a file. */
export const base64Of = (png: string | undefined) =>
  png?.startsWith(INLINE) ? png.slice(INLINE.length) : undefined;

/** One text of the target's record, as it was drawn. */
export const PictureCell = z.strictObject({
  /** In a workflow, the key that it holds. */
  key: z.string().optional(),
  /** Absent, like the crop, where a run takes another record. */
  text: z.string().optional(),
  png: Png.optional(),
  /** Its place among the cells of its row. */
  index: z.int().min(0),
  /** Its cell holds other texts too, so a line that it shares the cell with is not a part of it. */
  shared: z.literal(true).optional(),
  /** OCR gave the text and nothing confirmed its look-alike glyphs, so only these very pixels can match it. */
  unproven: z.literal(true).optional(),
});
export type PictureCell = z.infer<typeof PictureCell>;

/** What a control looked like. Lengths are screenshot pixels. */
export const Picture = z.strictObject({
  /**
   * "text" shows its caption, a "field" or "toggle" stands beside it, and an "icon" has only its drawing.
   * A "cell" is a part of its record's row, a "spot" has only landmarks, and "focus" is wherever the keys go.
   */
  kind: z.enum(["text", "field", "toggle", "icon", "cell", "spot", "focus"]),
  /** No DOM showed it, so every run finds it by pixels. */
  drawn: z.literal(true).optional(),
  /** Left, top, width and height. */
  box: z.tuple([z.number(), z.number(), z.number(), z.number()]),
  /** The height of the screen's ordinary capitals, from which a later screen's scale is estimated. */
  textHeight: z.number().positive(),
  /** Its caption or its drawing. A field has none, since it may show a secret. */
  png: Png.optional(),
  /** The text that it shows or stands beside, where that is not its recorded name. */
  caption: z.string().optional(),
  /** The words just before and after its caption, where it is a part of a longer line. */
  between: z.tuple([z.string(), z.string()]).optional(),
  /** How far along its caption the click was, from 0 to 1. */
  along: z.number().min(0).max(1).optional(),
  /** Where the caption of a field or toggle stands. */
  side: z.enum(["left", "above", "right", "inside"]).optional(),
  /** The caption has a box of its own, as a button's does. */
  boxed: z.literal(true).optional(),
  /** Texts nearby, and how far to the right of and below each the control began, in widths of that text. */
  landmarks: z
    .array(z.strictObject({ text: z.string(), right: z.number(), below: z.number() }))
    .max(8)
    .optional(),
  /** What each option of a select submits, which no screenshot shows. A workflow keeps a digest of each label. */
  options: z.array(z.strictObject({ label: z.string(), code: z.string() })).optional(),
  /** Single glyphs that OCR confuses, as the page drew them in its codes and numbers. */
  glyphs: z.array(z.strictObject({ char: z.string().length(1), png: Png })).optional(),
  row: z
    .strictObject({
      /** How many cells the row had, and which of them was acted on. */
      length: z.int().min(1),
      aimed: z.int().min(0).optional(),
      /** The title of the control's column. */
      column: z.string().optional(),
      cells: z.array(PictureCell),
    })
    .optional(),
});
export type Picture = z.infer<typeof Picture>;

/** Everything in the picture that can hold a crop. */
export function cropsOf(picture: Picture): { png?: string }[] {
  return [picture, ...(picture.row?.cells ?? []), ...(picture.glyphs ?? [])];
}

/** The steps of a recording or of a workflow. */
export type Pictured = readonly {
  action: string;
  target?: { picture?: Picture };
  to?: { picture?: Picture };
  shot?: Shot;
}[];

/** The pictures of these steps' targets. */
export function picturesOf(steps: Pictured): Picture[] {
  return steps.flatMap(({ target, to }) => [target?.picture ?? [], to?.picture ?? []].flat());
}

/** The place of every block that was read from pixels begins with this. */
export const DRAWN_PLACE = "screen";
