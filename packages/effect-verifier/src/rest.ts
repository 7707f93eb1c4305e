import type { Oracle } from "@flow/ir";
import { fhirSource } from "./oracles/fhir-source";
import type { Fetch } from "./oracles/http-client";
import { httpOracle } from "./oracles/http-oracle";
import { FhirOptions, parseOptions, RestOptions } from "./oracles/rest-options";
import { restSource } from "./oracles/rest-source";
import { groupBy } from "./store/rows";

export type { FhirOptions, RestOptions };

/** Reads the named collections of a JSON API, page by page. */
export function restOracle(options: RestOptions, fetch?: Fetch): Oracle {
  const { collections, ...server } = parseOptions(RestOptions, options, "The REST oracle's configuration");
  return httpOracle(
    server,
    "application/json",
    Object.entries(collections).map(([name, collection]) => restSource(name, collection)),
    fetch,
  );
}

/** Reads FHIR search bundles, one table for each resource type. */
export function fhirOracle(options: FhirOptions, fetch?: Fetch): Oracle {
  const {
    resources,
    lookupOnly = [],
    ...server
  } = parseOptions(FhirOptions, options, "The FHIR oracle's configuration");
  const byType = groupBy([...resources, ...lookupOnly], (search) => search.replace(/\?.*/s, ""));
  const sources = [...byType].map(([type, searches]) =>
    fhirSource(type, searches, !searches.some((search) => resources.includes(search))),
  );
  return httpOracle(server, "application/fhir+json", sources, fetch);
}
