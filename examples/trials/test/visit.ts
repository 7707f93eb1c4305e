import { compile, describeWorkflow } from "@flow/compiler";
import { serve } from "./site";

/** Records a task on a small site and replays it on a fresh one. `posts` are those of the replay. */
export async function recordAndReplay(lab, respond, script, { asked, live = respond, ...options } = {}) {
  const first = await serve(respond);
  const recording = await lab.record(first.url, script).finally(first.close);
  const { workflow } = compile(recording, options);
  const site = await serve(live);
  const params = asked ?? options.params;
  const result = await lab.replay(workflow, { url: site.url, params }).finally(site.close);
  return {
    ...result,
    workflow,
    posts: site.posts,
    story: [...describeWorkflow(workflow), result.message].join("\n"),
  };
}
