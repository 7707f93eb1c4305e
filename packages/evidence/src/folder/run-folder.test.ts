import { appendFileSync, mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { readPatches } from "@flow/ir/files";
import { describe, expect, test } from "vitest";
import { createRedactor, readRunFolder, verifyRunFolder } from "../index";
import {
  event,
  everyEvent,
  filesIn,
  finishedRun,
  HEADER,
  newDir,
  open,
  play,
  resultOf,
  step,
} from "../test/runs";

test("a run leaves its files, and they read back", async () => {
  const { dir, report, problems } = await finishedRun();
  const files = filesIn(dir);
  expect(Object.keys(files).sort().join(" ")).toBe(
    "approvals/0001.json drift.json events.jsonl manifest.json patches.json report.html result.json run.json screenshots.jsonl screenshots/0001-before.png",
  );
  expect([report, problems]).toEqual([join(dir, "report.html"), []]);
  const result = resultOf("needs-review", everyEvent());
  expect(await readRunFolder(dir)).toMatchObject({
    header: { ...HEADER, kind: "replay" },
    events: everyEvent(),
    result,
  });
  expect(await readPatches(dir)).toEqual(result.patches);
  expect(JSON.parse(files["approvals/0001.json"])).toMatchObject({
    approved: true,
    workflow: HEADER.workflow,
    write: { step: "s2" },
  });
  expect(JSON.parse(files["drift.json"]).signals.map((it) => `${it.step} ${it.kind}`)).toEqual([
    "s1 healed",
    "s1 interrupted",
    "s1 evidence-changed",
  ]);
});

test("a failure before the browser opens still leaves a header, a result and a manifest", async () => {
  const { dir } = await finishedRun({ status: "halted", events: [] });
  expect(await readRunFolder(dir)).toMatchObject({
    header: HEADER,
    events: [],
    result: { status: "halted" },
  });
  expect((await verifyRunFolder(dir)).ok).toBe(true);
});

test("a folder that holds files is refused and left as it is, but a lock is no file", async () => {
  const dir = newDir();
  mkdirSync(join(dir, "run.lock"), { recursive: true });
  writeFileSync(join(dir, ".notes"), "mine");
  await expect(open(dir)).rejects.toThrow("already holds files");
  await expect(open(dir, { resume: true })).rejects.toThrow("already holds files");
  await expect(open(join(dir, ".notes"))).rejects.toThrow("Cannot use");
  expect(filesIn(dir)).toEqual({ ".notes": "mine" });
  rmSync(join(dir, ".notes"));
  const both = await Promise.allSettled([open(dir), open(dir)]);
  expect(both.map((it) => it.status).sort()).toEqual(["fulfilled", "rejected"]);
});

test("nothing sensitive reaches any file, and the caller's result keeps it", async () => {
  const text = "Zq9<x>&pw 123-45-6789 tok-77aa";
  const header = {
    ...HEADER,
    workflow: { name: text, description: text, revision: 1 },
    url: text,
    oracle: text,
    params: { note: [text], token: "tok-77aa" },
  };
  const dir = newDir();
  const folder = await open(dir, { header, redactor: createRedactor({ secrets: ["Zq9<x>&pw"] }) });
  play(folder, everyEvent(text));
  const path = folder.downloadPath(`${text}.pdf`);
  writeFileSync(path, "");
  // Within a hash, such digits stand by chance.
  const leak = /Zq9|(?<![\da-f])(6789|77aa)(?![\da-f])/;
  expect(JSON.stringify(filesIn(dir))).not.toMatch(leak);
  const result = resultOf("needs-review", everyEvent(text), text, {
    downloads: [{ step: "s2", name: text, path }],
  });
  const { problems } = await folder.finish(result);
  expect(JSON.stringify(filesIn(dir))).not.toMatch(leak);
  expect(result.outputs).toEqual({ [text]: text });
  expect(filesIn(dir)["patches.json"]).toBeUndefined();
  expect(problems).toEqual([expect.stringContaining("patch for step s1")]);
});

test("a value that proves sensitive late is taken out of what was written before", async () => {
  const values = [{ label: "PIN", value: "4821" }];
  const late = step(3, "type it").map((it) => (it.type === "step-started" ? { ...it, values } : it));
  const events = [...everyEvent("use 4821"), ...late];
  const { dir } = await finishedRun({ events, header: { ...HEADER, params: { code: "4821" } } });
  expect(JSON.stringify(filesIn(dir))).not.toMatch(/\b4821\b/);
  expect((await verifyRunFolder(dir)).ok).toBe(true);
});

test("downloads stay in their folder, and never share a name", async () => {
  const dir = newDir();
  const { downloadPath } = await open(dir);
  const paths = ["../../a.pdf", "C:\\x\\a.pdf", "..", ".profile", "a\0\n.txt", `${"é".repeat(300)}.csv`].map(
    downloadPath,
  );
  for (const path of paths) writeFileSync(path, "");
  expect(new Set(paths.map(dirname))).toEqual(new Set([join(dir, "downloads")]));
  expect(paths.map((path) => basename(path))).toEqual([
    "a.pdf",
    "a-2.pdf",
    "download",
    "profile",
    "a__.txt",
    `${"é".repeat(50)}.csv`,
  ]);
});

describe("when files cannot be written", () => {
  test("the run still ends, and names them", async () => {
    const dir = newDir();
    const folder = await open(dir);
    rmSync(dir, { recursive: true });
    writeFileSync(dir, "");
    play(folder, everyEvent());
    const { problems, digest } = await folder.finish(resultOf("halted", everyEvent()));
    for (const file of ["events.jsonl", "result.json", "report.html", "manifest.json"])
      expect(problems.join()).toContain(`Cannot write ${file}`);
    expect(digest).toBe("");
  });

  test("the events are restored once there is room", async () => {
    const dir = newDir();
    const folder = await open(dir);
    rmSync(join(dir, "events.jsonl"));
    symlinkSync(join(dir, "gone/events.jsonl"), join(dir, "events.jsonl"));
    play(folder, everyEvent());
    expect((await folder.finish(resultOf("halted"))).problems).toEqual([]);
    expect((await readRunFolder(dir)).events).toEqual(everyEvent());
  });
});

test("what comes after the end changes nothing", async () => {
  const dir = newDir();
  const folder = await open(dir);
  const { digest } = await folder.finish(resultOf("completed"));
  play(folder, everyEvent());
  await folder.finish(resultOf("halted"));
  expect(await verifyRunFolder(dir, { digest })).toMatchObject({ ok: true });
});

describe("reading", () => {
  test("a torn last line is dropped, and any other bad line is named", async () => {
    const { dir } = await finishedRun();
    appendFileSync(join(dir, "events.jsonl"), '{"format":1,"at":"20');
    expect((await readRunFolder(dir)).events).toEqual(everyEvent());
    appendFileSync(join(dir, "events.jsonl"), "\n");
    await expect(readRunFolder(dir)).rejects.toThrow(`Line ${everyEvent().length + 1} of`);
  });

  test.each(["run.json", "events.jsonl", "result.json"])(
    "a newer %s, or an unknown field in it, is refused",
    async (file) => {
      const { dir } = await finishedRun();
      const text = readFileSync(join(dir, file), "utf8");
      writeFileSync(join(dir, file), text.replace(/"format": ?\d/, '"format":99'));
      await expect(readRunFolder(dir)).rejects.toThrow("Upgrade Flow");
      writeFileSync(join(dir, file), text.replace("{", '{"extra":1,'));
      await expect(readRunFolder(dir)).rejects.toThrow("extra");
    },
  );
});

describe("resuming", () => {
  const again = [event("run-started", { resumed: true }), ...everyEvent().slice(1)];
  const resume = (dir) => finishedRun({ dir, resume: true, status: "verified", events: again });

  test("appends events, screenshots and approvals, and replaces the result", async () => {
    const dir = newDir();
    const folder = await open(dir);
    writeFileSync(join(dir, "state.json"), "{}");
    writeFileSync(join(dir, "journal.jsonl"), "{}\n");
    play(folder, everyEvent());
    await folder.finish(resultOf("halted"));
    rmSync(join(dir, "state.json"));
    appendFileSync(join(dir, "journal.jsonl"), "{}\n");
    expect((await resume(dir)).problems).toEqual([]);
    expect(await readRunFolder(dir)).toMatchObject({
      events: [...everyEvent(), ...again],
      result: { status: "verified" },
    });
    expect(Object.keys(filesIn(dir))).toEqual(
      expect.arrayContaining(["approvals/0002.json", "screenshots/0002-before.png"]),
    );
    expect((await verifyRunFolder(dir)).ok).toBe(true);
  });

  test("keeps the patches of steps that do not run again", async () => {
    const dir = newDir();
    play(await open(dir), everyEvent());
    writeFileSync(join(dir, "patches.json"), "not the run's");
    await finishedRun({ dir, resume: true, events: [] });
    expect(await readPatches(dir)).toEqual(resultOf("halted", everyEvent()).patches);
  });

  test.each([false, true])("goes on after a kill (of a resumed run: %s)", async (resumed) => {
    const dir = resumed ? (await finishedRun()).dir : newDir();
    play(await open(dir, { resume: resumed }), everyEvent());
    appendFileSync(join(dir, "events.jsonl"), '{"torn');
    writeFileSync(join(dir, "result.json.partial"), "{");
    expect((await verifyRunFolder(dir)).problems).toEqual([{ file: "manifest.json", kind: "unfinished" }]);
    await resume(dir);
    expect((await readRunFolder(dir)).events).toHaveLength(again.length * (resumed ? 3 : 2));
    expect((await verifyRunFolder(dir)).problems).toEqual([]);
  });

  test.each([
    ["approvals/0001.json", "changed", (path) => writeFileSync(path, "{}")],
    ["events.jsonl", "changed", (path) => appendFileSync(path, `${JSON.stringify(again[1])}\n`)],
    ["result.json", "removed", rmSync],
    ["manifest.json", "removed", rmSync],
    ["extra.txt", "added", (path) => writeFileSync(path, "")],
  ])("never forgets that %s was %s", async (file, kind, tamper) => {
    const { dir } = await finishedRun();
    tamper(join(dir, file));
    expect((await resume(dir)).problems).toEqual([expect.stringContaining(file)]);
    await resume(dir);
    expect((await verifyRunFolder(dir)).problems).toEqual([{ file, kind, beforeResume: true }]);
    expect(filesIn(dir)["report.html"]).toContain(`was ${kind}`);
  });
});
