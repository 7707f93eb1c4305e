import type { Waiting } from "../waiting";
import { isBusy, isEnding, until } from "../waiting";
import type { Look, LookResult } from "./look";

/** How far one step looks for its record. */
const MAX_PAGES = 100;
const MAX_SCROLLS = 2000;
/** A pager that changes nothing for this long was on its last page. */
const TURN_MS = 5000;

type Direction = "next" | "previous";

/** Moves through a list that does not show all of its records at once. */
export class Paging {
  /** The page on show, counted from the first one seen. */
  page = 0;
  moves = { pages: 0, scrolls: 0 };
  /** Why a part of the list could not be seen. */
  unseen: string | undefined;
  /** What the author can do about that, where a control is the cause. */
  advice: string | undefined;

  constructor(
    private readonly waiting: Waiting,
    private readonly look: Look,
    public here: LookResult,
    /** What stood around the list in the demonstration. */
    private readonly around?: readonly string[],
  ) {}

  /** Moves until `stop` says so, or the list ends. */
  async walk(direction: Direction, stop: () => boolean = () => false): Promise<void> {
    while (!stop() && (await this.#move(direction)));
  }

  async #move(direction: Direction): Promise<boolean> {
    const { waiting, look, here, moves, around } = this;
    if (isEnding(waiting)) this.unseen = "the run was cancelled";
    if (moves.pages >= MAX_PAGES || moves.scrolls >= MAX_SCROLLS) {
      this.unseen = `it is longer than the limit of ${MAX_PAGES} pages or ${MAX_SCROLLS} screens`;
    }
    const how =
      this.unseen || !here.list
        ? "end"
        : await waiting.surface.browse(here.list.record, direction, { around });
    if (typeof how === "object") {
      const control = how.unknown ? `"${how.unknown}"` : "a control with no caption";
      this.unseen = `${control} may lead to more of it`;
      this.advice = `Say what ${control} does, with flow teach and --pager or --not-pager.`;
      return false;
    }
    if (how === "stuck") this.unseen = "it has further pages that cannot be reached";
    if (how === "end" || how === "stuck") return false;
    moves[how === "scrolled" ? "scrolls" : "pages"]++;
    let busy = false;
    const arrive = async () => {
      busy = isBusy(await waiting.surface.activity());
      const now = busy ? undefined : await look();
      return now?.list && (how === "scrolled" || now.list.listing !== here.list?.listing) && now;
    };
    const arrived =
      (await until(waiting, Math.min(TURN_MS, waiting.timeoutMs), arrive)) ??
      (busy ? await until(waiting, waiting.timeoutMs, arrive) : undefined);
    if (!arrived && (busy || how === "scrolled" || !(await look()).list))
      this.unseen = "a part of it did not load";
    if (!arrived) return false;
    this.here = arrived;
    if (how === "turned" && arrived.list?.first !== here.list?.first)
      this.page += direction === "next" ? 1 : -1;
    return true;
  }
}
