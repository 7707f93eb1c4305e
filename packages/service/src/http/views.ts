import { schemasOf } from "@flow/compiler";
import { RunResult, Stop, type Workflow } from "@flow/ir";
import { mayRunAgain } from "@flow/replayer/write";
import { z } from "zod";
import { Deed, needsPerson, StoredRun, WaitsFor } from "../store/record";
import { hasEnded, ROLES } from "../vocabulary";

const [{ shape }] = RunResult.options;

const Result = z.object({
  status: z.enum(["verified", "completed", "outcome", "halted", "needs-review"]),
  message: z.string(),
  code: z.string().optional().describe("Names the outcome."),
  stop: Stop.meta({ id: "Stop" }).optional(),
  outputs: shape.outputs,
  writes: z.array(shape.writes.element.meta({ id: "Write" })),
  steps: z.array(shape.steps.element.meta({ id: "Step" })),
  checkpoint: shape.checkpoint,
  downloads: z.array(z.object({ step: z.string(), name: z.string(), url: z.string() })),
  durationMs: z.number(),
});

const Run = StoredRun.pick({
  record: true,
  id: true,
  status: true,
  workflow: true,
  caller: true,
  batch: true,
  params: true,
  createdAt: true,
  endedAt: true,
  closed: true,
}).extend({
  result: Result.nullable().describe("Null until the run has ended."),
  retry: z.boolean().describe("It has ended, and a new run of the same call could write nothing twice."),
  needsPerson: z.boolean(),
  waitsFor: WaitsFor.meta({ id: "WaitsFor" }).optional(),
  history: z.array(Deed.meta({ id: "Deed" })),
});
export const RunView = Run.meta({ id: "Run" });
export type RunView = z.infer<typeof Run>;

export const Accepted = Run.pick({ id: true, status: true }).meta({ id: "Accepted" });

export const RunPage = z.object({
  runs: z.array(RunView),
  next: z.int().optional().describe("Give it as `after`, for the next page."),
});
export type RunPage = z.infer<typeof RunPage>;

export const Overview = z.object({
  you: z.object({ name: z.string(), roles: z.array(z.enum(ROLES)).readonly() }),
  takeover: z.boolean().describe("Whether a person can take a run over."),
  workflows: z.array(
    z.object({
      name: z.string(),
      description: z.string().optional(),
      revision: z.int(),
      pausedUntil: z.iso.datetime().optional().describe("Its sign-in keeps failing."),
    }),
  ),
  schedules: z.array(
    z.object({
      name: z.string(),
      workflow: z.string(),
      cron: z.string(),
      timeZone: z.string(),
      next: z.string().optional(),
    }),
  ),
});
export type Overview = z.infer<typeof Overview>;

/** A run of one workflow, with that workflow's own outputs and outcome codes. */
export function runSchemaOf(workflow: Workflow): z.ZodType {
  const { outputs, outcome } = schemasOf(workflow);
  // A run that stopped has only some of its outputs.
  const own = {
    outputs: z.fromJSONSchema({ ...outputs, required: [] }),
    code: z.fromJSONSchema(outcome).optional(),
  };
  return Run.extend({ result: Result.extend(own).nullable() });
}

export function viewOf(run: StoredRun): RunView {
  const {
    id,
    status,
    record,
    workflow,
    caller,
    batch,
    params,
    createdAt,
    endedAt,
    closed,
    waitsFor,
    history,
  } = run;
  const result = hasEnded(status) ? run.result : undefined;
  return {
    ...{ id, status, result: result ? resultOf(id, result) : null },
    ...{ retry: result !== undefined && mayRunAgain(result.writes), needsPerson: needsPerson(run), waitsFor },
    ...{ workflow, record, caller, batch, params, createdAt, endedAt, closed, history },
  };
}

function resultOf(
  id: string,
  { format, patches, folder, downloads, ...result }: RunResult,
): z.infer<typeof Result> {
  return {
    ...result,
    downloads: downloads.map(({ step, name }, at) => ({ step, name, url: `/v1/runs/${id}/downloads/${at}` })),
  };
}
