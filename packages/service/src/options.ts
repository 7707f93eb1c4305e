import type { KeyObject } from "node:crypto";
import type { RuntimeConfig } from "@flow/runner";
import type { ServiceSettings } from "./settings";

/** A runtime's settings, but for approval and takeover: those are the inbox's. */
export interface ServiceOptions
  extends ServiceSettings,
    Omit<RuntimeConfig, "approve" | "operator" | "runs" | "signal" | "mirror" | "baseline" | "others"> {
  /** The folder of the queue, the history, the evidence and the signing key. */
  data: string;
  /** By default, any free one. */
  port?: number;
  /** The address to listen on. Default 127.0.0.1. */
  host?: string;
  /** The origin under which a reverse proxy offers the service. */
  publicUrl?: string;
  /** A token with every role. */
  token?: string;
  /** Approve every write, and ask nobody. */
  yes?: boolean;
  /** Put each halt to a person. */
  escalate?: boolean;
  /** How long a run keeps its browser for a person. Default 15 minutes. */
  waitMs?: number;
  /** How many runs are under way at once. Default 2. */
  concurrency?: number;
  maxQueued?: number;
  /** How long `close` lets the runs that are under way finish. Default 25 s. */
  drainMs?: number;
  /** Default 90. */
  retentionDays?: number;
  /** Serve only bundles that one of these keys signed. */
  trust?: readonly KeyObject[];
  /** Hand the runs to Temporal's workers. */
  temporal?: { address: string; namespace?: string; taskQueue?: string; apiKey?: string };
  /** Takes a line for each thing that an administrator should know. No line holds a parameter. */
  log?(line: string): void;
}
