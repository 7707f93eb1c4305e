import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { resolveWrite, resumeRun, runWorkflow } from "@flow/runner";
import { expect, onTestFinished, test } from "vitest";
import { scriptedClinic, workflow } from "../test/scripted/clinic";

/** A run in a folder of its own, and what can be done with it afterwards. */
async function begin(settings, { arm, run = workflow, timeoutMs } = {}) {
  const out = mkdtempSync(join(tmpdir(), "flow-resume-"));
  onTestFinished(() => rmSync(out, { recursive: true }));
  const clinic = scriptedClinic(settings);
  const options = clinic.runOptions(out, { oracle: clinic.oracles[arm], timeoutMs });
  return {
    clinic,
    first: (await runWorkflow(run, options)).result,
    resume: async () => (await resumeRun(run, options)).result,
    resolve: async (landed) => (await resolveWrite(out, { landed })).result,
    report: () => readFileSync(join(out, "report.html"), "utf8").replace(/<style.*?<\/style>/gs, ""),
  };
}

test.for(["screen", "sql"])(
  "a checkpoint that failed after a write fails again on resume, by %s",
  async (arm) => {
    const checks = [
      ...workflow.checkpoint.checks.slice(0, 1),
      { kind: "text", role: "message", text: "Filed" },
    ];
    const { first, resume, clinic } = await begin({}, { arm, run: { ...workflow, checkpoint: { checks } } });
    for (const result of [first, await resume(), await resume()]) {
      expect(result, result.message).toMatchObject({ status: "halted", checkpoint: "failed" });
      expect(result.message).toContain("Do not run it again");
    }
    expect(clinic.counts.saves).toBe(1);
  },
);

test("a phantom save that a person did not find keeps its history, and is sent again", async () => {
  const { first, resolve, resume, report, clinic } = await begin({ fault: "phantom" }, { arm: "sql" });
  const resolved = await resolve(false);
  expect([first.status, resolved.steps.length, resolved.stop.reason]).toEqual([
    "needs-review",
    11,
    "awaiting-resume",
  ]);
  expect(report()).toContain("Settled by a person");
  expect(report()).not.toMatch(/refused by the application|\b0 steps|cancelled/);
  clinic.settings.fault = "none";
  expect([(await resume()).status, await clinic.judge()]).toEqual(["verified", "intended"]);
});

test("a write that a person found finishes the run on their word", async () => {
  const { resolve, resume, report, clinic } = await begin({ fault: "partial" }, { arm: "sql" });
  await resolve(true);
  const { status, message, steps } = await resume();
  expect([status, steps.length, clinic.counts.saves]).toEqual(["completed", 11, 1]);
  expect(message).toContain("A person settled the write of s11");
  expect(message + report()).not.toMatch(/no contract|\b0 steps/);
});

test.for([
  { deadline: 5, status: "verified", saves: 2 },
  { deadline: undefined, status: "needs-review", saves: 1 },
])(
  "a write that never landed, with a deadline of $deadline, resumes as $status",
  async ({ deadline, ...ends }) => {
    const run = { ...workflow, commitDeadlineSeconds: deadline };
    const { resume, clinic } = await begin({ fault: "drop-before-commit" }, { arm: "sql", run });
    clinic.settings.fault = "none";
    expect({ status: (await resume()).status, saves: clinic.counts.saves }).toEqual(ends);
  },
);

test("a write that lands after its run has ended is found, and not sent again", async () => {
  const run = { ...workflow, commitDeadlineSeconds: 30 };
  const { first, resume, clinic } = await begin({ fault: "late" }, { arm: "sql", run, timeoutMs: 500 });
  expect([first.status, (await resume()).status, clinic.counts.saves]).toEqual([
    "needs-review",
    "verified",
    1,
  ]);
});
