import { setTimeout as sleep, setImmediate as tick } from "node:timers/promises";
import type { Server } from "@modelcontextprotocol/sdk/server/index.js";
import {
  CancelledNotificationSchema,
  type JSONRPCMessage,
  type RequestId,
} from "@modelcontextprotocol/sdk/types.js";
import type { OpenCall } from "./open-calls";

/** How long an answer is held back for a client that does not answer a ping. */
const PING_MS = 1000;
/** Some clients give a call up after this long and send no cancel. They read its answer, and drop it. */
const SILENT_TIMEOUT_MS = 30_000;
/** How long such a client may take to call again. */
const RETRY_MS = 10 * 60_000;
/** A cancel crosses only one of the latest answers. */
const MAX_REMEMBERED = 1000;

/** Finds out whether answers reach the client. MCP has no receipts, but its messages keep their order. */
export function watchDelivery(server: Server) {
  const sent = new Map<RequestId, OpenCall>();
  const ping = () =>
    server.ping().then(
      () => true,
      () => false,
    );

  return {
    /** The SDK drops a cancel that comes after the answer, so this must see every message. */
    onMessage(message: JSONRPCMessage): void {
      const id = CancelledNotificationSchema.safeParse(message).data?.params.requestId;
      if (id !== undefined) sent.get(id)?.cancelled();
    },

    /** The answer must leave as soon as this resolves. */
    async beforeAnswer(
      { requestId: id, signal }: { requestId: RequestId; signal: AbortSignal },
      call: OpenCall,
      tookMs: number,
    ): Promise<void> {
      if (tookMs >= SILENT_TIMEOUT_MS && !signal.aborted) {
        sleep(RETRY_MS, undefined, { ref: false })
          .then(() => call.answered() && call.received())
          .catch(server.onerror);
        return;
      }
      const wasListening = await Promise.race([ping(), sleep(PING_MS, false, { ref: false })]);
      if (signal.aborted || !call.answered()) return;
      sent.set(id, call);
      for (const old of sent.keys()) if (sent.size > MAX_REMEMBERED) sent.delete(old);
      tick()
        .then(ping)
        // A client that makes one call leaves as soon as it has the answer, and before it reads this ping.
        .then((hasRead) => (hasRead || (wasListening && !server.transport)) && call.received())
        .catch(server.onerror);
    },
  };
}
