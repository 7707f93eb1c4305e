import { readFile } from "node:fs/promises";
import { userInfo } from "node:os";
import type { SessionOptions } from "@flow/backend-playwright";
import type { Workflow, WriteIntent } from "@flow/ir";
import type { Approval } from "@flow/replayer";
import type { ResumeOptions } from "@flow/runner";
import { z } from "zod";
import { attend } from "./escalation";
import { readsBack, withOracle } from "./oracle";
import { prepareRunSurface } from "./surface";
import { confirm, interruptible, isInteractive, tell, UsageError } from "./terminal";
import { ACTION_KINDS } from "./verbs/shared";

const Texts = z.array(z.string()).optional();

/** The flags that a run keeps for its resuming. None holds a credential. */
export const Kept = z.object({
  override: z.string().optional(),
  storageState: z.string().optional(),
  timeout: z.number().optional(),
  scope: z.string().optional(),
  pixels: z.boolean().optional(),
  idFormat: Texts,
  allowOrigin: Texts,
  moveOrigin: z.record(z.string(), z.string()).optional(),
  allowAction: Texts,
  redact: Texts,
  screenshots: z.string().optional(),
});

export interface RunFlags extends z.infer<typeof Kept>, Pick<SessionOptions, "cdp" | "headed"> {
  url?: string;
  oracle?: string[];
  yes?: boolean;
  json?: boolean;
  escalate?: boolean;
  escalateTimeout?: number;
}

export const secrets = (name: string) => process.env[`FLOW_SECRET_${name}`];

export function requireOracleForScope({ scope, oracle }: RunFlags): void {
  if (scope && !oracle) throw new UsageError("--scope limits an oracle, so it needs --oracle.");
}

/** Checks the flags, and lends what they stand for: the oracle, a way to open the browser, and Ctrl-C as a signal. */
export async function withSettings<Result>(
  workflow: Workflow,
  flags: RunFlags,
  use: (settings: Omit<ResumeOptions, "out">) => Promise<Result>,
  sharedBrowser?: () => Promise<SessionOptions["browser"]>,
): Promise<Result> {
  const { url, storageState, cdp, headed, allowOrigin: origins, allowAction } = flags;
  const actions = allowAction?.map((name) => {
    const kind = ACTION_KINDS.find((it) => it === name);
    if (kind) return kind;
    throw new UsageError(`"${name}" is no kind of action. The kinds are ${ACTION_KINDS.join(", ")}.`);
  });
  const scope = flags.scope ? (await import("@flow/effect-verifier")).parseScope(flags.scope) : undefined;
  if (storageState) await requireJson(storageState);
  const openSurface = await prepareRunSurface(workflow, flags, {
    storageState,
    cdp,
    headed,
    viewport: workflow.viewport,
  });
  const reopens = readsBack(flags.oracle);

  return withOracle(reopens ? undefined : flags.oracle, (oracle) =>
    interruptible((signal) =>
      use({
        url,
        movedOrigins: flags.moveOrigin,
        secrets,
        signedIn: storageState !== undefined || cdp !== undefined,
        guardrails: { origins, actions },
        oracle: reopens ? "read-back" : oracle,
        scope,
        approve: approvalOf(flags),
        timeoutMs: flags.timeout && flags.timeout * 1000,
        signal,
        redact: flags.redact?.map((source) => new RegExp(source, "u")),
        everyStep: flags.screenshots === "steps",
        async open(context) {
          const surface = await openSurface({
            downloadPath: context.downloadPath,
            browser: await sharedBrowser?.(),
          });
          if (flags.escalate) return attend(surface, context, { ...flags, signal });
          return { surface, reset: surface.reset, close: () => surface.close() };
        },
      }),
    ),
  );
}

export async function requireJson(path: string): Promise<void> {
  try {
    JSON.parse(await readFile(path, "utf8"));
  } catch (error) {
    // The parser's own message would quote the file's cookies.
    const cause = error instanceof SyntaxError ? "it is not JSON." : error instanceof Error && error.message;
    throw new UsageError(`Cannot use the storage state ${path}: ${cause}`);
  }
}

export const userName = () =>
  process.env.USER ?? process.env.USERNAME ?? `user ${process.getuid?.() ?? userInfo().username}`;

export function approvalOf({ yes }: RunFlags): Approval {
  const user = userName();
  if (yes) return () => ({ approved: true, by: `${user}, with --yes` });
  if (!isInteractive())
    return () => ({
      approved: false,
      by: "nobody: there was no --yes and no terminal",
      advice: "To approve it, pass --yes.",
    });
  return async (write) => ({ approved: await askToApprove(write), by: `${user}, at the terminal` });
}

async function askToApprove({ description, subject, entries }: WriteIntent): Promise<boolean> {
  const values = [...subject, ...entries].map(({ label, value }) => `  ${label}: ${value}`);
  tell([`The next step writes: ${description}`, ...values].join("\n"));
  return confirm("Go ahead?");
}
