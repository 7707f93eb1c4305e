import type { Block } from "./appearance";
import type { Pattern } from "./pattern";
import type { Picture } from "./picture";
import type { Key } from "./target";

/** A key of the wanted record, with this run's value. Without `text` it is only read. */
export interface QueryKey extends Omit<Key, "equals"> {
  text?: string;
  /** Other words may stand around the text. */
  partial?: boolean;
}

/** What a surface without a DOM must be told, since it reads only what it is asked about. Patterns hold no holes. */
export interface PixelQuery {
  picture?: Picture;
  /** The recorded name or label. */
  caption?: Pattern;
  /** The demonstration showed another control with this caption, so only its landmarks say which is meant. */
  twinned?: boolean;
  /** What is typed into it is a secret, and must show as dots. */
  masked?: boolean;
  /** Acting on it writes, so nothing but a screen that shows both it and its record will do. */
  writes?: boolean;
  /** The labels of the options to choose. */
  choices?: readonly string[];
  keys?: readonly QueryKey[];
}

/** What a look at the page is for. A surface that reads all of a page has no use for it. */
export interface ReadQuery {
  /**
   * One with a `place` says which record the page is about, and must be proven. One without is a step's result.
   * Only pixels show one that is `drawn`.
   */
  texts: readonly (Pick<Block, "role" | "label"> & { text: Pattern; place?: string; drawn?: boolean })[];
  /** The last action should have changed the picture in "any" way, or led "away" from it. */
  move?: "any" | "away";
  /** The term beside which a value is to be read. */
  term?: string;
  /** The texts are conditions, which may have stood there all along. A "glance" does not scroll to them. */
  standing?: "glance" | "sweep";
  /** Only the address is wanted, so a surface that has one may leave the text out. */
  addressOnly?: true;
}
