import type { EventSink, WriteIntent } from "@flow/ir";
import type { RuntimeConfig } from "@flow/runner";
import type { CallToolResult, Tool } from "@modelcontextprotocol/sdk/types.js";
import type { OpenCall } from "./open-calls";

/** A runtime's settings, but for approval: that is the user's, through the client. */
export interface McpOptions extends Omit<RuntimeConfig, "approve" | "runs"> {
  /** Where runs/, recordings/ and bundles/ go. By default, the working folder. */
  dir?: string;
  /** Approve every write, and ask nobody. */
  yes?: boolean;
  /** By secret, the origin on which a demonstration may type it. */
  secretOrigins?: Readonly<Record<string, string>>;
  /** Takes the errors of the connection. */
  onError?(message: string): void;
}

/** What one call of a tool can ask of the client. */
export interface CallContext {
  signal: AbortSignal;
  /** For a call that the tool identified: the task that it shares with the like calls whose end the client has not heard. */
  task?: Pick<OpenCall, "key" | "keepOpen">;
  /** Reports each step as progress. */
  onEvent: EventSink;
  /** The user's answer, or undefined when the client cannot ask or brings no valid answer. */
  confirm(question: string): Promise<boolean | undefined>;
}

export interface ServedTool {
  definition: Tool;
  /** What a call has in common with its repeats, if repeating it could write twice. */
  identify?(input: Record<string, unknown>): string | undefined;
  call(input: Record<string, unknown>, context: CallContext): Promise<CallToolResult>;
}

export const REPEATED =
  "This call repeats an earlier one. The result is that of both, and nothing was done twice.";

export const failure = (text: string): CallToolResult => ({
  isError: true,
  content: [{ type: "text", text }],
});

/** A write is approved by --yes or by the user, and never by the agent. */
export async function approveWrite(
  write: WriteIntent,
  { yes }: McpOptions,
  context: CallContext | undefined,
) {
  if (yes) return { approved: true, by: "whoever started the server with --yes" };
  const values = [...write.subject, ...write.entries].map(
    ({ label, value }) => `${label}: ${JSON.stringify(value)}`,
  );
  const answer = await context?.confirm(
    [`Flow is about to write: ${write.description}`, ...values].join("\n"),
  );
  return answer === undefined
    ? {
        approved: false,
        by: "nobody: there was no --yes, and the client brought no answer from its user",
        advice: "Use a client that can ask its user, or start the server with --yes.",
      }
    : { approved: answer, by: "the user, through the client" };
}
