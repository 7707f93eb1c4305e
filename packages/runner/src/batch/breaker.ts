import { type RunResult, type Stop, stepsOf, type Workflow } from "@flow/ir";
import { afterRow, type Streak } from "../rules";
import { endingOf } from "./results";

/** A third wrong password locks many accounts. */
const MAX_SIGN_IN_FAILURES = 2;

const isAtSignIn = (workflow: Workflow, { step }: Stop) =>
  stepsOf(workflow).some((it) => it.signIn && it.id === step?.id);

/** After how many such stops in a row a batch must end, however many failures its user allows. */
export function failureLimit(workflow: Workflow, stop: Stop): number | undefined {
  if (stop.reason === "not-approved") return 1;
  return isAtSignIn(workflow, stop) ? MAX_SIGN_IN_FAILURES : undefined;
}

/** Watches rows end, and says why the batch should stop once too many in a row have failed alike. */
export function breaker(workflow: Workflow, maxFailures?: number) {
  let streak: Streak = { count: 0 };

  return (
    result: RunResult,
    { before, rehearsal }: { before?: string; rehearsal: boolean },
  ): string | undefined => {
    const { cause } = endingOf(result);
    const stop = "stop" in result ? result.stop : undefined;
    if (!stop || (rehearsal && stop.reason === "not-approved")) {
      streak = { count: 0 };
      return undefined;
    }
    if (stop.reason === "not-approved") return "A write was not approved.";
    const limit = failureLimit(workflow, stop);
    const isGeneral =
      limit !== undefined || stop.reason === "unreachable" || stop.reason === "surface-failed";
    // A rehearsal is there to find every bad row, and a row that fails as it did before is no news.
    if (!isGeneral && (rehearsal || before === cause)) return undefined;
    const after = afterRow(streak, { cause, failureLimit: limit }, maxFailures);
    streak = after.streak;
    return after.stop;
  };
}
