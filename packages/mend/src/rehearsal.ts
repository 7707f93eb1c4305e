import { demonstrate, type Recorder, type RecordOptions, startRecorder } from "@flow/backend-playwright";
import { CompileError, retarget } from "@flow/compiler";
import { type Mixed, restAfter, splice } from "@flow/compiler/internal";
import { watchChanges } from "@flow/effect-verifier";
import { type Recording, type RunEvent, stepsOf, type Workflow } from "@flow/ir";
import { valuesOfStep } from "@flow/ir/internal";
import { type Run, RunError, type RunSession, type Runtime, type RuntimeConfig } from "@flow/runner";
import { type Loaded, maskingOf, withOracle } from "@flow/runner/internal";
import { intentOf, outputsOf, ownParams, type Params, requireTelling, valuesOf } from "./values";

type Call = NonNullable<Parameters<Runtime["replay"]>[1]>;
type Page = NonNullable<RunSession["page"]>;

export interface RehearsalSettings extends Pick<RuntimeConfig, "oracle" | "network" | "url" | "redact"> {
  /** The run's values. A name that the workflow lacks becomes a parameter wherever its value is entered by hand. */
  params: Params;
  by?: Recording["by"];
}

/** What came of the steps that were done by hand. The recording is there whether or not they fit. */
export type Mended = { recording: Recording; notes: string[] } & (
  | { workflow: Workflow; actions: Record<string, number> }
  | { refusal: string }
);

/** Lends a browser in which the workflow runs while all of it is recorded. `settings` repeat those of the runtime. */
export async function withRehearsal<Result>(
  runtime: Runtime,
  loaded: Loaded,
  settings: RehearsalSettings,
  use: (rehearsal: Rehearsal) => Promise<Result>,
): Promise<Result> {
  if (loaded.override)
    throw new RunError("Steps are recorded into the bundle itself, and so with no override.");
  requireTelling(loaded.workflow, settings.params);
  requireSameMount(loaded.workflow, settings.url);
  return withOracle(settings, async (oracle) => {
    const watcher = oracle && (await watchChanges(oracle));
    const session = await runtime.open(loaded);
    try {
      const { page } = session;
      if (!page) throw new RunError("Only a session that has a browser's page can be recorded.");
      const options = { watcher, by: settings.by, pictures: true, masking: maskingOf(settings.redact) };
      const recorder = await startRecorder(page, options);
      return await use(
        new Rehearsal({
          runtime,
          loaded,
          settings,
          session,
          page,
          recorder,
          isWatched: oracle !== undefined,
        }),
      );
    } finally {
      await session.close();
    }
  });
}

/** The new steps' addresses would be those of the other installation. */
function requireSameMount(workflow: Workflow, url: string | undefined): void {
  const [first] = stepsOf(workflow);
  const recorded =
    first?.action === "navigate" && typeof first.url === "string" ? new URL(first.url).pathname : "/";
  const live = url === undefined ? recorded : new URL(url).pathname;
  if (live !== "/" && live !== recorded)
    throw new RunError(
      `The bundle starts at ${recorded}, and this instance at ${live}. Record on one with the bundle's own paths.`,
    );
}

interface Setting {
  runtime: Runtime;
  loaded: Loaded;
  settings: RehearsalSettings;
  session: RunSession;
  page: Page;
  recorder: Recorder;
  isWatched: boolean;
}

/** One run of a workflow, in which someone may take over. */
export class Rehearsal {
  readonly page: Page;
  readonly #events: RunEvent[] = [];
  /** From which recorded action on each step performed. Where a hand did, there is none. */
  readonly #turns: { from: number; step?: string }[] = [];
  /** The steps at which a person took a halted run over. */
  readonly takenOver = new Set<string>();

  constructor(private readonly setting: Setting) {
    this.page = setting.page;
  }

  /** Replays with the usual guards. With `until`, it stops before that step, or before the first one past it. */
  async run({ until, ...call }: Call = {}): Promise<Run> {
    const { loaded, settings } = this.setting;
    const ids = stepsOf(loaded.workflow).map(({ id }) => id);
    if (until !== undefined && !ids.includes(until))
      throw new RunError(
        `${loaded.workflow.name} has no step ${until}. "flow show" lists the steps with their ids.`,
      );
    const there = new AbortController();
    const run = await this.#replay(loaded, {
      ...call,
      params: ownParams(loaded.workflow, settings.params),
      signal: AbortSignal.any([there.signal, ...(call.signal ? [call.signal] : [])]),
      beforeStep: (step) =>
        until && ids.indexOf(step.id) >= ids.indexOf(until) ? there.abort(step.id) : call.beforeStep?.(step),
    });
    const isStopped = run.result.status === "halted" && run.result.stop.reason === "cancelled";
    return until === undefined ? run : { ...run, reached: isStopped && there.signal.reason === until };
  }

  #replay(source: Loaded, call: Call): Promise<Run> {
    const { runtime, session, recorder } = this.setting;
    return runtime.replay(source, {
      ...call,
      session: { ...session, reset: undefined },
      beforeStep: async (step) => {
        this.#turns.push({ from: await recorder.mark(), step: step.id });
        await call.beforeStep?.(step);
      },
      onEvent: (event) => {
        this.#events.push(event);
        if (event.type === "owner-changed") this.#pass(event.to === "person" || event.to === "waiting");
        call.onEvent?.(event);
      },
    });
  }

  /** What a harmless step did before it halted is recorded anew with what the person does. A refused write is no part of that. */
  #pass(toPerson: boolean): void {
    const { step, write } = this.#events.findLast((it) => it.type === "step-started") ?? {};
    const [last, from] = [this.#turns.at(-1), this.setting.recorder.steps.length];
    if (!step || !last || toPerson === (last.step === undefined)) return;
    if (toPerson) this.takenOver.add(step);
    this.#turns.push(toPerson ? { from: write ? from : last.from } : { from, step });
  }

  /** Gives the page to a script, or to a person until `signal` aborts or they close the window. */
  async byHand(options: Pick<RecordOptions, "script" | "signal" | "onReady">): Promise<void> {
    const { page, recorder, session } = this.setting;
    this.#turns.push({ from: await recorder.mark() });
    const release = session.surface.standBy?.();
    await demonstrate(page, recorder, { ...options, pictures: true }).finally(release);
  }

  #mixed(recording: Recording, at: string, until?: string): Mixed {
    const { loaded, settings } = this.setting;
    return {
      ...{ recording, at, until },
      performers: recording.steps.map(
        (_, index) => (this.#turns.findLast(({ from }) => from <= index) ?? this.#turns[0])?.step,
      ),
      values: valuesOf(loaded.workflow, settings.params, this.#events),
      outputs: outputsOf(this.#events),
    };
  }

  /** The workflow with a step aimed at the control at this point of its window, given as shares of the window's size. */
  async retarget(step: string, point: { x: number; y: number }): Promise<Workflow> {
    const { recorder, loaded } = this.setting;
    const window = stepsOf(loaded.workflow).find(({ id }) => id === step)?.window ?? 0;
    const control = await recorder.controlAt(window, point);
    if (!control) throw new CompileError("There is no control at that place.");
    return retarget(loaded.workflow, this.#mixed(await recorder.soFar(), step), control);
  }

  /**
   * Runs on from what was done by hand through the next write, if an oracle must see that to learn its contract again.
   * The write needs approval like any other.
   */
  async learn(
    at: string,
    until: string | undefined,
    call: Call & Required<Pick<Call, "approve">>,
  ): Promise<Run | undefined> {
    const { loaded, settings, recorder, session, page, isWatched } = this.setting;
    if (!isWatched || page.isClosed()) return undefined;
    const mixed = this.#mixed(await recorder.soFar(), at, until);
    const rest = refusalOr(() => restAfter(loaded.workflow, mixed));
    if (!rest || typeof rest === "string") return undefined;

    // What the hand sent is in the recording, and is none of this run's doing.
    session.surface.begin?.(undefined);
    await session.surface.activity?.();
    const earlier = intentOf(this.#events);
    const added = rest.byHand.flatMap((step) => valuesOfStep(step, { params: mixed.values, keys: {} }));
    const { approve } = call;
    return this.#replay(
      { workflow: rest.workflow },
      {
        ...call,
        params: mixed.values,
        url: settings.url && new URL("/", settings.url).href,
        approve: (write) =>
          typeof approve === "function"
            ? approve({
                ...write,
                subject: [...earlier.subject, ...write.subject],
                entries: [...earlier.entries, ...added, ...write.entries],
              })
            : approve,
      },
    );
  }

  /** Ends the recording, and puts what was done by hand into the workflow, before `at` or in the place of its steps. */
  async finish(at: string, until?: string): Promise<Mended> {
    const recording = await this.setting.recorder.stop();
    const spliced = refusalOr(() => splice(this.setting.loaded.workflow, this.#mixed(recording, at, until)));
    return typeof spliced === "string"
      ? { recording, notes: [], refusal: spliced }
      : { recording, ...spliced };
  }
}

function refusalOr<Result>(work: () => Result): Result | string {
  try {
    return work();
  } catch (error) {
    if (error instanceof CompileError) return error.message;
    throw error;
  }
}
