import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { planSchedules, Schedules } from "./schedules";
import { Database } from "./store/database";

const offers = new Map([["report", { name: "report", read: () => ({}) }]]);
const plan = (more) =>
  planSchedules(
    { nightly: { workflow: "report", cron: "30 2 * * *", timeZone: "Europe/Berlin", ...more } },
    offers,
  );

/** Each call of `live` is one process, which looks every ten minutes from one time to another. */
function nightly(more) {
  const dir = mkdtempSync(join(tmpdir(), "flow-schedule-"));
  const db = new Database(dir);
  onTestFinished(() => {
    db.close();
    rmSync(dir, { recursive: true });
  });
  const log = [];
  function live(from, to = from) {
    let now = Date.parse(`${from}Z`);
    const intake = {
      isFull: () => false,
      accept: () => [{ run: { id: String(log.push(new Date(now).toISOString().slice(5, 16))) } }],
    };
    const onSkipped = ({ due }) => log.push(`missed ${due.slice(5, 16)}`);
    const schedules = new Schedules(plan(more), { db, intake, runs: { find() {} }, onSkipped });
    for (; now <= Date.parse(`${to}Z`); now += 600_000) schedules.tick(now);
    return log;
  }
  return live;
}

test("a time that the clocks skip or repeat gives one run", () => {
  expect(nightly()("2027-03-27T00:00", "2027-03-29T06:00")).toEqual([
    "03-27T01:30",
    "03-28T01:00",
    "03-29T00:30",
  ]);
  expect(nightly()("2027-10-30T00:00", "2027-11-01T06:00")).toEqual([
    "10-30T00:30",
    "10-31T00:30",
    "11-01T01:30",
  ]);
});

test("a restart repeats no time, nor does a clock that was set back", () => {
  const live = nightly();
  live("2027-10-31T00:00", "2027-10-31T00:30");
  for (const time of ["00:31", "00:20", "01:10"]) live(`2027-10-31T${time}`, "2027-10-31T00:50");
  expect(live("2027-10-31T01:10", "2027-10-31T03:00")).toEqual(["10-31T00:30"]);
});

test.for([
  [undefined, "2027-01-04T09:00", ["missed 01-01T01:30"]],
  [undefined, "2027-01-01T01:33", ["01-01T01:33"]],
  ["run", "2027-01-04T09:00", ["01-04T09:00"]],
])("with missed: %s, a start at %s gives %j", ([missed, back, log]) => {
  const live = nightly({ missed });
  live("2027-01-01T00:00");
  live(back);
  expect(live(back)).toEqual(log);
});

test.for([{ cron: "61 * * * *" }, { cron: "0 0 30 2 *" }, { timeZone: "Berlin" }, { workflow: "other" }])(
  "%j is refused",
  (more) => expect(() => plan(more)).toThrow("The schedule nightly is not valid"),
);
