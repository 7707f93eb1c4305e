import fc from "fast-check";
import { expect, test } from "vitest";
import { bestTurner, dayCell, parseDay, shownMonth, turnersAmong } from "./calendar";

const dayOf = (date) => ({ month: date.getUTCFullYear() * 12 + date.getUTCMonth(), day: date.getUTCDate() });
const control = (name, ref) => ({ ref, sight: { role: "button", name } });
const DAY_MS = 86_400_000;
const dates = fc.integer({ min: 11_000, max: 30_000 }).map((days) => new Date(days * DAY_MS));
const ORDERS = {
  "en-US": "mdy",
  "en-GB": "dmy",
  de: "dmy",
  fr: "dmy",
  es: "dmy",
  pt: "dmy",
  it: "dmy",
  nl: "dmy",
  ja: "ymd",
  pl: "dmy",
  tr: "dmy",
  ko: "ymd",
};

test.for(Object.entries(ORDERS))("a date is read in each style of %s", ([locale, order]) => {
  const property = fc.property(
    dates,
    fc.constantFrom("short", "medium", "long", "full"),
    (date, dateStyle) => {
      const text = date.toLocaleDateString(locale, { dateStyle, timeZone: "UTC" });
      expect(parseDay(text, order, locale), text).toEqual(dayOf(date));
    },
  );
  fc.assert(property, { seed: 1 });
});

test.for(["", "July 2026", "13/13/2026", "8/7"])("%j is no date", (text) => {
  expect(parseDay(text, "dmy")).toBeUndefined();
});

test("a day is taken from its own month, not from the weeks around it", () => {
  const property = fc.property(dates, fc.nat(6), (date, lead) => {
    const first = date.getTime() - (date.getUTCDate() - 1 + lead) * DAY_MS;
    const days = Array.from({ length: 42 }, (_, index) => new Date(first + index * DAY_MS));
    const cells = days.map((day) => control(String(day.getUTCDate()), day.toISOString()));
    expect(dayCell(cells, dayOf(date)).ref).toBe(date.toISOString());
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test("a day that its month does not have is not taken from the next", () => {
  const numbers = [30, 31, ...Array.from({ length: 28 }, (_, index) => index + 1), 1, 2];
  expect(
    dayCell(
      numbers.map((it) => control(String(it))),
      { month: 2027 * 12 + 1, day: 30 },
    ),
  ).toBeUndefined();
});

test("the month on show is the calendar's title, not a date that the page already had", () => {
  const view = (...texts) => ({ blocks: texts.map((text) => ({ text, ref: text })) });
  expect(shownMonth(view("Since May 2020", "Juli", "2026"), view("Since May 2020"))).toBe(2026 * 12 + 6);
});

test.for([
  [{ "Previous year": -12, "‹": -1, "Next month": 1, "Next year": 12 }],
  [{ "": -1, " ": 1 }],
  [{ Zib: 1, Blorp: 0, Wabble: -1 }],
  [{ Previous: 1, Next: -1 }],
])("a calendar whose controls are %j is turned to any month", ([steps]) => {
  const at = (name, x, y) => ({ ref: name, sight: { role: "button", name: name.trim(), box: [x, y, 1, 1] } });
  const days = [at("1", 0, 5), at("2", 4, 5)];
  const above = Object.keys(steps).map((name, index) => at(name, index * 3, 0));
  const turners = turnersAmong([...above, at("July 2026", 2, 0), ...days, at("Clear", 0, 9)], days);
  expect(turners.map(({ ref }) => ref)).toEqual(Object.keys(steps));
  for (let wanted = -30; wanted <= 30; wanted++) {
    const learned = new Map();
    let [distance, clicks] = [wanted, 0];
    for (; distance !== 0; clicks++) {
      const { key, ref } = bestTurner(turners, distance, learned);
      learned.set(key, steps[ref]);
      distance -= steps[ref];
    }
    expect(clicks).toBeLessThanOrEqual(Math.abs(wanted) + 3);
  }
});
