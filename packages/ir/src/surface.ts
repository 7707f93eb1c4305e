import type { Channel, SentRequest } from "./address";
import type { Appearance, ClickManner, Field, View } from "./appearance";
import type { Camera, Capture } from "./ports";
import type { PixelQuery, ReadQuery } from "./queries";
import type { DownloadReader, TableQuery, TableView } from "./tables";
import type { Pagers } from "./target";

/** Which controls to list. A surface may list more than was asked for, never fewer. */
export interface Query extends PixelQuery {
  window: number;
  /** The recorded role. List every control that could serve in its place, such as a link for a button. */
  role: string;
  tag?: string;
  /** The recorded shape, when the control belongs to a record. */
  shape?: string;
  /**
   * A short cut for long lists: records that lack any of these normalised words may be left out,
   * except the first and the last of each list.
   */
  words?: readonly string[];
}

/** What a field holds. */
export interface ControlState {
  /** The text of a field, or the labels of the chosen options joined by line breaks. */
  value?: string;
  /** What the chosen option submits. */
  code?: string;
  checked?: boolean;
  /** The language that the page declares for a text field, which says how it writes numbers and dates. */
  lang?: string;
  /** The options of a select that can be chosen. Only `inspect` need report them. */
  options?: { label: string; code: string }[];
}

/** A live control that may be a step's target. */
export interface Candidate extends ControlState {
  /** The surface's handle on this very element. */
  ref: string;
  sight: Appearance;
  /** Equal for controls of one form, toolbar or record. */
  group: string;
  focused?: true;
  /** The origin of its document, on a surface that has origins. */
  origin?: string;
  record?: {
    /** Equal for controls of one record. */
    ref: string;
    /** Equal for records of one list. */
    list: string;
    shape: string;
    fields: Field[];
    /** Its distance from the top of its list, which tells a twin from the same record seen again. */
    offset: number;
    /** The language that the page declares for it. */
    lang?: string;
  };
}

/** One input, aimed at a control that `find` gave. */
export type Action =
  | ({ kind: "click"; ref: string } & ClickManner)
  | { kind: "hover"; ref: string }
  | { kind: "drag"; ref: string; to: string; toRecord?: readonly Field[]; at?: readonly [number, number] }
  | { kind: "fill"; ref: string; text: string; keystrokes?: boolean }
  | { kind: "select"; ref: string; options: readonly { label: string; code: string }[] }
  | { kind: "upload"; ref: string; files: readonly string[] }
  | { kind: "press"; ref?: string; key: string }
  | { kind: "navigate"; url: string }
  | { kind: "history"; move: "back" | "forward" | "reload" };

export interface HttpRequest {
  kind: "request";
  method: string;
  url: string;
  headers: Record<string, string>;
  body?: string;
}

/** An alert, confirm or prompt of the browser's own. */
export interface Dialog {
  type: "alert" | "confirm" | "prompt";
  message: string;
}

export interface ActOptions {
  window: number;
  timeoutMs: number;
  /** Fields that the control's record must still show as the input arrives. */
  record?: readonly Field[];
  /** Blocks, by ref, that must still read as they last did. */
  watch?: readonly string[];
  /** The action writes, so the surface must not let its request be sent twice. */
  write?: boolean;
  /** Answers the dialogs that open from now until the next action. Without it they are dismissed. */
  answer?: (dialog: Dialog) => { accept: boolean; text?: string };
}

/** Anything but "done" means that the action reached no control. */
export type ActResult =
  | { outcome: "done" }
  | { outcome: "stale" | "covered" | "disabled" | "focus-lost" | "unreachable" | "refused"; detail: string };

/** A request as a surface sees it leave. What it has beyond a `SentRequest` is never stored. */
export interface LiveRequest extends SentRequest {
  /** Of a request that may write: each value of its query and its body, under the name of its field.
   * A nested field has its whole `path` too. A body that has no fields is one value with no name. */
  values?: readonly { name: string; value: string; path?: string }[];
  /** The browser sent it a second time by itself, or the surface cannot rule that out. */
  resent?: true;
}

/** What has happened since the last action began. */
export interface Activity {
  /** A document is still loading. */
  loading: boolean;
  /** In the order in which they left. Until the next action, the list only grows. */
  requests: readonly LiveRequest[];
  /** Requests that may write, left before the last action, and were in no earlier activity. Each is given once. */
  late?: readonly LiveRequest[];
  downloads: readonly { name: string; path?: string; done: boolean }[];
}

/** The addresses from which a surface may load documents. */
export interface Confinement {
  allows(url: string): boolean;
  onRefused(url: string, loads: "page" | "frame"): void;
}

export interface CaptureOptions extends Pick<Camera, "hides"> {
  window: number;
  target?: string;
  hidden: readonly string[];
}

/** A field that would stop its form from being accepted. */
export interface FormProblem {
  field: string;
  problem: "empty" | "invalid";
  message?: string;
}

/**
 * An application as the replayer sees it. A surface reports and acts; it never chooses.
 * It throws only when it is broken, as when its browser has crashed.
 */
export interface Surface {
  find(query: Query): Promise<Candidate[]>;
  read(window: number, query?: ReadQuery): Promise<View>;
  /** The control's state now, or undefined when it is gone. */
  inspect(ref: string): Promise<ControlState | undefined>;
  act(action: Action, options: ActOptions): Promise<ActResult>;
  /** Resolves to true once something has changed since the last look, or to false after `timeoutMs`. */
  settle(timeoutMs: number): Promise<boolean>;

  /** It has only pixels: it sees captions and no other evidence, and reads only what is sought. */
  pixelsOnly?: true;
  /** Input is about to reach the page by another way than `act`. */
  begin?(answer: ActOptions["answer"]): void;
  /** Leaves dialogs open for a person. The function that it returns ends this, and dismisses any that is still open. */
  standBy?(): () => void;
  activity?(): Promise<Activity>;
  /** The channels that `activity` reports and `gate` holds. Only with all of them does silence prove that nothing left. */
  channels?: readonly Channel[];
  /** For a surface whose `read` shortens long texts and lists: the same with nothing left out. */
  readWhole?(window: number): Promise<View>;
  /** Sends a request once, with the session's cookies. It resolves as the request leaves, and `activity` has its answer. */
  send?(request: HttpRequest, timeoutMs: number): Promise<void>;
  /** The ids in a record's markup, such as in its links and hidden fields, that the records beside it lack. */
  idsOf?(record: string): Promise<string[]>;
  formProblems?(ref: string): Promise<FormProblem[]>;
  /** Holds each request until `allow` has passed it, and drops the others. Resolves to the function that ends this.
   * With `httpOnly`, a socket's frames need not be held. */
  gate?(
    allow: (request: LiveRequest) => boolean,
    options?: { httpOnly?: boolean },
  ): Promise<() => Promise<void>>;
  /**
   * Stops every document that is not allowed from loading, in redirects, frames and pop-ups too.
   * Resolves to the function that ends this.
   */
  confine?(confinement: Confinement): Promise<() => Promise<void>>;
  /** A screenshot of a window, with the control `target` located and the controls in `hidden` masked too. */
  capture?(options: CaptureOptions): Promise<Capture | undefined>;
  tables?(query: TableQuery): Promise<TableView[]>;
  /** Scrolls a table until that place is near its top. Says whether it moved. */
  scrollTable?(ref: string, place: number): Promise<boolean>;
  /** Sends a GET of the page's once more, past any cache, and gives the text of a good answer. */
  askAgain?(url: string, timeoutMs: number): Promise<string | undefined>;
  downloads?: DownloadReader;
  /** Another, empty page with the same sign-ins. */
  fork?(): Promise<Surface & { close(): Promise<void> }>;
  /**
   * Shows another part of the list that holds this record.
   * "extended" asked for more rows below those on show, and "turned" for another page, or for either.
   * "stuck" means that there is more, and that the surface knows no harmless way to it. `unknown` is the caption of a
   * control that may lead to more. "end" needs evidence: a total, a pager at its end, or no such control.
   * With `only` it does not scroll. `around` is what stood around the list in the demonstration.
   */
  browse?(
    record: string,
    direction: "next" | "previous",
    taught?: Pagers,
    how?: { only?: "turn"; around?: readonly string[] },
  ): Promise<"scrolled" | "extended" | "turned" | "end" | "stuck" | { unknown: string }>;
}
