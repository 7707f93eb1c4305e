import { existsSync } from "node:fs";
import { mkdir, mkdtemp, readdir, rename, rm, symlink } from "node:fs/promises";
import { join } from "node:path";
import { ensureDebian } from "../../../scripts/debian.mjs";
import { run } from "./processes";

/** Fills `home` once. An interrupted fetch leaves no `home`. */
async function once(home: string, fill: (draft: string) => Promise<unknown>): Promise<void> {
  if (existsSync(home)) return;
  await mkdir(join(home, ".."), { recursive: true });
  const draft = await mkdtemp(`${home}-draft-`);
  try {
    await fill(draft);
    await rename(draft, home);
  } finally {
    await rm(draft, { recursive: true, force: true });
  }
}

export const fetchFromNpm = (home: string, packages: string[]) =>
  once(home, (draft) =>
    run("npm", [
      "install",
      "--prefix",
      draft,
      "--ignore-scripts",
      "--no-audit",
      "--prefer-offline",
      ...packages,
    ]),
  );

/** Unpacks a Debian package whose install script needs a running system service, and installs what it depends on. */
export async function unpackFromDebian(home: string, name: string): Promise<void> {
  await once(home, async (cwd) => {
    await run("apt-get", ["download", name], { cwd });
    const [file = ""] = await readdir(cwd);
    await rename(join(cwd, file), join(cwd, "package.deb"));
    await run("dpkg-deb", ["--extract", "package.deb", "."], { cwd });
    // Its links to shared scripts are relative.
    await symlink("/usr/share/javascript", join(cwd, "usr/share/javascript"));
  });
  const { stdout } = await run("dpkg-deb", ["--field", join(home, "package.deb"), "Depends"]);
  const failure = ensureDebian(stdout.split(",").flatMap((it) => it.match(/[a-z0-9][a-z0-9+.-]+/) ?? []));
  if (failure) throw new Error(failure);
}
