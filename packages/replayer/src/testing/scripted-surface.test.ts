import { expect, test } from "vitest";
import { scriptedSurface, surfaceChecks, virtualClock } from ".";

async function stage({ heading, rows, field, disabled }) {
  const opened = [];
  const buttons = rows.map(({ name, number }, at) => ({
    role: "button",
    name: "Open",
    row: { Name: name, Number: number },
    run: () => opened.push(at),
  }));
  const form = [
    { role: "textbox", name: field, value: "" },
    { role: "button", name: disabled, disabled: true },
  ];
  const surface = scriptedSurface({ clock: virtualClock(), open() {} });
  const show = (shown) =>
    surface.page.show({ blocks: [{ role: "heading", text: heading }], controls: [...shown, ...form] });
  show(buttons);
  return {
    surface,
    opened: async () => opened,
    async rename(row, name) {
      buttons[row].row.Name = name;
      show(buttons);
    },
    remove: async (row) => show(buttons.toSpliced(row, 1)),
    close: async () => {},
  };
}

test.for(surfaceChecks)("a scripted surface $name", ({ run }) => run(stage));

test("a virtual clock does what falls due in order, and stops when the wait is over", async () => {
  const clock = virtualClock(0);
  const done = [];
  for (const [name, ms] of Object.entries({ c: 30, a: 10, b: 10, d: 5000 }))
    clock.after(ms, () => done.push(name));
  await clock.sleep(1000, () => done.length === 2);
  expect([done, clock.now()]).toEqual([["a", "b"], 10]);
  await clock.sleep(1000);
  expect([done, clock.now()]).toEqual([["a", "b", "c"], 1010]);
});
