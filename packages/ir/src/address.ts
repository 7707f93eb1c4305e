import { z } from "zod";
import { type Fold, Pattern, patternMatcher, showPattern } from "./pattern";
import type { Bindings } from "./template";

/** A URL without its origin. The segments of a route in the fragment follow a "#" segment. */
export const Address = z.strictObject({
  path: z.array(Pattern),
  /** Only the named entries are compared. */
  query: z.record(z.string(), Pattern).optional(),
});
export type Address = z.infer<typeof Address>;

/** What tells one kind of request from another, even where an application POSTs everything to one URL. */
export const Signature = z.strictObject({
  method: z.string(),
  path: z.array(Pattern),
  /** The RPC method, GraphQL operation or form action that the request names. */
  operation: z.string().optional(),
  /** Where it is given, a request must have this very shape. */
  shape: z.string().optional(),
});
export type Signature = z.infer<typeof Signature>;

/** The ways by which a page can reach a server. */
export const Channel = z.enum([
  "document",
  "fetch",
  "beacon",
  "new-window",
  "worker",
  "service-worker",
  "websocket",
]);
export type Channel = z.infer<typeof Channel>;

/** A request that a page sent, without its body. A WebSocket frame is one too, with the method "SEND". */
export const SentRequest = z.strictObject({
  method: z.string(),
  url: z.url(),
  /** Absent for a window's own documents and fetches. */
  channel: Channel.optional(),
  operation: z.string().optional(),
  /** A digest of its field names and constant words, which tells apart requests that name no operation. */
  shape: z.string().optional(),
  /** Its body was parsed and can only read, as a GraphQL query does. */
  reads: z.literal(true).optional(),
  /** It loads a window's page, or a frame's. */
  loads: z.enum(["page", "frame"]).optional(),
  /** The HTTP status; "pending" until there is one, "failed" when the connection broke, "none" where none can come. */
  answer: z.union([z.int(), z.enum(["pending", "failed", "none"])]),
  /** The error that a JSON answer reports, whatever its status. */
  error: z.string().optional(),
});
export type SentRequest = z.infer<typeof SentRequest>;

/** Whether the request's method is one that may change something. */
export function isMutating(request: { method: string }): boolean {
  return !["GET", "HEAD", "OPTIONS"].includes(request.method);
}

/** Whether nothing in the request itself shows that it only reads. */
export function mayWrite(request: Pick<SentRequest, "method" | "reads">): boolean {
  return isMutating(request) && !request.reads;
}

/** The decoded segments of a URL's path and of its fragment's route, without ";jsessionid" and the like. */
export function segmentsOf(url: string): string[] {
  const { pathname, hash } = new URL(url);
  const split = (route: string) =>
    route
      .split("/")
      .map((segment) => segment.replace(/;.*/, ""))
      .filter(Boolean)
      .map(
        (segment) => new URLSearchParams(`s=${segment.replace(/[+&]/g, encodeURIComponent)}`).get("s") ?? "",
      );
  const route = /^#!?\/|^#[^/]+\//.test(hash) ? split(hash.slice(1).replace(/[?&;].*/, "")) : [];
  return route.length > 0 ? [...split(pathname), "#", ...route] : split(pathname);
}

/** Whether the URL fits the address, with the run's values in its holes. */
export function matchesAddress(address: Address, url: string, bindings: Bindings, fold: Fold): boolean {
  if (!URL.canParse(url)) return false;
  const segments = segmentsOf(url);
  const { searchParams } = new URL(url);
  // A key that the record left blank has no value, and then stands for any.
  const fits = (pattern: Pattern, text: string | null | undefined) =>
    typeof text === "string" && (patternMatcher(pattern, bindings, fold)?.(text) ?? true);
  return (
    segments.length === address.path.length &&
    address.path.every((pattern, index) => fits(pattern, segments[index])) &&
    Object.entries(address.query ?? {}).every(([name, pattern]) => fits(pattern, searchParams.get(name)))
  );
}

/** An address for a person to read. */
export function showAddress(address: Address, bindings?: Bindings): string {
  const query = Object.entries(address.query ?? {}).map(
    ([name, it]) => `${name}=${showPattern(it, bindings)}`,
  );
  const path = address.path.map((segment) => showPattern(segment, bindings)).join("/");
  return `/${path}${query.length > 0 ? `?${query.join("&")}` : ""}`;
}

/** A request's signature for a person to read. */
export function showSignature(signature: Signature): string {
  const operation = signature.operation ? ` (${signature.operation})` : "";
  return `${signature.method} ${showAddress({ path: signature.path })}${operation}`;
}

/** A link's address without the ids and tokens that differ from record to record and from day to day. */
export function routeOf(href: string): string {
  const [path = "", query = ""] = href.replace(/[^/?&=#]*\d[^/?&=#]*|[^/?&=#]{24,}/g, "*").split("?");
  const entries = query.split("&").filter((entry) => entry !== "" && !/=\*?$/.test(entry));
  return entries.length > 0 ? `${path}?${entries.join("&")}` : path;
}
