import type { Choice } from "../choosing/choice";
import type { Waiting } from "../waiting";
import type { Look, LookResult } from "./look";
import { Paging } from "./paging";

/** A virtual list rounds the height of the rows that it leaves out. Two rows stand further apart than this. */
const SAME_ROW_PIXELS = 12;

const several = (seen: string) => ({ verdict: "several" as const, twins: [], seen });

/**
 * Scrolls and turns pages until the record shows. With `whole`, it goes through all of the list,
 * and comes back to the record only if it was the only one. For "none", `seen` says how far it got.
 */
export async function searchList(
  waiting: Waiting,
  look: Look,
  start: LookResult,
  { whole, around }: { whole: boolean; around?: readonly string[] },
  isRepeat = false,
): Promise<Choice> {
  const list = new Paging(waiting, look, start, around);
  const shows = () => list.here.choice.verdict !== "none";
  const notFound = (): Choice => {
    const how = list.moves.pages > 0 ? "The list's other pages were searched too." : "";
    return {
      verdict: "none",
      seen: list.unseen
        ? `Not all of the list was searched: ${list.unseen}. ${list.advice ?? ""}`.trim()
        : how,
    };
  };

  if (!whole) {
    await list.walk("next", shows);
    await list.walk("previous", shows);
    return shows() ? list.here.choice : notFound();
  }

  const places: { page: number; offset: number }[] = [];
  let doubtful = false;
  const count = () => {
    const { choice } = list.here;
    const found =
      choice.verdict === "one" ? [choice.match] : choice.verdict === "several" ? choice.twins : [];
    doubtful ||= choice.verdict === "several" && found.length === 0;
    for (const { candidate } of found) {
      const offset = candidate.record?.offset ?? 0;
      if (!places.some((it) => it.page === list.page && Math.abs(it.offset - offset) < SAME_ROW_PIXELS))
        places.push({ page: list.page, offset });
    }
    return doubtful;
  };
  await list.walk("previous");
  await list.walk("next", count);
  if (doubtful) return list.here.choice;
  if (places.length === 0) return notFound();
  if (list.unseen)
    return {
      ...several(`Only a name selects the record, and the list may hold a namesake: ${list.unseen}.`),
      advice: `Select the record by an identifier, with --param. ${list.advice ?? ""}`.trim(),
    };
  list.moves = { pages: 0, scrolls: 0 };
  await list.walk("previous", shows);
  const { choice } = list.here;
  const together = choice.verdict === "several" ? choice.twins.length : 1;
  if (places.length > Math.max(together, 1)) {
    // A list that was filtered or sorted meanwhile has shown one row in two places.
    if (!isRepeat) return searchList(waiting, look, list.here, { whole, around }, true);
    return several(`${places.length} rows of the list show that record, and no key tells them apart.`);
  }
  return shows() ? choice : notFound();
}
