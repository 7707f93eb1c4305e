import { readDate } from "@flow/locale";
import { captionOf, changedNothing, type Draft, isShowing, recordedControlOf, valueIn } from "./draft";

/** How many clicks it may take to reach a day in a calendar. */
const MAX_CLICKS = 40;
const isDate = (text: string) => readDate(text).some(({ date }) => date.length === "2026-07-08".length);

/**
 * A calendar opens on another month on another day, so the clicks that led to a date cannot be repeated.
 * They become one step that says which date: typed where the field takes text, and picked where it does not.
 */
export function withDates(steps: readonly Draft[]): Draft[] {
  const result: Draft[] = [];
  for (let index = 0; index < steps.length; index++) {
    const opener = steps[index];
    const picked = opener?.action === "click" && pickedDate(opener, steps.slice(index + 1));
    if (!picked) {
      if (opener) result.push(opener);
      continue;
    }
    const { window, before, target, dialogs } = opener;
    const { clicks, date, label, day } = picked;
    const shared = { id: "", window, target, dialogs, before, after: clicks.at(-1)?.after };
    const from = [opener, ...clicks].flatMap((it) => it.from);
    const requests = clicks.at(-1)?.requests ?? [];
    if (target.sight.role === "textbox" && !target.readOnly) {
      result.push({
        action: "fill",
        text: date,
        previous: valueIn(before, target) ?? "",
        requests: [],
        from,
        ...shared,
      });
      // Typing leaves the calendar open, over whatever comes next.
      result.push({ action: "press", key: "Tab", requests, from: [], ...shared, before: shared.after });
    } else {
      result.push({ action: "pick-date", text: date, label, day, requests, from, ...shared });
    }
    index += clicks.length;
  }
  return result;
}

function pickedDate(opener: Draft, rest: readonly Draft[]) {
  const fields = (view: Draft["before"]) => view?.blocks.filter((block) => block.role === "field") ?? [];
  if (!changedNothing(opener) || opener.before?.url !== opener.after?.url) return undefined;
  for (const [index, step] of rest.slice(0, MAX_CLICKS).entries()) {
    const day = recordedControlOf(step);
    if (!day || (step.action !== "click" && step.action !== "select") || !changedNothing(step))
      return undefined;
    if (day.sight.role === "textbox" || (isShowing(day, opener.before) && !/^\d+$/.test(captionOf(day))))
      return undefined;
    const old = fields(opener.before);
    const changed = fields(step.after).find(
      (it) => old.some((was) => was.label === it.label && was.text !== it.text) && isDate(it.text),
    );
    if (!changed) continue;
    // The opener is the field or a button beside it. A click further back merely led to the form.
    const opensIt =
      fields(opener.after).some((it) => it.label === changed.label) && /\d/.test(captionOf(day));
    return opensIt
      ? { clicks: rest.slice(0, index + 1), date: changed.text, label: changed.label, day }
      : undefined;
  }
  return undefined;
}

/** The order of a numeric date's parts, as shown by the day that was clicked. */
export function orderOf(date: string, dayCaption: string): "ymd" | "dmy" | "mdy" {
  const [first, second] = date.match(/\d+/g)?.map(Number) ?? [];
  const day = Number(dayCaption.match(/\b\d{1,2}\b/)?.[0]);
  if (/^\d{4}/.test(date)) return "ymd";
  return first === second ? (date.includes("/") ? "mdy" : "dmy") : first === day ? "dmy" : "mdy";
}
