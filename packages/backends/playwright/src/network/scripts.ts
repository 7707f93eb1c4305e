import { ignore } from "./session";
import { isWorker, type Target } from "./targets";

/** Runs scripts in every document of a target, present and to come, or in its worker. */
export class Scripts {
  #contexts = new Set<number>();
  #added = new Map<string, Promise<{ identifier: string } | undefined>>();

  constructor(private readonly target: Target) {
    const { session } = target;
    session.on("Runtime.executionContextCreated", ({ context }) => {
      if (isWorker(target) || context.auxData?.isDefault) this.#contexts.add(context.id);
    });
    const runAll = () => {
      for (const source of this.#added.keys()) void this.run(source);
    };
    // Before its script has loaded, a worker lacks some of its globals.
    session.on("Inspector.workerScriptLoaded", runAll);
    // A worker that had ended starts afresh under the same session, and waits for it.
    session.on("Inspector.targetReloadedAfterCrash", () => {
      if (!isWorker(target)) return;
      runAll();
      session.send("Runtime.runIfWaitingForDebugger").catch(ignore);
    });
    session.on("Runtime.executionContextDestroyed", (it) => this.#contexts.delete(it.executionContextId));
    session.on("Runtime.executionContextsCleared", () => this.#contexts.clear());
  }

  /** The script may run twice in one place. */
  add(source: string): Promise<unknown> {
    const { session } = this.target;
    const added = isWorker(this.target)
      ? this.run(source).then(ignore)
      : session.send("Page.addScriptToEvaluateOnNewDocument", { source, runImmediately: true }).catch(ignore);
    this.#added.set(source, added);
    return added;
  }

  /** Keeps a script from the documents to come, and runs another in the present ones. */
  async undo(source: string, undoing: string): Promise<void> {
    const adding = this.#added.get(source);
    this.#added.delete(source);
    const added = await adding;
    if (added)
      await this.target.session.send("Page.removeScriptToEvaluateOnNewDocument", added).catch(ignore);
    await Promise.all([...this.#contexts].map((id) => this.run(undoing, id)));
  }

  /** The expression's value, or undefined when its document has gone. */
  async run(expression: string, contextId?: number): Promise<unknown> {
    const answer = await this.target.session
      .send("Runtime.evaluate", { expression, contextId })
      .catch(ignore);
    return answer?.result.value;
  }
}
