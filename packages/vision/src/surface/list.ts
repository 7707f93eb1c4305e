import type { Query, Screen, Surface } from "@flow/ir";
import type { Pagers } from "@flow/ir/internal";
import { around, type Box, overlapY } from "../box";
import type { Glyph } from "../identity/glyphs";
import { findHeader, type Header } from "../identity/header";
import { specimensOf } from "../identity/specimens";
import { areAlike, bodyOf } from "../layout/list-foot";
import type { Row } from "../layout/rows";
import type { Scene } from "../scene";
import type { Eyes } from "./eyes";
import { type FoundRecord, findRecords } from "./find-records";
import type { Page } from "./page";
import { pagerOf } from "./pager";

/** How long the next page of a list may take to show. */
const TURN_MS = 5000;
/** A list that has not ended after this many turns of the wheel never will. */
const MAX_TURNS = 200;
/** A few dates' worth of digits. */
const MAX_SPECIMENS = 120;

/** How far below the wanted record a twin is looked for: about eight screens. */
const TWIN_TURNS = 12;

type Placed = FoundRecord & { offset: number };
type Turn = Awaited<ReturnType<NonNullable<Surface["browse"]>>>;

/** A screen that showed the list. */
interface Sighting {
  scene: Scene;
  body: Row[];
  scrolled: number;
}

/** The list in which a record is being sought: its column titles once they scroll away, and its other pages. */
export class List {
  /** Glyphs whose meaning was sure on the last list, for the pages that its record leads to. */
  specimens: Glyph[] = [];
  /** The rows that were last on show. */
  rows: Box[] = [];
  /** Scrolling to the right has not brought up the control. */
  narrow = false;
  #header: (Header & { scrolled: number }) | undefined;
  #offsets = new Set<number>();
  /** The rows of this page that may be the wanted record, once it has been looked through. */
  #fitting: Placed[] | undefined;
  #turned = 0;
  /** It has pages before the one on which the search began. */
  #behind = false;
  /** The highest and the lowest screen of this page that showed its records. */
  #seen: { top: Sighting; foot: Sighting } | undefined;

  constructor(
    private readonly screen: Screen,
    private readonly eyes: Eyes,
    private readonly page: Page,
    private readonly formats?: readonly string[],
  ) {}

  forget(): void {
    [this.#header, this.rows, this.#turned, this.#behind] = [undefined, [], 0, false];
    this.#offsets.clear();
    this.narrow = false;
    this.#fitting = undefined;
    this.#seen = undefined;
  }

  async read(scene: Scene, query: Query): Promise<FoundRecord[]> {
    const { row } = query.picture ?? {};
    const titles = (query.keys ?? []).flatMap(
      ({ label, slot }) => (slot.startsWith("column") && label) || [],
    );
    const { scrolled } = this.page;
    await this.#noteHeader(scene, [...titles, ...(row?.column ? [row.column] : [])]);
    const header = this.#header && {
      ...this.#header,
      top: Math.max(0, this.#header.top + this.#header.scrolled - scrolled),
    };
    const recorded = await specimensOf(query.picture);
    const options = { formats: this.formats, length: row?.length, specimens: recorded };
    const found = await findRecords({ scene, query, header, options, narrow: this.narrow });
    this.specimens = [...scene.specimens.values()]
      .flat()
      .filter((it) => /\d/.test(it.char))
      .slice(0, MAX_SPECIMENS);
    // Past the end of the list, the wheel is still turned where it was.
    if (found.length > 0) this.rows = found.map((it) => it.row);
    this.#noteSighting(scene, found);
    return found;
  }

  #noteSighting(scene: Scene, found: readonly FoundRecord[]): void {
    const { scrolled } = this.page;
    const body = bodyOf(
      found.map((it) => it.row),
      found.flatMap((it) => (it.fits ? [it.row] : [])),
    );
    const now = { scene, body, scrolled };
    const { top = now, foot = now } = this.#seen ?? {};
    const isOfList = (row: Row) =>
      foot.body.some((it) => it.phrases.length === row.phrases.length || areAlike(it, row));
    // Once the list has scrolled away, the columns of a page's footer may be read as rows.
    if (body.length === 0 || (scrolled !== foot.scrolled && !body.some(isOfList))) return;
    this.#seen = { top: scrolled <= top.scrolled ? now : top, foot: scrolled >= foot.scrolled ? now : foot };
  }

  async #noteHeader(scene: Scene, labels: readonly string[]): Promise<void> {
    const { scrolled } = this.page;
    const old = this.#header?.scrolled === scrolled ? undefined : this.#header;
    // Titles that stay while the rows scroll under them may shift sideways, as the rows on show need more room.
    const lines = scene.lines.filter((it) => !old || overlapY(it, around(old.titles)) > 0);
    const shown = await findHeader({ ...scene, lines }, labels);
    if (!old || shown?.columns.size === old.columns.size) this.#header = shown && { ...shown, scrolled };
  }

  /** The records on show and, once the wanted one is among them, any twin of it further down the page. */
  async survey(first: Scene, query: Query): Promise<{ scene: Scene; records: Placed[] }> {
    let scene = first;
    let records: Placed[] = [];
    const look = async (next: Scene) => {
      scene = next;
      records = (await this.read(scene, query)).map((it) => ({ ...it, offset: this.#offsetOf(it.row) }));
      return records.filter((it) => it.fits);
    };
    const [wanted] = await look(first);
    // The wheel would close a list of suggestions.
    if (wanted && !this.#fitting && query.role !== "option") {
      const fitting = new Map([[wanted.offset, wanted]]);
      const start = this.page.scrolled;
      let turns = 0;
      for (; turns < TWIN_TURNS && (await this.page.turn(1, around(this.rows))) !== 0; turns++)
        for (const it of await look(await this.eyes.look())) fitting.set(it.offset, it);
      if (turns > 0) await this.page.turn(-1, around(this.rows), this.page.scrolled - start);
      while ((await look(await this.eyes.look())).length === 0 && turns-- > 0)
        await this.page.turn(-1, around(this.rows));
      this.#fitting = [...fitting.values()];
    }
    const shown = records.filter((it) => it.fits);
    const unseen = (this.#fitting ?? []).filter(
      (it) => shown.length > 0 && this.#fitting?.[1] && !shown.some(({ offset }) => offset === it.offset),
    );
    return { scene, records: [...records, ...unseen.map((it) => ({ ...it, spots: [] }))] };
  }

  /** A row's distance from the top of its page. Rounding between two screens does not make it another row. */
  #offsetOf(row: Box): number {
    const offset = row.y + this.page.scrolled;
    const known = [-2, -1, 0, 1, 2].map((off) => offset + off).find((it) => this.#offsets.has(it));
    this.#offsets.add(known ?? offset);
    return known ?? offset;
  }

  async browse(direction: "next" | "previous", taught?: Pagers): Promise<Turn> {
    if (this.rows.length === 0) return "end";
    const over = around(this.rows);
    const moved = await this.page.turn(direction === "next" ? 1 : -1, over);
    if (moved !== 0) return moved === undefined ? "stuck" : "scrolled";
    return direction === "next" ? this.#forward(taught) : this.#back(over, taught);
  }

  async #forward(taught: Pagers | undefined): Promise<Turn> {
    if (!this.#seen) return "stuck";
    const { top, foot } = this.#seen;
    const pager = await pagerOf(foot.scene, foot.body, taught);
    this.#behind ||= pager.earlier && this.#turned === 0;
    const control = pager.more ?? pager.next;
    // Only what still stands where it was read is pressed.
    const now = await this.eyes.look();
    const shown =
      control &&
      (foot.scene === now
        ? pager
        : await pagerOf(now, foot.scrolled === this.page.scrolled ? foot.body : [], taught));
    if (shown?.more && (await this.#press(shown.more))) return "extended";
    if (shown?.next && (await this.#press(shown.next))) {
      this.#turned++;
      await this.#toEnd(-1, around(this.rows));
      await this.#atTop();
      return "turned";
    }
    if (control) return pager.dimmed && !pager.more && !pager.later && !this.#behind ? "end" : "stuck";
    if (pager.unknown !== undefined) return { unknown: pager.unknown };
    // Page numbers do not show which of them is the last, but a "Next" that has gone does.
    if (pager.later || this.#behind || (pager.numbered && this.#turned === 0)) return "stuck";
    // A pager above the list has scrolled out of sight.
    const above = top === foot || pager.complete ? undefined : await pagerOf(top.scene, top.body, taught);
    return above?.later || (above?.next && !above.dimmed) ? "stuck" : "end";
  }

  /** The pager is below the rows, and the page before is entered from its end. */
  async #back(over: Box, taught: Pagers | undefined): Promise<Turn> {
    if (this.#turned === 0) return "end";
    await this.#toEnd(1, over);
    const { previous } = await pagerOf(await this.eyes.look(), [], taught);
    if (!previous || !(await this.#press(previous))) return "stuck";
    this.#turned--;
    await this.#toEnd(-1, over);
    await this.#atTop();
    await this.#toEnd(1, over);
    return "turned";
  }

  /** Another page may have columns of other widths. */
  async #atTop(): Promise<void> {
    const labels = [...(this.#header?.columns.keys() ?? [])];
    const shown = await findHeader(await this.eyes.look(), labels);
    this.page.scrolled = 0;
    this.#header = shown && { ...shown, scrolled: 0 };
  }

  async #toEnd(direction: 1 | -1, over: Box): Promise<void> {
    for (let turns = 0; turns < MAX_TURNS && (await this.page.turn(direction, over)) !== 0; turns++);
  }

  async #press(box: Box): Promise<boolean> {
    const { scrolled } = this.page;
    this.page.acted({ before: await this.eyes.look(), touched: box });
    this.page.moves++;
    this.#fitting = undefined;
    await this.screen.click(this.eyes.pointIn(box));
    let moved = false;
    for (
      const deadline = Date.now() + TURN_MS;
      !moved && (await this.eyes.changes(deadline - Date.now())) && Date.now() < deadline;
    ) {
      await this.eyes.rest();
      moved = this.page.hasMoved(await this.eyes.look(), "away");
    }
    this.page.scrolled = scrolled;
    if (moved) this.#seen = undefined;
    return moved;
  }
}
