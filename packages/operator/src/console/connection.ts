import { useMemo, useState } from "preact/hooks";
import { MAX_TEXT, SEAT_TAKEN } from "../limits";
import type { Command, Ended, Message, State } from "../protocol";

export type Send = (command: Command) => void;

interface Heard {
  state?: State;
  /** When the run gives up waiting, by `performance.now()`. */
  deadline?: number;
  frame?: Blob;
  notice?: string;
  ended?: Ended;
  closed?: "taken" | "lost";
}

/** The socket to the run, and the last of each thing that it has said. */
export function useConnection(): Heard & { send: Send } {
  const [heard, setHeard] = useState<Heard>({});
  const hear = (news: Heard) => setHeard((before) => ({ ...before, ...news }));
  const socket = useMemo(() => {
    const opened = new WebSocket(location.href.replace(/^http/, "ws").replace(/#.*/, ""));
    opened.addEventListener("message", ({ data }) => {
      if (data instanceof Blob) return hear({ frame: data });
      const message: Message = JSON.parse(data);
      if (!("state" in message)) return hear(message);
      const { leftMs } = message.state;
      hear({ ...message, deadline: leftMs === undefined ? undefined : performance.now() + leftMs });
    });
    opened.addEventListener("close", ({ code }) => hear({ closed: code === SEAT_TAKEN ? "taken" : "lost" }));
    return opened;
  }, []);

  function send(command: Command) {
    if (command.type === "text" && command.text.length > MAX_TEXT)
      return hear({ notice: `That is over ${MAX_TEXT} characters, so none of it was sent.` });
    if (command.type !== "move" && command.type !== "up") hear({ notice: undefined });
    if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(command));
  }
  return { ...heard, send };
}
