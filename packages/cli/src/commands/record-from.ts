import { END } from "@flow/compiler/internal";
import { stepsOf } from "@flow/ir";
import { mayHaveLanded } from "@flow/ir/internal";
import { requireEmptyFolder } from "@flow/ir/internal/files";
import { type Rehearsal, withRehearsal } from "@flow/mend";
import { readSources, valuesFrom } from "@flow/mend/sources";
import { loadWorkflow } from "../bundle";
import { saveMended } from "../mending";
import { showProgress, showRun } from "../outcome";
import { type Given, paramsOf } from "../run-inputs";
import { approvalOf, configOf, missingSecrets, type RunFlags, withRuntime } from "../settings";
import { ask, EXIT, isInteractive, tell, UsageError } from "../terminal";

export interface FromOptions extends RunFlags {
  from: string;
  at?: string;
  until?: string;
  param?: Given;
  out?: string;
}

type Script = Parameters<Rehearsal["byHand"]>[0]["script"];

export async function recordFrom(options: FromOptions, script: Script): Promise<number> {
  const { from: bundle, at, until, out } = options;
  if (at === undefined) throw new UsageError(`Say with --at before which step to take over, or --at ${END}.`);
  if (options.pixels)
    throw new UsageError("Steps are recorded into a bundle by the page's DOM, so --from takes no --pixels.");
  const workflow = await loadWorkflow(bundle);
  const ids = [...stepsOf(workflow).map(({ id }) => id), END];
  const unknown = [at, until ?? at].find((id) => !ids.includes(id));
  if (unknown)
    throw new UsageError(
      `There is no step "${unknown}". "flow show ${bundle}" lists the steps with their ids.`,
    );
  if (ids.indexOf(until ?? at) < ids.indexOf(at)) throw new UsageError(`${until} comes before ${at}.`);
  const last = at === END ? undefined : until === END ? workflow.steps.at(-1)?.id : until;
  if (out !== undefined) await requireEmptyFolder(out);
  const secrets = missingSecrets(workflow, options);
  if (secrets.length > 0) throw new UsageError(secrets.join("\n"));
  const params = {
    ...valuesFrom(workflow, await readSources(bundle)),
    ...paramsOf(workflow, options.param ?? {}),
  };
  const config = { ...configOf(options), headed: options.headed || (!script && !options.cdp) };
  const call = { onRedactedEvent: showProgress, approve: approvalOf(options) };

  return withRuntime(config, (runtime, signal) =>
    withRehearsal(
      runtime,
      { workflow, bundle },
      { ...config, params, by: script ? "script" : "person" },
      async (rehearsal) => {
        const run = await rehearsal.run({ ...call, signal, until: at === END ? undefined : at });
        if (!(run.reached ?? EXIT[run.result.status] === 0)) {
          const isPast = "stop" in run.result && run.result.stop.reason === "cancelled" && !signal.aborted;
          tell(
            isPast
              ? `With these values the run passes ${at} by. Give values that lead there.`
              : `The run did not come to ${at}, so nothing was recorded.`,
          );
          return isPast ? EXIT.usage : (await showRun(run, options)) || EXIT.halted;
        }
        await (script ? rehearsal.byHand({ script, signal }) : byPerson(rehearsal, signal));
        if (signal.aborted) throw new UsageError(`Cancelled. ${bundle} is unchanged.`);
        const rest = await rehearsal.learn(at, last, call);
        if (rest)
          tell(
            rest.redacted.status === "completed"
              ? "The write was made, to learn its contract again."
              : rest.redacted.message,
          );
        const mended = await rehearsal.finish(at, last);
        const code = await saveMended(bundle, workflow, mended, out);
        if (rest?.result.status === "needs-review") return EXIT["needs-review"];
        if (!rest || !("refusal" in mended)) return code;
        // Its write is in the application, and is not what the workflow is to make.
        return rest.result.writes.some(mayHaveLanded)
          ? EXIT["needs-review"]
          : EXIT[rest.result.status] || code;
      },
    ),
  );
}

async function byPerson(rehearsal: Rehearsal, signal: AbortSignal): Promise<void> {
  const done = new AbortController();
  const onReady = () => {
    if (!isInteractive()) return tell("Recording. Do the steps in the window, then close it.");
    ask("Recording. Do the steps in the window, then press Enter here. ", done.signal).then((answer) =>
      answer === undefined && !done.signal.aborted ? process.emit("SIGINT") : done.abort(),
    );
  };
  await rehearsal
    .byHand({ signal: AbortSignal.any([signal, done.signal]), onReady })
    .finally(() => done.abort());
}
