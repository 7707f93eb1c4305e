import type { Baseline, BaselineOptions, Scope } from "@flow/effect-verifier";
import type {
  Action,
  Camera,
  Clock,
  Contract,
  Escalation,
  EventSink,
  Journal,
  Oracle,
  Progress,
  Secrets,
  Step,
  StepReport,
  Surface,
  WriteIntent,
  WriteReport,
} from "@flow/ir";

type Value = string | number;

/** A run's values, by parameter name. */
export type Params = Readonly<Record<string, Value | readonly Value[]>>;

/** Beside yes or no, it may say who decided, for the audit record. */
export type Approval =
  boolean | { approved: true; by: string } | ((write: WriteIntent) => Decision | Promise<Decision>);
type Decision =
  | boolean
  | { approved: boolean; by: string /** How to get a yes, where nobody could be asked. */; advice?: string };

/** The kinds of action that guardrails can allow. */
export type ActionKind = Action["kind"] | "request";

/** What a run may do, whatever its workflow says. */
export interface Guardrails {
  /** The only origins from which pages may load, beside that of `url`. By default, the workflow's own. */
  origins?: readonly string[];
  /** The only kinds of action allowed. By default, all. */
  actions?: readonly ActionKind[];
}

/** An earlier attempt at the same run. */
export interface Earlier extends Progress {
  /** Its writes that landed, in order, each with its subject and the page that it led to. None is sent again. */
  written: readonly { report: WriteReport; subject: WriteIntent["subject"]; url?: string }[];
  /** What its harmless steps sent beyond the demonstration. That is kept from leaving again. */
  unplanned?: readonly WriteReport[];
  /** A check failed after its last write, so the run is no success until the screen has been seen again. */
  unconfirmed?: boolean;
  /** Its steps, for the result of a run that has none left to perform. */
  steps?: readonly StepReport[];
}

/** Where one-time codes come from, for runs that share an account. */
export interface CodeSource {
  /** Waits for a moment whose code from this seed no other run has taken. */
  momentFor(seed: string): Promise<number>;
  /** The code that this run's sign-in had sent to a mailbox. */
  fromMail(address: string, digits: number): Promise<string>;
}

export interface ReplayOptions {
  surface: Surface;
  params?: Params;
  /** Start on another instance. The allowed origin and the address checks move with it. */
  url?: string;
  /** Where the workflow's further origins, such as a sign-in service, are on that instance. */
  movedOrigins?: Readonly<Record<string, string>>;
  secrets?: Secrets | Readonly<Record<string, string | undefined>>;
  codes?: CodeSource;
  /** The surface may be signed in already. If no sign-in form shows, the steps that sign in are skipped. */
  signedIn?: boolean;
  guardrails?: Guardrails;
  /** `true` approves every write; a function is asked before each. Without it a run stops before its first. */
  approve?: Approval;
  /**
   * Judges each write that has a contract. The caller closes it.
   * "read-back" reopens the record in a fresh page instead, which is weaker evidence.
   */
  oracle?: Oracle | "read-back";
  /** Limits what the oracle reads. By default it audits the whole store. */
  scope?: Scope;
  /** Takes each write's baseline, for a caller whose runs share a store at the same time. */
  baseline?: (oracle: Oracle, contract: Contract, options: BaselineOptions) => Promise<Baseline>;
  journal?: Journal<Baseline>;
  /** Go on from an earlier attempt, none of whose writes is in doubt. */
  resume?: Earlier;
  /** Where a run would halt, a person takes over. */
  escalation?: Escalation;
  camera?: Camera;
  /** How long a step may wait for its target, and again for its result. */
  timeoutMs?: number;
  signal?: AbortSignal;
  clock?: Clock;
  /** What formulas take for today, as 2026-07-08. By default, the date in the bundle's time zone as the run starts. */
  today?: string;
  onEvent?: EventSink;
  beforeStep?: (step: Step) => unknown;
  afterStep?: (step: Step, report: StepReport) => unknown;
}

/** Well past a slow server's few seconds, and short enough that a missing record is reported soon. */
export const DEFAULT_TIMEOUT_MS = 10_000;
