import { schemasOf } from "@flow/compiler";
import { describeStep, everyStep, type RunResult, stepsOf, type Workflow } from "@flow/ir";
import { earlyResult } from "@flow/ir/internal";
import { needsReview } from "@flow/replayer/write";
import { instanceName, type Run, type Runtime } from "@flow/runner";
import type { Loaded } from "@flow/runner/internal";
import type { CallToolResult, Tool } from "@modelcontextprotocol/sdk/types.js";
import { z } from "zod";
import { argumentNames, toolName } from "./names";
import { approveWrite, type McpOptions, REPEATED, type ServedTool } from "./tool";

const KEY = "idempotency_key";
const KEY_SCHEMA = {
  type: "string",
  description:
    "Optional. Any text that is unique to this request. A repeated call with the same key gives the first one's result, and writes nothing twice.",
};
const MAX_DESCRIBED_STEPS = 12;

const Key = z.string().trim().min(1).max(500).optional();
const Value = z.union([z.string(), z.number()]);
const Given = z.record(z.string(), z.union([Value, z.array(Value)]));

const STATUSES = {
  verified: "finished, and an oracle confirmed every write",
  completed: "finished, with no write or with writes that no oracle checked",
  outcome: "a business answer, which code names",
  halted: "stopped, with no write in doubt",
  "needs-review": "a write is wrong or its fate is unknown, so a person must look",
} satisfies Record<RunResult["status"], string>;

const writes = (workflow: Workflow) => everyStep(workflow).some((step) => step.risk === "write");

/** A bundle as a tool. Its secrets come from the server's environment, and are no arguments. */
export function workflowTool(runtime: Runtime, loaded: Loaded, options: McpOptions): ServedTool {
  const { workflow } = loaded;
  // A parameter of that name comes first.
  const keyName = Object.hasOwn(workflow.params, KEY) ? `flow_${KEY}` : KEY;
  const names = argumentNames(Object.keys(workflow.params));
  const paramsOf = (input: object) =>
    Object.fromEntries(Object.entries(input).map(([name, value]) => [names.get(name) ?? name, value]));
  return {
    definition: definitionOf(workflow, keyName, names),
    identify({ [keyName]: key, ...input }) {
      if (!writes(workflow) || (key ?? undefined) !== undefined) return undefined;
      const values = Object.entries(paramsOf(input)).map(([name, it]) => [name, [it].flat().map(String)]);
      return JSON.stringify([instanceName(workflow, options), values.sort()]);
    },
    async call({ [keyName]: givenKey, ...input }, context) {
      const [key, given] = [Key.safeParse(givenKey ?? undefined), Given.safeParse(paramsOf(input))];
      if (!key.success) return invalid([`${keyName} must be a text of 1 to 500 characters.`]);
      if (!given.success)
        return invalid(
          given.error.issues.map(
            ({ path }) => `The parameter ${String(path[0])} must be a text or a number.`,
          ),
        );
      const run = await runtime.replay(loaded, {
        ...options,
        params: given.data,
        key: key.data ?? context.task?.key(),
        approve: (write) => approveWrite(write, options, context),
        signal: context.signal,
        onEvent: context.onEvent,
      });
      // A call that began no run says nothing of what an earlier one did.
      if (run.out === undefined || ("stop" in run.result && !run.retry)) context.task?.keepOpen();
      return toolResult(run);
    },
  };
}

function definitionOf(workflow: Workflow, keyName: string, names: ReadonlyMap<string, string>): Tool {
  const { inputs, outputs, outcome } = schemasOf(workflow);
  const taken = [...names].map(([argument, name]) => ({ argument, name, schema: inputs.properties?.[name] }));
  const properties = taken.map(({ argument, name, schema }) => [
    argument,
    argument === name ? schema : { title: name, ...schema },
  ]);
  const required = taken.filter(({ name }) => inputs.required?.includes(name)).map((it) => it.argument);
  const isWriting = writes(workflow);
  const steps = stepsOf(workflow).filter((step) => !step.signIn && step.action !== "navigate");
  const does =
    workflow.description ??
    `In ${workflow.origins[0] ?? "an application"}: ${steps
      .slice(-MAX_DESCRIBED_STEPS)
      .map((step) => describeStep(step))
      .join("; ")}.`;
  const meanings = Object.entries(STATUSES).map(([status, meaning]) => `${status}: ${meaning}.`);
  return {
    name: toolName(workflow.name),
    title: workflow.name,
    description: `${does}\n${isWriting ? "It writes to the application, once the user approves." : "It only reads."}`,
    inputSchema: {
      ...inputs,
      type: "object",
      required,
      properties: { ...Object.fromEntries(properties), [keyName]: KEY_SCHEMA },
    },
    outputSchema: {
      type: "object",
      properties: {
        status: { type: "string", enum: Object.keys(STATUSES), description: meanings.join(" ") },
        message: { type: "string" },
        code: outcome,
        // A run that stopped has only some of them.
        outputs: { ...outputs, required: [] },
        retry: {
          type: "boolean",
          description: "Whether the same call may be made again without writing twice.",
        },
        repeated: {
          type: "boolean",
          description: "An earlier call began this run: it had the same key, or its end was not heard.",
        },
        writes: {
          type: "array",
          items: { type: "object" },
          description: "Each write that was sent, and its state.",
        },
        stop: { type: "object", description: "Where and why the run stopped." },
        downloads: { type: "array", items: { type: "object" } },
        report: { type: "string", description: "The path of the run's report." },
      },
      required: ["status", "message", "outputs", "retry", "writes"],
    },
    annotations: {
      readOnlyHint: !isWriting,
      destructiveHint: isWriting,
      idempotentHint: !isWriting,
      openWorldHint: false,
    },
  };
}

const invalid = (problems: readonly string[]) =>
  toolResult({
    result: earlyResult({ status: "outcome", code: "invalid_input", message: problems.join("\n") }),
    retry: true,
  });

function toolResult({ result, report, repeated, retry }: Omit<Run, "redacted" | "problems">): CallToolResult {
  const { status, outputs, downloads } = result;
  const code = "code" in result ? result.code : undefined;
  const stop = "stop" in result ? result.stop : undefined;
  const warning = result.writes.some(needsReview)
    ? "Do not retry: a new run could write twice. Tell the user, who must check the application."
    : stop &&
      !retry &&
      "Do not retry with other arguments: a new run would write twice. The same call goes on.";
  const message = [repeated && REPEATED, warning, result.message].filter(Boolean).join("\n");
  const structuredContent = {
    ...{ status, code, message, outputs, retry, repeated },
    writes: result.writes.map(({ effect, ...write }) => write),
    ...{ stop, downloads, report },
  };
  return {
    isError: stop !== undefined || code === "invalid_input",
    content: [{ type: "text", text: JSON.stringify(structuredContent) }],
    structuredContent,
  };
}
