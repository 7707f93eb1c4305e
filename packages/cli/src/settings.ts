import { userInfo } from "node:os";
import { readKey } from "@flow/evidence";
import type { Workflow, WriteIntent } from "@flow/ir";
import type { Approval } from "@flow/replayer";
import { secretProblems } from "@flow/replayer/internal";
import { createRuntime, type Runtime, type RuntimeConfig } from "@flow/runner";
import { environmentSecret } from "@flow/runner/internal";
import { confirm, interruptible, isInteractive, tell, UsageError } from "./terminal";
import { ACTION_KINDS } from "./verbs/shared";

export interface RunFlags
  extends Pick<
    RuntimeConfig,
    "url" | "cdp" | "headed" | "storageState" | "pixels" | "network" | "locale" | "timeZone"
  > {
  override?: string;
  signKey?: string;
  timeout?: number;
  scope?: string;
  idFormat?: string[];
  allowOrigin?: string[];
  moveOrigin?: Record<string, string>;
  allowAction?: string[];
  redact?: string[];
  screenshots?: string;
  oracle?: string[];
  yes?: boolean;
  json?: boolean;
  trace?: boolean;
  escalate?: boolean;
  escalateTimeout?: number;
}

const ASKS = { takeover: "The run needs a person.", approval: "A write needs approval." };

export const operatorOf = ({ escalateTimeout }: RunFlags): NonNullable<RuntimeConfig["operator"]> => ({
  onLink: (link, waitsFor) => tell(`${ASKS[waitsFor]} Open ${link}`),
  waitMs: escalateTimeout && escalateTimeout * 1000,
});

/** What the flags stand for. One that was not given is undefined, so that a resumed run keeps its own. */
export function configOf(flags: RunFlags): RuntimeConfig {
  const { url, cdp, headed, storageState, pixels, oracle, scope, allowOrigin: origins, escalate } = flags;
  if (scope && !oracle) throw new UsageError("--scope limits an oracle, so it needs --oracle.");
  const actions = flags.allowAction?.map((name) => {
    const kind = ACTION_KINDS.find((it) => it === name);
    if (kind) return kind;
    throw new UsageError(`"${name}" is no kind of action. The kinds are ${ACTION_KINDS.join(", ")}.`);
  });
  return {
    ...{ url, cdp, headed, storageState, pixels, oracle, scope },
    trace: flags.trace,
    ...{ network: flags.network, locale: flags.locale, timeZone: flags.timeZone },
    signKey: flags.signKey === undefined ? undefined : readKey(flags.signKey, "private"),
    idFormats: flags.idFormat,
    movedOrigins: flags.moveOrigin,
    guardrails: origins || actions ? { origins, actions } : undefined,
    timeoutMs: flags.timeout && flags.timeout * 1000,
    redact: flags.redact?.map((source) => new RegExp(source, "u")),
    everyStep: flags.screenshots === undefined ? undefined : flags.screenshots === "steps",
    approve: escalate && !flags.yes ? undefined : approvalOf(flags),
    operator: escalate ? operatorOf(flags) : undefined,
  };
}

/** Lends a runtime that Ctrl-C cancels. */
export function withRuntime<Result>(
  config: RuntimeConfig,
  use: (runtime: Runtime, signal: AbortSignal) => Promise<Result>,
): Promise<Result> {
  return interruptible((signal) => {
    const runtime = createRuntime({ ...config, signal });
    return use(runtime, signal).finally(runtime.close);
  });
}

export const missingSecrets = (workflow: Workflow, { storageState, cdp }: RunFlags = {}) =>
  secretProblems(workflow, { secrets: environmentSecret, signedIn: (storageState ?? cdp) !== undefined });

export const userName = () =>
  process.env.USER ?? process.env.USERNAME ?? `user ${process.getuid?.() ?? userInfo().username}`;

export function approvalOf({ yes }: RunFlags): Approval {
  const user = userName();
  if (yes) return { approved: true, by: `${user}, with --yes` };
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
