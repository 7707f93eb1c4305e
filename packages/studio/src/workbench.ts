import { applyEdit } from "@flow/compiler";
import { readRecording } from "@flow/ir/files";
import type { Mended } from "@flow/mend";
import { keepRecording } from "@flow/mend/sources";
import { createRuntime, RunError, type Runtime, type RuntimeConfig } from "@flow/runner";
import { environmentSecret } from "@flow/runner/internal";
import type { Draft } from "./draft";
import type { Command, TrialView, Update } from "./protocol";
import { RecentRuns } from "./runs";
import { Trial } from "./trial";
import { viewOf } from "./view";

export interface Audience {
  tell(update: Update): void;
  show(picture: Uint8Array): Promise<unknown>;
}

/** Holds the draft, its trial and its runs, and carries out the page's commands in order. */
export class Workbench {
  trial?: Trial;
  readonly #runs;
  readonly #runtime: Runtime;
  /** Those that were typed into the page. They stay in memory. */
  readonly #secrets = new Map<string, string>();
  #queue: Promise<unknown> = Promise.resolve();

  constructor(
    readonly draft: Draft,
    private readonly config: RuntimeConfig,
    private readonly audience: Audience,
  ) {
    this.#runs = new RecentRuns(config.runs ?? "runs", draft.bundle);
    this.#runtime = createRuntime({
      ...config,
      secrets: (name) => this.#secrets.get(name) ?? this.#given(name),
    });
  }

  #given(name: string): string | undefined {
    const { secrets = environmentSecret } = this.config;
    return typeof secrets === "function" ? secrets(name) : secrets[name];
  }

  async everything(): Promise<Update> {
    const { workflow } = this.draft;
    const missing = Object.keys(workflow.secrets).filter((name) => !this.#given(name));
    return {
      workflow: await viewOf(this.draft, missing, this.config.oracle !== undefined),
      runs: this.#runs.view(workflow),
      trial: this.trial?.view ?? null,
    };
  }

  obey(command: Command): Promise<void> {
    const work = this.#queue.then(() => this.#obey(command)).then(() => this.#publish());
    this.#queue = work.catch(() => {});
    return work;
  }

  async close(): Promise<void> {
    await this.trial?.close();
    await this.#runtime.close();
  }

  #publish = async () => this.audience.tell(await this.everything());

  async #obey(command: Command): Promise<void> {
    const { draft, trial } = this;
    const isBusy = trial !== undefined && !["paused", "ended"].includes(trial.view.phase);
    if (isBusy && ["edit", "undo", "reload", "patch", "try"].includes(command.type))
      throw new RunError("A trial is under way. Let it come to a stop, or end it.");
    switch (command.type) {
      case "edit":
        return draft.change(applyEdit(draft.workflow, command.edit));
      case "undo":
        return draft.undo();
      case "save":
        return draft.save(command.version);
      case "reload":
        return draft.reload();
      case "runs":
        // Something else may have changed the bundle meanwhile.
        if (!trial && draft.workflow === draft.saved) await draft.reload();
        return this.#runs.read(draft.workflow.name);
      case "patch":
        if (!command.accept) return this.#runs.reject(command.id);
        return draft.change(
          applyEdit(draft.workflow, { kind: "heal", patches: [this.#runs.patch(command.id)] }),
        );
      case "try":
        return this.#try(command);
      case "decide":
        return trial?.decide(command.id, command.approved);
      case "point":
        if (trial?.workflow !== draft.workflow)
          throw new RunError("The workflow has changed since this trial began. Run to the step again.");
        draft.change(await trial.point(command));
        return this.#endTrial();
      case "recorded":
        return trial?.recorded(command.until);
      case "stop":
        return this.#endTrial();
    }
  }

  async #endTrial(): Promise<void> {
    await this.trial?.close();
    this.trial = undefined;
  }

  /** Goes on with the trial where it can, and otherwise begins another. */
  async #try({ goal, params, secrets }: Extract<Command, { type: "try" }>): Promise<void> {
    const { trial, draft, audience } = this;
    for (const [name, value] of Object.entries(secrets)) if (value) this.#secrets.set(name, value);
    const isSame =
      trial?.workflow === draft.workflow && JSON.stringify(trial.settings.params) === JSON.stringify(params);
    if (isSame && trial.canReach(goal)) return trial.go(goal);
    await this.#endTrial();
    this.trial = new Trial(this.#runtime, draft.workflow, { ...this.config, params }, goal, {
      onChange: () => audience.tell({ trial: this.trial?.view ?? null }),
      show: audience.show,
      keep: (mended) => this.#keep(mended),
    });
  }

  async #keep(mended: Mended): Promise<NonNullable<TrialView["ending"]>> {
    const { draft, trial } = this;
    const folder = await keepRecording(mended.recording, draft.workflow, draft.sources);
    if ("refusal" in mended) return { tone: "bad", text: `${mended.refusal}\nThe workflow is unchanged.` };
    if (trial?.workflow !== draft.workflow)
      return {
        tone: "bad",
        text: "The workflow was changed during the trial, so the new steps were not put in.",
      };
    draft.change(mended.workflow, {
      folder,
      recording: await readRecording(folder),
      actions: mended.actions,
    });
    await this.#publish();
    return {
      tone: "good",
      text: ["What you did is in the list. It is not saved yet.", ...mended.notes].join("\n"),
    };
  }
}
