/** The parent as the page is drawn: through slots, and out of shadow roots. */
export function parentOf(node: Element | Text): Element | null {
  const parent = node.assignedSlot ?? node.parentElement;
  return parent ?? (node.parentNode instanceof ShadowRoot ? node.parentNode.host : null);
}

export function childrenOf(element: Element): Iterable<Node> {
  if (element instanceof HTMLSlotElement) return element.assignedNodes({ flatten: true });
  return (element.shadowRoot ?? element).childNodes;
}

export function closest(from: Element | null, test: (element: Element) => boolean): Element | undefined {
  for (let element = from; element; element = parentOf(element)) if (test(element)) return element;
  return undefined;
}

export function within(element: Element | null, ancestor: Element): boolean {
  return closest(element, (candidate) => candidate === ancestor) !== undefined;
}

/** The root itself, and every open shadow root beneath it. */
export function rootsOf(root: Document | ShadowRoot | Element): (Document | ShadowRoot | Element)[] {
  const roots = [root];
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_ELEMENT);
  for (let node: Node | null = root; node; node = walker.nextNode()) {
    if (node instanceof Element && node.shadowRoot) roots.push(...rootsOf(node.shadowRoot));
  }
  return roots;
}

export function queryAll(selector: string, root: Document | Element = document): Element[] {
  return rootsOf(root).flatMap((scope) => [...scope.querySelectorAll(selector)]);
}

export function isRendered(element: Element): boolean {
  return (
    element.checkVisibility({ visibilityProperty: true }) || getComputedStyle(element).display === "contents"
  );
}

export function isVisible(element: Element): boolean {
  if (!element.checkVisibility({ visibilityProperty: true })) return false;
  const { width, height } = element.getBoundingClientRect();
  // A link around floated content has no box of its own.
  return (width > 0 && height > 0) || [...element.children].some(isVisible);
}

export function elementAt(x: number, y: number): Element | null {
  let hit = document.elementFromPoint(x, y);
  while (hit?.shadowRoot) {
    const host: Element = hit;
    // Over slotted text the host itself comes first.
    const [first, second] = hit.shadowRoot.elementsFromPoint(x, y);
    const inner = first === host && second?.getRootNode() === host.shadowRoot ? second : first;
    if (!inner || inner === hit) break;
    hit = inner;
  }
  return hit;
}

export function focused(): Element | null {
  let element = document.activeElement;
  while (element?.shadowRoot?.activeElement) element = element.shadowRoot.activeElement;
  return element;
}

/** Input that is recorded as a gesture, and so has no element. */
export const ignored = new WeakSet<Event>();

export function eventTarget(event: Event): Element | null {
  if (ignored.has(event)) return null;
  return event.composedPath().find((target) => target instanceof Element) ?? null;
}

export const langOf = (element: Element) =>
  (element.closest("[lang]") ?? document.documentElement).getAttribute("lang") || undefined;

export function tidy(text: string | null | undefined): string {
  return (text ?? "").replace(/\s+/g, " ").trim();
}

/** Classes and the id, as one text to search for hints. */
export function hintsOf(element: Element): string {
  return `${element.getAttribute("class") ?? ""} ${element.getAttribute("id") ?? ""}`;
}

const caches: Map<unknown, unknown>[] = [];

/** Remembers answers about elements for the length of one look at the page. */
export function memo<Key, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const cache = new Map<Key, { value: Value }>();
  caches.push(cache);
  return (key) => {
    let known = cache.get(key);
    if (!known) {
      known = { value: compute(key) };
      cache.set(key, known);
    }
    return known.value;
  };
}

/** Starts a new look at the page. */
export function forget(): void {
  for (const cache of caches) cache.clear();
}
