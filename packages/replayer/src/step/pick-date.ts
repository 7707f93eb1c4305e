import type { Candidate, Step, View } from "@flow/ir";
import { fillTemplate } from "@flow/ir/internal";
import { toLocale } from "@flow/locale";
import { bestTurner, dayCell, parseDay, shownMonth, turnersAmong } from "../choosing/calendar";
import type { Uses } from "../context";
import { type Halt, halt } from "../halt";
import type { Waiting } from "../waiting";
import { until } from "../waiting";

type Scope = Waiting & Uses<"bindings">;

/** A hundred years, which reaches any birth date. */
const MAX_TURNS = 1200;
/** A control that has not turned the calendar after this long does not. */
const TURN_MS = 1000;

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
  const plain = await scope.surface.find({ window, role: "generic" });
  return [...own, ...plain.filter(({ ref }) => !own.some((it) => it.ref === ref))];
}

/** Turns the open calendar to the date's month, clicks the day, and reads the field back. */
export async function pickDate(scope: Scope, step: PickDate, closed: Closed): Promise<Halt | undefined> {
  const window = step.window ?? 0;
  const text = fillTemplate(step.value, scope.bindings) ?? "";
  const locale = toLocale(closed.view.lang);
  const wanted = parseDay(text, step.order, locale);
  const fail = (seen: string) =>
    halt("wrong-input", `the date ${text}`, seen, "Check that the calendar offers this date.");
  if (!wanted) return fail(`"${text}" is not a date.`);
  const fresh = async () => (await controlsOf(scope, step)).filter((it) => !closed.controls.has(it.ref));
  const click = (find: (controls: Candidate[]) => { ref: string } | undefined, waitMs = scope.timeoutMs) =>
    until(scope, waitMs, async () => {
      const control = find(await fresh());
      const acted =
        control &&
        (await scope.surface.act(
          { kind: "click", ref: control.ref, onPress: true },
          { window, timeoutMs: scope.timeoutMs },
        ));
      return acted?.outcome === "done";
    });

  const isDay = (it: Candidate) => it.sight.role === step.day.role && it.sight.tag === step.day.tag;
  const monthOtherThan = (left: number | undefined, waitMs: number) =>
    until(scope, waitMs, async () => {
      const shown = shownMonth(await scope.surface.read(window), closed.view);
      return shown !== left && shown;
    });

  let month = await monthOtherThan(undefined, scope.timeoutMs);
  if (month === undefined) return fail("No calendar opened.");
  /** How many months each control has turned it by. */
  const learned = new Map<string, number>();
  for (let turns = 0; month !== wanted.month; turns++) {
    const turnersIn = (controls: Candidate[]) => turnersAmong(controls, controls.filter(isDay));
    const turner = bestTurner(turnersIn(await fresh()), wanted.month - month, learned);
    if (!turner || turns >= MAX_TURNS) return fail("The calendar cannot be turned to that month.");
    const clicked = await click(
      (controls) => turnersIn(controls).find(({ key }) => key === turner.key),
      TURN_MS,
    );
    const next: number = (clicked && (await monthOtherThan(month, TURN_MS))) || month;
    learned.set(turner.key, next - month);
    month = next;
  }
  if (!(await click((controls) => dayCell(controls.filter(isDay), wanted))))
    return fail("That day cannot be clicked.");

  let held = "";
  const holds = await until(scope, scope.timeoutMs, async () => {
    held =
      (await scope.surface.read(window)).blocks.find(
        (block) => block.role === "field" && block.label === step.field,
      )?.text ?? "";
    return JSON.stringify(parseDay(held, step.order, locale)) === JSON.stringify(wanted);
  });
  return holds ? undefined : fail(`The field holds "${held}".`);
}
