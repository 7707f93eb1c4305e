import type { Appearance } from "@flow/ir";
import type { RecordedControl } from "@flow/ir/internal";
import { pagerWord } from "@flow/locale";
import { appearanceOf, groupOf } from "../appearance";
import { marksAround, rowsWith } from "../beside-list";
import { closest, forget, parentOf, within } from "../dom";
import { controlsFor, inLongList } from "../find";
import { captionOf } from "../names";
import { isPager } from "../pager-controls";
import { ownIds } from "../records/own-ids";
import { readNeighbours, readRecord } from "../records/read-record";
import { loneRecordOf, type RecordHome, recordOf } from "../records/record-of";
import { refOf } from "../refs";
import { controlAt, controlRole, isField, isOffered, looksClickable } from "../roles";
import { formProblems } from "../values";
import { settableBeside } from "./settable";

/** Records on each side of the chosen one that key selection gets to see. */
const MAX_NEIGHBOURS = 100;
const MAX_SIBLINGS = 60;
const MAX_LOOKALIKES = 20;
/** More captions than this in one place of a list are its data, not its actions. */
const MAX_ALTERNATIVES = 4;
/** Enough controls to meet every look-alike outside a long list. */
const MAX_CONTROLS = 1000;

let givenFocus: Element | null = null;

/** Notes the element on which the page's own script has put the focus, if it has. */
export function noteGivenFocus(element: Element | null): void {
  givenFocus = element;
}

/** The element that a person means by pointing at this one. */
export function meantBy(hit: Element): Element {
  const control = controlAt(hit);
  const clickable = closest(hit, looksClickable);
  // A clickable icon in a row is meant, not the row; a clickable page around a word is not.
  if (
    control &&
    !(
      clickable &&
      clickable !== control &&
      within(clickable, control) &&
      control.matches("[role=row],[role=gridcell]")
    )
  ) {
    return control;
  }
  if (!clickable || clickable.matches("html,body,main")) return hit;
  // A list may take the clicks of all its rows, and then it matters which row was hit.
  forget();
  const row = recordOf(hit)?.element;
  const delegated = row && row !== clickable && within(row, clickable) && !recordOf(clickable);
  return delegated ? hit : clickable;
}

export function recordedControlOf(control: Element): RecordedControl {
  forget();
  const home = recordOf(control);
  const lone = home ? undefined : loneRecordOf(control);
  return { ...recordedControlIn(home, control), lone: lone && recordedControlIn(lone, control) };
}

function recordedControlIn(home: RecordHome | undefined, control: Element): RecordedControl {
  const sight = appearanceOf(control, home);
  const group = groupOf(control, home);
  const siblings: Appearance[] = [];
  const lookalikes = new Map<string, Appearance>();
  const alternatives = new Map<string, Element>();
  const twins: Element[] = [];
  const listed = (other: Element) => inLongList(other) && !within(other, group);
  for (const other of controlsFor(sight)
    .filter((it) => !listed(it))
    .slice(0, MAX_CONTROLS)) {
    if (other === control) twins.push(other);
    if (other === control || !isOffered(other) || (!home && inLongList(other))) continue;
    const theirs = recordOf(other, home?.shape);
    const same = captionOf(other) === captionOf(control);
    if (
      home &&
      theirs &&
      theirs.element !== home.element &&
      parentOf(theirs.element) === parentOf(home.element)
    ) {
      // Where another row says "Release" for this one's "Hold", that is another action and never a new wording.
      if (!same && theirs.shape === home.shape && controlRole(other) === "button")
        alternatives.set(captionOf(other), other);
      continue;
    }
    const { box, ...seen } = appearanceOf(other, theirs);
    if (groupOf(other, theirs) === group) {
      siblings.push(seen);
      if (same && seen.field === sight.field && seen.container === sight.container) twins.push(other);
    } else if (
      same ||
      (["id", "testId", "field", "href"] as const).some((it) => seen[it] && seen[it] === sight[it])
    ) {
      if (!home || seen.container !== sight.container) lookalikes.set(JSON.stringify(seen), seen);
    }
  }
  for (const [caption, other] of alternatives.size <= MAX_ALTERNATIVES ? alternatives : []) {
    if (!siblings.some((it) => it.name === caption))
      lookalikes.set(caption, appearanceOf(other, recordOf(other, home?.shape)));
  }
  const blanks = formProblems(control).map(({ field }) => field);
  return {
    node: refOf(control),
    sight,
    siblings: siblings.slice(0, MAX_SIBLINGS),
    lookalikes: [...lookalikes.values()].slice(0, MAX_LOOKALIKES),
    ordinal: twins.length > 1 ? { index: twins.indexOf(control), of: twins.length } : undefined,
    record: home && {
      shape: home.shape,
      fields: readRecord(home),
      neighbours: readNeighbours(home, control, MAX_NEIGHBOURS),
      ids: ownIds(home.element),
      around: marksAround(rowsWith(home.element)),
    },
    pager: isPager(control, pagerWord) || undefined,
    focused: (givenFocus === control && isField(control)) || undefined,
    readOnly: control.hasAttribute("readonly") || undefined,
    settable: settableBeside(control),
    blanks: blanks.length > 0 ? blanks : undefined,
  };
}
