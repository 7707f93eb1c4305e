const CLICKS = ["click", "mousedown", "mouseup", "pointerdown", "pointerup"];
const listenedTo = new WeakSet<EventTarget>();

/** Notes on which elements the page listens for clicks. Only a recording pays for that. */
export function followListeners(): void {
  EventTarget.prototype.addEventListener = new Proxy(EventTarget.prototype.addEventListener, {
    apply(add, target, args) {
      if (target instanceof Element && CLICKS.includes(args[0])) listenedTo.add(target);
      return Reflect.apply(add, target, args);
    },
  });
}

/** Whether a script listens for clicks on this element, or on a wrapper that holds nothing else. */
export function takesClicks(element: Element): boolean {
  if (listenedTo.has(element) || (element instanceof HTMLElement && element.onclick !== null)) return true;
  const wrapper = element.parentElement;
  return (
    wrapper !== null && wrapper.textContent?.trim() === element.textContent?.trim() && takesClicks(wrapper)
  );
}
