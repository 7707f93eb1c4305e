import { hash, timingSafeEqual } from "node:crypto";
import type { IncomingMessage } from "node:http";

type Asking = Pick<IncomingMessage, "url" | "headers">;

/**
 * Why a request is another site's, if it is. That site can make a browser send requests here, and can point its own
 * name at loopback. `hosts` are this server's names, each with its port as a browser sends it.
 */
export function foreignRefusal(
  { headers }: Pick<Asking, "headers">,
  hosts: readonly string[],
): string | undefined {
  const { host = "", origin, upgrade } = headers;
  if (!hosts.includes(host)) return "The Host is not this server's.";
  const isOwn = origin === `http://${host}` || origin === `https://${host}`;
  return (origin !== undefined || upgrade) && !isOwn ? "The Origin is another site's." : undefined;
}

/** The bearer token of a request, or else the one in its address. */
export function tokenIn({ url = "", headers }: Asking): string {
  const bearer = /^Bearer (.+)$/i.exec(headers.authorization ?? "")?.[1];
  return bearer ?? new URLSearchParams(url.replace(/^[^?]*/, "")).get("token") ?? "";
}

/** Compares in constant time. An empty token admits nobody. */
export function isToken(given: string, token: string): boolean {
  return token !== "" && timingSafeEqual(hash("sha256", given, "buffer"), hash("sha256", token, "buffer"));
}
