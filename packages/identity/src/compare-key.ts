import { comparePair } from "./compare-pair";
import type { Cell } from "./pair-fields";
import type { TextOptions } from "./reading";
import { steady } from "./steady";
import { mismatch, type Verdict } from "./verdict";

export interface KeyVerdict extends Verdict {
  /** It abstains only because such text is not whole. Beside an equal identifier it is enough. */
  fits?: true;
}

/** Says whether a cell shows a key. The key is the whole cell: a word more or less is another record's. */
export function compareKey(
  wanted: string,
  shown: string,
  options: TextOptions & { label?: string | undefined } = {},
): KeyVerdict {
  const { label } = options;
  if (typeof wanted !== "string" || typeof shown !== "string")
    throw new TypeError("a key and a cell must be strings");
  const [a, b] = [steady({ text: wanted }, options), steady({ text: shown }, options)];
  // A key that is all relative time, as the option "Today" is, has nothing else to go by.
  const cell = (text: string, kept: string): Cell[] => [{ text, kept: a === "" ? text : kept }];
  const result = comparePair({ label, recorded: cell(wanted, a), live: cell(shown, b) }, false, options);
  const { verdict, reason, fits, lacks } = result;
  return lacks && shown.trim() !== "" ? mismatch(reason) : { verdict, reason, ...(fits && { fits }) };
}
