import { readVariable } from "@flow/ir/internal/files";
import { z } from "zod";
import { OracleError } from "../oracle-error";

/** Text, or the environment variable that holds it, so that a file need not hold a credential. */
export const Secret = z.union([z.string(), z.strictObject({ env: z.string().min(1) })]);

export function reveal(secret: z.infer<typeof Secret>): string {
  if (typeof secret === "string") return secret;
  const value = readVariable(secret.env);
  if (!value)
    throw new OracleError(`The oracle needs the environment variable ${secret.env}, which is not set.`);
  return value;
}

const Paging = z.union([
  /** The author's word that the first answer is the whole list. */
  z.literal("none"),
  /** Where the body holds the next page's URL. */
  z.strictObject({ next: z.string() }),
  /** Where the body holds a cursor, and the query parameter that takes it. */
  z.strictObject({ cursor: z.string(), param: z.string() }),
  /** The query parameter that counts pages or items; reading goes on until a page is empty. */
  z.strictObject({ page: z.string(), first: z.int().min(0).optional() }),
  z.strictObject({ offset: z.string() }),
]);

export const Collection = z.strictObject({
  /** Relative to `baseUrl`. The collection's name by default. */
  path: z.string().optional(),
  /** Where the body holds the list. By default the body itself, or its only list. */
  items: z.string().optional(),
  key: z.array(z.string()).optional(),
  /** By default the common conventions are followed. */
  paging: Paging.optional(),
  /** By column, the query parameter that filters by it. */
  filters: z.record(z.string(), z.string()).optional(),
  /** By field, the contract's name for it. */
  rename: z.record(z.string(), z.string()).optional(),
  /** Fields to leave out, with all that is nested in them. */
  ignore: z.array(z.string()).optional(),
  /** All the columns that the API shows. Others in a contract are then not covered, instead of missing. */
  columns: z.array(z.string()).optional(),
  lookupOnly: z.boolean().optional(),
});
export type Collection = z.infer<typeof Collection>;

export const ClientCredentials = z.strictObject({
  tokenUrl: Secret,
  clientId: Secret,
  clientSecret: Secret,
  scope: z.string().optional(),
});

const Server = z.strictObject({
  baseUrl: Secret,
  auth: z
    .union([
      z.strictObject({ bearer: Secret }),
      z.strictObject({ user: Secret, password: Secret }),
      z.strictObject({ oauth: ClientCredentials }),
    ])
    .optional(),
  headers: z.record(z.string(), Secret).optional(),
});
export type Server = z.infer<typeof Server>;

export const RestOptions = Server.extend({
  collections: z
    .record(z.string().min(1), Collection)
    .refine((all) => Object.keys(all).length > 0, "name at least one collection"),
});
export type RestOptions = z.infer<typeof RestOptions>;

export const FhirOptions = Server.extend({
  /** Searches such as "Observation" or "Encounter?status=finished". */
  resources: z
    .array(z.string().regex(/^[A-Z][A-Za-z]+(\?.*)?$/, "a resource type, with or without a query"))
    .min(1),
  lookupOnly: z.array(z.string()).optional(),
});
export type FhirOptions = z.infer<typeof FhirOptions>;

export const Query = Collection.omit({ path: true, paging: true }).extend({
  /** To be read page by page, it takes `$after` and asks for `pageInfo { hasNextPage endCursor }`. */
  query: z.string().min(1),
  variables: z.record(z.string(), z.json()).optional(),
  paging: z.literal("none").optional(),
});
export type Query = z.infer<typeof Query>;

export const GraphqlOptions = Server.omit({ baseUrl: true }).extend({
  url: Secret,
  collections: z
    .record(z.string().min(1), Query)
    .refine((all) => Object.keys(all).length > 0, "name at least one collection"),
});
export type GraphqlOptions = z.infer<typeof GraphqlOptions>;

export function parseOptions<T>(schema: z.ZodType<T>, value: unknown, what: string): T {
  const parsed = schema.safeParse(value);
  if (!parsed.success) throw new OracleError(`${what} is not valid.\n${z.prettifyError(parsed.error)}`);
  return parsed.data;
}
