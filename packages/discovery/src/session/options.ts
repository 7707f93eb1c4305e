import type { SessionOptions as BrowserOptions } from "@flow/backend-playwright";
import type { Proposal } from "@flow/compiler/internal";
import type { Redactor } from "@flow/evidence";
import type { Capture, ChangeWatcher, Escalation, EventSink, Recording, RunResult, Workflow } from "@flow/ir";
import type { Approval } from "@flow/replayer";
import type { Browser, Page } from "playwright-core";

export type Pairs = Readonly<Record<string, string>>;

export interface SessionOptions extends Pick<BrowserOptions, "network" | "locale" | "timeZone"> {
  goal: string;
  /** The workflow's name. */
  name?: string;
  /** Each parameter and its value in this demonstration. They take the place of those that `finish` is given. */
  params?: Pairs;
  /** Chooses among the parameters that `finish` named and the goal's other values. By default, the named ones. */
  chooseParams?: (proposals: readonly Proposal[]) => Promise<Pairs>;
  /** The one named TOTP is a seed in base32, and gives one-time codes. */
  secrets?: Partial<Pairs>;
  /** Whether a secret may be typed on an origin. By default, only on that of the start URL. */
  trusts?: (secret: string, origin: string) => boolean | Promise<boolean>;
  /** The origins from which pages may load, beside that of the start URL. */
  origins?: readonly string[];
  /** `true` approves every write; a function is asked before each. Without it no write leaves. */
  approve?: Approval;
  /** Lets a person take over. What it gives is closed with the session. */
  escalation?: (page: Page, onEvent: EventSink) => Promise<Escalation & { close?(): unknown }>;
  /** Follows the system of record, so that each write gets a contract. */
  watcher?: ChangeWatcher;
  /** A new run folder for the evidence. */
  evidence?: { dir: string; flowVersion: string };
  /** For what the model reads and what the evidence keeps. The secrets are added to it. */
  redactor?: Redactor;
  /** Keep the crops by which the workflow can also run from pixels. */
  pictures?: boolean;
  /** Lets `observe` take screenshots. */
  screenshots?: boolean;
  /** A browser that the caller owns. By default one is started. */
  browser?: Browser;
  headed?: boolean;
  storageState?: string;
  /** How long an action may take to show its result. */
  timeoutMs?: number;
  signal?: AbortSignal;
  onEvent?: EventSink;
}

/** A tool's answer. All of it is redacted. */
export interface Reply {
  ok: boolean;
  text: string;
  page?: string;
  image?: Capture;
}

/** What a finished session gives. */
export interface Discovery {
  /** "completed" means that there is a proved workflow. */
  result: RunResult;
  workflow?: Workflow;
  /** There is one once `finish` was tried, even if the proof failed. */
  recording?: Recording;
  /** What the author should look at. */
  notes: string[];
  /** The path of the evidence's report. */
  report?: string;
}
