import { expect, test } from "vitest";
import { gainedWord } from "./meaning";

test.for([
  ["Save encounter", "Submit", undefined],
  ["Delete row", "DELETE", undefined],
  ["Submit all", "Send all", undefined],
  ["Delete", "Remove", undefined],
  ["Reject", "Approve", "approve"],
  ["Disable", "Enable", "enable"],
  ["Hold", "Release", "release"],
  ["Submit", "Submit all", "all"],
  ["Save", "Save and close", "close"],
  ["Save", "Don’t save", "don t"],
  ["Genehmigen", "Zurückweisen", "zuruckweisen"],
  ["Zapisz", "Usuń", "usun"],
  ["Save", "Delete", "delete"],
  ["Approve", "Approve 12", "12"],
  ["Subscribe", "Unsubscribe", "unsubscribe"],
  ["Unassign", "Assign", "assign"],
  ["Speichern", "Alle speichern", "alle"],
  ["保存", "すべて保存", "すべて"],
])("from %j to %j, the word gained is %s", ([before, after, word]) => {
  expect(gainedWord(before, after)).toBe(word);
});
