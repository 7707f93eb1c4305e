import { edit } from "@flow/compiler";
import { describe, expect, test } from "vitest";
import { encounter, scriptedClinic, workflow } from "../test/scripted/clinic";
import { throughApi } from "../test/through-api";

const [completed, verified, halted, review] = ["completed", "verified", "halted", "needs-review"];
const table = [
  // The fault, what the store then holds, and the status by screen alone, with the API's tables and with all tables.
  ["none", "intended", completed, verified, verified],
  ["phantom", "unchanged", completed, review, review],
  ["partial", "wrong", completed, review, review],
  ["extra-field", "wrong", completed, review, review],
  ["duplicate", "wrong", completed, review, review],
  ["wrong-record", "wrong", completed, review, review],
  ["lost-update", "wrong", completed, review, review],
  ["collateral", "wrong", completed, verified, review],
  ["rejected", "unchanged", halted, halted, halted],
  ["expired", "unchanged", halted, halted, halted],
  ["timeout", "intended", review, verified, verified],
  ["late", "intended", completed, verified, verified],
  ["error-after-commit", "intended", review, verified, verified],
  ["drop-after-commit", "intended", review, verified, verified],
  ["drop-before-commit", "unchanged", review, review, review],
];
const cells = table.flatMap(([fault, state, ...statuses]) =>
  ["screen", "rest", "sql"].map((arm, at) => ({ fault, state, arm, status: statuses[at] })),
);

describe.for([
  { through: "a click", run: workflow, params: encounter },
  // The API takes a type by its code.
  { through: "the HTTP step", run: throughApi(workflow), params: { ...encounter, type: "NEW" } },
])("a write through $through", ({ run, params }) => {
  test.for(cells)("with the fault $fault, by $arm, is $status", async ({ fault, state, arm, status }) => {
    const clinic = scriptedClinic({ fault });
    const result = await clinic.replay({ params, oracle: clinic.oracles[arm] }, run);
    expect([result.status, await clinic.judge(), clinic.counts.saves], result.message).toEqual([
      status,
      state,
      1,
    ]);
    expect(result.message.includes("Nothing was written"), result.message).toBe(status === halted);
    if (fault === "collateral" && arm === "rest") expect(result.message).toContain("Not covered");
    if (fault === "timeout" && arm === "sql")
      expect([result.steps.at(-1).checks, result.checkpoint]).toEqual(["unchecked", "unchecked"]);
  });

  test("is not sent without approval", async () => {
    const clinic = scriptedClinic();
    const result = await clinic.replay({ params, approve: false }, run);
    expect([result.stop.reason, clinic.counts.saves]).toEqual(["not-approved", 0]);
  });
});

test.for([
  ["none", verified],
  ["late", verified],
  ["error-after-commit", verified],
  ["phantom", review],
  ["partial", review],
  ["duplicate", review],
  ["wrong-record", review],
])("the read-back oracle, with the fault %s, gives %s", async ([fault, status]) => {
  const clinic = scriptedClinic({ fault });
  const result = await clinic.replay({ oracle: "read-back" });
  expect(result, result.message).toMatchObject({ status, writes: [{ by: "read-back" }] });
  if (status === verified) expect(result.message).toContain("weaker evidence");
  expect(clinic.counts.saves).toBe(1);
});

test("a session that expires is signed in again, and the run returns to its page", async () => {
  const clinic = scriptedClinic();
  const when = [{ kind: "address", address: workflow.steps[0].checks[0].address }];
  const ruled = edit(workflow).rule({ id: "expired", when, recover: "sign-in", budget: 1 }).done();
  const surface = clinic.newSurface();
  const beforeStep = ({ id }) => Object.assign(surface.session, id === "s6" && { signedIn: false });
  const result = await clinic.replay({ surface, beforeStep }, ruled);
  expect([result.status, await clinic.judge()], result.message).toEqual([completed, "intended"]);
});
