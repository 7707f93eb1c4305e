import { compile } from "@flow/compiler";
import { expect } from "vitest";
import { serve } from "./site";

/** A run that must halt waits out its timeout first. */
export const HALTING = { timeoutMs: 1200 };
const DONE = "<h1>Done</h1><p role=status>It has been saved.";

/** Records the task on the page as it is with no changes. Gives the function that replays it on a changed one. */
export const learnerIn = (lab) => async (page, script, options) => {
  const open = (changes) =>
    serve((url, form) => (form ? (changes.answer ?? DONE) : page({ url, ...changes })));
  const first = await open({});
  const recording = await lab.record(first.url, script).finally(first.close);
  const { workflow } = compile(recording, options);
  async function replay(changes, { run = workflow, ...more } = {}) {
    const site = await open(changes);
    const steps = run.steps.with(0, { ...run.steps[0], timeoutSeconds: 30 });
    const result = await lab
      .replay({ ...run, steps }, { url: site.url, params: options?.params, ...more })
      .finally(site.close);
    return { ...result, posts: site.posts };
  }
  return Object.assign(replay, { workflow, recording });
};

export function expectHalt(run, words) {
  expect([run.status, run.posts], run.message).toEqual(["halted", []]);
  expect(run.message).toMatch(words);
}
export function expectPost(run, post) {
  expect([run.status, run.posts], run.message).toEqual(["completed", [expect.objectContaining(post)]]);
}
