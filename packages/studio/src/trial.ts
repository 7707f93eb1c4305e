import { userInfo } from "node:os";
import { END } from "@flow/compiler/internal";
import { type RunResult, type Step, stepsOf, type Workflow, type WriteIntent } from "@flow/ir";
import { type Mended, type Rehearsal, type RehearsalSettings, withRehearsal } from "@flow/mend";
import { type SharedScreen, shareScreen } from "@flow/operator";
import { type Run, RunError, type Runtime } from "@flow/runner";
import type { Goal, TrialView } from "./protocol";

/** After these halts no input of the step has reached the page. */
const UNTOUCHED = ["not-found", "ambiguous", "blocked", "required-field", "unreadable-output"];

export interface TrialHost {
  onChange(): void;
  show(picture: Uint8Array): Promise<unknown>;
  /** Takes what was recorded, and says what became of it. */
  keep(mended: Mended): Promise<NonNullable<TrialView["ending"]>>;
}

/** One run of a draft, which goes only as far as it is told, and in which its author can take over. */
export class Trial {
  readonly done: Promise<void>;
  screen?: SharedScreen;
  #state: Omit<TrialView, "dialog" | "choice" | "hasScreen"> = {
    phase: "running",
    passed: [],
    isBefore: false,
  };
  #goal: Goal;
  #rehearsal?: Rehearsal;
  #wake = () => {};
  #decide?: (approved: boolean) => void;
  #approvals = 0;
  #until?: string;
  readonly #closing = new AbortController();
  /** Ends the run, so that a hand can take over. */
  readonly #yielding = new AbortController();
  readonly #recorded = new AbortController();

  constructor(
    runtime: Runtime,
    readonly workflow: Workflow,
    readonly settings: RehearsalSettings,
    goal: Goal,
    private readonly host: TrialHost,
  ) {
    this.#goal = goal;
    this.done = withRehearsal(runtime, { workflow }, settings, (it) => this.#drive(it)).catch(
      (error: Error) =>
        this.#set({ phase: "ended", isBefore: false, ending: { tone: "bad", text: error.message } }),
    );
  }

  get view(): TrialView {
    return { ...this.#state, ...this.screen?.prompts, hasScreen: this.screen !== undefined };
  }

  /** Whether it can get there from where it stands. */
  canReach({ before, record }: Goal): boolean {
    const { phase, step, isBefore } = this.#state;
    const ids = [...stepsOf(this.workflow).map(({ id }) => id), END];
    if (record && before === step) return isBefore && (phase === "paused" || phase === "ended");
    return phase === "paused" && (before === undefined || ids.indexOf(before) >= ids.indexOf(step ?? ""));
  }

  go(goal: Goal): void {
    this.#goal = goal;
    this.#wake();
  }

  decide(id: number, approved: boolean): void {
    if (id === this.#state.approval?.id) this.#decide?.(approved);
  }

  /** The draft with the waiting step aimed at this point of the screen. */
  point(point: { x: number; y: number }): Promise<Workflow> {
    const { step, isBefore, phase } = this.#state;
    if (!this.#rehearsal || !step || !isBefore || phase === "recording")
      throw new RunError("Run to the step first.");
    return this.#rehearsal.retarget(step, point);
  }

  recorded(until: string | undefined): void {
    if (this.#state.phase !== "recording") throw new RunError("Nothing is being recorded.");
    this.#until = until;
    this.#recorded.abort();
  }

  /** A write that has been sent still gets its verdict. */
  async close(): Promise<void> {
    this.#closing.abort();
    this.#decide?.(false);
    this.#wake();
    await this.done;
  }

  #set(change: Partial<TrialView>): void {
    this.#state = { ...this.#state, ...change };
    this.host.onChange();
  }

  #told(): Promise<void> {
    return new Promise((resolve) => {
      this.#wake = resolve;
      if (this.#closing.signal.aborted) resolve();
    });
  }

  async #drive(rehearsal: Rehearsal): Promise<void> {
    const { show, onChange } = this.host;
    const notice = (text: string) => this.#set({ ending: { tone: "warn", text } });
    const screen = await shareScreen(rehearsal.page, { show, onChange, notice });
    [this.#rehearsal, this.screen] = [rehearsal, screen];
    try {
      const run = await rehearsal.run({
        signal: AbortSignal.any([this.#closing.signal, this.#yielding.signal]),
        approve: this.#approve,
        beforeStep: (step) => this.#hold(step),
        afterStep: ({ id }, { checks }) =>
          checks !== "failed" && this.#set({ passed: [...this.#state.passed, id] }),
      });
      if (!this.#yielding.signal.aborted) this.#set({ phase: "ended", ...standingOf(run) });
      while (!this.#closing.signal.aborted) {
        const { step, isBefore } = this.#state;
        if (step && isBefore && this.#goal.record && this.#goal.before === step)
          await this.#record(rehearsal, screen, step);
        else await this.#told();
      }
    } finally {
      this.screen = undefined;
      await screen.close();
    }
  }

  /** Waits before a step for as long as the goal says. A goal in a branch that was not taken is met by the next step. */
  async #hold({ id }: Step): Promise<void> {
    const ids = stepsOf(this.workflow).map((it) => it.id);
    const isMet = ({ before = END }: Goal) => before !== END && ids.indexOf(id) >= ids.indexOf(before);
    let waits = isMet(this.#goal) || (this.#goal.oneStep === true && this.#state.passed.length > 0);
    while (waits && !this.#closing.signal.aborted) {
      this.#set({ phase: "paused", step: id, isBefore: true });
      if (this.#goal.record && this.#goal.before === id) return this.#yielding.abort();
      await this.#told();
      waits = isMet(this.#goal);
    }
    this.#set({ phase: "running", step: id, isBefore: false });
  }

  #approve = async (write: WriteIntent) => {
    const approved =
      !this.#closing.signal.aborted &&
      (await new Promise<boolean>((resolve) => {
        this.#decide = resolve;
        this.#set({ phase: "approval", step: write.step, approval: { id: ++this.#approvals, write } });
      }));
    this.#set({ phase: "running", approval: undefined });
    return { approved, by: `${userInfo().username}, in the studio` };
  };

  async #record(rehearsal: Rehearsal, screen: SharedScreen, at: string): Promise<void> {
    const { signal } = this.#closing;
    let takeBack = async () => {};
    const onReady = () => {
      takeBack = screen.lend();
      this.#set({
        phase: "recording",
        ending: undefined,
        passed: this.#state.passed.filter((it) => it !== at),
      });
    };
    const over = new AbortController();
    // Input that is still on its way belongs to the recording.
    AbortSignal.any([signal, this.#recorded.signal]).addEventListener("abort", () =>
      takeBack().finally(() => over.abort()),
    );
    await rehearsal.byHand({ signal: AbortSignal.any([signal, over.signal]), onReady });
    if (signal.aborted) return;
    this.#set({ phase: "running", isBefore: false });
    const rest = await rehearsal.learn(at, this.#until, { signal, approve: this.#approve });
    const ending = await this.host.keep(await rehearsal.finish(at, this.#until));
    const trouble = rest && rest.result.status !== "completed" ? `${rest.redacted.message}\n` : "";
    this.#set({
      phase: "ended",
      step: undefined,
      ending: { tone: trouble ? "warn" : ending.tone, text: trouble + ending.text },
    });
  }
}

function standingOf({ redacted: result, out, retry }: Run): Pick<TrialView, "step" | "isBefore" | "ending"> {
  const tones: Record<RunResult["status"], "good" | "warn" | "bad"> = {
    verified: "good",
    completed: "good",
    outcome: "warn",
    halted: "warn",
    "needs-review": "bad",
  };
  const outputs = Object.entries(result.outputs).map(
    ([name, value]) => `${name}: ${JSON.stringify(value).slice(0, 500)}`,
  );
  const resume = "stop" in result && !retry ? [`To go on without writing twice: flow resume ${out}`] : [];
  const ending = { tone: tones[result.status], text: [result.message, ...outputs, ...resume].join("\n") };
  if (!("stop" in result)) return { step: END, isBefore: ending.tone === "good", ending };
  return {
    step: result.stop.step?.id,
    isBefore: result.status === "halted" && UNTOUCHED.includes(result.stop.reason),
    ending,
  };
}
