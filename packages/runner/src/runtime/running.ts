import { randomBytes } from "node:crypto";
import { join } from "node:path";
import { everyStep, parseWorkflow, type Workflow } from "@flow/ir";
import { earlyResult } from "@flow/ir/internal";
import { requireEmptyFolder } from "@flow/ir/internal/files";
import { inputProblems } from "@flow/replayer";
import { secretProblems } from "@flow/replayer/internal";
import { mayRunAgain } from "@flow/replayer/write";
import { RunError } from "../errors";
import { type Kept, keptIn } from "../kept";
import { runOnce } from "../once";
import type { Ran, RunOptions } from "../options";
import { revisionFor } from "../revision";
import { continueRun, finishedRun, inFolder, resumeRun, runWorkflow, startOrGoOn } from "../run";
import { readState } from "../state";
import { paramProblems, withAbsoluteFiles } from "./inputs";
import {
  type Loaded,
  merged,
  type ReplayCall,
  type ResumeCall,
  type Run,
  type RuntimeConfig,
} from "./settings";
import { load, mayBeSignedIn, type Wiring } from "./wiring";

type Options = Omit<RunOptions, "out">;

const runOf = (ran: Ran & { out: string }): Run => ({ ...ran, retry: mayRunAgain(ran.result.writes) });

export async function replayOn(
  wiring: Wiring,
  loaded: Loaded,
  settings: RuntimeConfig & ReplayCall,
): Promise<Run> {
  const { workflow } = loaded;
  const { params: given = {}, key, state, goOn, runs = "runs" } = settings;
  const fresh = join(runs, `${workflow.name}-${randomBytes(3).toString("hex")}`);
  const { out = key === undefined ? fresh : runs } = settings;
  if (key === undefined && !state && !goOn) await requireEmptyFolder(out);
  const secrets = secretProblems(workflow, { ...settings, signedIn: mayBeSignedIn(settings) });
  // A run that has begun may have written, which the result of invalid input would deny.
  if (state && secrets.length > 0) throw new RunError(secrets.join("\n"));
  const problems = state ? [] : [...paramProblems(workflow, given).map((it) => it.message), ...secrets];
  if (problems.length > 0 && goOn) throw new RunError(problems.join("\n"));
  if (problems.length > 0) {
    const result = earlyResult({ status: "outcome", code: "invalid_input", message: problems.join("\n") });
    return { result, redacted: result, problems: [], retry: true };
  }

  const params = withAbsoluteFiles(workflow, given);
  return wiring.lend(loaded, settings, (lent) =>
    upTo(workflow, settings.until, lent, async (options) => {
      if (state) return { ...(await continueRun(workflow, state, { ...options, out })), out };
      if (goOn)
        return {
          ...(await inFolder(out, () => startOrGoOn(workflow, { ...options, out, params, kept: false }))),
          out,
        };
      if (key !== undefined) return runOnce(workflow, key, { ...options, out, params });
      return { ...(await runWorkflow(workflow, { ...options, out, params })), out };
    }),
  );
}

export async function resumeOn(
  wiring: Wiring,
  out: string,
  config: RuntimeConfig,
  call: ResumeCall,
): Promise<Run> {
  const state = await readState(out);
  if (!state) return runOf({ ...(await finishedRun(out)), out });
  const kept = keptIn(state);
  const source = kept && (await sourceOf(kept, out));
  if (!kept || !source)
    throw new RunError(`${out} does not say how its run was called. Resume it the way that it was started.`);

  const loaded = { ...source, workflow: await revisionFor(state, source.workflow) };
  const { bundle, override, workflow, redact = [], ...asBegun } = kept;
  // The run stays on its own instance, whichever this runtime's other runs are on.
  const here = { ...config, url: state.url, movedOrigins: undefined };
  const settings = merged(merged(here, asBegun), call);
  settings.redact = [...redact.map((it) => new RegExp(it.source, it.flags)), ...(settings.redact ?? [])];
  const inputs = { params: state.params, secrets: settings.secrets, signedIn: mayBeSignedIn(settings) };
  const problems = inputProblems(loaded.workflow, inputs);
  if (problems.length > 0) throw new RunError(problems.join("\n"));
  return wiring.lend(loaded, settings, (lent) =>
    upTo(loaded.workflow, call.until, lent, async (options) => ({
      ...(await resumeRun(loaded.workflow, { ...options, out })),
      out,
    })),
  );
}

async function sourceOf({ bundle, override, workflow }: Kept, out: string): Promise<Loaded | undefined> {
  if (bundle !== undefined) return load(bundle, override);
  if (workflow) parseWorkflow(workflow, join(out, "state.json"));
  return workflow && { workflow };
}

/** Cancels the run as it comes to a step. */
async function upTo(
  workflow: Workflow,
  until: string | undefined,
  options: Options,
  run: (options: Options) => Promise<Ran & { out: string }>,
): Promise<Run> {
  if (until === undefined) return runOf(await run(options));
  if (!everyStep(workflow).some(({ id }) => id === until))
    throw new RunError(`${workflow.name} has no step ${until}.`);
  const there = new AbortController();
  const ran = await run({
    ...options,
    signal: AbortSignal.any([there.signal, ...(options.signal ? [options.signal] : [])]),
    beforeStep: (step) => (step.id === until ? there.abort() : options.beforeStep?.(step)),
  });
  const { result } = ran;
  const reached = there.signal.aborted && result.status === "halted" && result.stop.reason === "cancelled";
  return { ...runOf(ran), reached };
}
