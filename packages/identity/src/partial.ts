import { findSpans } from "@flow/volatility";
import { assess } from "./kind-of";
import { normalise } from "./normalise";
import type { Field, TextOptions } from "./reading";
import { splitField } from "./split-field";
import { datesClock } from "./stable-text";
import { isStub } from "./stub";

/** Shorter bare numbers are also amounts, years and postcodes. */
const MIN_ANCHOR_DIGITS = 6;

/** Whether other records may show this same text: it is cut short or masked, or its day is relative. */
export function isPartial(text: string, options: TextOptions = {}): boolean {
  if (isStub(text)) return true;
  // A day and its time are never one word, as most identifiers are.
  if (/^[\w-]+$/.test(text)) return false;
  const findings = /\d/.test(text) && /\p{L}/u.test(text) ? findSpans(text, options) : [];
  return findings.some((finding, index) => datesClock(text, finding, findings[index + 1]));
}

/** Whether a field holds a whole identifier, which proves a record where its other keys only fit. */
export function isAnchor({ text, label }: Field, options: TextOptions): boolean {
  const parts = splitField(text);
  return parts.some((part) => {
    if (isStub(parts.length > 1 && !/\p{L}/u.test(part) ? text : part)) return false;
    const labelled = assess({ text: part, label: parts.length > 1 ? undefined : label }, options);
    if (labelled.role !== undefined) return labelled.kind === "identifier" && labelled.role !== "position";
    const value = normalise(part);
    const telling = /\p{L}/u.test(value) || value.length >= MIN_ANCHOR_DIGITS;
    return telling && assess({ text: part }, options).kind === "identifier";
  });
}
