import { type Candidate, fillTemplate, type Step, type View } from "@flow/ir";
import { dayCell, parseDay, shownMonth, turner } from "../choosing/calendar";
import type { Uses } from "../context";
import { type Halt, halt } from "../halt";
import type { Waiting } from "../waiting";
import { until } from "../waiting";

type Scope = Waiting & Uses<"bindings">;

/** A hundred years, which reaches any birth date. */
const MAX_TURNS = 1200;

export interface Closed {
  view: View;
  controls: Set<string>;
}

type PickDate = Extract<Step, { action: "pick-date" }>;

/** The page before the calendar opens. Whatever appears afterwards is the calendar. */
export async function beforeCalendar(scope: Uses<"surface">, step: PickDate): Promise<Closed> {
  const [view, controls] = await Promise.all([scope.surface.read(step.window ?? 0), controlsOf(scope, step)]);
  return { view, controls: new Set(controls.map((it) => it.ref)) };
}

async function controlsOf(scope: Uses<"surface">, { window = 0, day }: PickDate): Promise<Candidate[]> {
  const own = await scope.surface.find({ window, ...day });
  const spans = await scope.surface.find({ window, role: "generic", tag: "span" });
  return [...own, ...spans.filter((span) => !own.some((it) => it.ref === span.ref))];
}

/** Turns the open calendar to the date's month, clicks the day, and reads the field back. */
export async function pickDate(scope: Scope, step: PickDate, closed: Closed): Promise<Halt | undefined> {
  const window = step.window ?? 0;
  const text = fillTemplate(step.value, scope.bindings) ?? "";
  const wanted = parseDay(text, step.order);
  const fail = (seen: string) =>
    halt("wrong-input", `the date ${text}`, seen, "Check that the calendar offers this date.");
  if (!wanted) return fail(`"${text}" is not a date.`);
  const fresh = async () => (await controlsOf(scope, step)).filter((it) => !closed.controls.has(it.ref));
  const click = (find: (controls: Candidate[]) => Candidate | undefined) =>
    until(scope, scope.timeoutMs, async () => {
      const control = find(await fresh());
      const acted =
        control &&
        (await scope.surface.act(
          { kind: "click", ref: control.ref, onPress: true },
          { window, timeoutMs: scope.timeoutMs },
        ));
      return acted?.outcome === "done";
    });

  let left: number | undefined;
  for (let turns = 0; turns <= MAX_TURNS; turns++) {
    const month = await until(scope, scope.timeoutMs, async () => {
      const shown = shownMonth(await scope.surface.read(window), closed.view);
      return shown !== left && shown;
    });
    if (month === undefined)
      return fail(left === undefined ? "No calendar opened." : "The calendar turns no further.");
    if (month === wanted.month) break;
    if (!(await click((controls) => turner(controls, month < wanted.month ? "next" : "previous"))))
      return fail("The calendar cannot be turned.");
    left = month;
  }
  const isDay = (it: Candidate) => it.sight.role === step.day.role && it.sight.tag === step.day.tag;
  if (!(await click((controls) => dayCell(controls.filter(isDay), wanted))))
    return fail("That day cannot be clicked.");

  let held = "";
  const holds = await until(scope, scope.timeoutMs, async () => {
    held =
      (await scope.surface.read(window)).blocks.find(
        (block) => block.role === "field" && block.label === step.field,
      )?.text ?? "";
    return JSON.stringify(parseDay(held, step.order)) === JSON.stringify(wanted);
  });
  return holds ? undefined : fail(`The field holds "${held}".`);
}
