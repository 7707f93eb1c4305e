import { randomBytes } from "node:crypto";
import { readdir, rm } from "node:fs/promises";
import { join } from "node:path";
import { readRunFolder } from "@flow/evidence";
import type { Workflow } from "@flow/ir";
import { splitLogin, todayFor } from "@flow/ir/internal";
import { attempt } from "./attempt";
import { RunError } from "./errors";
import type { Kept } from "./kept";
import { lockFolder } from "./lock";
import type { Ran, ResumeOptions, RunOptions } from "./options";
import { isFinished, nameOf } from "./proceed";
import { digestOf, revisionFor } from "./revision";
import { RunState, readState, STATE_FORMAT, upgraded } from "./state";

/** Runs a workflow with a journal and evidence on disk. */
export async function runWorkflow(workflow: Workflow, options: RunOptions): Promise<Ran> {
  return inFolder(options.out, () => start(workflow, options));
}

/** Continues a run that halted or was killed. One that is finished only gives its stored result again. */
export async function resumeRun(workflow: Workflow, options: ResumeOptions): Promise<Ran> {
  await readRunFolder(options.out);
  return inFolder(options.out, () => goOn(workflow, options));
}

/** Continues a run from a state that `mirror` kept, in a new folder and on any machine. */
export async function continueRun(workflow: Workflow, state: RunState, options: ResumeOptions): Promise<Ran> {
  return inFolder(options.out, () => goOnFrom(workflow, RunState.parse(state), options));
}

export async function inFolder<Result>(dir: string, work: () => Promise<Result>): Promise<Result> {
  const release = await lockFolder(dir);
  return work().finally(release);
}

export function start(workflow: Workflow, options: RunOptions): Promise<Ran> {
  const { params = {}, url, notes, oracle } = options;
  const nothing = { keys: {}, outputs: {}, choices: {}, written: [] };
  const hashKey = randomBytes(16).toString("hex");
  const state: RunState = {
    format: STATE_FORMAT,
    workflow: digestOf(workflow),
    params,
    url: url && splitLogin(url).url,
    today: options.today ?? todayFor(workflow, (options.clock ?? Date).now(), options.timeZone),
    oracle: nameOf(oracle),
    kept: keptOf(workflow, options),
    notes,
    hashKey,
    ...nothing,
  };
  return attempt(workflow, state, options, false);
}

/** Whoever mirrors a state decides what is sent next, so no one else may resume from the folder's copy. */
function keptOf(workflow: Workflow, { kept, mirror, ...options }: RunOptions): Kept | undefined {
  if (kept === false || mirror) return undefined;
  const { movedOrigins, guardrails, scope, timeoutMs, everyStep, redact } = options;
  return {
    ...{ movedOrigins, guardrails, scope, timeoutMs, everyStep },
    redact: redact?.map(({ source, flags }) => ({ source, flags })),
    workflow: kept?.bundle === undefined ? workflow : undefined,
    ...kept,
  };
}

/** For a folder that is named after its run, and so holds that run or nothing. */
export async function startOrGoOn(workflow: Workflow, options: RunOptions): Promise<Ran> {
  const names = (await readdir(options.out)).filter((name) => name !== "run.lock");
  if (["state.json", "journal.jsonl", "result.json"].some((name) => names.includes(name)))
    return goOn(workflow, options);
  // An attempt that was killed before it had a state wrote nothing, and left only a header.
  for (const name of names) await rm(join(options.out, name), { recursive: true });
  return start(workflow, options);
}

export async function goOn(workflow: Workflow, options: ResumeOptions): Promise<Ran> {
  const state = await readState(options.out);
  return state ? goOnFrom(workflow, state, options) : finishedRun(options.out);
}

async function goOnFrom(
  current: Workflow,
  state: RunState,
  options: ResumeOptions & Pick<RunOptions, "kept">,
): Promise<Ran> {
  if (state.blocked) throw new RunError(`This run cannot be resumed safely: ${state.blocked}`);
  const workflow = await revisionFor(state, current, options.kept);
  return attempt(workflow, { ...upgraded(state), workflow: digestOf(workflow) }, options, true);
}

/** The stored result of a run that has nothing left to do. */
export async function finishedRun(dir: string): Promise<Ran> {
  const { result } = await readRunFolder(dir);
  if (result && isFinished(result))
    return { result, redacted: result, report: join(dir, "report.html"), problems: [] };
  throw new RunError(
    `${dir} has no state.json to resume from. If its journal.jsonl is missing too, nothing was written: run it again.`,
  );
}
