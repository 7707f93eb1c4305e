import { execFile } from "node:child_process";
import { cpSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";
import { openDesk } from "../test/desk";
import { otherEncounter, stageClinic } from "./clinic";
import { serveFlow, TOKEN } from "./served";

const example = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
const env = { PATH: process.env.PATH, FLOW_SERVE_TOKEN: TOKEN };
const run = async (program, ...args) => (await promisify(execFile)(program, args, { env })).stdout;

test("from Python and from curl a run ends verified, its evidence is signed, and SIGTERM ends the service", async () => {
  const [desk, clinic] = [openDesk(), await stageClinic({}, otherEncounter)];
  onTestFinished(() => clinic.close().then(desk.close));
  cpSync(example("format-2/bundle"), desk.path("encounter"), { recursive: true });
  const workflows = { encounter: { url: clinic.url, oracle: `sqlite:${clinic.dbPath}` } };
  desk.write("flow.config.json", JSON.stringify({ serve: { data: "kept", port: 0, workflows } }));
  const { url, child, exit } = await serveFlow(["encounter", "--yes"], { cwd: desk.path(".") });
  onTestFinished(() => void child.kill("SIGKILL"));

  for (const _ of ["first", "repeated"])
    expect(await run("python3", example("serve/add_encounter.py"), url, "visit-1")).toBe("verified\n");
  expect(clinic.judge()).toBe("intended");
  const body = JSON.stringify({ params: { ...otherEncounter, note: "Seen again." } });
  const headers = ["-H", `Authorization: Bearer ${TOKEN}`, "-H", "Prefer: wait=60"];
  const { id, status, result } = JSON.parse(
    await run("curl", "-s", ...headers, "-d", body, `${url}/v1/workflows/encounter/runs`),
  );
  expect([status, clinic.counts().saves], result.message).toEqual(["verified", 2]);
  expect(
    result.steps.map((it) => it.checks),
    "the sign-in is kept",
  ).toContain("skipped");

  child.kill("SIGTERM");
  expect((await exit).code).toBe(0);
  expect((await desk.flow(["verify", `kept/runs/${id}`, "--key", "kept/signing.pub"])).stdout).toMatch(
    /that key signed it/,
  );
  const secrets = [TOKEN, "demo-pass-123"];
  expect(Object.entries(desk.files()).filter(([, text]) => secrets.some((it) => text.includes(it)))).toEqual(
    [],
  );
});
