import type { Network, RecordOptions } from "@flow/backend-playwright";
import type { CompileOptions } from "@flow/compiler";
import type { Oracle, Scope, Workflow } from "@flow/ir";
import type { Params } from "@flow/replayer";
import type { Ran, RunOptions, RunSession } from "../options";
import type { RunState } from "../state";

/** An open oracle, which stays the caller's to close, or what `--oracle` takes, which is opened for each call. */
export type OracleSetting = Oracle | string | readonly string[];

/** The page on which a person takes over a halt. Unless `approve` is given, they also approve the writes. */
export interface OperatorSettings {
  /** Called whenever a run begins to wait for that person. */
  onLink(link: string, waitsFor: "takeover" | "approval"): void;
  /** How long to wait. Default 15 minutes. */
  waitMs?: number;
}

/** Given to `createRuntime`, each holds for every call that does not give its own. */
export interface Settings
  extends Omit<RunOptions, "out" | "open" | "params" | "oracle" | "scope" | "notes" | "kept"> {
  oracle?: OracleSetting;
  /** Limits what the oracle reads. A text is read as that of `--scope`. */
  scope?: Scope | string;
  /** Start signed in, from this file of cookies and storage. */
  storageState?: string;
  /** Work from screenshots alone. It needs @flow/vision. */
  pixels?: boolean;
  /** How identifiers are spelled, such as AA9999, where pixels cannot tell 0 from O. */
  idFormats?: readonly string[];
  /** The browser's, in place of the one that the bundle remembers. */
  locale?: string;
  operator?: OperatorSettings;
  /** Called with each run's page before its first step. */
  onPage?(page: NonNullable<RunSession["page"]>): unknown;
}

/** What one runtime's calls share. */
export interface RuntimeConfig extends Settings {
  /** Where a run that names no folder gets one. Default "runs". */
  runs?: string;
  /** Show the browser's window. */
  headed?: boolean;
  /** Use the running browser at this DevTools endpoint, with its sign-ins. */
  cdp?: string;
  /** A proxy, and what origins demand, for the browser and HTTP oracles. `readNetwork` makes one from settings. */
  network?: Network;
  /** A run goes on in the session of an earlier one that signed in alike, on the same instance. */
  keepSignIns?: boolean;
  /** Opens a surface of your own, in place of the browser. */
  open?: RunOptions["open"];
}

/** A workflow, and the files that it came from, if any. */
export interface Loaded {
  workflow: Workflow;
  bundle?: string;
  override?: string;
}

/** A bundle's folder, a workflow, or what `load` or `compile` gave. */
export type Source = string | Workflow | Loaded;

export interface ResumeCall extends Settings {
  /** One that `open` gave. It stays open, on the page at which the run ended. */
  session?: RunSession;
  /** Halt before this step, as a cancelled run does. */
  until?: string;
}

export interface ReplayCall extends ResumeCall, Pick<RunOptions, "notes"> {
  params?: Params;
  /** A new folder for the run. With `key`, the folder under which it gets one. */
  out?: string;
  /** Run at most once for this key: a repeated call gives the first one's result, or continues it. */
  key?: string;
  /** `out` is named after this run. If it holds the run already, go on with it. Nothing but such a call can. */
  goOn?: boolean;
  /** Go on from a state that `mirror` kept. */
  state?: RunState;
}

export interface RecordCall
  extends Pick<Settings, "oracle" | "storageState" | "pixels" | "signal" | "locale" | "timeZone">,
    Pick<RecordOptions, "script" | "saveStorageState" | "onReady" | "onStep"> {
  /** A new folder in which to save the recording. */
  out?: string;
}

export interface CompileCall extends CompileOptions {
  /** A new folder in which to save the bundle. */
  out?: string;
}

/** How a call of `replay` or `resume` ended. */
export interface Run extends Omit<Ran, "report"> {
  /** The run's folder. A call whose input is invalid has none, and no report. */
  out?: string;
  report?: string;
  /** Whether a new run of the same call could write nothing twice. */
  retry: boolean;
  /** With a key: an earlier call began this run. */
  repeated?: boolean;
  /** With `until`: it halted there, and for no other cause. */
  reached?: boolean;
}

/** The later settings win, except where they are undefined. */
export function merged<Base extends object, Own extends object>(
  base: Base,
  own: Own,
): Omit<Base, keyof Own> & Own {
  const held = Object.entries(base).filter(([name]) => Reflect.get(own, name) === undefined);
  return { ...base, ...own, ...Object.fromEntries(held) };
}
