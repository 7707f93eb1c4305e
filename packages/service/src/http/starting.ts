import type { Workflow } from "@flow/ir";
import { z } from "zod";
import { BatchView } from "../batches";
import type { Core } from "../core";
import { MAX_BODY_BYTES, MAX_KEY_LENGTH, MAX_UPLOAD_BYTES } from "../limits";
import type { Offer } from "../offers";
import { Refusal } from "../refusal";
import { hasEnded } from "../vocabulary";
import { type Api, type Call, controlled, json, visible } from "./api";
import { Accepted, runSchemaOf, viewOf } from "./views";
import { PREFER, waitedFor } from "./waiting";

const KEY = {
  "Idempotency-Key": z
    .string()
    .max(MAX_KEY_LENGTH)
    .optional()
    .describe("A repeat gives what the first call made."),
};

const SHEETS: Record<string, string> = {
  "text/csv": "csv",
  "text/tab-separated-values": "tsv",
  "application/jsonl": "jsonl",
  "application/x-ndjson": "jsonl",
  "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet": "xlsx",
};

const choice = z.enum(["skip", "run"]).optional();
const pairs = z.array(z.string().regex(/^[^=]+=/, "it must be written as name=value")).optional();
const SheetQuery = z.strictObject({
  key: z
    .string()
    .optional()
    .describe("The column that identifies a row. A row whose key was posted before is not run again."),
  sheet: z.string().optional(),
  column: pairs.describe("name=header, where a parameter's column has another header."),
  param: pairs.describe("name=value, for a value that is the same in every row."),
  decimal: z.enum(["point", "comma"]).optional(),
  dateOrder: z.enum(["dmy", "mdy"]).optional(),
  encoding: z.string().optional(),
  hiddenRows: choice,
  totals: choice,
});

const Batch = BatchView.meta({ id: "Batch" });

function pairOf(text: string): [string, string] {
  const at = text.indexOf("=");
  return [text.slice(0, at), text.slice(at + 1)];
}

/** A name that repeats gives a list. */
function constantsOf({ params }: Workflow, given: readonly string[] = []) {
  const all = given.map(pairOf);
  return Object.fromEntries(
    all.map(([name, value]) => {
      const values = all.filter(([other]) => other === name).map(([, it]) => it);
      return [name, params[name]?.list || values.length > 1 ? values : value];
    }),
  );
}

function keyOf({ req }: Call): string | undefined {
  // The header's draft standard writes the key in quotes, and most clients do not.
  const key = req.header("idempotency-key")?.replace(/^"(.*)"$/, "$1");
  if (key === undefined || (key !== "" && key.length <= MAX_KEY_LENGTH)) return key;
  throw new Refusal(400, `An Idempotency-Key has 1 to ${MAX_KEY_LENGTH} characters.`);
}

/** The routes that start a workflow's runs. */
export function addStarting(api: Api, core: Core, offer: Offer, closing: AbortSignal): void {
  const { name, workflow, paramSchema } = offer;
  const takesFiles = Object.values(workflow.params).some(({ type }) => type === "file");
  const isBare = paramSchema.safeParse({}).success;
  api.add(
    {
      ...{
        method: "post",
        path: `/v1/workflows/${name}/runs`,
        operationId: `run_${name}`,
        roles: ["caller"],
      },
      summary: workflow.description ?? `Run ${name}.`,
      body: z.strictObject({ params: z.record(z.string(), z.unknown()).default({}) }),
      maxBytes: takesFiles ? MAX_UPLOAD_BYTES : MAX_BODY_BYTES,
      responses: {
        200: json("With Prefer: the run has ended.", runSchemaOf(workflow)),
        202: json("The run is on disk.", Accepted),
      },
      document: {
        requestParams: { header: z.object({ ...KEY, ...PREFER }) },
        requestBody: {
          required: !isBare,
          ...json("", z.strictObject({ params: isBare ? paramSchema.optional() : paramSchema })),
        },
      },
    },
    async (call, { actor: { name: caller }, body }) => {
      const key = keyOf(call);
      const order = {
        offer,
        caller,
        call: offer.read(body.params),
        key: key === undefined ? key : ["run", caller, key],
      };
      const [accepted] = core.intake.accept([order]);
      if (!accepted) throw new Error("No run was made.");
      call.header("Location", `/v1/runs/${accepted.run.id}`);
      if (accepted.repeated) call.header("Idempotent-Replayed", "true");
      const waited = await waitedFor(call, core.runs, accepted.run, closing);
      const { id, status } = waited ?? accepted.run;
      return waited && hasEnded(status) ? call.json(viewOf(waited)) : call.json({ id, status }, 202);
    },
  );

  const file = { schema: { type: "string", format: "binary" } } as const;
  api.add(
    {
      ...{
        method: "post",
        path: `/v1/workflows/${name}/batches`,
        operationId: `batch_${name}`,
        roles: ["caller"],
      },
      summary: `Run ${name} for each row of a sheet.`,
      query: SheetQuery,
      maxBytes: MAX_UPLOAD_BYTES,
      responses: { 202: json("Each row's run is on disk.", Batch) },
      document: {
        requestParams: { header: z.object(KEY) },
        requestBody: {
          required: true,
          content: Object.fromEntries(Object.keys(SHEETS).map((type) => [type, file])),
        },
      },
    },
    async (call, { actor, query: { sheet: worksheet, decimal, column, param, ...query } }) => {
      const type = call.req.header("content-type")?.split(";")[0]?.trim().toLowerCase() ?? "";
      const extension = Object.hasOwn(SHEETS, type) ? SHEETS[type] : undefined;
      if (!extension)
        throw new Refusal(
          415,
          `Post the sheet itself, with a Content-Type of ${Object.keys(SHEETS).join(", ")}.`,
        );
      const options = {
        ...query,
        worksheet,
        columns: Object.fromEntries(column?.map(pairOf) ?? []),
        constants: constantsOf(workflow, param),
        decimal: decimal && ({ point: ".", comma: "," } as const)[decimal],
      };
      const bytes = new Uint8Array(await call.req.arrayBuffer());
      const batch = await core.batches.accept(offer, actor.name, { bytes, extension, options }, keyOf(call));
      return call.json(batch, 202, { Location: `/v1/batches/${batch.id}` });
    },
  );
}

export function addBatches(api: Api, { batches }: Core): void {
  const responses = { 200: json("The batch.", Batch) };
  api.add(
    {
      method: "get",
      path: "/v1/batches/{id}",
      operationId: "getBatch",
      summary: "A batch, with each row's run.",
      responses,
    },
    (call, { id, actor }) => call.json(visible("batch", batches.find(id), actor)),
  );
  api.add(
    {
      ...{
        method: "post",
        path: "/v1/batches/{id}/cancel",
        operationId: "cancelBatch",
        roles: ["caller", "operator"],
      },
      ...{ summary: "Cancel each row that has not ended.", responses },
    },
    (call, { id, actor }) =>
      call.json(batches.cancel(controlled("batch", batches.find(id), actor).id, actor.name)),
  );
}
