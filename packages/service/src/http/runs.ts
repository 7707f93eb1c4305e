import { z } from "zod";
import { type Actor, seesAll } from "../actors";
import type { Core } from "../core";
import { MAX_NOTE_LENGTH, MAX_PAGE } from "../limits";
import { Refusal } from "../refusal";
import type { StoredRun } from "../store/record";
import { type Role, STATUSES } from "../vocabulary";
import { type Api, controlled, json, visible } from "./api";
import { Overview, RunPage, RunView, viewOf } from "./views";
import { PREFER, waitedFor } from "./waiting";

const Time = z
  .union([z.iso.datetime({ offset: true }), z.iso.date()], {
    error: "it must be like 2026-07-08 or 2026-07-08T09:30:00Z, with %2B for the plus of an offset",
  })
  .transform((text) => new Date(text).toISOString())
  .optional();

const Filter = z.strictObject({
  status: z
    .string()
    .transform((text) => text.split(","))
    .pipe(z.array(z.enum(STATUSES)))
    .optional()
    .describe("One or more, joined by commas."),
  workflow: z.string().optional(),
  caller: z.string().optional(),
  batch: z.string().optional(),
  inbox: z.literal("true").transform(Boolean).optional().describe("Only those that need a person."),
  since: Time,
  until: Time,
  order: z.enum(["newest", "oldest"]).default("newest"),
  after: z.coerce.number().int().optional(),
  limit: z.coerce.number().int().min(1).max(MAX_PAGE).default(50),
});

const Noted = z.strictObject({ note: z.string().max(MAX_NOTE_LENGTH).optional() });
const Decided = Noted.extend({
  approval: z
    .string()
    .optional()
    .describe("That of `waitsFor`. With it, only the write that was seen is decided."),
});

/** The routes that read runs, and those by which people act on them. */
export function addRuns(api: Api, core: Core, closing: AbortSignal): void {
  const { runs, actions, offers, signIns, schedules, options } = core;
  const responses = { 200: json("The run.", RunView) };

  api.add(
    {
      ...{ method: "get", path: "/v1/workflows", operationId: "listWorkflows" },
      ...{
        summary: "What is served, and whose the token is.",
        responses: { 200: json("The overview.", Overview) },
      },
    },
    (call, { actor }) =>
      call.json({
        you: actor,
        takeover: !options.temporal,
        workflows: [...offers.values()].map(({ name, workflow: { description, revision } }) => ({
          ...{ name, description, revision },
          pausedUntil: signIns.pausedUntil(name),
        })),
        schedules: schedules.list(),
      } satisfies Overview),
  );

  api.add(
    {
      ...{ method: "get", path: "/v1/runs", operationId: "listRuns", summary: "Runs, a page at a time." },
      ...{ query: Filter, responses: { 200: json("One page.", RunPage) } },
    },
    (call, { actor, query }) => {
      const page = runs.list(seesAll(actor) ? query : { ...query, caller: actor.name });
      return call.json({ ...page, runs: page.runs.map(viewOf) });
    },
  );

  api.add(
    {
      ...{ method: "get", path: "/v1/runs/{id}", operationId: "getRun", summary: "One run.", responses },
      document: { requestParams: { header: z.object(PREFER) } },
    },
    async (call, { id, actor }) => {
      const run = visible("run", runs.find(id), actor);
      return call.json(viewOf((await waitedFor(call, runs, run, closing)) ?? run));
    },
  );

  function addAction<Body>(
    [verb, summary]: [string, string],
    roles: readonly Role[],
    body: z.ZodType<Body>,
    act: (run: StoredRun, actor: Actor, body: Body) => StoredRun | Promise<StoredRun>,
  ): void {
    const find = roles.includes("caller") ? controlled : visible;
    api.add(
      {
        method: "post",
        path: `/v1/runs/{id}/${verb}`,
        operationId: `${verb}Run`,
        summary,
        roles,
        body,
        responses,
      },
      async (call, { id, actor, body }) =>
        call.json(viewOf(await act(find("run", runs.find(id), actor), actor, body))),
    );
  }

  addAction(["approve", "Approve the write that waits."], ["approver"], Decided, (run, actor, body) =>
    actions.decide(run, actor, true, body),
  );
  addAction(
    ["decline", "Decline the write that waits, which ends the run."],
    ["approver"],
    Decided,
    (run, actor, body) => actions.decide(run, actor, false, body),
  );
  addAction(
    ["cancel", "Stop a run that has not ended."],
    ["caller", "operator"],
    Noted,
    (run, actor, { note }) => actions.cancel(run, actor.name, note),
  );
  addAction(
    ["resolve", "Say what became of the write in doubt."],
    ["operator"],
    Noted.extend({ landed: z.boolean() }),
    (run, actor, finding) => actions.resolve(run, actor, finding),
  );
  addAction(
    ["resume", "Go on with a run that halted. With `takeover`, its next halt waits for a person."],
    ["caller", "operator"],
    Noted.extend({ takeover: z.boolean().optional() }),
    (run, actor, body) => {
      if (body.takeover && options.temporal)
        throw new Refusal(409, "A run on a Temporal worker cannot be taken over.");
      return actions.resume(run, actor, body);
    },
  );
  addAction(
    ["close", "Take a halted run out of the inbox for good."],
    ["operator"],
    Noted,
    (run, actor, { note }) => actions.close(run, actor, note),
  );
}
