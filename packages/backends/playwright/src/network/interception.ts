import { ignore } from "./session";
import { isWorker, type Target } from "./targets";

/** A page does not always announce a beacon, and a worker must be watched before it has its script. */
const ALWAYS = ["Ping", "Other"] as const;
/** The browser itself announces every document, so only what a leaving page's scripts send could pass unseen. */
const LEAVING = [...ALWAYS, "XHR", "Fetch"] as const;
const ALL = [...LEAVING, "Document"] as const;
/** A document may still run for this long after the next has taken its place. */
const LEAVING_MS = 1000;

/** Says which requests of a target wait in the browser. That costs each a round trip, so most are only announced. */
export class Interception {
  #holds = false;
  /** What a document sends as it leaves is not announced. */
  #navigating = new Set<string>();
  #lingering = 0;
  #types?: typeof ALWAYS | typeof LEAVING | typeof ALL;

  constructor(private readonly target: Target) {
    const { session } = target;
    // A new window's first script may run before its page has been told to announce anything.
    if (target.type === "page" && !target.earlier) this.#navigating.add(target.targetId);
    const ended = (frameId: string) => {
      if (!this.#navigating.delete(frameId)) return;
      this.#lingering++;
      setTimeout(() => {
        this.#lingering--;
        this.#apply().catch(ignore);
      }, LEAVING_MS).unref();
    };
    session.on("Network.requestWillBeSent", ({ frameId, type }) => {
      if (type !== "Document" || !frameId) return;
      this.#navigating.add(frameId);
      this.#apply().catch(ignore);
    });
    session.on("Page.frameNavigated", ({ frame }) => ended(frame.id));
    session.on("Page.frameStoppedLoading", ({ frameId }) => ended(frameId));
    session.on("Page.frameDetached", ({ frameId }) => ended(frameId));
  }

  /** Whether all that its scripts and its workers send waits. */
  get holdsScripts(): boolean {
    return this.#types === ALL || this.#types === LEAVING;
  }

  hold(holds: boolean): Promise<unknown> {
    this.#holds = holds;
    return this.#apply();
  }

  async #apply(): Promise<void> {
    const { target } = this;
    const leaving = this.#navigating.size > 0 || this.#lingering > 0;
    const types = this.#holds || isWorker(target) ? ALL : leaving ? LEAVING : ALWAYS;
    // A dedicated worker's requests are held by its page's session.
    if (types === this.#types || target.type === "worker") return;
    this.#types = types;
    await target.session.send("Fetch.enable", { patterns: types.map((resourceType) => ({ resourceType })) });
  }
}
