import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { readBundle } from "@flow/ir/files";
import { expect, test } from "vitest";
import { listEntries } from "../folder/entries";
import { manifestText, readManifest } from "../folder/manifest";
import { readKey, signatureProblem, signBundle, verifyRunFolder, writeKeyPair } from "../index";
import { newDir, open, resultOf } from "../test/runs";

function newKeys() {
  const dir = newDir();
  mkdirSync(dir, { recursive: true });
  const publicPath = writeKeyPair(join(dir, "flow.key"));
  return {
    dir,
    publicPath,
    signKey: readKey(join(dir, "flow.key"), "private"),
    key: readKey(publicPath, "public"),
  };
}
const unsigned = { file: "manifest.json", kind: "unsigned" };

test("a folder that was rewritten whole fails under the key, also once its signer has resumed it", async () => {
  const [dir, { signKey, key }] = [newDir(), newKeys()];
  const attempt = async (resume) => (await open(dir, { signKey, resume })).finish(resultOf("halted"));
  await attempt(false);
  await open(dir, { signKey, resume: true });
  await attempt(true);
  expect((await verifyRunFolder(dir, { key })).problems).toEqual([]);
  expect((await verifyRunFolder(dir, { key: newKeys().key })).problems).toEqual([unsigned]);

  const { manifest, signature } = readManifest(dir);
  writeFileSync(join(dir, "events.jsonl"), "\t", { flag: "a" });
  writeFileSync(
    join(dir, "manifest.json"),
    manifestText({ ...manifest, files: await listEntries(dir) }, signature),
  );
  expect((await verifyRunFolder(dir)).ok).toBe(true);
  expect((await verifyRunFolder(dir, { key })).problems).toEqual([unsigned]);
  await attempt(true);
  expect((await verifyRunFolder(dir, { key })).problems).toContainEqual({ ...unsigned, beforeResume: true });
});

test("a bundle's signature survives Windows line ends, and no edit", async () => {
  const [bundle, { signKey, key }] = [newDir(), newKeys()];
  cpSync(new URL("../../../../examples/format-2/bundle", import.meta.url), bundle, { recursive: true });
  const problem = async (keys = [key]) => signatureProblem(bundle, await readBundle(bundle), keys);
  const path = join(bundle, "workflow.json");
  const change = (from, to) => writeFileSync(path, readFileSync(path, "utf8").replaceAll(from, to));
  expect(await problem()).toMatch(/is not signed/);
  await signBundle(bundle, signKey);
  change("\n", "\r\n");
  expect(await problem([newKeys().key, key])).toBeUndefined();
  expect(await problem([newKeys().key])).toMatch(/another key/);
  change("Save encounter", "Delete patient");
  expect(await problem()).toMatch(/was changed/);
});

test("a key is never overwritten, and a public one signs nothing", () => {
  const { dir, publicPath } = newKeys();
  expect(() => writeKeyPair(join(dir, "flow.key"))).toThrow("already exists");
  expect(() => readKey(publicPath, "private")).toThrow("no private Ed25519 key");
});
