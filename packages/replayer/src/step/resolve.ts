import type { Bindings, Step, Target } from "@flow/ir";
import { describeTarget, hasHoles, targetOf } from "@flow/ir/internal";
import type { Choice, Match } from "../choosing/choice";
import { hasIdentifier } from "../choosing/identify";
import type { Uses } from "../context";
import type { Ending } from "../halt";
import { type Halt, halt, isHalt } from "../halt";
import type { Waiting } from "../waiting";
import { calm, REST_MS } from "../waiting";
import { type Look, lookerFor } from "./look";
import { type Pausing, unpaused, untilPausing } from "./pause";
import { searchList } from "./search";
import { openTwins } from "./twins";

type Scope = Waiting & Uses<"bindings">;

const isExact = (choice: Choice) =>
  choice.verdict === "one" && !choice.match.renamed && choice.match.comparison.changed.length === 0;

/** A name alone may belong to someone on another page too, so the whole list must be seen. */
function needsWholeList({ record, evidence }: Target): boolean {
  if (!record || hasIdentifier(record) || evidence.role === "option") return false;
  const compared = record.keys.filter((key) => key.equals !== undefined);
  const dated = compared.some((key) => key.kind === "date") && !compared.some((key) => hasHoles(key.equals));
  return !dated && compared.some((key) => key.kind === "name" || hasHoles(key.equals));
}

/** An entry of a menu is no record: it has only its caption, and leads to the recorded address, which holds no id. */
function isMenuEntry({ record }: Target, choice: Choice): boolean {
  const [key, ...more] = record?.keys ?? [];
  if (choice.verdict !== "one" || more.length > 0 || hasHoles(key?.equals)) return false;
  const { candidate, comparison } = choice.match;
  return comparison.agreed.includes("href") && !/\d/.test(candidate.sight.href ?? "");
}

type Find = (bindings: Bindings, timeoutMs: number) => Pausing<Match | Halt | { ending: Ending }>;

/** Returns the function that finds a step's target. Called again, it does not repeat a search that it has made. */
export function resolver(waiting: Waiting, step: Step, target: Target): Find {
  const { record } = target;
  let [searched, proved] = [false, false];
  let searchedHow = "";

  async function attempt(scope: Scope, look: Look): Promise<Choice> {
    let looked = await look();
    const { verdict } = looked.choice;
    if (verdict === "none" ? !searched && looked.list : !isExact(looked.choice)) {
      await calm(scope, REST_MS);
      looked = await look();
    }
    let { choice } = looked;
    const whole = needsWholeList(target) && !isMenuEntry(target, choice);
    // A name that shows only now has still to be proved the only one.
    const unproved = whole && !proved && choice.verdict !== "none";
    if (looked.list && (unproved || (!searched && choice.verdict === "none"))) {
      choice = await searchList(scope, look, looked, { whole, around: record?.around });
      searched = true;
      proved = choice.verdict !== "none";
      if (choice.verdict === "none") searchedHow = choice.seen;
    }

    if (
      choice.verdict === "several" &&
      record?.opened &&
      step.risk === "harmless" &&
      step.action === "click" &&
      choice.twins.length > 0
    ) {
      return openTwins(scope, step, record.opened, look, choice.twins.length);
    }
    if (choice.verdict === "one" && record && (record.twins || record.keys.length === 0) && !record.opened) {
      return {
        verdict: "several",
        twins: [],
        seen: "The demonstration showed nothing that tells this row from the others.",
      };
    }
    return choice;
  }

  return (bindings, timeoutMs) =>
    awaitMatch(
      { ...waiting, bindings },
      step,
      target,
      timeoutMs,
      (scope, look, recovered) => {
        if (recovered) [searched, proved] = [false, false];
        return attempt(scope, look);
      },
      () => searchedHow,
    );
}

async function* awaitMatch(
  scope: Scope,
  step: Step,
  target: Target,
  timeoutMs: number,
  attempt: (scope: Scope, look: Look, recovered: boolean) => Promise<Choice>,
  searchedHow: () => string,
): ReturnType<Find> {
  const { record } = target;
  const look = lookerFor(scope, step, target);
  const pause = { bindings: scope.bindings };
  const { answer: choice, ending } = yield* untilPausing(scope, timeoutMs, pause, async ({ recovered }) => {
    const found = await attempt(scope, look, recovered !== undefined);
    return found.verdict !== "none" && found;
  });
  if (ending) return { ending };
  if (choice?.verdict === "one") return choice.match;
  const expected = `exactly one ${describeTarget(target, scope.bindings).replace(/^the /, "")}`;
  if (choice)
    return halt(
      "ambiguous",
      expected,
      choice.seen,
      (choice.verdict === "several" && choice.advice) ||
        (record
          ? "Select the record by an identifier, or settle the duplicate in the application."
          : "Record this step again."),
    );
  const last = (await lookerFor(scope, step, target, true)()).choice;
  const seen = last.verdict === "one" ? "It appeared only as the time ran out." : last.seen;
  return halt("not-found", expected, `${seen} ${searchedHow()}`.trim(), adviceFor(target));
}

/** The step's target as the page is now, with no wait for it. */
export async function findNow(scope: Scope, step: Step): Promise<Match | Halt | undefined> {
  const target = targetOf(step);
  const found = target && (await unpaused(resolver(scope, step, target)(scope.bindings, 0)));
  return found && !("ending" in found) ? found : undefined;
}

/** Whether the step's target is neither there nor on its way. */
export async function isAbsent(scope: Scope, step: Step): Promise<boolean> {
  const missing = async () => {
    const found = await findNow(scope, step);
    return isHalt(found) ? found.reason === "not-found" : found?.renamed === true;
  };
  if (!(await missing())) return false;
  await calm(scope, REST_MS, scope.timeoutMs);
  return missing();
}

function adviceFor({ record }: Target): string {
  if (!record)
    return "If the page is slow, raise the timeout. If the application has changed, record this step again.";
  const params = record.keys
    .flatMap((key) => (Array.isArray(key.equals) ? key.equals : []))
    .flatMap((part) => (typeof part === "object" && "param" in part ? [part.param] : []));
  return params.length > 0
    ? `Check the value of ${params.join(" and ")}, and that the record is in this list.`
    : "If the record was renamed, record this step again. To take another record, compile with --param.";
}
