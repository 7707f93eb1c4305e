import type { Activity, LiveRequest } from "@flow/ir";
import type { Uses } from "../context";
import { isBusy, until, type Waiting } from "../waiting";
import { fitting, isLoading, type Part, saysFailure, type Wanted } from "./parts";

/** A pager that changes nothing for this long was on its last page. */
export const TURN_MS = 5000;
/** A list that asks for nothing this long after its end has come into view has no more. */
export const SCROLL_MS = 600;

export type Scope = Waiting & Uses<"bindings" | "instance">;

/** Whether the application failed to answer one of these. */
export const hasFailed = ({ instance }: Uses<"instance">, requests: readonly LiveRequest[]) =>
  requests.some(({ url, answer }) => (answer === "failed" || Number(answer) >= 400) && instance.allows(url));

/** Keeps one table in sight as it is turned and scrolled, and notes what the page asks for meanwhile. */
export class Follower {
  /** Until the first move, the surface still reports the requests of the step before. */
  #hasMoved = false;
  #hasScrolled = false;
  #requests = new Map<string, LiveRequest>();

  constructor(
    private readonly scope: Scope,
    private readonly wanted: Wanted & { window: number },
    public here: Part,
    private activity: Activity,
  ) {}

  /** What has brought the part on show. From now on, `requests` holds only what comes after it. */
  start(): readonly LiveRequest[] {
    this.#requests.clear();
    return this.activity.requests;
  }

  async requests(): Promise<LiveRequest[]> {
    await this.#noteRequests();
    return [...this.#requests.values()];
  }

  /** Nothing is on its way, and nothing that the last move asked for has failed. */
  get isAtRest(): boolean {
    return !this.#isWaiting && !(this.#hasMoved && hasFailed(this.scope, this.activity.requests));
  }

  get #isWaiting(): boolean {
    return this.activity.loading || this.scope.surface.slow.awaited(this.activity);
  }

  /** Whether the page, or a line in place of the rows, says that something went wrong. */
  async showsFailure(): Promise<boolean> {
    const { blocks } = await this.scope.surface.read(this.wanted.window);
    return saysFailure(this.here, blocks);
  }

  /** At the first page, a thing that the demonstration did not show around it may lead on. */
  async turn(direction: "next" | "previous", isFirst = false) {
    if (this.#hasScrolled) await this.#noteRequests();
    this.#hasScrolled = false;
    const around = isFirst ? this.wanted.from.table?.around : undefined;
    const how = await this.scope.surface.browse(this.here.record, direction, { only: "turn", around });
    const hasTurned = how === "turned" || how === "extended" || how === "scrolled";
    this.#hasMoved ||= hasTurned;
    return hasTurned ? "turned" : how;
  }

  scrollTo(place: number): Promise<boolean> {
    [this.#hasMoved, this.#hasScrolled] = [true, true];
    return this.scope.surface.scrollTable(this.here.ref, place);
  }

  /** Waits for a look that passes the test, at a page that has loaded. */
  loaded(waitMs: number, isThere: (part: Part) => boolean): Promise<Part | undefined> {
    return this.#arrival(waitMs, true, (it) => (it.room || !it.rows.some(isLoading)) && isThere(it));
  }

  /** The same while further rows may be on their way. */
  async drawn(waitMs: number, isThere: (part: Part) => boolean): Promise<Part | undefined> {
    // Most rows are there at once. The surface keeps the requests of a scroll until the next turn.
    const part = await this.look();
    return part && isThere(part) ? part : this.#arrival(waitMs, false, isThere);
  }

  async #noteRequests(): Promise<void> {
    this.activity = await this.scope.surface.activity();
    for (const it of this.#hasMoved ? this.activity.requests : [])
      this.#requests.set(`${it.method} ${it.url}`, it);
  }

  /** It waits `waitMs` while nothing is on its way, and the timeout while something is. */
  async #arrival(
    waitMs: number,
    whenLoaded: boolean,
    isThere: (part: Part) => boolean,
  ): Promise<Part | undefined> {
    const { scope } = this;
    const attempt = async (isPatient = whenLoaded) => {
      await this.#noteRequests();
      const part = isPatient && this.#isWaiting ? undefined : await this.look();
      return part && isThere(part) && part;
    };
    const early = await until(scope, Math.min(waitMs, scope.timeoutMs), attempt);
    if (early || !isBusy(this.activity)) return early;
    const late = await until(
      scope,
      scope.timeoutMs,
      async () => (await attempt()) || (!isBusy(this.activity) && "idle"),
    );
    if (late) return late === "idle" ? until(scope, SCROLL_MS, attempt) : late;
    // A request that never ends is no reason to doubt rows that have come.
    const last = await attempt(false);
    if (last) scope.surface.slow.giveUp(this.activity);
    return last || undefined;
  }

  async look(): Promise<Part | undefined> {
    const { window, from } = this.wanted;
    const views = await this.scope.surface.tables?.({ window, list: from.table?.list, ref: this.here.ref });
    const [part, rival] = fitting(this.wanted, views ?? [], this.scope.bindings, this.here.ref);
    if (part && !rival) this.here = part;
    return rival ? undefined : part;
  }
}
