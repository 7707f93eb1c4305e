import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { unpackFromDebian } from "../fetch";
import { homeOf, seedFile } from "../paths";
import { postgresServer, seedPostgres } from "../postgres";
import { run, unprivileged } from "../processes";
import type { Recipe } from "../recipe";

const HOME = homeOf("ledgersmb");
const PROGRAM = "usr/share/ledgersmb";

async function environment(dir: string, database: number, root: string) {
  const path = join(dir, "ledgersmb.conf");
  const lines = [
    ...["[main]", "log_level = ERROR", "[paths]", `tempdir = ${join(dir, "temp")}`],
    ...["[database]", "host = 127.0.0.1", `port = ${database}`, "default_db = app", "sslmode = disable"],
    ...["[debug]", "dojo_built = 0"],
  ];
  await writeFile(path, lines.join("\n"));
  // It uses Template without loading it.
  return {
    PERL5OPT: "-MTemplate",
    LSMB_CONFIG_FILE: path,
    PERL5LIB: `${root}/${PROGRAM}/lib:${root}/${PROGRAM}/old/lib`,
  };
}

export const ledgersmb: Recipe = {
  packages: ["postgresql"],
  fetch: () => unpackFromDebian(HOME, "ledgersmb"),
  startPath: "/login.pl",
  store: { kind: "postgres" },
  cached: true,
  seed: (dir) =>
    seedPostgres(dir, async (database) => {
      const env = { ...process.env, ...(await environment(dir, database, HOME)) };
      await run("perl", [seedFile("ledgersmb-company.pl")], { cwd: join(HOME, PROGRAM), env });
    }),
  async servers(dir, port) {
    // Its user may not be let into this checkout.
    await run("cp", ["--archive", join(HOME, "usr"), dir]);
    const database = await postgresServer(dir);
    const env = await environment(dir, database.port, dir);
    const starman = ["starman", "--listen", `127.0.0.1:${port}`, "--workers", "8", "--preload-app"];
    const command = unprivileged("env", "-C", PROGRAM, ...starman, "bin/ledgersmb-server.psgi");
    return [database, { port, env, command }];
  },
};
