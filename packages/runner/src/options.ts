import type { BrowserSurface } from "@flow/backend-playwright";
import type { BaselineOptions } from "@flow/effect-verifier";
import type { RunFolder, RunFolderOptions } from "@flow/evidence";
import type { EventSink, RunResult, Surface } from "@flow/ir";
import type { ReplayOptions } from "@flow/replayer";
import type { RunState } from "./state";

/** A surface for one run, and the people who attend it. */
export interface RunSession extends Pick<ReplayOptions, "escalation" | "approve" | "signedIn"> {
  surface: Surface;
  /** The first window of a surface in a browser. */
  page?: BrowserSurface["page"];
  /** Readies the surface for another run. A session that has this serves many rows of a batch. */
  reset?(): Promise<void>;
  /** Called as each run begins. Its `onEnd` comes after `close`, once the evidence is sealed. */
  follow?(params: RunState["params"]): Follower;
  /** The result is missing only when the run threw. */
  close(result?: RunResult): Promise<void>;
}

/** Is told of one run. */
export interface Follower {
  onEvent: EventSink;
  /** Without a run, it threw. */
  onEnd(ran?: Ran): Promise<void>;
}

export interface SessionContext extends Pick<RunFolder, "downloadPath" | "log"> {
  /** Equal for two runs only when they sign in alike, and so may share a session. */
  account: string;
  /** Redacts a text as the run's evidence does. */
  mask(text: string): string;
}

export interface RunOptions extends Omit<ReplayOptions, "surface" | "journal" | "camera" | "resume"> {
  /** A new or empty folder for the run's journal and evidence. */
  out: string;
  /** Called only when there are steps to run. */
  open(context: SessionContext): Promise<RunSession>;
  /** That of the browser, in place of the one that the bundle remembers. It decides which day today is. */
  timeZone?: string;
  /** Further texts to redact. */
  redact?: readonly RegExp[];
  /** Secrets beside the workflow's own that the evidence must not hold, such as a proxy's password. */
  credentials?: readonly string[];
  /** As `onEvent`, but redacted as the run's evidence is. */
  onRedactedEvent?: ReplayOptions["onEvent"];
  /** A screenshot of every step, and not only of writes and halts. */
  everyStep?: boolean;
  /** Keep a Playwright trace in the folder. Nothing in it is redacted: it holds secrets, cookies and pages. */
  trace?: boolean;
  /** A private Ed25519 key, which signs the evidence. */
  signKey?: RunFolderOptions["signKey"];
  /** Gets `Ran.redacted` while a kill would still leave the run to be continued. The folder keeps no real outputs. */
  onResult?(result: RunResult): void;
  /** Keeps each state elsewhere too, for `continueRun`. When it rejects, the write that was next is not sent. */
  mirror?(state: RunState): Promise<void>;
  /** The other writes that may have landed since the one in doubt was journalled. */
  others?: BaselineOptions["others"];
  /** Kept with the state until the run is finished, for whoever resumes it. It must hold no secret. */
  notes?: RunState["notes"];
  /** What a resume needs to know beyond these options. With `false`, only `resumeRun` can resume the run. */
  kept?: RunState["kept"] | false;
}

export type ResumeOptions = Omit<RunOptions, "params" | "notes" | "kept">;

/** A run that has ended, and where its evidence is. */
export interface Ran {
  /** With real values. The folder's copy is redacted. */
  result: RunResult;
  /** The same for a terminal or a log: only its outputs, downloads and patches are real. */
  redacted: RunResult;
  /** The path of report.html. */
  report: string;
  /** What could not be kept or closed. None of it changes the result. */
  problems: string[];
}
