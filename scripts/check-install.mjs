import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { statSync } from "node:fs";
import { copyFile, mkdir, mkdtemp, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { text } from "node:stream/consumers";
import { pathToFileURL } from "node:url";
import { pack } from "./pack.mjs";
import { closureOf, ROOT } from "./packages.mjs";
import { fail, putPnpmOnPath, say, setUp } from "./setup.mjs";

const HEAVY = /node_modules\/(@techstark\/|tesseract|@tesseract|sharp$|@temporalio\/|@ai-sdk\/|ai$)/;
const DEMONSTRATED = { mrn: "P1001", fee: "120.50" };
const INTENDED = {
  mrn: "P1003",
  fee: "30.00",
  type: "Follow-up visit",
  note: "Knee is improving. Continue physiotherapy.",
};

/**
 * Runs a command line as a user would type it, and gives what it printed. The clinic answers from this process,
 * so the wait must not block.
 * @param {string} cwd
 * @param {string} command
 */
async function run(cwd, command, expectedCode = 0) {
  const env = { ...process.env, FLOW_SECRET_PASSWORD: "demo-pass-123" };
  const child = spawn(command, { cwd, env, shell: true, stdio: ["ignore", "pipe", "pipe"] });
  const [stdout, stderr, [code]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, "close"),
  ]);
  assert.equal(code, expectedCode, `${command} exited with ${code}:\n${stdout}${stderr}`);
  return { stdout, stderr };
}

/** @param {Record<string, string>} params */
const flags = ({ mrn, fee }) => `--param mrn=${mrn} --param fee=${fee}`;

/**
 * @param {string} name
 * @param {string} into
 */
async function tarballsOf(name, into) {
  const paths = [];
  for (const which of closureOf(name).own) paths.push(`"${await pack(which, into)}"`);
  return paths.join(" ");
}

/**
 * How each way installs Flow, and then what the error for a missing optional package asked for.
 * @type {Record<string, { flow(scratch: string): Promise<string>, runtime?(scratch: string): Promise<string>, vision(scratch: string, asked: string): Promise<string> }>}
 */
const WAYS = {
  tarballs: {
    flow: (scratch) => tarballsOf("@flow/cli", scratch),
    runtime: (scratch) => tarballsOf("@flow/runner", scratch),
    vision: (scratch, asked) => tarballsOf(asked, scratch),
  },
  git: {
    flow: async () => `"git+${pathToFileURL(ROOT).href.replace(/\/$/, "")}"`,
    vision: async (_, asked) => asked,
  },
};

/**
 * @param {string} dir
 * @param {string} what
 */
async function install(dir, what) {
  await mkdir(dir, { recursive: true });
  await writeFile(join(dir, "package.json"), "{}\n", { flag: "wx" }).catch(() => {});
  await run(dir, `npm install --no-audit ${what}`);
  const modules = join(dir, "node_modules");
  const { packages } = JSON.parse(await readFile(join(modules, ".package-lock.json"), "utf8"));
  const files = (await readdir(modules, { recursive: true, withFileTypes: true })).filter((it) =>
    it.isFile(),
  );
  const bytes = files.reduce((sum, it) => sum + statSync(join(it.parentPath, it.name)).size, 0);
  say(`  ${basename(dir)}: ${Object.keys(packages).length} packages, ${(bytes / 1e6).toFixed(1)} MB`);
}

/**
 * Runs the README's two programs as they are written.
 * @param {string} dir
 */
async function tryLibraries(dir) {
  const programs = (await readFile(join(ROOT, "README.md"), "utf8")).match(/(?<=^```js\n)[^`]+/gm) ?? [];
  const clinic = await startClinic({ dir });
  try {
    await copyFile(demoPath, join(dir, "demo.mjs"));
    const printed = [];
    for (const program of programs) {
      await writeFile(join(dir, "main.mjs"), program.replace("http://127.0.0.1:3000", clinic.url));
      printed.push((await run(dir, "node main.mjs")).stdout);
    }
    assert.equal(printed.join(""), "mismatch\ntrue\nverified\n");
  } finally {
    await clinic.close();
  }
}

/**
 * @param {(typeof WAYS)[string]} way
 * @param {string} scratch
 */
async function tryOut(way, scratch) {
  const dir = join(scratch, "command");
  await install(dir, await way.flow(scratch));
  const embedder = way.runtime ? join(scratch, "runtime") : dir;
  for (const what of way.runtime ? [await way.runtime(scratch), "libsql"] : []) await install(embedder, what);
  await tryLibraries(embedder);
  const installed = Object.keys(JSON.parse(await readFile(join(dir, "package-lock.json"), "utf8")).packages);
  assert.deepEqual(
    installed.filter((path) => HEAVY.test(path)),
    [],
  );

  const flow = (/** @type {string} */ args, code = 0) =>
    run(dir, `${join("node_modules", ".bin", "flow")} ${args}`, code);
  const clinic = await startClinic();
  try {
    const oracle = `--oracle "sqlite:${clinic.dbPath}"`;
    await copyFile(demoPath, join(dir, "demo.mjs"));
    await flow(`record ${clinic.url} --script demo.mjs --out recording ${oracle}`);
    await flow(`compile recording --out bundle ${flags(DEMONSTRATED)}`);
    const before = snapshot(clinic.dbPath);
    const { stdout } = await flow(`replay bundle ${flags(INTENDED)} ${oracle} --yes --out run --json`);
    assert.deepEqual([JSON.parse(stdout).status, judge(before, INTENDED).state], ["verified", "intended"]);
    await flow("verify run");

    const { stderr } = await flow(`replay bundle ${flags(INTENDED)} --pixels`, 2);
    const asked = /Run: npm install (.+)/.exec(stderr)?.[1];
    assert.ok(asked, `A missing optional package named no command:\n${stderr}`);
    await run(dir, `npm install --no-audit ${await way.vision(scratch, asked)}`);
    await flow(`doctor bundle --pixels ${oracle}`);
  } finally {
    await clinic.close();
  }
}

const chosen = process.argv.slice(2).filter((it) => it !== "--no-build");
if (chosen.some((it) => !(it in WAYS))) fail("Usage: npm run check:install -- [tarballs] [git] [--no-build]");
if (process.argv.includes("--no-build")) putPnpmOnPath();
else await setUp();
const { startClinic, demoPath, snapshot, judge } = await import(
  pathToFileURL(join(ROOT, "examples/clinic/dist/index.js")).href
);

for (const [name, way] of Object.entries(WAYS)) {
  if (chosen.length > 0 && !chosen.includes(name)) continue;
  say(`Installing from ${name}…`);
  const scratch = await mkdtemp(join(tmpdir(), "flow-install-"));
  await tryOut(way, scratch).catch((error) => fail(`${error.message}\nThe folder is kept: ${scratch}`));
  await rm(scratch, { recursive: true });
  say(
    "  The libraries and the command recorded, compiled and replayed, and read text once the optional packages were added.",
  );
}
