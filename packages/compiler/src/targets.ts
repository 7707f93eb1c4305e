import type { Appearance, Target } from "@flow/ir";
import { type Evidence, isGap, type Pattern, type RecordedControl, routeOf } from "@flow/ir/internal";
import type { Pick } from "./keys";
import { holdsData, isDerived, type Knowledge, loosen } from "./knowledge";
import { type PictureOptions, pictureFor } from "./pictures";
import { GAP, letters, literalOf, nonEmpty, patternOf, same, substitute, unique } from "./text";

/** Roles whose caption is the choice that was made, so that a parameter may stand in it. */
const CHOICES = /^(option|radio|checkbox|menuitem\w*|tab|treeitem|link|gridcell|row|generic|text)$/;

/** Frameworks number their ids, or make them of random letters that no word would string together. */
export function isGenerated(id: string): boolean {
  return (
    /[\d:«]|[^aeiouy\W_]{6,}|^(css|sc|jsx|ember|radix|mui|headlessui)-/i.test(id) ||
    /([a-z][A-Z]+){4,}/.test(id)
  );
}

export interface TargetOptions extends PictureOptions {
  /** Captions that stood on the page before any value was entered, and so are the application's own words. */
  wording: ReadonlySet<string>;
}

export function targetFor(recordedControl: RecordedControl, options: TargetOptions): Target {
  const { pick, knowledge } = options;
  const record = pick && recordedControl.record;
  const rival = (sight: Appearance): Evidence[] => {
    const { box, previous, next, tag, lead, monthAt, ...evidence } = evidenceFor(sight, options);
    const caption = evidence.name ?? evidence.label ?? "";
    return holdsData(literalOf(caption), { ...knowledge, foreign: [] }) ? [] : [evidence];
  };
  const evidence = evidenceFor(recordedControl.sight, options);
  return {
    evidence,
    siblings: nonEmpty(unique(recordedControl.siblings.flatMap(rival))),
    lookalikes: nonEmpty(unique(recordedControl.lookalikes.flatMap(rival))),
    ordinal: recordedControl.ordinal,
    focused: recordedControl.focused,
    record: record && {
      shape: record.shape,
      keys: pick.keys.map(({ key }) => key),
      twins: pick.twins || undefined,
      around: record.around,
    },
    picture: pictureFor(recordedControl, evidence, options),
  };
}

function evidenceFor(sight: Appearance, { knowledge, pick, wording }: TargetOptions): Evidence {
  const caption = (text: string | undefined): Pattern | undefined => {
    if (text === undefined) return undefined;
    if (pick) return captionInRecord(text, sight.role, pick, knowledge);
    const own = wording.has(text) && !CHOICES.test(sight.role);
    // A page that is about a picked record spells its keys out before anything is entered.
    const holes = knowledge.holes.filter(({ part }) => !own || (typeof part === "object" && "key" in part));
    const pattern = loosen(text, { ...knowledge, gaps: [], holes });
    // A caption that is all volatile, such as a time slot or "×", is still all that names the control.
    return typeof pattern !== "string" &&
      pattern.every((part) => isGap(part) || (typeof part === "string" && !letters(part)))
      ? text
      : pattern;
  };
  const landmark = (text: string | undefined) => {
    const pattern = text && loosen(text, knowledge, { numbers: true });
    return pattern && letters(literalOf(pattern)) && !holdsData(literalOf(pattern), knowledge)
      ? pattern
      : undefined;
  };
  const stable = (token: string | undefined) =>
    token && !isGenerated(token) && !isDerived(token, knowledge) ? token : undefined;
  const route = sight.href && routeOf(sight.href);
  return {
    role: sight.role,
    tag: sight.tag,
    name: caption(sight.name),
    label: caption(sight.label),
    icon: sight.icon,
    id: pick ? undefined : stable(sight.id),
    testId: stable(sight.testId),
    field: pick
      ? stable(sight.field)
      : sight.field && !isDerived(sight.field, knowledge)
        ? sight.field
        : undefined,
    type: sight.type,
    href: route && !isDerived(route, knowledge) ? route : undefined,
    container: landmark(sight.container),
    lead: landmark(sight.lead),
    monthAt: sight.monthAt,
    frame: stable(sight.frame),
    // A parameter may name a column, as a day does in a grid of bookings.
    slot:
      knowledge.holes.flatMap((it) => (same(it.text, sight.slot ?? "") && pick ? [[it.part]] : []))[0] ??
      sight.slot,
    previous: landmark(sight.previous),
    next: landmark(sight.next),
    box: sight.box,
  };
}

/** Within a record the keys say which one, so its data has no place in the control's caption. */
function captionInRecord(text: string, role: string, pick: Pick, knowledge: Knowledge): Pattern | undefined {
  const data = role === "button" ? pick.data.filter((it) => !same(it, text)) : pick.data;
  const parts = substitute(
    text,
    [...pick.keys.map((key) => key.text), ...data].map((it) => ({ text: it, part: GAP })),
  );
  const loosened = parts.flatMap((part) =>
    typeof part === "string" ? loosen(part, { ...knowledge, gaps: [] }) : part,
  );
  const pattern = patternOf(loosened);
  return parts.some(isGap) && letters(literalOf(pattern)) === ""
    ? undefined
    : parts.some(isGap) || letters(literalOf(pattern))
      ? pattern
      : text;
}
