import type { Candidate, Target } from "@flow/ir";
import { describeTarget } from "@flow/ir/internal";
import { byCaption } from "./by-caption";
import { byIdentity } from "./by-identity";
import { byRenaming } from "./by-renaming";
import type { Choice, ChooseOptions } from "./choice";
import { lineupOf } from "./lineup";
import { offered } from "./near-misses";

/** Which of the candidates is the target, if exactly one is. Pure, and the same for every surface. */
export function choose(target: Target, candidates: readonly Candidate[], options: ChooseOptions): Choice {
  const lineup = lineupOf(target, options.bindings);
  if (target.record) return byIdentity(lineup, target.record, candidates, options);
  const named = byCaption(lineup, candidates);
  const choice =
    named.verdict === "none" && !named.seen ? byRenaming(lineup, candidates, options.write) : named;
  const name = describeTarget(target, options.bindings);
  switch (choice.verdict) {
    case "one":
      return { verdict: "one", match: choice };
    case "several":
      return {
        verdict: "several",
        twins: [],
        seen: `${choice.count} controls look like ${name}, and nothing tells them apart.`,
      };
    case "none":
      return {
        verdict: "none",
        seen: `${name.replace(/^the/, "The")} was not found. ${choice.seen ?? offered(candidates, target)}`.trim(),
      };
  }
}
