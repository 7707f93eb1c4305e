import type { Recording } from "@flow/ir";
import type { BatchOptions } from "../batch/options";
import type { BatchResult } from "../batch/results";
import type { BatchRow } from "../batch/rows";
import type { RunOptions, RunSession } from "../options";
import { withAccess } from "./access";
import { compileFrom, recordAt } from "./authoring";
import { environmentSecret } from "./inputs";
import { replayOn, resumeOn } from "./running";
import {
  type CompileCall,
  type Loaded,
  merged,
  type RecordCall,
  type ReplayCall,
  type ResumeCall,
  type Run,
  type RuntimeConfig,
  type Settings,
  type Source,
} from "./settings";
import { prepareSurface } from "./surface";
import { load, loadedFrom, Wiring } from "./wiring";

export interface BatchCall extends Settings, Omit<BatchOptions, keyof RunOptions> {
  /** The batch's folder. Given again, the batch goes on. */
  out: string;
}

/** The browser, secrets, oracles, operator, journal and evidence behind one set of calls. */
export interface Runtime {
  /** Records a demonstration that starts at an address, or on the page at which a session stands. */
  record(start: string | RunSession, options?: RecordCall): Promise<Recording>;
  /** Turns recordings, or their folders, into a workflow. */
  compile(
    recordings: string | Recording | readonly (string | Recording)[],
    options?: CompileCall,
  ): Promise<Loaded & { notes: string[] }>;
  /** Reads a bundle once for many runs, with another installation's wording if `override` names a file. */
  load(bundle: string, override?: string): Promise<Loaded>;
  /** Runs a workflow, with its journal and evidence on disk. */
  replay(source: Source, options?: ReplayCall): Promise<Run>;
  /** Continues a run that halted or was killed, whoever started it, with the settings that it began with. */
  resume(folder: string, options?: ResumeCall): Promise<Run>;
  /** Runs a workflow once for each row, and writes no row twice. */
  batch(source: Source, rows: readonly BatchRow[], options: BatchCall): Promise<BatchResult>;
  /** Opens a session that stays yours until you close it, to replay in and record from. */
  open(source: Source, options?: Settings): Promise<RunSession>;
  /** Cancels the calls that are under way, waits for their results, and closes the browser. */
  close(): Promise<void>;
}

/** Opens nothing until a call needs it. Secrets come from FLOW_SECRET_<NAME> unless `secrets` is given. */
export function createRuntime(given: RuntimeConfig = {}): Runtime {
  const config = { ...given, secrets: given.secrets ?? environmentSecret };
  const wiring = new Wiring(config);
  return {
    load,
    record: (start, options = {}) => recordAt(wiring, start, merged(config, options)),
    compile: (recordings, options = {}) => compileFrom(recordings, options),
    replay: async (source, options = {}) =>
      replayOn(wiring, await loadedFrom(source), merged(config, options)),
    resume: (folder, options = {}) => resumeOn(wiring, folder, config, options),

    async batch(source, rows, options) {
      const [loaded, { runBatch }] = await Promise.all([loadedFrom(source), import("../batch/run-batch")]);
      const { workflow } = loaded;
      // A batch keeps its own sessions, each with its operator's page, from row to row.
      const settings = { ...merged(config, options), keepSignIns: false };
      return wiring.lend(loaded, settings, (lent) => runBatch(workflow, rows, { ...lent, out: options.out }));
    },

    async open(source, options = {}) {
      const { workflow } = await loadedFrom(source);
      return wiring.call(undefined, async () =>
        (await prepareSurface(workflow, withAccess(workflow, merged(config, options)), wiring.browser))({}),
      );
    },

    close: () => wiring.close(),
  };
}
