import type { Bindings } from "@flow/ir";
import type { Identification } from "./identify";
import type { Weighed } from "./lineup";

export interface Match extends Weighed {
  renamed: boolean;
  identity?: Identification;
}

export type Choice =
  | { verdict: "one"; match: Match }
  /** `twins` are records that each fit every key. */
  | { verdict: "several"; seen: string; twins: Match[]; advice?: string }
  | { verdict: "none"; seen: string };

export interface ChooseOptions {
  bindings: Bindings;
  now: Date;
  write: boolean;
}
