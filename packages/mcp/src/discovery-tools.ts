import { resolve } from "node:path";
import type { Reply, Session } from "@flow/discovery";
import { watchChanges } from "@flow/effect-verifier";
import { createRedactor } from "@flow/evidence";
import { requireEmptyFolder } from "@flow/ir/internal/files";
import type { Runtime } from "@flow/runner";
import { environmentSecrets, importOptional, withOracle } from "@flow/runner/internal";
import { type CallToolResult, type Tool, ToolSchema } from "@modelcontextprotocol/sdk/types.js";
import { z } from "zod";
import { approveWrite, type CallContext, failure, type McpOptions, REPEATED, type ServedTool } from "./tool";
import { workflowTool } from "./workflow-tool";

const OpenInput = z.strictObject({
  url: z.string().max(2000).optional().describe("Where the task starts. By default, the server's own --url."),
  goal: z.string().describe("The task in words, with the values that this demonstration uses."),
});
const Name = z
  .string()
  .regex(/^[A-Za-z0-9][\w-]{0,63}$/, "a name holds up to 64 letters, digits, _ and -")
  .describe("The name of the new bundle and of its tool, such as look-up-balance.");

const LOOKS = { readOnlyHint: true };
const ADDS = { readOnlyHint: false, destructiveHint: false };

/** Adds the tools with which the client's own agent demonstrates a task. What it finishes becomes a tool too. */
export async function addDiscoveryTools(
  runtime: Runtime,
  tools: Map<string, ServedTool>,
  options: McpOptions,
) {
  const { GUIDANCE, TOOLS, discoveryFolders, openSession } = await importOptional(
    "@flow/discovery",
    "flow mcp with no bundle",
    () => import("@flow/discovery"),
  );
  const { dir = ".", storageState, headed, timeoutMs, guardrails } = options;
  const secrets = typeof options.secrets === "object" ? options.secrets : environmentSecrets();
  let current:
    | { session: Session; release(): void; save: ReturnType<typeof discoveryFolders>["save"] }
    | undefined;
  /** Absent between calls, when nobody can be asked. */
  let call: CallContext | undefined;
  /** The latest call that may have changed something. */
  let last: { key: string; result: CallToolResult } | undefined;
  const trusts = secretTrust(options, () => call);

  async function close(bundle = "") {
    const closing = current;
    current = undefined;
    if (!closing) return undefined;
    const found = await closing.session.close().finally(closing.release);
    return { ...found, saved: await closing.save(found, bundle) };
  }

  async function open({ url = options.url, goal }: z.infer<typeof OpenInput>): Promise<CallToolResult> {
    if (url === undefined) return failure("Give the url at which the task starts.");
    const origins = [...(options.url ? [new URL(options.url).origin] : []), ...(guardrails?.origins ?? [])];
    if (origins.length > 0 && !(URL.canParse(url) && origins.includes(new URL(url).origin)))
      return failure(`Refused: this server opens only ${origins.join(", ")}.`);
    await close();
    const { evidence, save } = discoveryFolders("discovery", resolve(dir));
    // The oracle stays open until the session is released.
    current = await new Promise((opened, failed) => {
      withOracle(options, async (oracle) => {
        const session = await openSession(url, {
          ...{ goal, evidence, trusts, origins, storageState, headed, secrets, timeoutMs },
          ...{ network: options.network, locale: options.locale, timeZone: options.timeZone },
          approve: (write) => approveWrite(write, options, call),
          watcher: oracle && (await watchChanges(oracle)),
          redactor: createRedactor({ patterns: [...(options.redact ?? [])] }),
          screenshots: true,
          pictures: true,
        });
        await new Promise<void>((release) => opened({ session, save, release }));
      }).catch(failed);
    });
    const text = `Secrets: ${Object.keys(secrets).join(", ") || "none"}`;
    return inSession(async (session) => ({ ...(await session.observe()), text }));
  }

  async function inSession(
    work: (session: Session) => Promise<Reply>,
    bundle?: string,
  ): Promise<CallToolResult> {
    if (!current) return failure("Nothing is open. Call open first.");
    const reply = await work(current.session);
    const ended = current.session.ended ? await close(bundle) : undefined;
    if (!ended) return resultOf(reply);
    if (!ended.workflow || !bundle) return failure([ended.result.message, ...ended.saved].join("\n"));
    const { name } = ended.workflow;
    tools.set(
      name,
      workflowTool(
        runtime,
        { workflow: ended.workflow, bundle },
        { ...options, url: undefined, guardrails: { actions: guardrails?.actions } },
      ),
    );
    const text = [reply.text, ...ended.saved, `It is now the tool ${name}.`].join("\n");
    return { content: [{ type: "text", text }], structuredContent: { tool: name, bundle } };
  }

  function add<Input>(
    name: string,
    { input, description }: { input: z.ZodType<Input>; description: string },
    annotations: Tool["annotations"],
    run: (input: Input) => Promise<CallToolResult>,
  ) {
    const { $schema, ...inputSchema } = z.toJSONSchema(input);
    tools.set(name, {
      definition: ToolSchema.parse({ name, description, inputSchema, annotations }),
      identify: annotations === LOOKS ? undefined : (given) => JSON.stringify(input.safeParse(given).data),
      async call(given, context) {
        const parsed = input.safeParse(given);
        if (!parsed.success)
          return failure(`The arguments of ${name} are malformed.\n${z.prettifyError(parsed.error)}`);
        const key = context.task?.key();
        if (key !== undefined && last?.key === key)
          return { ...last.result, content: [{ type: "text", text: REPEATED }, ...last.result.content] };
        call = context;
        const result = await run(parsed.data).finally(() => {
          call = undefined;
        });
        if (key !== undefined) last = { key, result };
        return result;
      },
    });
  }

  const description = `Start a demonstration in a new browser, and give up any that is open.\n${GUIDANCE}`;
  add("open", { input: OpenInput, description }, ADDS, open);
  add("observe", TOOLS.observe, LOOKS, (input) => inSession((session) => session.observe(input)));
  add("act", TOOLS.act, { readOnlyHint: false, destructiveHint: true }, (input) =>
    inSession((session) => session.act(input)),
  );
  add("read", TOOLS.read, LOOKS, (input) => inSession((session) => session.read(input)));
  add(
    "finish",
    { ...TOOLS.finish, input: TOOLS.finish.input.extend({ name: Name }) },
    ADDS,
    async (input) => {
      if (tools.has(input.name))
        return failure(`There is a tool ${input.name} already. Choose another name.`);
      const bundle = resolve(dir, "bundles", input.name);
      await requireEmptyFolder(bundle);
      return inSession((session) => session.finish(input), bundle);
    },
  );
  return {
    guidance: "To make a tool of a task, demonstrate it: open, then act and read, then finish.",
    close: () => close(),
  };
}

/** The agent chooses the address, so opening it is no proof that a secret belongs there. */
function secretTrust({ url, yes, secretOrigins = {} }: McpOptions, call: () => CallContext | undefined) {
  const granted = new Map<string, string[]>();
  return async (secret: string, origin: string): Promise<boolean> => {
    const home = secretOrigins[secret] ?? (url && new URL(url).origin);
    if (home) return origin === home;
    const known = granted.get(secret) ?? [];
    if (known.includes(origin)) return true;
    const trusted =
      (yes && known.length === 0) || (await call()?.confirm(`Type the secret ${secret} on ${origin}?`));
    if (trusted) granted.set(secret, [...known, origin]);
    return trusted === true;
  };
}

function resultOf({ ok, text, page, image }: Reply): CallToolResult {
  const picture =
    image &&
    ({ type: "image", mimeType: image.type, data: Buffer.from(image.image).toString("base64") } as const);
  return {
    isError: !ok,
    content: [
      { type: "text", text: [text, page].filter(Boolean).join("\n\n") },
      ...(picture ? [picture] : []),
    ],
  };
}
