import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { startService } from "@flow/service";
import { onTestFinished, vi } from "vitest";
import { clientOf, TOKEN } from "../src/served";
import { encounter, scriptedClinic } from "./scripted/clinic";

export const RUNS = "/v1/workflows/encounter/runs";
export const WAIT = { prefer: "wait=30" };
export const tokens = Object.fromEntries(
  Object.entries({ billing: "caller", shop: "caller", ann: "approver", olu: "operator", vic: "viewer" }).map(
    ([name, role]) => [name, { token: `${name}-token`, roles: [role] }],
  ),
);

/** A folder that holds the clinic's bundle as `encounter`. */
export function newHome() {
  const home = mkdtempSync(join(tmpdir(), "flow-service-"));
  onTestFinished(() => rmSync(home, { recursive: true, force: true, maxRetries: 5 }));
  cpSync(new URL("../../format-1/bundle", import.meta.url), join(home, "encounter"), { recursive: true });
  return home;
}

/** The service in this process, on the clinic with no browser. */
export async function scriptedService({ home = newHome(), clinic = scriptedClinic(), ...options } = {}) {
  const { open, clock, secrets } = clinic.runOptions();
  const [data, lines] = [join(home, "data"), []];
  const settings = {
    data,
    open,
    clock,
    secrets,
    oracle: clinic.oracles.sql,
    token: TOKEN,
    tokens,
    log: (line) => lines.push(line),
  };
  const service = await startService([join(home, "encounter")], { ...settings, ...options });
  onTestFinished(service.close);
  const { call } = clientOf(service.url);
  return {
    ...{ ...service, home, data, clinic, lines, call },
    as: (name) => clientOf(service.url, `${name}-token`).call,
    start: async (params, headers) => call(RUNS, { params: { ...encounter, ...params } }, headers),
    /** The run, once it has this status. */
    until: (id, status) =>
      vi.waitFor(
        async () => {
          const run = await call(`/v1/runs/${id}`);
          if (run.status !== status) throw new Error(`It is not ${status}: ${run.text} ${lines.join("\n")}`);
          return run;
        },
        { timeout: 15_000, interval: 10 },
      ),
  };
}
