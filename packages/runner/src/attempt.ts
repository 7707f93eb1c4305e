import { createRedactor, openRunFolder, type RunFolder, readRunFolder } from "@flow/evidence";
import type { RunResult, Workflow } from "@flow/ir";
import { messageOf } from "@flow/ir/internal/text";
import { version } from "../package.json";
import { accountOf } from "./account";
import { codesFor } from "./codes/codes";
import { diskJournal } from "./disk-journal";
import { stepsSoFar } from "./history";
import { keptIn } from "./kept";
import type { Follower, Ran, ResumeOptions } from "./options";
import { endOf, isFinished, nameOf, proceed } from "./proceed";
import { deleteState, type RunState } from "./state";
import { tracer } from "./trace";

/** What the caller asked for stays real. */
export const withOutputs = (redacted: RunResult, { outputs, downloads, patches }: RunResult): RunResult => ({
  ...redacted,
  outputs,
  downloads,
  patches,
});

/** One go at a run, in its folder, which it seals at the end. */
export async function attempt(
  workflow: Workflow,
  state: RunState,
  options: ResumeOptions,
  resume: boolean,
): Promise<Ran> {
  let follower: Follower | undefined;
  let ran: Ran | undefined;
  try {
    const followed: ResumeOptions = {
      ...options,
      async open(context) {
        const session = await options.open(context);
        follower = session.follow?.(state.params);
        return session;
      },
      onEvent(event) {
        follower?.onEvent(event);
        options.onEvent?.(event);
      },
    };
    ran = await withEvidence(workflow, state, followed, resume);
    return ran;
  } finally {
    await follower
      ?.onEnd(ran)
      .catch((error) => ran?.problems.push(`The operator's page did not close cleanly: ${messageOf(error)}`));
  }
}

async function withEvidence(
  workflow: Workflow,
  state: RunState,
  options: ResumeOptions,
  resume: boolean,
): Promise<Ran> {
  const { out, everyStep, secrets = {}, redact = [], url = state.url } = options;
  const secretOf = (name: string) => (typeof secrets === "function" ? secrets(name) : secrets[name]);
  const values = Object.keys(workflow.secrets).map(secretOf);
  const redactor = createRedactor({
    secrets: [...values, ...(options.credentials ?? [])].filter((value) => value !== undefined),
    patterns: [...redact],
  });
  const params = Object.entries(state.params).map(([name, it]) => [
    name,
    typeof it === "object" ? it.map(String) : String(it),
  ]);
  const header = {
    workflow: { ...workflow, sha256: state.workflow },
    params: Object.fromEntries(params),
    url,
    oracle: nameOf(options.oracle),
    flowVersion: version,
  };
  const folder = await openRunFolder(out, {
    header,
    redactor,
    resume,
    everyStep,
    signKey: options.signKey,
    bundle: keptIn(state)?.bundle,
  });
  const journal = diskJournal(out, state, options.mirror);
  const account = accountOf(workflow, state.params, values);
  const problems: string[] = [];
  const onProblem = (what: string, error: unknown) =>
    void problems.push(redactor.text(`${what}: ${messageOf(error)}`));
  const trace = options.trace ? tracer(out, onProblem) : undefined;
  const log: RunFolder["log"] = (event) => {
    folder.log(event);
    trace?.onEvent(event);
    options.onEvent?.(event);
    options.onRedactedEvent?.(redactor.value(event));
  };

  const codes = codesFor(workflow, secretOf, { ...options, url });
  const result = await proceed(workflow, {
    ...options,
    ...codes?.options,
    journal,
    earlier: resume ? stepsSoFar((await readRunFolder(out)).events) : undefined,
    open: () =>
      options
        .open({ downloadPath: folder.downloadPath, log, mask: redactor.text, account })
        .then(trace?.around),
    camera: folder.camera,
    onEvent: log,
    mask: redactor.text,
    onProblem,
  }).finally(codes?.end);
  options.onResult?.(withOutputs(redactor.value(result), result));
  // The result is on disk before the state goes, so that a crash between the two loses neither.
  const { report, problems: lost } = await folder.finish(result, async () => {
    await (isFinished(result)
      ? deleteState(out)
      : journal.save(endOf(result, journal.state, options.clock))
    ).catch((error) => onProblem("The run's state could not be updated", error));
  });
  return {
    result,
    redacted: withOutputs(redactor.value(result), result),
    report,
    problems: [...problems, ...lost],
  };
}
