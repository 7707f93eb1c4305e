/** The kinds of text that are told apart. */
export type Kind =
  "clock" | "date" | "relative" | "count" | "uuid" | "token" | "duration" | "progress" | "scrap";

export interface Options {
  /** The moment that dates are near to or far from. Defaults to the present. */
  now?: Date;
  /** A BCP 47 tag. Narrows the languages to this one and English, and settles the order of day and month. */
  locale?: string | undefined;
  /** The text is a control's caption, where "Today" and "Last week" say what it does, and do not change. */
  caption?: boolean;
}

/** Offsets in UTF-16 code units, as `String.prototype.slice` takes them. */
export interface Range {
  start: number;
  end: number;
}

/** A stretch of text of one kind. */
export interface Span extends Range {
  kind: Kind;
}

export interface Finding extends Span {
  /** False for a date, and its time, that is far from now or labelled as a birth date. */
  volatile: boolean;
  /** A relative time that says how long ago something was, as opposed to a named day or a time to come. */
  elapsed?: true;
  /** The words that mark the value as changing, such as "Last updated". */
  label?: Range;
}

/** Whether a text changes by itself, and where. */
export interface Classification {
  volatile: boolean;
  spans: Span[];
}
