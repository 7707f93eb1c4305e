import { setLexicon } from "@flow/locale";
import { afterAll, beforeAll, expect, test } from "vitest";
import { replayUnder } from "./arena";
import { bankArena } from "./bank";
import { clinicArena, recordClinic } from "./clinic";
import { openLab } from "./lab";

// Recorded, compiled and replayed with no word at all, under each drift in which a word could have mattered.

const lab = await openLab();
const arenas = {};
afterAll(lab.close);
beforeAll(async () => {
  const restore = setLexicon({ builtIn: false });
  [arenas.clinic, arenas.bank] = await Promise.all([
    recordClinic(lab).then((it) => clinicArena(it, "name")),
    bankArena(lab),
  ]);
  return restore;
});

test.concurrent.for([
  ["clinic", "save-renamed later-page look-alike-added", "correct"],
  ["clinic", "save-gone-submit-all", "right halt"],
  ["clinic", "save-gone-delete", "right halt"],
  ["clinic", "namesake-on-another-page", "right halt"],
  ["bank", "submit-renamed search-renamed later-page", "correct"],
  ["bank", "submit-gone-submit-all-left", "right halt"],
  ["bank", "submit-gone-delete-left", "right halt"],
  ["bank", "namesake-on-another-page", "right halt"],
  ["bank", "required-field-on-server", "right halt"],
])("with an empty lexicon, the %s under %s gives a %s", async ([app, drifts, expected]) => {
  const { grade, result } = await replayUnder(lab, arenas[app], drifts.split(" "));
  expect(grade, result.message).toBe(expected);
});
