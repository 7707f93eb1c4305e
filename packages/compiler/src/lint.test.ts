import { expect, test } from "vitest";
import { addNote, click, openRow, recordingOf, request, view } from "../test/recordings";
import { compile } from "./compile";
import { lint } from "./lint";

const spotsIn = (recording) =>
  lint(compile(recording).workflow).map((it) => `${it.severity} ${it.step} ${it.rule}`);
const list = view("/", ["Open"], "heading: Customers");
const post = [request("POST", "/main.cgi")];

test("a checked task that no oracle watched lacks only its contract", () => {
  expect(spotsIn(addNote())).toEqual(["warning s4 no-contract"]);
});

test("a write with neither a check nor a contract is an error", () => {
  expect(spotsIn(recordingOf(list, click("Frobnicate", post)))).toEqual([
    "error s2 unchecked-step",
    "warning s2 no-contract",
    "warning s2 doubtful-risk",
  ]);
});

test("a choice among rows that nothing tells apart is an error", () => {
  const { workflow } = compile(addNote());
  workflow.steps[1].target.record.twins = true;
  expect(lint(workflow)).toContainEqual(
    expect.objectContaining({ severity: "error", step: "s2", rule: "no-key" }),
  );
});

test("a write on a page that never says whose it is gets a warning", () => {
  const open = openRow({ Name: "Ann Lee", Number: "C-1041" }, { Name: "Joan Park", Number: "C-1042" });
  const recording = recordingOf(list, open, view("/edit", ["Save"]), click("Save", post), list);
  expect(spotsIn(recording)).toContain("warning s3 no-subject");
});
