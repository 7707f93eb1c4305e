import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { stepsOf } from "@flow/ir";
import { readBundle } from "@flow/ir/files";
import { linkRecording } from "@flow/mend/sources";
import { expect } from "vitest";
import { replayOn, clinicTest as test } from "../test/fixtures";
import { otherEncounter } from "./clinic";

const script = (desk, body) =>
  writeFileSync(desk.path("fix.mjs"), `export default async (page) => { ${body} };`);

test("a new required field is mended by one recorded step, with the command that the halt prints", async ({
  desk,
  stage,
}) => {
  await linkRecording(desk.path("bundle"), desk.path("recording"));
  const clinic = await stage({ drift: ["new-required-field"] });
  const oracle = ["--oracle", `sqlite:${clinic.dbPath}`];
  const halted = await desk.flow(replayOn(clinic, ...oracle, "--yes"));
  const [command] = /(?<=flow )record --from .*/.exec(halted.stdout) ?? [halted.stdout];
  expect(command).toBe(`record --from bundle --at s11 --url ${clinic.url}/ ${oracle.join(" ")}`);

  script(desk, 'await page.getByLabel("Location").fill("Room 4");');
  const mended = await desk.flow([
    ...command.split(" "),
    "--script",
    "fix.mjs",
    "--param",
    "location=Room 4",
    "--yes",
  ]);
  expect(mended.stdout, mended.stderr).toContain("encounters.location to be {location}, and no longer NULL");
  const steps = stepsOf(await readBundle(desk.path("bundle")));
  expect(steps.slice(-3).map(({ id }) => id)).toEqual(["s10", "s12", "s11"]);
  expect(steps.at(-1).holds).toContain("s12");

  const again = await desk.flow(
    replayOn(clinic, ...oracle, "--yes", "--param", "location=Ward B", "--out", "again"),
  );
  expect(again.stdout).toMatch(/^Verified: 12 steps/);
  expect(JSON.stringify(JSON.parse(readFileSync(desk.path("again/result.json"), "utf8")).writes)).toContain(
    "Ward B",
  );
  expect(existsSync(desk.path("bundle/revisions/1.json"))).toBe(true);
});

test("a write that lands wrong, and so teaches nothing, needs review", async ({ desk, stage }) => {
  await linkRecording(desk.path("bundle"), desk.path("recording"));
  const clinic = await stage({ drift: ["new-required-field"], fault: "wrong-record" });
  script(desk, 'await page.getByLabel("Location").fill("Room 4");');
  const given = ["--url", clinic.url, "--oracle", `sqlite:${clinic.dbPath}`, "--script", "fix.mjs", "--yes"];
  const mended = await desk.flow(["record", "--from", "bundle", "--at", "s11", ...given]);
  expect(mended.code, mended.stderr).toBe(4);
});

test("a batch whose rows halt on a changed page prints the same command", async ({ desk, stage }) => {
  await linkRecording(desk.path("bundle"), desk.path("recording"));
  const clinic = await stage({ drift: ["new-required-field"] });
  writeFileSync(desk.path("rows.jsonl"), JSON.stringify(otherEncounter));
  const { stdout } = await desk.flow([
    "batch",
    "bundle",
    "--rows",
    "rows.jsonl",
    "--out",
    "out",
    "--url",
    clinic.url,
    "--yes",
  ]);
  expect(stdout).toContain(`flow record --from bundle --at s11 --url ${clinic.url}/\n`);
});
