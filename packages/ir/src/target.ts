import { z } from "zod";
import { BlockRole, evidenceOf } from "./appearance";
import { Pattern } from "./pattern";
import { Picture } from "./picture";

/** What a workflow knows of a control. */
export const Evidence = evidenceOf(Pattern);
export type Evidence = z.infer<typeof Evidence>;

/** A field that names a record. */
export const Key = z.strictObject({
  /** How checks and contracts refer to its live value. */
  id: z.string().min(1),
  kind: z.enum(["identifier", "name", "date", "text"]),
  label: z.string().optional(),
  slot: z.string(),
  /** Its place among the texts of its column or slot. */
  nth: z.int().min(0),
  /** How many texts its field held, where more than one. */
  parts: z.int().min(2).optional(),
  /** How many separate texts a cell of its column held at most. One more, such as a tag, makes another key of it. */
  texts: z.int().min(1).optional(),
  /** What it must read. Without this it is read from the record that the other keys select. */
  equals: Pattern.optional(),
});
export type Key = z.infer<typeof Key>;

/** Text that a page must show in a given place, to prove which record it is about. */
export const Shown = z.strictObject({
  role: BlockRole,
  place: z.string(),
  label: z.string().optional(),
  text: Pattern,
});
export type Shown = z.infer<typeof Shown>;

/** The author's word on the controls beside a list, by caption: which way each leads through it. */
export const Pagers = z.record(z.string(), z.enum(["next", "previous", "nowhere"]));
export type Pagers = z.infer<typeof Pagers>;

/** The record in which a target stands. */
export const RecordTarget = z.strictObject({
  /** The surface's description of the record's structure, for lists too short to show it by repetition. */
  shape: z.string(),
  keys: z.array(Key),
  /** The keys fitted several records of the demonstration, so even a single match proves nothing by itself. */
  twins: z.literal(true).optional(),
  /** Keys that only the opened record shows. With them, twins are opened to tell them apart. */
  opened: z.array(Shown).min(1).optional(),
  /** The surface's digests of what stood around the list. A thing that was not there may lead to more of it. */
  around: z.array(z.string()).optional(),
});
export type RecordTarget = z.infer<typeof RecordTarget>;

const TargetShape = z.strictObject({
  evidence: Evidence,
  /** Controls that stood beside it, or looked like it elsewhere. None of them is ever taken for it. */
  siblings: z.array(Evidence).optional(),
  lookalikes: z.array(Evidence).optional(),
  /** Its place among identical fields, such as the boxes of a one-time code. */
  ordinal: z.strictObject({ index: z.int().min(0), of: z.int().min(2) }).optional(),
  /** The step before gave it the focus, which tells it from a field that looks the same. */
  focused: z.literal(true).optional(),
  record: RecordTarget.optional(),
  picture: Picture.optional(),
  /** An override gave this evidence, so the control may send only what the recorded one sent. */
  overridden: z.literal(true).optional(),
});

// The large formats are interfaces, so that the declarations name them and do not spell them out at each mention.
/** What a step acts on: the evidence by which its control is found, and the keys of its record. */
export interface Target extends z.infer<typeof TargetShape> {}
export const Target: z.ZodType<Target> = TargetShape;
