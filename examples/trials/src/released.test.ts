import { afterAll, expect, test } from "vitest";
import { listPackages } from "../../../scripts/packages.mjs";
import documented from "../../format-1/documented.json";
import { openDesk } from "../test/desk";

const desk = openDesk();
afterAll(desk.close);
const entries = listPackages().flatMap((it) => it.entries);

test.for(Object.entries(documented.exports))(
  "%s exports what its first manual showed",
  async ([name, shown]) => {
    const module = await import(entries.find(({ specifier }) => specifier === name).source);
    expect(shown.split(" ").filter((it) => !(it in module))).toEqual([]);
  },
);

test("the command takes every flag that its first manual showed", async () => {
  const help = async (...verb) => (await desk.flow([...verb, "--help"])).stdout;
  const flags = new Set();
  for (const verb of documented.verbs.split(" ")) {
    const text = await help(verb);
    expect(text).toContain(`Usage: flow ${verb}`);
    for (const flag of text.match(/--[a-z-]+/g)) flags.add(flag);
  }
  expect(documented.flags.split(" ").filter((it) => !flags.has(it))).toEqual([]);
});
