import { messageOf, OracleError } from "../oracle-error";

/** Rows in one batch: few enough to keep memory flat, enough to spread the cost of a round trip. */
export const BATCH_ROWS = 500;
/** From this size on, a table is compared by its rows' digests. A smaller one is read in a few dozen milliseconds. */
export const LARGE_TABLE_BYTES = 512 << 10;
/** How long a server may take to accept a connection, and to answer one request. */
export const CONNECT_TIMEOUT_MS = 5_000;
export const ANSWER_TIMEOUT_MS = 30_000;

export async function loadDriver<T>(name: string, load: () => Promise<T>): Promise<T> {
  try {
    return await load();
  } catch (error) {
    throw new OracleError(
      `This oracle needs the package ${name}. Run: npm install ${name}\n${messageOf(error).split("\n")[0]}`,
    );
  }
}

export function quoteName(name: string, mark = '"'): string {
  return mark + name.replaceAll(mark, mark + mark) + mark;
}

/** A server's address without its credentials, and the credentials in each spelling. */
export function parseAddress(
  address: string,
  protocols: readonly string[],
): { url: URL; name: string; secrets: string[] } {
  const url = URL.canParse(address) ? new URL(address) : undefined;
  // An unescaped "/" or "#" in a password moves a part of it out of the place that is hidden.
  if (!url || !protocols.includes(url.protocol) || (url.pathname + url.hash).includes("@"))
    throw new OracleError(
      `The oracle's address is not a valid ${protocols[0]}// URL. Percent-encode special characters in a password.`,
    );
  const decoded =
    new URLSearchParams(`p=${url.password.replaceAll("+", "%2B").replaceAll("&", "%26")}`).get("p") ?? "";
  const secrets = [address, url.password, decoded, url.searchParams.get("password") ?? ""];
  return { url, name: `${url.protocol}//${url.host}${url.pathname}`, secrets };
}

/** A driver's error as an OracleError. It has no `cause`, which would carry the credentials along. */
export function unreachable(name: string, error: unknown, secrets: readonly string[] = []): OracleError {
  if (error instanceof OracleError) return error;
  const message = secrets
    .filter((secret) => secret !== "")
    .reduce((text, secret) => text.replaceAll(secret, "•••"), messageOf(error));
  return new OracleError(`Cannot read ${name}: ${message}`);
}
