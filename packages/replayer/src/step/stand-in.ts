import type { Step } from "@flow/ir";
import { isEntry, targetOf } from "@flow/ir/internal";
import type { Match } from "../choosing/choice";
import { captionOf, hasAnchor } from "../choosing/lineup";
import type { Known, Uses } from "../context";
import { type Halt, halt, isHalt } from "../halt";
import { fitsAny } from "../signatures";
import { until, type Waiting } from "../waiting";
import type { Aftermath } from "./aftermath";
import { findNow } from "./resolve";

// A stand-in is a control that stands in the recorded one's place, with nothing on the page to prove that it is the same.

type Scope = Waiting & Uses<"sequence" | "instance" | "bindings">;

const isRecaptioned = (match: Match) => match.renamed && !hasAnchor(match.comparison);

/** What makes this control a stand-in, in words. */
export function standInOf(step: Step, match: Match | undefined): string | undefined {
  if (!match || step.signIn || targetOf(step)?.overridden) return undefined;
  const { sight } = match.candidate;
  const caption = `"${captionOf(sight)}"`;
  if (isRecaptioned(match)) return `${caption} stands in the recorded control's place`;
  const isRetitled = match.comparison.changed.includes("container") && sight.container !== undefined;
  if (isRetitled) return `${caption} now stands under "${sight.container}"`;
  return step.risk === "write" && match.comparison.reworded
    ? `${caption} now follows "${sight.lead}"`
    : undefined;
}

const notProven = (standIn: string, why: string) =>
  halt(
    "not-found",
    "the recorded control",
    `${standIn}, and ${why}.`,
    "If it does the same, record this step again.",
  );

const hasResult = ({ checks, requests }: Step) =>
  requests !== undefined || checks.some(({ kind }) => kind !== "next-target");

/** The next step's control, known by a stable attribute. */
async function showsNext(scope: Scope, next: Step): Promise<boolean> {
  const found = await findNow(scope, next);
  return found !== undefined && !isHalt(found) && !found.renamed && hasAnchor(found.comparison);
}

/** Gives the judgement of where a harmless stand-in led, or why it must not be used since nothing could show that. */
export async function destinationCheck(
  scope: Scope,
  step: Step,
  match: Match | undefined,
): Promise<((aftermath: Aftermath) => Promise<Halt | undefined>) | Halt | undefined> {
  const standIn = standInOf(step, match);
  if (!match || !standIn || !isRecaptioned(match) || step.risk === "write" || isEntry(step)) return undefined;
  const next = scope.sequence[scope.sequence.findIndex(({ id }) => id === step.id) + 1];
  const { testId, field, id, href } = (next && targetOf(next)?.evidence) ?? {};
  const reveals = next && (testId ?? field ?? id ?? href) !== undefined && !(await showsNext(scope, next));
  if (!hasResult(step) && !reveals)
    return notProven(standIn, "nothing could show that it leads where that one led");

  return async ({ passed, activity }) => {
    if (passed > 0 || activity.requests.some((it) => fitsAny(scope, it, step.requests))) return undefined;
    const led = reveals && (await until(scope, scope.timeoutMs, () => showsNext(scope, next)));
    return led ? undefined : notProven(standIn, "it did not lead where that one led");
  };
}

/** What is known once a harmless step has used its control. The next write must make good a stand-in. */
export function withStandIn(known: Known, step: Step, match: Match | undefined): Known {
  const standIn = step.risk === "write" ? undefined : standInOf(step, match);
  // Where it led to a page of its own, that has been checked.
  const isProven = match && isRecaptioned(match) && !isEntry(step) && hasResult(step);
  return standIn && !isProven ? { ...known, standIns: [...known.standIns, standIn] } : known;
}

/** Why a write cannot be sent through a stand-in, or after one, when its request cannot be held and compared. */
export const notComparable = (standIn: string) =>
  notProven(standIn, "there is no recorded request by which to prove that it does the same");
