import { expect, test } from "vitest";
import { readGrids } from "./index";

test.for([",", ";", "\t", "|"])("a file's delimiter is found with no header known: %j", async (mark) => {
  const rows = [
    ["1", "Zoë", "a: b"],
    ["2", "Omar", "c"],
  ];
  const bytes = Buffer.from(`${rows.map((row) => row.join(mark)).join("\n\n")}\n`, "latin1");
  expect(await readGrids("a.csv", bytes, { encoding: "windows-1252" })).toEqual([{ rows }]);
});
