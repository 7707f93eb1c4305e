import { fileURLToPath } from "node:url";
import { readBundle } from "@flow/ir/files";
import { replay } from "@flow/replayer";
import { scriptedSurface, virtualClock } from "@flow/replayer/testing";
import { clinicScreens } from "./screens";
import { clinicServer } from "./server";

/** The workflow that was recorded on the real clinic. */
export const workflow = await readBundle(fileURLToPath(new URL("../../../format-1/bundle", import.meta.url)));
export const encounter = {
  mrn: "P1003",
  type: "First consultation",
  fee: "85.00",
  note: "Pressure is down.",
};

/**
 * The clinic with no browser. Its settings may change at any time: `fault` is a write fault, `covered` names a control
 * that takes no input, `required` is a further field of the form, `says` is the message after a save, and
 * `afterSave` is called as each save has reached the server.
 */
export function scriptedClinic(settings = {}, clock = virtualClock()) {
  const server = clinicServer(clock, settings);
  const [origin] = workflow.origins;

  function serve({ body }, respond) {
    const form = JSON.parse(body);
    const patient = server.store.patients.find(({ mrn }) => mrn === form.mrn);
    server.save(patient, form, respond);
  }
  /** A window of a new browser, which is not signed in. */
  function newSurface({ open, session } = clinicScreens(origin, server, settings)) {
    const fork = async () => ({ ...newSurface({ open, session }), close: async () => {} });
    return {
      ...scriptedSurface({ clock, open, serve }),
      fork,
      session,
      go: (page, path) => open(origin + path, page),
    };
  }

  const given = {
    clock,
    params: encounter,
    approve: true,
    secrets: { PASSWORD: "demo-pass-123", API_TOKEN: "token" },
  };
  return {
    ...server,
    clock,
    settings,
    newSurface,
    judge: (more) => server.judge(encounter, more),
    /** The options of a run in a folder, or of a batch. */
    runOptions: (out, more) => ({
      ...given,
      out,
      open: async () => ({ surface: newSurface(), close: async () => {} }),
      ...more,
    }),
    replay: (options, run = workflow) => replay(run, { ...given, surface: newSurface(), ...options }),
  };
}
