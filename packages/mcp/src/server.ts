import { resolve } from "node:path";
import { messageOf } from "@flow/ir/internal/text";
import { Server } from "@modelcontextprotocol/sdk/server/index.js";
import type { RequestHandlerExtra } from "@modelcontextprotocol/sdk/shared/protocol.js";
import type { Transport } from "@modelcontextprotocol/sdk/shared/transport.js";
import {
  CallToolRequestSchema,
  ErrorCode,
  ListToolsRequestSchema,
  McpError,
  type ServerNotification,
  type ServerRequest,
} from "@modelcontextprotocol/sdk/types.js";
import { version } from "../package.json";
import { watchDelivery } from "./delivery";
import { type OpenCall, openCalls } from "./open-calls";
import { type CallContext, failure, type McpOptions, type ServedTool } from "./tool";

type Extra = RequestHandlerExtra<ServerRequest, ServerNotification>;

/** How long the user may take over a question. The browser waits meanwhile. */
const ANSWER_MS = 10 * 60_000;

/** Serves the tools until the function that it gives is called. A call that is under way then ends with its evidence. */
export async function serve(
  tools: Map<string, ServedTool>,
  { instructions, dir, onError }: { instructions: string; dir: string } & Pick<McpOptions, "onError">,
  transport: Transport,
): Promise<() => Promise<void>> {
  const server = new Server(
    { name: "flow", version },
    { capabilities: { tools: { listChanged: true } }, instructions },
  );
  // Calls take turns, since an oracle would take one run's write for a stray change in another's.
  let queue: Promise<unknown> = Promise.resolve();
  const openCall = openCalls(resolve(dir, "runs", ".open-calls"));
  const delivery = watchDelivery(server);

  server.setRequestHandler(ListToolsRequestSchema, () => ({
    tools: [...tools.values()].map((it) => it.definition),
  }));
  server.setRequestHandler(CallToolRequestSchema, async ({ params }, extra) => {
    const tool = tools.get(params.name);
    if (!tool)
      throw new McpError(
        ErrorCode.InvalidParams,
        `There is no tool ${params.name}. The tools are ${[...tools.keys()].join(", ")}.`,
      );
    const began = Date.now();
    const input = params.arguments ?? {};
    const identity = tool.identify?.(input);
    const call = identity === undefined ? undefined : openCall(`${params.name} ${identity}`);
    const answer = queue.then(async () => {
      if (extra.signal.aborted) return failure("The call was cancelled before it began.");
      const known = tools.size;
      const result = await tool.call(input, contextOf(server, extra, call));
      if (tools.size !== known) await server.sendToolListChanged();
      return result;
    });
    queue = answer.catch(() => {});
    try {
      const result = await answer;
      if (call) await delivery.beforeAnswer(extra, call, Date.now() - began);
      return result;
    } catch (error) {
      // This tells the client nothing of what an earlier call did, so the task stays open.
      return failure(messageOf(error));
    }
  });
  server.onerror = (error) => onError?.(error.message);

  transport.onmessage = delivery.onMessage;
  await server.connect(transport);
  return async () => {
    // Closing cancels every call.
    await server.close();
    await queue;
  };
}

function contextOf(
  server: Server,
  { signal, _meta, requestId, sendNotification }: Extra,
  call?: OpenCall,
): CallContext {
  const progressToken = _meta?.progressToken;
  let progress = 0;
  return {
    signal,
    task: call,
    onEvent(event) {
      if (event.type !== "step-started" || progressToken === undefined) return;
      progress++;
      // Loops and recoveries take more steps than a workflow has.
      const params = {
        progressToken,
        progress,
        total: Math.max(progress, event.of),
        message: event.description,
      };
      sendNotification({ method: "notifications/progress", params }).catch(() => {
        // The client has left, and the call is being cancelled.
      });
    },
    async confirm(message) {
      if (!server.getClientCapabilities()?.elicitation) return undefined;
      const approve = { type: "boolean", title: "Approve" } as const;
      const answer = await server
        .elicitInput(
          { message, requestedSchema: { type: "object", properties: { approve }, required: ["approve"] } },
          { signal, timeout: ANSWER_MS, relatedRequestId: requestId },
        )
        .catch(() => undefined);
      return answer && answer.action === "accept" && answer.content?.approve === true;
    },
  };
}
