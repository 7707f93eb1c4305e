import type { Bindings, Check, Step, Target, When } from "@flow/ir";
import {
  DRAWN_PLACE,
  type Evidence,
  fillPart,
  instructionsOf,
  isGap,
  isOnScreen,
  type Pattern,
  type PixelQuery,
  partsOf,
  type QueryKey,
  type ReadQuery,
  type Shown,
  showPattern,
} from "@flow/ir/internal";
import type { Uses } from "./context";
import { type Halt, halt } from "./halt";

type Scope = Uses<"surface" | "bindings">;

/** The pattern with this run's values in its holes, or undefined when the run lacks one. */
function filled(pattern: Pattern, bindings: Bindings): Pattern | undefined {
  const parts: Exclude<Pattern, string> = [];
  for (const part of partsOf(pattern)) {
    const text = isGap(part) ? part : fillPart(part, bindings);
    if (text === undefined) return undefined;
    const last = parts.at(-1);
    if (typeof text === "string" && typeof last === "string") parts[parts.length - 1] = last + text;
    else parts.push(text);
  }
  const [only] = parts;
  return parts.length === 1 && typeof only === "string" ? only : parts;
}

const captionOf = ({ name, label, icon }: Evidence) => name ?? label ?? icon;

/** The target with only the evidence that pixels show, and what their surface must be told. Undefined with a DOM. */
export function seenInPixels(
  scope: Scope,
  step: Step,
  target: Target,
): { target: Target; query: PixelQuery } | undefined {
  const { evidence, picture, record } = target;
  if (!scope.surface.pixelsOnly && !picture?.drawn) return undefined;
  const caption = captionOf(evidence);
  const others = [...(target.siblings ?? []), ...(target.lookalikes ?? [])];
  const isNamesake = (it: Evidence) => JSON.stringify(captionOf(it)) === JSON.stringify(caption);
  const doesSame = (it: Evidence) =>
    evidence.href === undefined
      ? it.type === "submit" &&
        evidence.type === "submit" &&
        it.field === evidence.field &&
        !target.lookalikes
      : it.href === evidence.href && !showPattern(evidence.href).includes("*");
  const keys = record?.keys.map(({ equals, ...key }): QueryKey => {
    const pieces = partsOf((equals && filled(equals, scope.bindings)) ?? []);
    const [text] = pieces.filter((it) => typeof it === "string").sort((a, b) => b.length - a.length);
    return { ...key, text: text?.trim(), partial: pieces.length > 1 };
  });
  // Position alone never selects a control that writes.
  const placed = picture?.kind === "spot" && step.risk === "write";
  return {
    target: {
      evidence: { role: evidence.role, name: caption },
      // They are not listed, so they cannot vouch for a renaming. They still rule one out.
      lookalikes: others.flatMap((it) =>
        isNamesake(it) || !captionOf(it) ? [] : [{ role: it.role, name: captionOf(it) }],
      ),
      record,
    },
    query: {
      picture: placed ? { ...picture, landmarks: undefined } : picture,
      caption: caption && filled(caption, scope.bindings),
      twinned: target.ordinal !== undefined || others.some((it) => isNamesake(it) && !doesSame(it)),
      masked: step.action === "fill" && typeof step.value === "object" && "secret" in step.value,
      choices:
        step.action === "select" ? step.options.map((it) => showPattern(it, scope.bindings)) : undefined,
      writes: step.risk === "write",
      keys,
    },
  };
}

/** Pixels show no address and no download, and a text that they do not show may only be out of sight. */
export function isUnobservable(scope: Uses<"surface">, check: Check): boolean {
  if (check.kind === "text")
    return check.absent === true && (scope.surface.pixelsOnly ?? check.drawn ?? false);
  return check.kind !== "next-target" && (scope.surface.pixelsOnly ?? false);
}

/** What to look for after a step or, without one, at the checkpoint. */
export function queryAfter(scope: Scope, checks: readonly Check[], step?: Step): ReadQuery {
  const wanted = checks.flatMap((check) => (check.kind === "text" && !check.absent ? [check] : []));
  const texts = wanted.flatMap(({ role, label, drawn, text: pattern }) => {
    const text = filled(pattern, scope.bindings);
    return text === undefined ? [] : [{ role, label, drawn, text }];
  });
  // A text that appears says more than a picture that changes.
  const leaves =
    step &&
    texts.length === 0 &&
    checks.some((check) => check.kind === "address" || (check.kind === "text" && check.absent));
  return { texts, move: leaves ? (step.risk === "write" ? "away" : "any") : undefined };
}

export function subjectQuery(scope: Scope, subject: readonly Shown[] = []): ReadQuery {
  const texts = subject.flatMap((shown) => {
    const text = filled(shown.text, scope.bindings);
    return text === undefined ? [] : [{ ...shown, text, drawn: shown.place.startsWith(DRAWN_PLACE) }];
  });
  return { texts };
}

/** An output's term, and the subject that its page must show. */
export function outputQuery(scope: Scope, { from, subject }: Extract<Step, { action: "read" }>): ReadQuery {
  return { ...subjectQuery(scope, subject), term: from.label && showPattern(from.label, scope.bindings) };
}

/** The texts on which a branch turns or, without one, those of the workflow's outcomes and rules. */
export function conditionsQuery(
  scope: Scope & Uses<"workflow">,
  cases?: readonly { when: When }[],
): ReadQuery {
  const { outcomes = [], rules = [] } = scope.workflow;
  const checks = (cases ?? [...outcomes, ...rules]).flatMap(({ when }) => when.filter(isOnScreen));
  return { ...queryAfter(scope, checks), standing: cases ? "sweep" : "glance" };
}

/** Control flow that would take a wrong turn where there are only pixels stops the run before it begins. */
export function whyNotFromPixels(scope: Uses<"surface" | "workflow">): Halt | undefined {
  for (const it of scope.surface.pixelsOnly ? instructionsOf(scope.workflow) : []) {
    const conditions = it.action === "branch" ? it.cases.flatMap(({ when }) => when) : [];
    const need = conditions.some((check) => isOnScreen(check) && isUnobservable(scope, check))
      ? "turns on an address or on a text being absent"
      : it.action === "each" && "records" in it.of
        ? "reads every record of a list"
        : it.action === "upload" || it.action === "pick-date" || it.action === "request"
          ? `is of the kind "${it.action}"`
          : it.action === "read" && (it.from.label === undefined || it.from.column || it.from.under)
            ? "reads a table, or a value that has no term of its own"
            : "window" in it && it.window !== undefined && "acts in another window";
    if (need)
      return halt(
        "not-allowed",
        "steps that pixels can do",
        `Step ${it.id} ${need}, which cannot be done from pixels alone.`,
        "Run it with a DOM.",
      );
  }
  return undefined;
}
