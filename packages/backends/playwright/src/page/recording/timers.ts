import { tell } from "../sockets/messages";

/** A timer this long that no step set is the application's own clock, not its reaction to anything. */
const IDLE_DELAY_MS = 500;

type Method = (...args: unknown[]) => unknown;

const due = new Map<unknown, { at: number; delay: number }>();
let step = 0;
let periodic = false;
let inTimer = false;

export function beginStep(): void {
  step++;
  due.clear();
}

export function timersLeft(longest: number): number {
  const pending = [...due.values()].filter((timer) => timer.delay <= longest);
  return Math.max(0, ...pending.map((timer) => timer.at - performance.now()));
}

/**
 * Follows the page's timers, for two things that no event tells: which requests the page sends by itself,
 * and whether a debounce or a toast is still to run out.
 */
export function followTimers(): void {
  const inWorker = typeof document === "undefined";
  const wrap = (name: "setTimeout" | "setInterval") => {
    const apply = (schedule: Method, self: unknown, [callback, delay, ...rest]: unknown[]) => {
      if (typeof callback !== "function") return Reflect.apply(schedule, self, [callback, delay, ...rest]);
      const [setIn, wait, inherited] = [step, Number(delay) || 0, periodic];
      // A worker knows of no steps, so there only a timer that another timer set is taken for a clock.
      const setByTimer = inTimer;
      const unprompted = () => (inWorker ? setByTimer : setIn === 0 || setIn < step);
      const run = (...args: unknown[]) => {
        due.delete(id);
        periodic = inherited || name === "setInterval" || (wait >= IDLE_DELAY_MS && unprompted());
        inTimer = true;
        try {
          return callback(...args);
        } finally {
          [periodic, inTimer] = [false, false];
        }
      };
      const id = Reflect.apply(schedule, self, [run, delay, ...rest]);
      if (name === "setTimeout" && !inherited && !inTimer)
        due.set(id, { at: performance.now() + wait, delay: wait });
      return id;
    };
    Reflect.set(
      globalThis,
      name,
      new Proxy<Method>(Reflect.get<object, string>(globalThis, name), { apply }),
    );
  };
  wrap("setTimeout");
  wrap("setInterval");
  after(globalThis, "clearTimeout", ([id]) => due.delete(id));
  Object.defineProperty(globalThis, "__flowIsPeriodic", { value: () => periodic });

  const requested = (url: unknown) => {
    const address = url instanceof Request ? url.url : String(url);
    if (periodic && URL.canParse(address, location.href))
      tell({ type: "periodic", url: new URL(address, location.href).href });
  };
  // Before the call, or the browser would tell of the request first.
  before(globalThis, "fetch", ([url]) => requested(url));
  if ("XMLHttpRequest" in globalThis) before(XMLHttpRequest.prototype, "open", ([, url]) => requested(url));
  if (!inWorker) before(Navigator.prototype, "sendBeacon", ([url]) => requested(url));
}

function before(owner: object, name: string, observe: (args: unknown[]) => void): void {
  const apply = (method: Method, self: unknown, args: unknown[]) => {
    observe(args);
    return Reflect.apply(method, self, args);
  };
  Reflect.set(owner, name, new Proxy(Reflect.get(owner, name), { apply }));
}

/** Calls `observe` after each call of a method, which behaves as before. */
export function after(
  owner: object,
  name: string,
  observe: (args: unknown[], result: unknown) => void,
): void {
  const apply = (method: Method, self: unknown, args: unknown[]) => {
    const result = Reflect.apply(method, self, args);
    observe(args, result);
    return result;
  };
  Reflect.set(owner, name, new Proxy(Reflect.get(owner, name), { apply }));
}
