import type { HttpBindings } from "@hono/node-server";
import { type Context, Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import { z } from "zod";
import type { ZodOpenApiOperationObject, ZodOpenApiPathsObject } from "zod-openapi";
import { type Actor, has, seesAll } from "../actors";
import { MAX_BODY_BYTES } from "../limits";
import { invalid, Refusal } from "../refusal";
import type { Role } from "../vocabulary";

export type Env = { Bindings: HttpBindings; Variables: { actor: Actor } };
export type Call = Context<Env>;

export const Problem = z
  .object({
    type: z.string(),
    title: z.string(),
    status: z.int(),
    detail: z.string(),
    errors: z.array(z.object({ field: z.string(), detail: z.string() })).optional(),
  })
  .meta({ id: "Problem" });

export const json = (description: string, schema: z.ZodType) => ({
  description,
  content: { "application/json": { schema } },
});

export interface Route<Body, Query> {
  method: "get" | "post";
  /** As OpenAPI writes it. A part in braces is a parameter. */
  path: string;
  operationId: string;
  summary: string;
  /** Any one of these. By default, every token may. */
  roles?: readonly Role[];
  body?: z.ZodType<Body>;
  query?: z.ZodType<Query> & z.ZodObject;
  maxBytes?: number;
  responses: ZodOpenApiOperationObject["responses"];
  /** What the document says in place of, or beyond, the above. */
  document?: Partial<ZodOpenApiOperationObject>;
}

/** Each route is declared once, for the server and for its OpenAPI document. */
export class Api {
  readonly routes = new Hono<Env>();
  readonly paths: ZodOpenApiPathsObject = {};

  add<Body = undefined, Query = undefined>(
    route: Route<Body, Query>,
    answer: (
      call: Call,
      given: { actor: Actor; id: string; body: Body; query: Query },
    ) => Response | Promise<Response>,
  ): void {
    const { method, path, operationId, summary, roles, body, query, maxBytes = MAX_BODY_BYTES } = route;
    const names = [...path.matchAll(/\{(\w+)\}/g)].map(([, name]) => [name, z.string()]);
    this.paths[encodeURI(path).replaceAll("%7B", "{").replaceAll("%7D", "}")] = {
      [method]: {
        ...{ operationId, summary, description: roles && `It needs the role ${roles.join(" or ")}.` },
        requestBody: body && { required: !body.safeParse({}).success, ...json("", body) },
        responses: {
          ...route.responses,
          default: {
            description: "A refusal.",
            content: { "application/problem+json": { schema: Problem } },
          },
        },
        ...route.document,
        requestParams: {
          path: z.object(Object.fromEntries(names)),
          ...(query && { query }),
          ...route.document?.requestParams,
        },
      },
    };

    const limit = bodyLimit({
      maxSize: maxBytes,
      onError() {
        throw new Refusal(413, `The body is larger than the limit of ${maxBytes >> 20} MiB.`);
      },
    });
    const lists = Object.entries(query?.shape ?? {}).flatMap(([name, it]) =>
      z.safeParse(it, []).success ? name : [],
    );
    const pattern = path.replace(/\{(\w+)\}/g, ":$1");
    this.routes.on(method, pattern, limit, async (call) => {
      const { actor } = call.var;
      if (roles && !has(actor, ...roles))
        throw new Refusal(403, `This needs the role ${roles.join(" or ")}.`);
      const asked = Object.entries(call.req.queries()).map(([name, values]) => [
        name,
        lists.includes(name) ? values : values.join(),
      ]);
      return answer(call, {
        actor,
        id: call.req.param("id") ?? "",
        body: checked(body, body && (await jsonOf(call))),
        query: checked(query, query && Object.fromEntries(asked)),
      });
    });
    this.routes.all(pattern, (call) => {
      call.header("Allow", method.toUpperCase());
      throw new Refusal(405, `This route takes ${method.toUpperCase()}, and not ${call.req.method}.`);
    });
  }
}

/** Whatever its content type says, since curl and many clients name another by default. */
async function jsonOf({ req }: Call): Promise<unknown> {
  const bytes = await req.arrayBuffer();
  try {
    return JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes).trim() || "{}");
  } catch {
    throw new Refusal(400, "The body is not JSON in UTF-8.");
  }
}

function checked<Value>(schema: z.ZodType<Value> = z.custom<Value>(), value: unknown): Value {
  const { data, error } = schema.safeParse(value);
  if (!error) return data;
  throw invalid(
    error.issues.flatMap((issue) => {
      if (issue.code === "unrecognized_keys")
        return issue.keys.map((field) => ({ field, detail: `There is no field "${field}".` }));
      const field = issue.path.join(".");
      return { field, detail: `${field || "The body"}: ${issue.message}.` };
    }),
  );
}

/** Another caller's is as good as missing. */
export function visible<Owned extends { caller: string }>(
  what: string,
  found: Owned | undefined,
  actor: Actor,
): Owned {
  if (found && (seesAll(actor) || found.caller === actor.name)) return found;
  throw new Refusal(404, `There is no such ${what}.`);
}

/** An operator may stop and resume anyone's. A caller may its own. */
export function controlled<Owned extends { caller: string }>(
  what: string,
  found: Owned | undefined,
  actor: Actor,
): Owned {
  const owned = visible(what, found, actor);
  if (has(actor, "operator") || owned.caller === actor.name) return owned;
  throw new Refusal(403, `This needs the role operator, since the ${what} is another caller's.`);
}
