import { setMaxListeners } from "node:events";
import { resolve } from "node:path";
import { shareBrowser } from "@flow/backend-playwright/internal";
import { applyOverride, parseWorkflow, type Workflow } from "@flow/ir";
import { readBundle, readOverride } from "@flow/ir/files";
import { RunError } from "../errors";
import { instanceName } from "../instance";
import type { RunOptions, RunSession } from "../options";
import { needsPixels } from "../pixels";
import { poolSessions } from "../sessions";
import { withAccess } from "./access";
import { attended } from "./attend";
import { readsBack, withOracle } from "./oracle";
import type { Loaded, RuntimeConfig, Source } from "./settings";
import { prepareSurface } from "./surface";

/** Reads a bundle, as another installation words it where `override` names a file. */
export async function load(bundle: string, override?: string): Promise<Loaded> {
  const workflow = await readBundle(bundle);
  if (override === undefined) return { workflow, bundle };
  return { workflow: applyOverride(workflow, await readOverride(override)), bundle, override };
}

export async function loadedFrom(source: Source): Promise<Loaded> {
  if (typeof source === "string") return load(source);
  const loaded: Loaded = "workflow" in source ? source : { workflow: source };
  // A run with no bundle stores its workflow, and must not begin with one that a resume would refuse.
  if (loaded.bundle === undefined) parseWorkflow(loaded.workflow);
  return loaded;
}

export const mayBeSignedIn = ({ signedIn, storageState, cdp }: RuntimeConfig) =>
  signedIn ?? (storageState !== undefined || cdp !== undefined);

/** What a runtime keeps from one call to the next, and how a call's settings become the options of its runs. */
export class Wiring {
  readonly browser;
  readonly #sessions = poolSessions();
  readonly #closing = new AbortController();
  readonly #calls = new Set<Promise<unknown>>();

  constructor(config: RuntimeConfig) {
    this.browser = shareBrowser(config);
    setMaxListeners(0, this.#closing.signal);
  }

  /** Does the work with a signal that closing aborts too. Closing then waits for it. */
  async call<Result>(
    given: AbortSignal | undefined,
    work: (signal: AbortSignal, stop: () => void) => Promise<Result>,
  ): Promise<Result> {
    if (this.#closing.signal.aborted) throw new RunError("This runtime is closed.");
    const own = new AbortController();
    const causes = [this.#closing.signal, given].filter((it) => it !== undefined);
    const abort = () => own.abort();
    if (given?.aborted) abort();
    for (const cause of causes) cause.addEventListener("abort", abort);
    const working = work(own.signal, abort);
    this.#calls.add(working);
    return working.finally(() => {
      this.#calls.delete(working);
      for (const cause of causes) cause.removeEventListener("abort", abort);
    });
  }

  /** Lends the options for runs of a workflow, with the oracle open. */
  lend<Result>(
    { workflow, bundle, override }: Loaded,
    given: RuntimeConfig & { session?: RunSession },
    use: (options: Omit<RunOptions, "out">) => Promise<Result>,
  ): Promise<Result> {
    const absolute = (path?: string) => path && resolve(path);
    return this.call(given.signal, async (signal, stop) => {
      const settings = withAccess(workflow, given);
      const { scope, storageState, pixels, idFormats, locale, timeZone, session } = settings;
      const options = {
        ...settings,
        signal,
        signedIn: mayBeSignedIn(settings),
        scope: typeof scope === "string" ? (await import("@flow/effect-verifier")).parseScope(scope) : scope,
        open: attended(
          session ? borrowing(session) : await this.#opener(workflow, settings),
          {
            ...settings,
            signal,
          },
          stop,
        ),
        kept: {
          ...{ pixels, idFormats, locale, timeZone },
          ...{ bundle: absolute(bundle), override: absolute(override), storageState: absolute(storageState) },
        },
      };
      return withOracle(settings, (oracle) =>
        use({ ...options, oracle: readsBack(settings.oracle) ? "read-back" : oracle }),
      );
    });
  }

  async #opener(workflow: Workflow, settings: RuntimeConfig): Promise<RunOptions["open"]> {
    const open = settings.open ?? (await prepareSurface(workflow, settings, this.browser));
    if (!settings.keepSignIns) return open;
    const { storageState, pixels, idFormats, locale, timeZone, credentials } = settings;
    const surface = [
      workflow.viewport,
      workflow.browser,
      locale,
      timeZone,
      credentials,
      storageState,
      pixels,
      idFormats,
      needsPixels(workflow),
    ];
    return this.#sessions.over(open, JSON.stringify([instanceName(workflow, settings), surface]));
  }

  async close(): Promise<void> {
    this.#closing.abort();
    await Promise.allSettled(this.#calls);
    await this.#sessions.close();
    await this.browser.close();
  }
}

const usedSessions = new WeakSet<RunSession>();

/** The caller's own session, which a run readies and leaves open. */
function borrowing(session: RunSession): RunOptions["open"] {
  return async () => {
    const isUsed = usedSessions.has(session);
    usedSessions.add(session);
    if (isUsed) await session.reset?.();
    return { ...session, ...(isUsed && { signedIn: true }), close: async () => {} };
  };
}
