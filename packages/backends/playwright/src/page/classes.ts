import { codeWords } from "@flow/locale";
import { hintsOf } from "./dom";

type ClassMeaning = "errorClass" | "noticeClass" | "pagerClass";

/** A page has far fewer different classes than elements. */
const MAX_KNOWN = 5000;
const known = new Map<string, boolean>();

/** Whether the element's classes or id say this. A class with a condition, as "invalid:red" has, says nothing yet. */
export function isClassed(element: Element, meaning: ClassMeaning): boolean {
  const hints = hintsOf(element);
  if (hints === " ") return false;
  const key = `${meaning} ${hints}`;
  const says = known.get(key) ?? codeWords.has(hints.replace(/\S*[:[]\S*/g, ""), meaning);
  if (known.size > MAX_KNOWN) known.clear();
  known.set(key, says);
  return says;
}
