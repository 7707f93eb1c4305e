import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describeWorkflow, schemasOf, withDefault, withOptional, withRequired } from "@flow/compiler";
import { resumeRun, runWorkflow } from "@flow/runner";
import { readSheet } from "@flow/runner/sheet";
import { afterAll, expect, test } from "vitest";
import { encounter, scriptedClinic, workflow } from "../test/scripted/clinic";

const dir = mkdtempSync(join(tmpdir(), "flow-optional-"));
afterAll(() => rmSync(dir, { recursive: true }));

const lenient = withDefault(withOptional(workflow, "note"), "fee", "40.00");
const { mrn, type } = encounter;

test.for([
  [
    { mrn, type },
    { fee: "40.00", note: "" },
  ],
  [
    { mrn, type, fee: "", note: " " },
    { fee: "40.00", note: "" },
  ],
  [encounter, encounter],
])("a run with %j is verified, and stores %j", async ([params, stored]) => {
  const clinic = scriptedClinic();
  const result = await clinic.replay({ params, oracle: clinic.oracles.sql }, lenient);
  expect(result.status, result.message).toBe("verified");
  expect(await clinic.judge({ fee_cents: stored.fee * 100, note: stored.note })).toBe("intended");
  expect(result.steps.find(({ id }) => id === "s9").checks).toBe(stored.note ? "passed" : "skipped");
});

test.for(["phantom", "extra-field", "duplicate", "wrong-record", "collateral"])(
  "the fault %s is still caught when a parameter is left out",
  async (fault) => {
    const clinic = scriptedClinic({ fault });
    const result = await clinic.replay({ params: { mrn, type }, oracle: clinic.oracles.sql }, lenient);
    expect(result.writes[0].effect.verdict).toBe("refuted");
  },
);

test("an optional value that is given must be stored", async () => {
  const clinic = scriptedClinic({ fault: "partial" });
  expect((await clinic.replay({ oracle: clinic.oracles.sql }, lenient)).status).toBe("needs-review");
});

test("a resume judges a write in doubt by the contract without the parameter", async () => {
  const clinic = scriptedClinic({ fault: "late" });
  const options = { params: { mrn, type }, oracle: clinic.oracles.sql, timeoutMs: 500 };
  const given = clinic.runOptions(join(dir, "resumed"), options);
  expect((await runWorkflow(lenient, given)).result.status).toBe("needs-review");
  await clinic.clock.sleep(3000);
  expect((await resumeRun(lenient, given)).result.status).toBe("verified");
  expect(clinic.counts.saves).toBe(1);
});

test("what picks the record cannot be optional, and a default must be of its type", () => {
  expect(() => withOptional(workflow, "mrn")).toThrow(/mrn cannot be optional: s5 .* picks a record by it/);
  expect(() => withOptional(workflow, "memo")).toThrow('There is no parameter "memo"');
  expect(() => withDefault(workflow, "fee", "free")).toThrow("its default must be a number");
});

test("the interface says what may be left out, and the change can be undone", () => {
  expect(schemasOf(lenient).inputs.required).toEqual(["mrn", "type"]);
  expect(describeWorkflow(lenient)[1]).toContain(
    'fee (number, by default "40.00"), type (text), note (text, optional)',
  );
  expect(withRequired(withRequired(lenient, "fee"), "note")).toEqual(workflow);
});

function sheet(text, options) {
  writeFileSync(join(dir, "rows.csv"), text);
  return readSheet(join(dir, "rows.csv"), lenient, options);
}

test("an empty cell is no value, and an optional column may be missing", async () => {
  const { rows } = await sheet("note,mrn,type,fee\nRang,P1,Call,\n,P2,Call,9.50\n");
  expect(rows.map((row) => row.params)).toStrictEqual([
    { mrn: "P1", type: "Call", note: "Rang" },
    { mrn: "P2", type: "Call", fee: "9.50" },
  ]);
  const short = await sheet("visit,mrn,type\nV1,P1,Call\n", { key: "visit" });
  expect(short).toMatchObject({ leftOut: ["fee", "note"], rows: [{ key: "V1", params: { mrn: "P1" } }] });
});

test("a column that may be an optional one under another name is never passed over", async () => {
  const text = "mrn,type,Notes\nP1,Call,Rang\n";
  await expect(sheet(text)).rejects.toThrow('no column for note, and has "Notes" in C1');
  expect((await sheet(text, { columns: { note: "Notes" } })).rows[0].params.note).toBe("Rang");
  expect((await sheet(text, { constants: { note: "" } })).rows[0].params.note).toBe("");
});
