import { readRunFolder } from "@flow/evidence";
import { demoPath } from "@flow/example-clinic";
import { RunResult } from "@flow/ir";
import { describe } from "vitest";
import { closedPort } from "../test/desk";
import { PASSWORD, replayOn, STACK, clinicTest as test } from "../test/fixtures";
import { paramFlags } from "./cli";
import { otherEncounter } from "./clinic";

const nobody = { url: await closedPort() };
const replay = (...more) => replayOn(nobody, "--yes", ...more);
const record = (...more) => ["record", nobody.url, "--out", "new", ...more];
const edit = (change) => (desk) =>
  desk.write("bundle/workflow.json", change(desk.read("bundle/workflow.json")));
const holding = (name, text) => (desk) => desk.write(name, text);

const WRONG_CALLS = [
  { name: "a missing bundle", args: ["replay", "absent"], says: /No bundle at absent/ },
  {
    name: "a missing recording",
    args: ["compile", "absent", "--out", "new"],
    says: /No recording at absent/,
  },
  { name: "a recording given as a bundle", args: ["lint", "recording"], says: /No bundle at recording/ },
  { name: "a missing script", args: record("--script", "absent.mjs"), says: /no script at absent\.mjs/ },
  {
    name: "a script that does not parse",
    prepare: holding("demo.mjs", "export default ("),
    args: record("--script", "demo.mjs"),
    says: /Cannot load demo\.mjs/,
  },
  { name: "a missing oracle file", args: replay("--oracle", "absent.json"), says: /no file "absent\.json"/ },
  {
    name: "a bundle that is cut short",
    prepare: edit((text) => text.slice(0, 400)),
    args: replay(),
    says: /workflow\.json is not JSON/,
  },
  {
    name: "a bundle that pairs a click with a value",
    prepare: edit((text) => text.replace('"action": "click",', '$& "value": "x",')),
    args: replay(),
    says: /steps\[3\]\.value: no such field/,
  },
  {
    name: "a newer bundle",
    prepare: edit((text) => text.replace(/"format": \d+/, '"format": 99')),
    args: replay(),
    says: /format version 99, newer .* Upgrade Flow/,
  },
  {
    name: "an unknown parameter",
    args: replay("--param", "nte=x"),
    says: /no parameter "nte"\. It takes mrn/,
  },
  {
    name: "a missing secret",
    args: replay(),
    env: { FLOW_SECRET_PASSWORD: undefined },
    says: /FLOW_SECRET_PASSWORD/,
  },
  { name: "a parameter with no value", args: replay("--param", "note"), says: /name=value/ },
  { name: "a timeout that is no number", args: replay("--timeout", "soon"), says: /number of seconds/ },
  {
    name: "a value that the demonstration never had",
    args: ["compile", "recording", "--out", "new", "--param", "mrn=P9999"],
    says: /"P9999", the value of mrn, was never typed/,
  },
  {
    name: "a browser setting that names nothing",
    args: replay(),
    env: { FLOW_BROWSER: "/absent/chrome" },
    says: /FLOW_BROWSER names \/absent\/chrome, which does not exist/,
  },
  {
    name: "a broken storage state",
    prepare: holding("state.json", "{"),
    args: replay("--storage-state", "state.json"),
    says: /Cannot use the storage state state\.json/,
  },
  { name: "an unreachable URL to record", args: record("--script", demoPath), says: /Cannot open .*REFUSED/ },
  ...[replay(), ["compile", "recording", "--out", "run"], ["record", nobody.url, "--out", "run"]].map(
    (args) => ({
      name: `${args[0]} into a folder that holds files`,
      prepare: holding("run/notes.txt", "mine"),
      args,
      says: /run already holds files/,
    }),
  ),
  { name: "--out naming a file", prepare: holding("run", "mine"), args: replay(), says: /it is a file/ },
  {
    name: "a heal with no such run",
    args: ["heal", "bundle", "absent", "--apply"],
    says: /No run folder at absent/,
  },
  { name: "an unknown mutant", args: ["mutants", "run", "absent"], says: /Name the mutant to run, one of: / },
  ...(process.platform === "linux"
    ? [
        {
          name: "no browser anywhere",
          args: replay(),
          env: { FLOW_BROWSER: "", PATH: "", PLAYWRIGHT_BROWSERS_PATH: "/absent" },
          fresh: true,
          says: /No browser was found.*npx playwright-core install chromium/,
        },
        {
          name: "a window with no display",
          args: record(),
          env: { DISPLAY: "", WAYLAND_DISPLAY: "" },
          says: /needs a display/,
        },
      ]
    : []),
];

describe.concurrent("a wrong call exits 2 with one message, and changes no file", () => {
  test.for(WRONG_CALLS)("$name", async ({ prepare, args, env, fresh, says }, { desk, expect }) => {
    prepare?.(desk);
    const before = desk.files();
    const { code, stdout, stderr } = await (fresh ? desk.freshFlow : desk.flow)(args, env);
    expect(stderr).toMatch(says);
    expect(stderr).not.toMatch(STACK);
    expect(stderr.trim().split("\n").length, stderr).toBeLessThanOrEqual(2);
    expect({ code, stdout }).toEqual({ code: 2, stdout: "" });
    expect(desk.files()).toEqual(before);
    await expect.poll(desk.processes).toEqual([]);
  });
});

describe.concurrent("invalid input is an outcome, and opens no browser", () => {
  test.for([
    { name: "a missing parameter", params: { mrn: "P1003" }, says: /parameter fee is missing/ },
    { name: "an ill-typed one", params: { ...otherEncounter, fee: "lots" }, says: /fee must be a number/ },
    { name: "an empty key", params: { ...otherEncounter, mrn: " " }, says: /mrn is empty/ },
  ])("$name", async ({ params, says }, { desk, expect }) => {
    const args = ["replay", "bundle", "--url", nobody.url, "--yes", "--json", ...paramFlags(params)];
    const { code, stdout, stderr } = await desk.flow(args);
    expect(RunResult.parse(JSON.parse(stdout))).toMatchObject({ status: "outcome", code: "invalid_input" });
    expect(stderr).toMatch(says);
    expect([code, desk.browsers()]).toEqual([3, []]);
  });
});

describe.concurrent("a run", () => {
  test.for([
    { name: "does not start", env: { FLOW_BROWSER: "false" }, says: /The browser at \S+ did not start/ },
    { name: "is not at the CDP endpoint", more: ["--cdp", nobody.url], says: /No browser answers at/ },
  ])("leaves whole evidence when its browser $name", async ({ env, more = [], says }, { desk, expect }) => {
    const { code, stdout } = await desk.flow(replay(...more), env);
    expect([code, stdout]).toEqual([1, expect.stringMatching(says)]);
    expect(await readRunFolder(desk.path("run"))).toMatchObject({
      header: { workflow: { revision: 1 } },
      result: { status: "halted" },
    });
    expect((await desk.flow(["verify", "run"])).code).toBe(0);
  });

  test("halts at its first step when the URL is unreachable", async ({ desk, expect }) => {
    const { code, stdout, stderr } = await desk.flow(replay());
    expect(stdout).toMatch(/Halted at step 1 .*REFUSED.*Nothing was written\. Check the URL/s);
    expect(stdout + stderr).not.toMatch(STACK);
    expect(code).toBe(1);
    await expect.poll(desk.processes).toEqual([]);
  });

  test("stops before its first write without --yes", async ({ desk, stage, expect }) => {
    const clinic = await stage();
    const { code, stdout } = await desk.flow(replayOn(clinic, "--json"));
    expect(JSON.parse(stdout)).toMatchObject({
      status: "halted",
      stop: { reason: "not-approved" },
      writes: [],
    });
    expect(JSON.parse(stdout).message).toContain("--yes");
    expect([code, clinic.counts().saves, clinic.judge()]).toEqual([1, 0, "unchanged"]);
  });

  test("takes a bundle saved with a BOM and CRLF, and leaves the secret nowhere", async ({
    desk,
    stage,
    expect,
  }) => {
    edit((text) => `\uFEFF${text.replaceAll("\n", "\r\n")}`)(desk);
    const clinic = await stage();
    const { code, stdout, stderr } = await desk.flow(
      replayOn(clinic, "--yes", "--json", "--oracle", `sqlite:${clinic.dbPath}`),
    );
    expect([code, JSON.parse(stdout).status, clinic.judge()], stderr).toEqual([0, "verified", "intended"]);
    const texts = Object.entries({ ...desk.files(), stdout, stderr });
    expect(texts.map(([name]) => name)).toContain("run/result.json");
    expect(texts.filter(([, text]) => text.includes(PASSWORD)).map(([name]) => name)).toEqual([]);
  });
});

describe.concurrent("the verbs that look after a bundle", () => {
  test("heal shows a run's patches, and changes the bundle only when asked", async ({
    desk,
    stage,
    expect,
  }) => {
    const clinic = await stage({ drift: ["save-renamed", "field-renamed"] });
    const original = desk.read("bundle/workflow.json");
    const run = await desk.flow(replayOn(clinic, "--yes"));
    expect([run.code, clinic.judge()], run.stdout).toEqual([0, "intended"]);
    expect(run.stdout).toContain("flow heal bundle run");

    const shown = await desk.flow(["heal", "bundle", "run"]);
    expect(shown.stdout).toMatch(/\[write\]\n {2}- name: Save encounter\n {2}\+ name: Submit/);
    expect(desk.read("bundle/workflow.json")).toBe(original);

    const names = () =>
      JSON.parse(desk.read("bundle/workflow.json")).steps.map((it) => it.target?.evidence.name);
    await desk.flow(["heal", "bundle", "run", "--apply", "--step", `s${names().indexOf("Fee") + 1}`]);
    expect(names()).toEqual(expect.arrayContaining(["Charge", "Save encounter"]));
    expect((await desk.flow(["heal", "bundle", "run", "--apply"])).code).toBe(0);
    expect(names()).toEqual(expect.arrayContaining(["Charge", "Submit"]));
  });

  test("lint exits 1 for an error, and for a warning only with --strict", async ({ desk, expect }) => {
    const lint = async (...flags) => {
      const { code, stdout } = await desk.flow(["lint", "bundle", "--json", ...flags]);
      return [code, ...JSON.parse(stdout).map((spot) => `${spot.severity} ${spot.rule}`)];
    };
    const weaken = (change) =>
      edit((text) => {
        const workflow = JSON.parse(text);
        Object.assign(workflow.steps.at(-1), change);
        return JSON.stringify(workflow);
      })(desk);
    expect(await lint("--strict")).toEqual([0]);
    weaken({ contract: undefined });
    expect(await lint()).toEqual([0, "warning no-contract"]);
    expect(await lint("--strict")).toEqual([1, "warning no-contract"]);
    weaken({ checks: [] });
    expect(await lint()).toEqual([1, "error unchecked-step", "warning no-contract"]);
  });

  test("mutants lists the kit, and passes on a bundle's own contract", async ({ desk, expect }) => {
    const listed = await desk.flow(["mutants", "list"]);
    for (const operator of ["dup", "extra", "omit", "unsubmit", "claim", "control"]) {
      expect(listed.stdout).toContain(operator);
    }
    const checked = await desk.flow(["mutants", "check", "--bundle", "bundle", "--json"]);
    expect([checked.code, JSON.parse(checked.stdout).passed]).toEqual([0, true]);
  });
});
