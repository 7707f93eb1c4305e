import { takeBaseline } from "@flow/effect-verifier";
import type { Checker } from "@flow/effect-verifier/mutants";
import type { Workflow } from "@flow/ir";
import { WORKFLOW_FORMAT } from "@flow/ir/internal";
import { replay } from "@flow/replayer";
import { scriptedSurface, virtualClock } from "@flow/replayer/testing";

const ORIGIN = "https://application.invalid";

/** Replays a form with one button, on a scripted screen, and accepts a write only if the run ends `verified`. */
export const replayChecker: Checker = async ({ oracle, contract, bindings, noise }) => {
  const baseline = await takeBaseline(oracle, contract, { bindings, noise });
  const workflow: Workflow = {
    format: WORKFLOW_FORMAT,
    name: "mutant",
    revision: 1,
    provenance: { recordedAt: new Date(0).toISOString(), by: "script" },
    params: {},
    secrets: {},
    origins: [ORIGIN],
    steps: [
      { id: "open", action: "navigate", url: `${ORIGIN}/`, risk: "harmless", checks: [] },
      {
        id: "save",
        action: "click",
        target: { evidence: { role: "button", name: "Save" } },
        risk: "write",
        checks: [],
        contract,
      },
    ],
    checkpoint: { checks: [] },
  };
  return async ({ banner }) => {
    const clock = virtualClock();
    const surface = scriptedSurface({
      clock,
      open(url, page) {
        const run = () =>
          page.show({ url, blocks: banner === undefined ? [] : [{ role: "message", text: banner }] });
        page.show({ url, controls: [{ role: "button", name: "Save", run }] });
      },
    });
    const { status } = await replay(workflow, {
      surface,
      clock,
      oracle,
      approve: true,
      baseline: async () => baseline,
    });
    return status === "verified";
  };
};
