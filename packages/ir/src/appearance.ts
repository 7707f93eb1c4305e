import { z } from "zod";

/** The evidence about a control, with plain text as a surface sees it or with patterns as a workflow keeps it. */
export function evidenceOf<Text extends z.ZodType>(text: Text) {
  return z.strictObject({
    /** An ARIA role, or "generic" for an element that only a script makes clickable. */
    role: z.string().min(1),
    tag: z.string().optional(),
    /** The accessible name. */
    name: text.optional(),
    /** The text beside a field that has no label of its own. */
    label: text.optional(),
    /** What an icon is called, or a digest of its drawing. */
    icon: text.optional(),
    id: text.optional(),
    testId: text.optional(),
    /** The name under which a form submits it. */
    field: text.optional(),
    type: text.optional(),
    href: text.optional(),
    /** The name of the form, dialog, section or table around it. */
    container: text.optional(),
    /** For a button: its dialog's question, or what only its looks make the title of its part of the page. */
    lead: text.optional(),
    /** For a field whose placeholder shows a date's layout: the place of the month, from 0. */
    monthAt: z.int().min(0).max(2).optional(),
    frame: text.optional(),
    /** Where it stands within its record: a column, or a path. */
    slot: text.optional(),
    /** The captions of the controls before and after it. */
    previous: text.optional(),
    next: text.optional(),
    /** Left, top, width and height, as shares of the page's width. */
    box: z.tuple([z.number(), z.number(), z.number(), z.number()]).optional(),
  });
}

/** What a surface sees of a control. */
export const Appearance = evidenceOf(z.string());
export type Appearance = z.infer<typeof Appearance>;

/** The kinds of evidence that are text. */
export const TEXT_EVIDENCE = [
  "name",
  "label",
  "icon",
  "id",
  "testId",
  "field",
  "type",
  "href",
  "container",
  "frame",
  "slot",
  "previous",
  "next",
] as const satisfies readonly (keyof Appearance)[];
export type TextEvidence = (typeof TEXT_EVIDENCE)[number];

/** One piece of text in a record. */
export const Field = z.strictObject({
  text: z.string(),
  /** Its column header or term, when the page gives one. */
  label: z.string().optional(),
  /** Where it stands in the record's structure. Several fields may share a slot. */
  slot: z.string(),
  /** Why a text that was read from pixels, and may be the wanted one, cannot be relied on. */
  unproven: z.string().optional(),
});
export type Field = z.infer<typeof Field>;

/** A "ticked" or "highlighted" block is a whole selected row, and its label says how many such rows there are. */
export const BlockRole = z.enum(["heading", "message", "error", "field", "text", "ticked", "highlighted"]);

/** One line of a page: a heading, a message, the value of a field, or other text. */
export const Block = z.strictObject({
  role: BlockRole,
  /** A tab marks where one element ends and the next begins. */
  text: z.string(),
  label: z.string().optional(),
  /** The title of its column, and a number that the cells of one row share. */
  cell: z.strictObject({ column: z.string(), row: z.number() }).optional(),
  /** Where it stands in the page's structure, free of ids, classes and positions. */
  place: z.string(),
  /** In a link, a menu or one of many rows: it may mention a record without being about it. */
  listed: z.literal(true).optional(),
  /** Floats above the page, as a toast does. */
  floating: z.literal(true).optional(),
  /** Why a text that was read from pixels proves no key, whatever it reads. */
  unproven: z.string().optional(),
  /** The surface's handle on it. */
  ref: z.string().optional(),
});
export type Block = z.infer<typeof Block>;

/** The text that a window shows. */
export const View = z.strictObject({
  /** Absent on a surface that has no address. */
  url: z.string().optional(),
  /** The language that it declares. */
  lang: z.string().optional(),
  blocks: z.array(Block),
  /** A surface of pixels was asked whether the last action led anywhere, and its picture has stayed as it was. */
  unmoved: z.literal(true).optional(),
});
export type View = z.infer<typeof View>;

export const DialogType = z.enum(["alert", "confirm", "prompt"]);
export const MouseButton = z.enum(["left", "right", "middle"]);
/** "ControlOrMeta" is Meta on macOS, and Control elsewhere. */
export const Modifier = z.enum(["Alt", "Control", "ControlOrMeta", "Meta", "Shift"]);
/** A point within a control, as shares of its width and height. */
export const Point = z.tuple([z.number(), z.number()]);

/** How a click is made. All of it is optional, and a plain left click has none. */
export const clickManner = {
  button: MouseButton.optional(),
  count: z.int().min(2).max(3).optional(),
  modifiers: z.array(Modifier).optional(),
  at: Point.optional(),
  /** The control reacts as the button goes down, and is gone or covered before it comes up. */
  onPress: z.literal(true).optional(),
};
export type ClickManner = z.infer<z.ZodObject<typeof clickManner>>;
