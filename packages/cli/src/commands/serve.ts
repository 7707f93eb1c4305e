import { once } from "node:events";
import { join } from "node:path";
import { readKey } from "@flow/evidence";
import { readVariable } from "@flow/ir/internal/files";
import { bundleName, importOptional } from "@flow/runner/internal";
import type { ServiceSettings } from "@flow/service";
import { loadWorkflow } from "../bundle";
import { configOf, missingSecrets, type RunFlags } from "../settings";
import { interruptible, print, tell, UsageError } from "../terminal";

interface Options extends RunFlags {
  data: string;
  port?: number;
  host?: string;
  publicUrl?: string;
  concurrency?: number;
  maxQueued?: number;
  drain?: number;
  retention?: number;
  trust?: string[];
  temporal?: string;
  namespace?: string;
  taskQueue?: string;
  /** These two come from the configuration file. */
  settings?: ServiceSettings;
  workflows?: Record<string, RunFlags>;
}

/** Approval and takeover are the service's own. */
function settingsOf(flags: RunFlags) {
  const { approve, operator, ...settings } = configOf(flags);
  return settings;
}

/** Each bundle with its own flags from the configuration. */
function servedOf(bundles: readonly string[], options: Options) {
  const { workflows = {} } = options;
  const names = bundles.map(bundleName);
  // A misspelt name would send that workflow's runs to the wrong instance.
  const stray = Object.keys(workflows).find((name) => !names.includes(name));
  if (stray)
    throw new UsageError(
      `The configuration names the workflow ${stray}, and the bundles are ${names.join(", ")}.`,
    );
  return bundles.map((bundle) => {
    const flags = { ...options, ...workflows[bundleName(bundle)] };
    return { bundle, flags, override: flags.override, settings: settingsOf(flags) };
  });
}

const temporalOf = (address: string, { namespace, taskQueue }: Options) => ({
  ...{ address, namespace, taskQueue },
  apiKey: readVariable("TEMPORAL_API_KEY"),
});

export async function serveCommand(bundles: readonly string[], options: Options): Promise<number> {
  const { data, port, host, publicUrl, yes, escalate, concurrency, maxQueued, temporal } = options;
  const { startService } = await import("@flow/service");
  await interruptible(async (signal) => {
    const service = await startService(servedOf(bundles, options), {
      ...settingsOf({ ...options, scope: undefined }),
      ...options.settings,
      ...{ data, port, host, publicUrl, yes, escalate, concurrency, maxQueued },
      token: readVariable("FLOW_SERVE_TOKEN"),
      waitMs: options.escalateTimeout && options.escalateTimeout * 1000,
      drainMs: options.drain && options.drain * 1000,
      retentionDays: options.retention,
      trust: options.trust?.map((path) => readKey(path, "public")),
      temporal: temporal === undefined ? undefined : temporalOf(temporal, options),
      log: (line) => tell(`${new Date().toISOString()} ${line}`),
    });
    print(`Listening on ${service.url}`);
    if (!signal.aborted) await once(signal, "abort");
    tell("Stopping, once the runs under way have ended.");
    await service.close();
  });
  return 0;
}

export async function workerCommand(
  bundles: readonly string[],
  options: Options & { temporal: string },
): Promise<number> {
  const { runWorkerAt } = await importOptional(
    "@flow/temporal",
    "flow worker",
    () => import("@flow/temporal"),
  );
  const served = new Map(
    await Promise.all(
      servedOf(bundles, options).map(async ({ bundle, override, flags, settings }) => {
        const workflow = await loadWorkflow(bundle, override);
        const problems = missingSecrets(workflow, flags);
        if (problems.length > 0) throw new UsageError(problems.join("\n"));
        return [workflow, settings] as const;
      }),
    ),
  );
  const { network, headed } = options;
  await interruptible((signal) =>
    runWorkerAt(
      temporalOf(options.temporal, options),
      {
        ...{
          network,
          headed,
          concurrency: options.concurrency,
          out: join(options.data, "runs"),
          trustService: true,
        },
        workflows: [...served.keys()],
        settingsFor: (workflow) => served.get(workflow) ?? {},
      },
      signal,
    ),
  );
  return 0;
}
