/** How long after one side of a service worker has had a request the other may still report it. */
const PAIRING_MS = 1000;

interface Half<Item> {
  side: "page" | "worker";
  key: string;
  item: Item;
  since: number;
  waiting(): boolean;
}

/** Pairs a page's request with the one by which a service worker passes it on, whichever is reported first. */
export class Twins<Item> {
  #halves: Half<Item>[] = [];

  /** The other side's request, which is then taken. Without one, this waits for its own twin. */
  pair(half: Omit<Half<Item>, "since">): Item | undefined {
    const now = Date.now();
    this.#halves = this.#halves.filter((it) => now - it.since < PAIRING_MS || it.waiting());
    const others = this.#halves.filter((it) => it.side !== half.side && it.key === half.key);
    const twin = others.find((it) => it.waiting()) ?? others[0];
    if (twin) this.forget(twin.item);
    else this.#halves.push({ ...half, since: now });
    return twin?.item;
  }

  forget(item: Item): void {
    this.#halves = this.#halves.filter((it) => it.item !== item);
  }
}
