import type { Query } from "@flow/ir";
import type { TableQuery } from "@flow/ir/internal";
import { aim, type Refusal, type Spot } from "./aim";
import { isLoading, nextFrames, startWatching, staysLoading, waitForChange } from "./changes";
import { closeConnections, keepConnections } from "./connections";
import { focused } from "./dom";
import { chooseOptions, focus, selectContent, setValue } from "./entering";
import { find } from "./find";
import { arm, type Conditions, disarm, hasChanged, shapes, staleness } from "./guard";
import { browse, browseBar, browseFrame, frameIndex } from "./lists";
import { mask, scene, unmask } from "./masking";
import { ownIds } from "./records/own-ids";
import { elementOf } from "./refs";
import { sliderState } from "./slider";
import { scrollTable, tables } from "./tables/tables";
import { formProblems, isTextField, optionsOf, stateOf, takesValue } from "./values";
import { readBlocks } from "./view";
import { warmUp } from "./warm-up";

const GONE: Refusal = { outcome: "stale", detail: "it left the page" };

/** A hidden frame shows nothing, whatever its document holds. */
const isShowing = () => innerWidth > 0 && innerHeight > 0;

/** Runs `then` on a control that is still there, still in its record, and not covered. */
function onControl<Result>(
  ref: string,
  conditions: Conditions & { at?: readonly [number, number] },
  then: (control: Element, spot: Spot) => Result,
): Result | Refusal {
  const control = elementOf(ref);
  if (!control) return GONE;
  const spot = staleness(control, conditions) ?? aim(control, conditions.at);
  return "outcome" in spot ? spot : then(control, spot);
}

/** What the surface can ask of one frame. Arguments and answers are JSON. */
export const agent = {
  find(query: Query) {
    startWatching();
    const candidates = isShowing() ? find(query) : [];
    for (const { ref, record } of candidates) {
      const control = record && elementOf(ref);
      if (control) shapes.set(control, record.shape);
    }
    return candidates;
  },
  read(extent: "address" | "brief" | "whole") {
    startWatching();
    const lang = document.documentElement?.lang || undefined;
    return {
      url: location.href,
      lang,
      blocks: extent !== "address" && isShowing() ? readBlocks(extent) : [],
    };
  },
  tables(query: Omit<TableQuery, "window">) {
    startWatching();
    return isShowing() ? tables(query) : [];
  },
  scrollTable,
  inspect(ref: string) {
    const control = elementOf(ref);
    const options = control instanceof HTMLSelectElement ? optionsOf(control.options) : undefined;
    return control && { ...stateOf(control), options };
  },
  idsOf(ref: string) {
    const record = elementOf(ref);
    return record ? ownIds(record) : [];
  },
  formProblems(ref: string) {
    const control = elementOf(ref);
    return control ? formProblems(control) : [];
  },
  check(ref: string, conditions: Conditions) {
    const control = elementOf(ref);
    return (control ? staleness(control, conditions) : GONE) ?? null;
  },
  aim: (ref: string, conditions: Conditions & { at?: readonly [number, number] }, last?: string) =>
    onControl(ref, conditions, (control, spot) => {
      if (last) arm({ ...conditions, control, input: "pointer", last });
      return spot;
    }),
  /** Readies a field for typing, or sets it outright when it takes no keys. */
  beginTyping: (ref: string, conditions: Conditions, text: string) =>
    onControl(
      ref,
      conditions,
      (control): Refusal | { typed: boolean; filled: boolean } | { slides: true } => {
        if (isTextField(control) && control.readOnly)
          return { outcome: "disabled", detail: "it is read-only" };
        const lost = focus(control);
        if (lost) return lost;
        if (sliderState(ref)) return { slides: true };
        if (takesValue(control)) {
          setValue(control, text);
          return { typed: true, filled: true };
        }
        const filled = selectContent(control);
        // The field's own text may be one of its record's keys, so the record was read just now and not again.
        arm({ control, input: "keys" });
        return { typed: false, filled };
      },
    ),
  beginPress: (ref: string, conditions: Conditions) =>
    onControl(ref, conditions, (control) => {
      const lost = focus(control);
      if (!lost) arm({ ...conditions, control, input: "keys", last: "keydown" });
      return lost ?? { ready: true };
    }),
  leaveField() {
    const field = focused();
    if (field && isTextField(field)) field.blur();
  },
  choose: (ref: string, conditions: Conditions, options: readonly { label: string; code: string }[]) =>
    onControl(ref, conditions, (control) => {
      if (!(control instanceof HTMLSelectElement)) return GONE;
      focus(control);
      return chooseOptions(control, options) ?? { ready: true };
    }),
  /** Swallows input that was meant for a frame inside this one. */
  shield: (input: "pointer" | "keys") => arm({ input }),
  closeConnections: (ref?: string) => closeConnections(ref ? elementOf(ref) : undefined),
  keepConnections,
  sliderState,
  disarm,
  scene,
  mask,
  unmask,
  hasChanged,
  browse,
  browseFrame,
  browseBar,
  frameIndex,
  waitForChange,
  nextFrames,
  warmUp,
  isLoading,
  staysLoading,
};

export type Agent = typeof agent;
