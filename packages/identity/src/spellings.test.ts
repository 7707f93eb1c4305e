import { expect, test } from "vitest";
import { compareIdentity, holdsEntry } from "./index";

test.for([
  ["Ali SIKI", "Ali siki", "abstain", "tr"],
  ["Ali SIKI", "Ali Sıkı", "match", "tr"],
  ["İlker Işık", "İLKER IŞIK", "match", "tr"],
  ["Ali SIKI", "Ali siki", "match", "en"],
  ["محمد علي", "محمد علی", "abstain"],
  ["Dose 5 mg", "Dose 5 Mg", "abstain"],
  ["Jane 1980-01-25", "Jane 1980. 1. 25.", "match"],
  ["Jane 1980-01-25", "Jane 1980. 1. 26.", "mismatch"],
  ["Jane 1980-01-25", "Jane 25 Zibwab 1980", "abstain"],
  ["Jane Zibwab 25, 1980 P1001", "Jane 25.01.1980 P1001", "abstain"],
  ["Jane 1980-01-25", "Jane 1980 zibwab 25", "abstain"],
  ["Jane 1980-01-25", "Jane 26 Zibwab 1980", "mismatch"],
  ["Jane 1980-01-25", "Joan 25 Zibwab 1980", "mismatch"],
  ["Jane 1980-01-25", "Jane 25 March 1980", "mismatch"],
  [{ n: "Jane", a: 1250.5 }, { n: "Jane", a: "1,250.50" }, "abstain"],
  [{ n: "Jane", a: 12.5 }, { n: "Jane", a: "12,50 €" }, "abstain", "de"],
  [{ n: "Jane", a: 1250.5 }, { n: "Jane", a: "1,250.05" }, "mismatch"],
  [{ n: "Jane", a: "1.1" }, { n: "Jane", a: "1.10" }, "mismatch"],
])("%j against %j", ([recorded, live, verdict, locale]) => {
  expect(compareIdentity(recorded, live, { locale }).verdict).toBe(verdict);
});

test("a field may add a unit, and no sign or other prefix", () => {
  const held = (entered, shown) => shown.filter((it) => holdsEntry(entered, it));
  expect(held("100", ["100 CR", "100 Dr", "100 cr", "100 S", "100 Haben"])).toEqual([]);
  const units = [
    "100 EUR",
    "100 Kč",
    "100 kg",
    "100 GB",
    "100 °C",
    "100円",
    "R$ 100",
    "Rp 100",
    "RM 100",
    "Fr. 100",
  ];
  expect(held("100", units)).toEqual(units);
  expect(held("5 mg", ["5 Mg", "5 MG", "5 mg"])).toEqual(["5 MG", "5 mg"]);
});
