import { plainWords } from "./fold";
import { captionWords } from "./words/captions";

/** Where a caption leads in a list. `sure` means that the author said so, or that it speaks of a page. */
export interface PagerWord {
  leads?: "next" | "previous" | "more" | "nowhere";
  sure?: boolean;
}

/** What a caption says of paging: by the author's word, and else by the lexicon. */
export function pagerWord(
  caption: string,
  taught: Readonly<Record<string, "next" | "previous" | "nowhere">> = {},
): PagerWord {
  // "Show 20 more" and "Next 50" hold a count, which the next list's may not.
  const bare = (text: string) => plainWords(text.replace(/\p{N}+/gu, " ")) || text;
  const [, said] = Object.entries(taught).find(([it]) => bare(it) === bare(caption)) ?? [];
  if (said) return { leads: said, sure: said !== "nowhere" };
  const leads = (["more", "next", "previous"] as const).find((it) => captionWords.is(bare(caption), it));
  return { leads, sure: captionWords.has(caption, "page") };
}
