import { normalise } from "@flow/identity";
import type { Bindings } from "@flow/ir";
import { matchesAddress, type SentRequest, type Signature } from "@flow/ir/internal";
import type { Instance } from "./instance";

export interface Matching {
  readonly instance: Instance;
  readonly bindings: Bindings;
}

/** Whether the request is of one of these kinds. */
export function fitsAny(
  { instance, bindings }: Matching,
  request: SentRequest,
  signatures: readonly Signature[] = [],
): boolean {
  const alike = signatures.filter(
    ({ method, operation = request.operation, shape = request.shape }) =>
      method === request.method && operation === request.operation && shape === request.shape,
  );
  if (alike.length === 0) return false;
  const urls = instance.toRecorded(request.url.replace(/#.*/, "").replace(/^ws/, "http"));
  return alike.some(({ path }) => urls.some((url) => matchesAddress({ path }, url, bindings, normalise)));
}

/** A request for a person to read, without its query. */
export function showRequest({ method, url, operation }: SentRequest): string {
  const what = method === "SEND" ? "a WebSocket message to" : method;
  return `${what} ${new URL(url).pathname}${operation ? ` (${operation})` : ""}`;
}
