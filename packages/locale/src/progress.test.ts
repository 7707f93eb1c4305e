import { expect, test } from "vitest";
import { pagerWord, progressIn } from "./index";

const read = (text) => Object.values(progressIn(text, (it) => pagerWord(it).sure) ?? {});

test.each([
  ["21–40 of 56", [21, 40, 56]],
  ["Showing 1 to 10 of 57 entries", [1, 10, 57]],
  ["1-1 von 1.234", [1, 1, 1234]],
  ["Strona 2 z 9", [2, 2, 9]],
  ["2 of 9", []],
  ["Updated 2026-05-05", []],
  ["05-05-2026", []],
  ["Call 555-0100 ext 100", []],
])("%s says %j of a list's progress", (text, numbers) => {
  expect(read(text)).toEqual(numbers);
});

test("a period is no range of rows", () => {
  expect(progressIn("Period: 1 - 31 March 2026", () => false)).toBeUndefined();
  expect(progressIn("du 1 au 31 mars 2026, 1 à 20 sur 2026", () => false)).toMatchObject({
    reached: 20,
    total: 2026,
  });
});
