import { once } from "node:events";
import { copyFileSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { verifyRunFolder } from "@flow/evidence";
import { demoPath, judge, snapshot, startClinic } from "@flow/example-clinic";
import { demonstrated } from "@flow/example-clinic/demo.mjs";
import { stepsOf } from "@flow/ir";
import { createRuntime } from "@flow/runner";
import { expect, onTestFinished, test } from "vitest";
import { openDesk } from "../test/desk";
import { flowBin, runNode } from "./cli";

const root = (path) => fileURLToPath(new URL(`../../../${path}`, import.meta.url));
const exampleIn = (path) => /^import \{ createRuntime[^`]+/m.exec(readFileSync(root(path), "utf8"))[0];
const bundle = root("examples/format-2/bundle");
const params = { ...demonstrated, mrn: "P1003", fee: "85.00" };

async function begin(config) {
  const desk = openDesk();
  const clinic = await startClinic({ dir: desk.path(".") });
  const flow = createRuntime({
    ...{ url: clinic.url, oracle: `sqlite:${clinic.dbPath}`, runs: desk.path("runs") },
    ...{ secrets: { PASSWORD: "demo-pass-123" }, ...config },
  });
  onTestFinished(() => flow.close().then(clinic.close).finally(desk.close));
  return { desk, clinic, flow };
}

test("the README's ten lines record, compile and replay", async () => {
  const { desk, clinic } = await begin();
  expect(exampleIn("packages/runner/README.md")).toBe(exampleIn("README.md"));
  desk.write("main.mjs", exampleIn("README.md").replace("http://127.0.0.1:3000", clinic.url));
  copyFileSync(demoPath, desk.path("demo.mjs"));
  symlinkSync(root("examples/trials/node_modules"), desk.path("node_modules"));
  const { stdout, stderr } = await runNode(["main.mjs"], {
    cwd: desk.path("."),
    env: { FLOW_SECRET_PASSWORD: "" },
  });
  expect([stdout, clinic.counts().saves], stderr).toEqual(["verified\n", 2]);
});

test("the command resumes a run that a program started with no bundle, in the scope that it is given", async () => {
  const { desk, clinic, flow } = await begin();
  const before = snapshot(clinic.dbPath);
  const { out, result } = await flow.replay((await flow.load(bundle)).workflow, { params });
  expect(result.stop.reason).toBe("not-approved");
  const { stdout, stderr } = await desk.flow([
    "resume",
    out,
    "--yes",
    "--scope",
    "subject",
    "--oracle",
    `sqlite:${clinic.dbPath}`,
  ]);
  expect([stdout.slice(0, 8), judge(before, params).state], stderr).toEqual(["Verified", "intended"]);
  expect(stdout).toContain("other records' rows of");
});

test("a second run keeps the first one's sign-in, under an operator's page of its own", async () => {
  const { flow } = await begin({ keepSignIns: true, approve: true, operator: { onLink() {} } });
  const skipped = async () => {
    const { result } = await flow.replay(bundle, { params });
    return [result.status, result.steps.some((step) => step.checks === "skipped")];
  };
  expect([...(await skipped()), ...(await skipped())]).toEqual(["verified", false, "verified", true]);
});

test("a session is replayed up to a step, and recorded from there", async () => {
  const { flow } = await begin();
  const loaded = await flow.load(bundle);
  const session = await flow.open(loaded);
  const { reached } = await flow.replay(loaded, {
    params,
    session,
    until: stepsOf(loaded.workflow).at(-1).id,
  });
  const script = (page) => page.getByRole("button", { name: "Save encounter" }).click();
  const { steps } = await flow.record(session, { script });
  await session.close();
  expect([reached, steps.map((step) => step.action)]).toEqual([true, ["navigate", "click"]]);
  expect(steps[1].change.rows).not.toEqual([]);
});

test("a session that is signed in needs no password, and one that is not halts at the form", async () => {
  const { clinic, flow } = await begin({ approve: true });
  const session = await flow.open(bundle);
  onTestFinished(session.close);
  const call = { params, session, signedIn: true, secrets: {} };
  const { result: out } = await flow.replay(bundle, call);
  expect([out.stop.seen, clinic.counts().saves]).toEqual([
    expect.stringContaining("PASSWORD was not given"),
    0,
  ]);
  await flow.replay(bundle, { params, session });
  expect((await flow.replay(bundle, call)).result.status).toBe("verified");
});

test("a batch outlives its reader, and leaves JUnit XML and a trace that its manifest covers", async () => {
  const { desk, clinic } = await begin();
  desk.write("rows.jsonl", [params, { ...params, mrn: "P1004" }].map((it) => JSON.stringify(it)).join("\n"));
  const flags = `--rows rows.jsonl --out out --url ${clinic.url} --yes --trace --junit junit.xml`.split(" ");
  const running = runNode([flowBin, "batch", bundle, ...flags], { cwd: desk.path(".") });
  for (const pipe of [running.child.stdout, running.child.stderr]) pipe.destroy();
  const [code] = await once(running.child, "exit");
  await running.catch(() => {});
  expect([code, clinic.counts().saves]).toEqual([0, 2]);
  expect(readFileSync(desk.path("junit.xml"), "utf8")).toContain('tests="2" failures="0"');
  for (const row of readdirSync(desk.path("out/rows"))) {
    const folder = desk.path(`out/rows/${row}`);
    expect(readFileSync(`${folder}/trace.zip`, "latin1")).toContain("trace.trace");
    expect((await verifyRunFolder(folder)).ok).toBe(true);
  }
});
