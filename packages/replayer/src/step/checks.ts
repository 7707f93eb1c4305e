import { normalise } from "@flow/identity";
import type { Activity, Check, View } from "@flow/ir";
import { type Address, describeCheck, matchesAddress, patternMatcher, showPattern } from "@flow/ir/internal";
import type { Uses } from "../context";
import { type Halt, halt } from "../halt";
import { isUnobservable } from "../pixels";

type Scope = Uses<"surface" | "instance" | "bindings">;

export interface Checked {
  failed: Check[];
  /** How many were seen to hold. The others fail, or cannot be observed here. */
  passed: number;
}

export function isAt(scope: Uses<"instance" | "bindings">, address: Address, url: string): boolean {
  return (
    scope.instance.allows(url) &&
    scope.instance.toRecorded(url).some((it) => matchesAddress(address, it, scope.bindings, normalise))
  );
}

export function needsView(checks: readonly Check[]): boolean {
  return checks.some((check) => check.kind === "address" || check.kind === "text");
}

export function judgeChecks(
  scope: Scope,
  checks: readonly Check[],
  view: View | undefined,
  activity: Activity,
): Checked {
  const verdicts = checks.map((check) => holds(scope, check, view, activity));
  return {
    failed: checks.filter((_, index) => verdicts[index] === false),
    passed: verdicts.filter(Boolean).length,
  };
}

function holds(scope: Scope, check: Check, view: View | undefined, activity: Activity): boolean | undefined {
  // Pixels cannot show such a check to hold, but a picture that has not changed shows that it does not.
  if (isUnobservable(scope, check)) return view?.unmoved ? false : undefined;
  switch (check.kind) {
    case "address":
      return view?.url === undefined ? undefined : isAt(scope, check.address, view.url);
    case "text": {
      const matches = patternMatcher(check.text, scope.bindings, normalise);
      if (!matches || !view) return undefined;
      // A release may restyle a heading as plain text. It does not restyle a success as an error.
      const eligible = view.blocks.filter((block) =>
        check.role === "field"
          ? block.role === "field"
          : block.role === check.role ||
            (!check.absent && !block.listed && block.role !== "error" && block.role !== "field"),
      );
      // A page that shows nothing yet has not lost anything.
      if (check.absent && view.blocks.length === 0) return false;
      return eligible.some((block) => matches(block.text)) !== (check.absent ?? false);
    }
    case "download":
      return scope.surface.watches === "nothing"
        ? undefined
        : activity.downloads.some((download) => download.done);
    case "next-target":
      return undefined;
  }
}

/** The errors that the page shows now and did not show before. */
export function newErrors(view: View | undefined, before: View | undefined): string[] {
  const fresh = view?.blocks.filter(
    (block) => block.role === "error" && !before?.blocks.some((it) => it.text === block.text),
  );
  return fresh?.map((block) => block.text.replace(/\t/g, " ")) ?? [];
}

/** What a person would notice first on the page. */
export function describeView(view: View | undefined, alerts: readonly string[] = []): string {
  const texts = (role: string) =>
    view?.blocks.filter((block) => block.role === role).map((block) => block.text.replace(/\t/g, " ")) ?? [];
  const all = [...alerts, ...texts("error"), ...texts("message"), ...texts("heading").slice(0, 2)];
  const says = [...new Set(all)].slice(0, 4);
  const at = view?.url ? ` is at ${view.url.replace(/\?.*/, "")} and` : "";
  return `The page${at} ${says.length > 0 ? `says ${says.map((text) => `"${text}"`).join(", ")}` : "shows no heading or message"}.`;
}

/** A refusal often stands where the success would have, and begins as that does. */
function textsLike(
  failed: readonly Check[],
  view: View | undefined,
  { bindings }: Uses<"bindings">,
): string[] {
  const firstWord = (text: string) => normalise(text).split(" ")[0];
  const words = failed.flatMap((it) => (it.kind === "text" ? firstWord(showPattern(it.text, bindings)) : []));
  const like = view?.blocks.find(
    (it) => it.role === "text" && !it.listed && words.includes(firstWord(it.text)),
  );
  return like ? [like.text.replace(/\t/g, " ")] : [];
}

export function checksFailed(
  scope: Uses<"bindings">,
  failed: readonly Check[],
  view: View | undefined,
  alerts: readonly string[] = [],
): Halt {
  const expected = failed.map((check) => describeCheck(check, scope.bindings)).join(", and ");
  const advice =
    "If the page is slow, raise the timeout. If the application has changed, record this step again.";
  const values = failed.flatMap((it) =>
    it.kind === "text" && it.label ? [{ label: it.label, value: showPattern(it.text, scope.bindings) }] : [],
  );
  const stop = halt(
    "check-failed",
    expected,
    `Expected that ${expected}. ${describeView(view, [...alerts, ...textsLike(failed, view, scope)])}`,
    advice,
  );
  return values.length > 0 ? { ...stop, values } : stop;
}

/** For checks that look at the page alone. */
export const NO_ACTIVITY: Activity = { loading: false, requests: [], downloads: [] };
