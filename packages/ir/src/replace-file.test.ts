import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { replaceFile, replaceFileSync } from "./replace-file";

function folderWith(name) {
  const dir = mkdtempSync(join(tmpdir(), "flow-replace-"));
  onTestFinished(() => rmSync(dir, { recursive: true }));
  writeFileSync(join(dir, name), "old");
  return dir;
}

test.for([replaceFile, replaceFileSync])(
  "%o leaves the old file alone when the disk is full",
  async (replace) => {
    const dir = folderWith("state.json");
    symlinkSync("/dev/full", join(dir, "state.json.partial"));
    await expect(async () => replace(join(dir, "state.json"), "new")).rejects.toThrow("ENOSPC");
    expect([readdirSync(dir), readFileSync(join(dir, "state.json"), "utf8")]).toEqual([
      ["state.json"],
      "old",
    ]);
  },
);

test("a file that Windows holds for a moment is replaced all the same", () => {
  const path = join(folderWith("state.json"), "state.json");
  const script = `
    const fs = require("node:fs"), { rename } = fs;
    let refusals = 2;
    fs.rename = (from, to, done) =>
      refusals-- > 0 ? done(Object.assign(new Error("held"), { code: "EPERM" })) : rename(from, to, done);
    require("./dist/internal/files.cjs").replaceFile(process.argv[1], "new").then(() => console.log(refusals));`;
  const printed = execFileSync(process.execPath, ["-e", script, path], {
    cwd: join(import.meta.dirname, ".."),
  });
  expect([`${printed}`.trim(), readFileSync(path, "utf8")]).toEqual(["-1", "new"]);
});
