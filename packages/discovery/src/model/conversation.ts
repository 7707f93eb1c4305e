import { type AssistantModelMessage, generateText, type ModelMessage, type ToolResultPart, tool } from "ai";
import { z } from "zod";
import type { Reply } from "../session/options";
import { GUIDANCE, TOOLS } from "../tools";
import type { Model } from "./provider";

const GiveUpInput = z.strictObject({ reason: z.string().max(1000).describe("What stands in the way.") });

const tools = {
  observe: tool({ description: TOOLS.observe.description, inputSchema: TOOLS.observe.input }),
  act: tool({ description: TOOLS.act.description, inputSchema: TOOLS.act.input }),
  read: tool({ description: TOOLS.read.description, inputSchema: TOOLS.read.input }),
  finish: tool({ description: TOOLS.finish.description, inputSchema: TOOLS.finish.input }),
  give_up: tool({ description: "Say that you cannot reach the goal.", inputSchema: GiveUpInput }),
};

const Call = z.discriminatedUnion("toolName", [
  z.object({ toolName: z.literal("observe"), input: TOOLS.observe.input }),
  z.object({ toolName: z.literal("act"), input: TOOLS.act.input }),
  z.object({ toolName: z.literal("read"), input: TOOLS.read.input }),
  z.object({ toolName: z.literal("finish"), input: TOOLS.finish.input }),
  z.object({ toolName: z.literal("give_up"), input: GiveUpInput }),
]);
export type Call = z.infer<typeof Call>;

const Reported = z.object({ id: z.string().nullish(), model: z.string().nullish() }).catch({});
/** OpenAI's API has a field of its own for this, which the AI SDK does not read. */
const Refusal = z
  .object({ choices: z.array(z.object({ message: z.object({ refusal: z.string().min(1) }) })) })
  .transform(({ choices }) => choices[0]?.message.refusal);
const Arguments = z.record(z.string(), z.unknown()).catch({});

/** The AI SDK waits as long as a Retry-After header says, and otherwise 2, 4 and 8 seconds. */
const MAX_RETRIES = 3;
/** For the budget alone, where a server reports no usage. */
const CHARACTERS_A_TOKEN = 4;

export interface Turn {
  /** A text says what was wrong with the answer. */
  call: Call | string;
  /** What it said in place of a call. */
  words?: string;
  /** The model or its provider declined the task, in these words or in none. */
  refusal?: string;
  reported: { model: string; responseId?: string; inputTokens?: number; outputTokens?: number };
  tokens: number;
}

/** What has been said so far. Only the latest page is sent, so a turn costs little more than the one before. */
export class Conversation {
  #history: ModelMessage[] = [];
  #unanswered: Pick<ToolResultPart, "toolCallId" | "toolName">[] = [];

  constructor(private readonly model: Model) {}

  async ask({ text, page, image }: Reply, signal: AbortSignal): Promise<Turn> {
    const messages = [...this.#history, this.#answer([text, page].filter(Boolean).join("\n\n"))];
    const size = JSON.stringify(messages).length;
    // Not every server takes a picture in a tool's result.
    if (image)
      messages.push({
        role: "user",
        content: [{ type: "image", image: image.image, mediaType: image.type }],
      });
    const {
      response,
      usage,
      toolCalls,
      finishReason,
      text: words,
    } = await generateText({
      model: this.model,
      system: `${GUIDANCE}\nCall exactly one tool in each turn. If you cannot go on, call give_up.`,
      messages,
      tools,
      maxRetries: MAX_RETRIES,
      abortSignal: signal,
    });
    const said = response.messages.filter((message) => message.role === "assistant").map(wellFormed);
    this.#history.push(this.#answer(text || "(The page was shown.)"), ...said);
    this.#unanswered = toolCalls.map(({ toolCallId, toolName }) => ({ toolCallId, toolName }));

    // The AI SDK makes an id up where the provider gave none.
    const { id, model } = Reported.parse(response.body);
    const { inputTokens, outputTokens } = usage;
    return {
      call: callOf(toolCalls[0]),
      words: toolCalls.length === 0 ? words.trim() : undefined,
      refusal:
        Refusal.safeParse(response.body).data ?? (finishReason === "content-filter" ? words : undefined),
      reported: { model: model ?? response.modelId, responseId: id ?? undefined, inputTokens, outputTokens },
      tokens: (inputTokens ?? 0) + (outputTokens ?? 0) || Math.ceil(size / CHARACTERS_A_TOKEN),
    };
  }

  #answer(text: string): ModelMessage {
    if (this.#unanswered.length === 0) return { role: "user", content: text };
    const content = this.#unanswered.map((call, at): ToolResultPart => {
      const value = at === 0 ? text : "Not done: call one tool in each turn.";
      return { type: "tool-result", ...call, output: { type: "text", value } };
    });
    return { role: "tool", content };
  }
}

function callOf(call: { toolName: string; input: unknown } | undefined): Call | string {
  if (!call) return "You called no tool. Call one.";
  if (!Object.hasOwn(tools, call.toolName))
    return `There is no such tool. The tools are ${Object.keys(tools).join(", ")}.`;
  // Many models fill the arguments that they do not need with null.
  const input =
    typeof call.input === "object"
      ? Object.fromEntries(Object.entries(Arguments.parse(call.input)).filter(([, it]) => it !== null))
      : call.input;
  const parsed = Call.safeParse({ toolName: call.toolName, input });
  return parsed.data ?? `The arguments of ${call.toolName} are malformed.\n${z.prettifyError(parsed.error)}`;
}

/** A server refuses a history in which a call's arguments are not an object. */
function wellFormed(message: AssistantModelMessage): AssistantModelMessage {
  if (typeof message.content === "string") return message;
  const content = message.content.map((part) =>
    part.type === "tool-call" ? { ...part, input: Arguments.parse(part.input) } : part,
  );
  return { ...message, content };
}
