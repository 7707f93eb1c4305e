import { tell } from "./messages";

// The browser can report a WebSocket frame but cannot hold one, so `send` is wrapped, in pages and in workers.

interface Waiting {
  id: number;
  watchers: Set<string>;
  run(): void;
}

const MAX_TEXT = 1_000_001;
const holders = new Set<string>();
/** Held frames, and whatever must not overtake them. */
const queue: Waiting[] = [];
let count = 0;

function drain(): void {
  while (queue[0]?.watchers.size === 0) queue.shift()?.run();
}

function afterFrames(run: () => void): void {
  queue.push({ id: 0, watchers: new Set(), run });
}

function copyOf(data: unknown): Uint8Array | undefined {
  if (data instanceof ArrayBuffer) return new Uint8Array(data).slice();
  return ArrayBuffer.isView(data)
    ? new Uint8Array(data.buffer, data.byteOffset, data.byteLength).slice()
    : undefined;
}

/** Bytes count as text only when they hold JSON, so that the frames of a binary protocol are all alike. */
function textOf(data: unknown, bytes: Uint8Array | undefined): string | undefined {
  if (!bytes) return data instanceof Blob ? undefined : String(data).slice(0, MAX_TEXT);
  return bytes[0] === 0x7b || bytes[0] === 0x5b
    ? new TextDecoder().decode(bytes.subarray(0, MAX_TEXT))
    : undefined;
}

function wrapSockets(): void {
  const { prototype } = WebSocket;
  prototype.send = new Proxy(prototype.send, {
    apply(send, socket: WebSocket, args: unknown[]) {
      if (socket.readyState !== WebSocket.OPEN || args.length === 0) return Reflect.apply(send, socket, args);
      const bytes = copyOf(args[0]);
      const held = holders.size > 0 ? ++count : undefined;
      const periodic = globalThis.__flowIsPeriodic?.();
      tell({ type: "frame", url: socket.url, text: textOf(args[0], bytes), held, periodic });
      if (!held) return Reflect.apply(send, socket, args);
      const data = bytes ?? args[0];
      queue.push({ id: held, watchers: new Set(holders), run: () => Reflect.apply(send, socket, [data]) });
    },
  });
  prototype.close = new Proxy(prototype.close, {
    apply(close, socket, args) {
      const run = () => Reflect.apply(close, socket, args);
      return queue.length > 0 ? afterFrames(run) : run();
    },
  });
}

/** A page that sends a frame and then leaves would take the held frame with it. */
function delayLeaving(): void {
  const navigation: unknown = Reflect.get(globalThis, "navigation");
  if (!(navigation instanceof EventTarget)) return;
  navigation.addEventListener("navigate", (event) => {
    if (queue.length === 0) return;
    const { url, sameDocument } = Reflect.get(event, "destination");
    const how: string = Reflect.get(event, "navigationType");
    const plain = !Reflect.get(event, "formData") && Reflect.get(event, "downloadRequest") === null;
    if (sameDocument || !plain || !event.cancelable || how === "traverse") return;
    event.preventDefault();
    afterFrames(() =>
      how === "reload" ? location.reload() : location[how === "push" ? "assign" : "replace"](url),
    );
  });
}

const sockets: typeof __flowSockets = {
  hold(watcher, holds) {
    if (holds) return void holders.add(watcher);
    holders.delete(watcher);
    for (const frame of queue) frame.watchers.delete(watcher);
    drain();
  },
  release(watcher, id, passes) {
    const frame = queue.find((it) => it.id === id);
    if (frame && !passes) frame.run = () => {};
    frame?.watchers.delete(watcher);
    drain();
    return frame !== undefined;
  },
};

if (!globalThis.__flowSockets && typeof WebSocket === "function") {
  Object.defineProperty(globalThis, "__flowSockets", { value: sockets });
  wrapSockets();
  delayLeaving();
}
