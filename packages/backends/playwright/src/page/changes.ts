import { rootsOf } from "./dom";

let changed = false;
let waiting: (() => void)[] = [];

function notice(): void {
  changed = true;
  // One change is all that a waiter needs to know, and a busy page should not pay for the rest.
  observer.disconnect();
  for (const wake of waiting.splice(0)) wake();
}

const observer = new MutationObserver(notice);

/** From now on, changes to the page count. */
export function startWatching(): void {
  changed = false;
  observer.observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
  for (const type of ["readystatechange", "transitionend", "animationend"])
    document.addEventListener(type, notice);
}

/** Whether the page has changed since it was last looked at, waiting up to `timeoutMs` for it to. */
export function waitForChange(timeoutMs: number): Promise<boolean> {
  if (changed) return Promise.resolve(true);
  for (const root of rootsOf(document)) {
    observer.observe(root, { subtree: true, childList: true, attributes: true, characterData: true });
  }
  return new Promise((resolve) => {
    const wake = () => resolve(true);
    waiting.push(wake);
    setTimeout(() => {
      waiting = waiting.filter((other) => other !== wake);
      resolve(false);
    }, timeoutMs);
  });
}

/** A look at a half-built page forces a layout that is thrown away, so a young page is given this long to load. */
const [LINGER_MS, YOUNG_MS] = [250, 3000];

export const isLoading = () => document.readyState !== "complete";

/** Whether the document is still loading. A young one answers once it has loaded, if that is soon. */
export function staysLoading(): boolean | Promise<boolean> {
  if (!isLoading() || performance.now() > YOUNG_MS) return isLoading();
  return new Promise((resolve) => {
    const answer = () => resolve(isLoading());
    // In a later task, so that what its handlers of `load` send has been announced.
    document.addEventListener("readystatechange", () => isLoading() || setTimeout(answer));
    setTimeout(answer, LINGER_MS);
  });
}

/** Resolves once the page has had its turn to draw. */
export function nextFrames(): Promise<void> {
  return new Promise((resolve) => {
    requestAnimationFrame(() => requestAnimationFrame(() => resolve()));
    // A hidden window draws no frames.
    setTimeout(resolve, 100);
  });
}
