import { setLexicon } from "@flow/locale";
import { expect, onTestFinished, test } from "vitest";
import { selectKeys } from "./index";

const now = new Date("2026-07-10T12:00:00Z");
function keys(table, header) {
  const cells = (line) => line.trim().split(/\s*\|\s*/);
  const [record, ...others] = table
    .trim()
    .split("\n")
    .map((line) => cells(line).map((text, index) => ({ text, label: header && cells(header)[index] })));
  return selectKeys(record, others, { now }).keys.map(({ text, kind }) => `${text}:${kind}`);
}

const LIST = `
  K-10442 | Anna Nowak    | 25.01.1980 | Blorp | 1 200,50 zł | Zib
  K-20917 | Jan Kowalski  | 03.11.1971 | Frell | 80,00 zł    | Zib
  K-30551 | Ewa Zielińska | 17.06.1990 | Blorp | 310,10 zł   | Zib
  K-48830 | Piotr Wójcik  | 09.09.1964 | Frell | 5,99 zł     | Zib`;

test.each([
  undefined,
  "Qa | Qe | Qi | Qo | Qu | Qy",
  "Numer | Pacjent | Data urodzenia | Stan | Kwota | Akcje",
])("shapes and variation choose the keys under the header %j", (header) =>
  expect(keys(LIST, header)).toEqual(["K-10442:identifier", "Anna Nowak:name", "25.01.1980:date"]),
);

test("with no words at all, no key is lost", () => {
  onTestFinished(setLexicon({ builtIn: false }));
  expect(keys(LIST)).toEqual(
    expect.arrayContaining(["K-10442:identifier", "Anna Nowak:name", "25.01.1980:date"]),
  );
});

test("a name that rows repeat stays a key", () => {
  expect(keys("Ann | Smith\nBob | Smith\nCy | Smith\nDi | Smith")).toEqual(["Ann:name", "Smith:name"]);
  expect(keys("Knee scan | Jane Roy\nBlood test | Jane Roy\nEye test | Bo Ray\nFlu shot | Bo Ray")).toContain(
    "Jane Roy:name",
  );
  expect(
    keys("V-1001 | 김민수 | Blorp\nV-1002 | 김민수 | Frell\nV-1003 | 이서연 | Zib\nV-1004 | 이서연 | Quon"),
  ).toContain("김민수:name");
});

test("a word of the lexicon does not take a surname out of the keys", () => {
  expect(keys("Ann | Low")).toEqual(["Ann:name", "Low:name"]);
  expect(keys("Can | Dün\nAli | Kaya")).toEqual(["Can:name", "Dün:name"]);
  expect(keys("Can Kaya | Dün\nAli Kaya | 5 dakika önce")).toEqual(["Can Kaya:name"]);
});

test("a caption does not hide a column of codes", () => {
  expect(keys("Bolt | AX-101\nNut | AX-245\nPin | BX-377", "Item | Stock")).toEqual([
    "Bolt:name",
    "AX-101:name",
  ]);
  expect(keys("Bolt | 104420\nNut | 209170\nPin | 305510", "Prece | Kods")).toEqual([
    "Bolt:name",
    "104420:name",
  ]);
});
