import { normalise } from "@flow/identity";
import type { Block, Step, View } from "@flow/ir";
import { indexOfWords, patternMatcher } from "@flow/ir/internal";
import { messageWords } from "@flow/locale";
import type { Uses } from "../context";

/**
 * What a write whose success has no words to check for has left on the page, and may be a refusal: a reply that the
 * demonstration did not get, in any language, or words of failure.
 */
export function complaintsIn(
  { bindings, entries }: Uses<"bindings" | "entries">,
  { checks, replies }: Step,
  view: View | undefined,
  before: View | undefined,
): string[] {
  if (checks.some((check) => check.kind === "text" && check.role === "message")) return [];
  const isSaid = ({ role }: Block) => role === "error" || role === "message";
  const isStrange = (block: Block) =>
    replies !== undefined &&
    /\p{L}/u.test(block.text) &&
    (isSaid(block) || (replies.only === true && !echoes(block.text))) &&
    !replies.messages.some((it) => patternMatcher(it, bindings, normalise)?.(block.text) ?? true);
  const echoes = (text: string) =>
    [...entries.values()].some(({ wanted: { value } }) => value && indexOfWords(text, value) >= 0);
  const saysFailure = (block: Block) => messageWords[isSaid(block) ? "has" : "opens"](block.text, "failure");
  return (view?.blocks ?? [])
    .filter(
      (it) => !it.listed && it.role !== "field" && !before?.blocks.some((old) => old.text.includes(it.text)),
    )
    .filter((it) => isStrange(it) || saysFailure(it))
    .map(({ text }) => text.replace(/\t/g, " "));
}
