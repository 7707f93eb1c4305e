import { fetchFromNpm } from "../fetch";
import { homeOf, seedFile } from "../paths";
import { postgresServer, psql, seedPostgres } from "../postgres";
import { run } from "../processes";
import type { Recipe } from "../recipe";

const HOME = homeOf("vendure-3.7.3");
const SERVER = seedFile("vendure-server.cjs");
const environment = (database: number) => ({
  NODE_PATH: `${HOME}/node_modules`,
  PGPORT: String(database),
  VENDURE_DISABLE_TELEMETRY: "true",
});

export const vendure: Recipe = {
  packages: ["postgresql"],
  fetch: () => fetchFromNpm(HOME, ["@vendure/core@3.7.3", "@vendure/admin-ui-plugin@3.7.3", "pg@8.16.3"]),
  startPath: "/admin/",
  store: { kind: "postgres" },
  cached: true,
  seed: (cwd) =>
    seedPostgres(cwd, (database) => {
      psql(cwd, "CREATE DATABASE app", "postgres");
      return run(process.execPath, [SERVER, "seed"], {
        cwd,
        env: { ...process.env, ...environment(database) },
      });
    }),
  async servers(dir, port) {
    const database = await postgresServer(dir);
    return [
      database,
      { port, command: [process.execPath, SERVER, String(port)], env: environment(database.port) },
    ];
  },
};
