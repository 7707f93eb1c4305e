import { z } from "zod";
import { SentRequest } from "./address";
import { Appearance, Block, clickManner, DialogType, Field, Point, View } from "./appearance";
import { BrowserSettings, splitLogin } from "./browser";
import { Located, ObservedChange } from "./effects";
import { Picture, Shot } from "./picture";
import { RequestField } from "./request-fields";
import { TableSample } from "./tables";

/** The format version of the recordings that this release writes. */
export const RECORDING_FORMAT = 2;

const PlainControl = z.strictObject({
  /** Equal in two records of the very same element. */
  node: z.string(),
  sight: Appearance,
  /** The controls of the same form, toolbar or record. */
  siblings: z.array(Appearance),
  /** Controls elsewhere on the page that share its caption or an attribute. */
  lookalikes: z.array(Appearance),
  /** Its place among controls that look exactly the same. */
  ordinal: z.strictObject({ index: z.int().min(0), of: z.int().min(2) }).optional(),
  record: z
    .strictObject({
      shape: z.string(),
      fields: z.array(Field),
      neighbours: z.array(z.array(Field)),
      /** The ids in its markup that the records beside it lack. */
      ids: z.array(z.string()).optional(),
      /** Digests of what stood around its list and could turn it. */
      around: z.array(z.string()).optional(),
    })
    .optional(),
  /** It turns the page of a list. */
  pager: z.literal(true).optional(),
  /** The page itself gave it the focus, as a pop-up does to its search box. */
  focused: z.literal(true).optional(),
  readOnly: z.literal(true).optional(),
  /** The required fields of its form that were empty. */
  blanks: z.array(z.string()).optional(),
  /** The names of the fields of its form that a person sets, directly or by an entry. */
  settable: z.array(z.string()).optional(),
  picture: Picture.optional(),
});

const RecordedControlShape = PlainControl.extend({
  /** How it looks if what holds it is the only record of a list, which the page alone does not show. */
  lone: PlainControl.optional(),
});

/** The control that was acted on, and what stood around it. */
export interface RecordedControl extends z.infer<typeof RecordedControlShape> {}
export const RecordedControl: z.ZodType<RecordedControl> = RecordedControlShape;

export const RecordedRequest = SentRequest.extend({
  /** Milliseconds since the step began. */
  after: z.number(),
  /** The steps, by index, whose entered values it carried. Bodies are never stored. */
  carries: z.array(z.int()),
  /** Where each of its values came from. The steps in `from` are indexes too. */
  fields: z.array(RequestField).optional(),
  /** A timer that repeats sent it, not the step. */
  periodic: z.literal(true).optional(),
});
export type RecordedRequest = z.infer<typeof RecordedRequest>;

const RecordedViewShape = View.extend({
  /** The captions of the controls that were showing. */
  controls: z.array(z.string()),
  tables: z.array(TableSample).optional(),
});

/** A page as the demonstration saw it. */
export interface RecordedView extends z.infer<typeof RecordedViewShape> {}
export const RecordedView: z.ZodType<RecordedView> = RecordedViewShape;

/** A text that was selected after a step, to be read as an output. */
export const Mark = z.strictObject({
  text: z.string(),
  /** What its frame showed, and the index of the block that held it. */
  blocks: z.array(Block),
  at: z.int().min(0),
  /** The selection was this table. */
  table: TableSample.optional(),
});
export type Mark = z.infer<typeof Mark>;

const common = {
  /** Windows are numbered in the order in which they opened, from 0. */
  window: z.int().min(0),
  before: RecordedView.optional(),
  shot: Shot.optional(),
  requests: z.array(RecordedRequest),
  dialogs: z.array(
    z.strictObject({
      type: DialogType,
      message: z.string(),
      accept: z.boolean(),
      text: z.string().optional(),
    }),
  ),
  download: z.string().optional(),
  /** What the download held: a table, or the text of a PDF's first page. */
  file: z.strictObject({ table: TableSample.optional(), text: z.string().optional() }).optional(),
  /** The messages that showed soon after a request that may write, however briefly. */
  messages: z.array(z.string()).optional(),
  /** The origin of the frame in which it acted. */
  origin: z.string().optional(),
  marks: z.array(Mark).optional(),
  change: ObservedChange.optional(),
};
const aimed = { ...common, target: RecordedControl };

/** One action of a demonstration, with what it was aimed at and what came of it. */
export const RecordedStep = z.discriminatedUnion("action", [
  z.strictObject({ action: z.literal("navigate"), url: z.url(), ...common }),
  z.strictObject({ action: z.literal("history"), move: z.enum(["back", "forward", "reload"]), ...common }),
  z.strictObject({ action: z.literal("click"), ...clickManner, ...aimed }),
  z.strictObject({ action: z.literal("hover"), ...aimed }),
  z.strictObject({ action: z.literal("drag"), to: RecordedControl, at: Point.optional(), ...aimed }),
  z.strictObject({
    action: z.literal("fill"),
    text: z.string(),
    /** What the field showed afterwards, where it formatted the text. */
    shown: z.string().optional(),
    previous: z.string(),
    secret: z.enum(["password", "new-password", "code", "other"]).optional(),
    /** Secrets with the same value share this number. */
    secretId: z.int().optional(),
    /** The field's `autocomplete` attribute, by which a page declares a user's name. */
    autocomplete: z.string().optional(),
    keystrokes: z.literal(true).optional(),
    ...aimed,
  }),
  z.strictObject({
    action: z.literal("select"),
    options: z.array(z.strictObject({ label: z.string(), code: z.string() })),
    previous: z.string(),
    ...aimed,
  }),
  z.strictObject({ action: z.literal("check"), checked: z.boolean(), ...aimed }),
  z.strictObject({ action: z.literal("upload"), files: z.array(z.string()), ...aimed }),
  z.strictObject({
    action: z.literal("press"),
    key: z.string(),
    ...common,
    target: RecordedControl.optional(),
  }),
]);
export type RecordedStep = z.infer<typeof RecordedStep>;

const RecordingShape = z.strictObject({
  format: z.literal(RECORDING_FORMAT),
  recordedAt: z.iso.datetime(),
  /** The date on the calendar of the machine that recorded it. */
  today: z.iso.date().optional(),
  by: z.enum(["person", "script", "model", "import"]),
  viewport: z.strictObject({ width: z.int().positive(), height: z.int().positive() }).optional(),
  browser: BrowserSettings.optional(),
  /** The first step opens the start URL. */
  steps: z.array(RecordedStep).min(1),
  /** The page once the last step had settled, and again once its toasts had gone. */
  end: z.strictObject({ window: z.int().min(0), settled: RecordedView, later: RecordedView }).optional(),
  /** Present when an oracle watched the demonstration. */
  located: Located.optional(),
});

/** One demonstration, as it was seen. The compiler makes a workflow of it. */
export interface Recording extends z.infer<typeof RecordingShape> {}
export const Recording: z.ZodType<Recording> = RecordingShape;

/** The recording without the users and passwords in the addresses that it opened, wherever it repeats them. */
export function withoutLogins(recording: Recording): Recording {
  const addresses = recording.steps.flatMap((step) => (step.action === "navigate" ? step.url : []));
  const hosts = addresses.map(splitLogin).map(({ url, login }) => login && new URL(url).host);
  if (!hosts.some(Boolean)) return recording;
  const bare = (text: string) =>
    text.replace(/(?<=https?:\/\/)[^\s/?#]*@(?=([^\s/?#]*))/g, (login, host) =>
      hosts.includes(host) ? "" : login,
    );
  const marked = hosts[0] ? { ...recording, browser: { ...recording.browser, basicAuth: true } } : recording;
  return JSON.parse(JSON.stringify(marked), (_, value) => (typeof value === "string" ? bare(value) : value));
}
