import { asRevision, type Change, CompileError, describeChanges } from "@flow/compiler";
import type { Workflow } from "@flow/ir";
import { readBundle, reviseBundle, undoneRevision } from "@flow/ir/files";
import { linkRecording, readSources, type Source } from "@flow/mend/sources";

interface Stage {
  workflow: Workflow;
  /** The recording that its new steps came from. */
  source?: Source;
  /** It is an earlier revision, which undoing has brought back. */
  isEarlier?: boolean;
}

/** A bundle, and the changes to it that are not saved yet. */
export class Draft {
  version = 0;
  latest: Change[] = [];
  #stages: Stage[] = [];

  private constructor(
    readonly bundle: string,
    public saved: Workflow,
    private linked: Source[],
  ) {}

  static async open(bundle: string): Promise<Draft> {
    return new Draft(bundle, await readBundle(bundle), await readSources(bundle));
  }

  get workflow(): Workflow {
    return this.#stages.at(-1)?.workflow ?? this.saved;
  }

  get sources(): Source[] {
    return [...this.linked, ...this.#stages.flatMap(({ source }) => source ?? [])];
  }

  /** The notes of the draft's own revisions keep a deleted step's id from being used again. */
  change(next: Workflow, source?: Source): void {
    if (!source && describeChanges(this.workflow, next).length === 0)
      throw new CompileError("That changes nothing.");
    this.#become([...this.#stages, { workflow: asRevision(this.workflow, next), source }]);
  }

  #become(stages: Stage[]): void {
    const before = this.workflow;
    this.#stages = stages;
    this.latest = describeChanges(before, this.workflow);
    this.version++;
  }

  /** Past the unsaved changes, undoing brings back the bundle's earlier revisions. */
  async #undone(): Promise<Stage[] | undefined> {
    const last = this.#stages.at(-1);
    if (last && !last.isEarlier) return this.#stages.slice(0, -1);
    const workflow = await undoneRevision(this.bundle, this.workflow);
    return workflow && [...this.#stages, { workflow, isEarlier: true }];
  }

  canUndo = async () => (await this.#undone()) !== undefined;

  async undo(): Promise<void> {
    const stages = await this.#undone();
    if (!stages) throw new CompileError("There is nothing to undo.");
    this.#become(stages);
  }

  async save(version: number): Promise<void> {
    if (version !== this.version)
      throw new CompileError("The draft has changed since this difference was shown. Look at it again.");
    if (this.#stages.length === 0) throw new CompileError("There is nothing to save.");
    const next = this.#stages.every((it) => it.isEarlier)
      ? this.workflow
      : asRevision(this.saved, this.workflow);
    await reviseBundle(this.bundle, this.saved, next);
    for (const { source } of this.#stages)
      if (source) await linkRecording(this.bundle, source.folder, source.actions);
    await this.reload();
  }

  /** Drops what is not saved, and reads the bundle again. */
  async reload(): Promise<void> {
    [this.saved, this.linked] = await Promise.all([readBundle(this.bundle), readSources(this.bundle)]);
    [this.#stages, this.latest] = [[], []];
    this.version++;
  }
}
