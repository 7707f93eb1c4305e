import { requireBrowser } from "@flow/backend-playwright/internal";
import { describeWorkflow } from "@flow/compiler";
import { watchChanges } from "@flow/effect-verifier";
import { createRedactor } from "@flow/evidence";
import type { RunEvent } from "@flow/ir";
import { requireEmptyFolder } from "@flow/ir/internal/files";
import { bundleName, environmentSecrets, requireStorageState, withOracle } from "@flow/runner/internal";
import type { Pairs } from "../arguments";
import { askForParams } from "../authoring";
import { loadDiscovery } from "../discovery";
import { attendDiscovery } from "../escalation";
import { showResult } from "../outcome";
import { approvalOf, type RunFlags } from "../settings";
import { interruptible, isInteractive, print, tell, UsageError } from "../terminal";

interface Options extends RunFlags {
  goal: string;
  out: string;
  model?: string;
  baseUrl?: string;
  param?: Pairs;
  secretOrigin?: Pairs;
  seeScreenshots?: boolean;
  maxSteps?: number;
  maxSeconds?: number;
  maxTokens?: number;
}

export async function discoverCommand(url: string, options: Options): Promise<number> {
  const { goal, out, storageState, headed, secretOrigin = {} } = options;
  const { discoveryFolders } = await loadDiscovery("flow discover");
  const { discover, modelOf } = await import("@flow/discovery/model");
  if (!options.model)
    throw new UsageError("Name a model with --model or FLOW_MODEL: anthropic:<id> or openai:<id>.");
  const model = modelOf(options.model, options);
  // The AI SDK would print its warnings on stdout.
  globalThis.AI_SDK_LOG_WARNINGS = false;
  await requireEmptyFolder(out);
  await requireStorageState(storageState);
  requireBrowser(options);

  const name = bundleName(out);
  const { evidence, save } = discoveryFolders(name);
  const keys = [process.env.ANTHROPIC_API_KEY, process.env.OPENAI_API_KEY].filter((key) => key !== undefined);
  const redactor = createRedactor({
    secrets: keys,
    patterns: options.redact?.map((it) => new RegExp(it, "u")),
  });
  const found = await withOracle(options, async (oracle) => {
    const watcher = oracle && (await watchChanges(oracle));
    return interruptible((signal) =>
      discover(url, {
        ...{ goal, name, model, evidence, redactor, watcher, signal, storageState, headed },
        ...{ network: options.network, locale: options.locale, timeZone: options.timeZone },
        params: options.param,
        chooseParams: isInteractive() ? askForParams : undefined,
        secrets: environmentSecrets(),
        trusts: (secret, origin) => origin === (secretOrigin[secret] ?? new URL(url).origin),
        origins: [...(options.allowOrigin ?? []), ...Object.values(secretOrigin)],
        approve: approvalOf(options),
        ...(options.escalate && attendDiscovery(redactor.text, options, signal)),
        screenshots: options.seeScreenshots,
        pictures: true,
        limits: { steps: options.maxSteps, seconds: options.maxSeconds, tokens: options.maxTokens },
        timeoutMs: options.timeout && options.timeout * 1000,
        onEvent: showAttempt,
      }),
    );
  });
  const saved = await save(found, out);
  if (found.workflow) (options.json ? tell : print)(`${describeWorkflow(found.workflow).join("\n")}\n`);
  return showResult(found.result, options, saved);
}

function showAttempt(event: RunEvent): void {
  if (event.type === "step-started") tell(`${event.number} ${event.description}`);
  if (event.type === "guardrail") tell(`  Refused: ${event.detail}`);
  if (event.type === "step-finished" && event.report.checks === "failed") tell("  That is no step.");
}
