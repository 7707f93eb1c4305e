import { z } from "zod";
import { flatten, scalarCell } from "./flatten";
import { type Source, urlOf } from "./http-oracle";
import { withoutFields } from "./rest-source";

const Bundle = z.object({
  resourceType: z.literal("Bundle"),
  total: z.unknown().optional(),
  link: z.array(z.object({ relation: z.string(), url: z.string() })).optional(),
  entry: z
    .array(
      z.object({
        resource: z.looseObject({ resourceType: z.string(), id: z.string().optional() }).optional(),
      }),
    )
    .optional(),
});

/** The server's bookkeeping, and the narrative that it generates from the other fields. */
const GENERATED = ["resourceType", "meta.versionId", "meta.lastUpdated", "meta.source", "text"];

const Outcome = z.object({
  resourceType: z.literal("OperationOutcome"),
  issue: z.array(z.object({ severity: z.string().optional(), code: z.string().optional() })),
});
/** The issues by which a server says that it left results out. */
const CUT_SHORT = /^(too-costly|incomplete|throttled|timeout|suppressed|transient)$/;

/** One type's searches as a table. A row's id is spelled as references spell it, "Patient/7", so that they can be followed. */
export function fhirSource(name: string, searches: readonly string[], lookupOnly: boolean): Source {
  return {
    table: { name, key: ["id"], ...(lookupOnly && { lookupOnly }) },
    start: (base) => searches.map((search) => ({ url: urlOf(search, base) })),
    page({ url, json }) {
      const bundle = Bundle.safeParse(json).data;
      if (!bundle) throw new Error(`the answer for ${name} is not a FHIR bundle`);
      const resources = (bundle.entry ?? []).flatMap(({ resource }) =>
        resource?.resourceType === name ? [resource] : [],
      );
      const issue = (bundle.entry ?? [])
        .flatMap(({ resource }) => Outcome.safeParse(resource).data?.issue ?? [])
        .find(({ severity = "", code = "" }) => CUT_SHORT.test(code) || /^(error|fatal)$/.test(severity));
      if (issue)
        throw new Error(
          `the list of ${name} may not be whole: the server says ${JSON.stringify(issue.code)}`,
        );
      const total = scalarCell(bundle.total);
      const next = bundle.link?.find(({ relation }) => relation === "next");
      return {
        rows: resources.map((resource) =>
          withoutFields(flatten({ ...resource, id: `${name}/${resource.id}` }), GENERATED),
        ),
        next: next && { url: new URL(next.url, url) },
        total: total ? Number(total) : undefined,
      };
    },
  };
}
