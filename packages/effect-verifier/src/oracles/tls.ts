import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { OracleError } from "../oracle-error";

/** One way to connect: in the clear, or with TLS and this much checking of the server. */
export type Transport =
  false | { checks: "nothing" | "issuer" | "identity"; ca?: string; cert?: string; key?: string };

/** An address without its TLS settings, and the ways to try in turn. */
export interface Secured {
  address: string;
  host: string;
  transports: Transport[];
}

const MODES = {
  off: [false],
  allow: [false, "nothing"],
  prefer: ["nothing", false],
  require: ["nothing"],
  issuer: ["issuer"],
  identity: ["identity"],
} as const;
type Mode = keyof typeof MODES;

const LIBPQ_MODES = new Map<string, Mode>([
  ["disable", "off"],
  ["allow", "allow"],
  ["prefer", "prefer"],
  ["require", "require"],
  ["no-verify", "require"],
  ["verify-ca", "issuer"],
  ["verify-full", "identity"],
]);
const MYSQL_MODES = new Map<string, Mode>([
  ["disabled", "off"],
  ["preferred", "prefer"],
  ["required", "require"],
  ["verify_ca", "issuer"],
  ["verify_identity", "identity"],
]);

export const isLocal = (host: string) => /^(localhost|127(\.\d+){3}|::1|\/.*|)$/i.test(host);
const hostOf = (url: URL) => decodeURIComponent(url.hostname).replace(/^\[|\]$/g, "");

/** Takes a setting out of an address, under any of its names. */
function take(url: URL, ...names: string[]): string | undefined {
  const values = names.flatMap((name) => url.searchParams.getAll(name));
  for (const name of names) url.searchParams.delete(name);
  return values.at(-1);
}

function modeOf(modes: ReadonlyMap<string, Mode>, setting: string, given: string): Mode {
  const mode = modes.get(given.toLowerCase());
  if (mode) return mode;
  throw new OracleError(
    `${setting} is ${JSON.stringify(given)}, and must be one of ${[...modes.keys()].join(", ")}.`,
  );
}

function transportsOf(mode: Mode, paths: Record<"ca" | "cert" | "key", string | undefined>): Transport[] {
  const read = (path?: string) => {
    if (path && !existsSync(path)) throw new OracleError(`There is no certificate or key at ${path}.`);
    return path && readFileSync(path, "utf8");
  };
  return MODES[mode].map(
    (checks) => checks && { checks, ca: read(paths.ca), cert: read(paths.cert), key: read(paths.key) },
  );
}

/** TLS as libpq reads it from the address and the environment. Unlike there, another host is verified by default. */
export function securePostgres(given: URL, env: NodeJS.ProcessEnv = process.env): Secured {
  const url = new URL(given);
  const host = url.searchParams.get("host") || hostOf(url) || env.PGHOST || "";
  const file = (setting: string, usual: string) => {
    const path = join(homedir(), ".postgresql", usual);
    return take(url, setting) || env[`PG${setting.toUpperCase()}`] || (existsSync(path) ? path : undefined);
  };
  const [root, cert, key] = [
    file("sslrootcert", "root.crt"),
    file("sslcert", "postgresql.crt"),
    file("sslkey", "postgresql.key"),
  ];
  const ssl = take(url, "ssl");
  const named =
    take(url, "sslmode") ?? (ssl ? (/^(0|false)$/.test(ssl) ? "disable" : "verify-full") : env.PGSSLMODE);
  take(url, "uselibpqcompat");
  const asked = named
    ? modeOf(LIBPQ_MODES, "sslmode", named)
    : isLocal(host) && root !== "system"
      ? "allow"
      : "identity";
  const mode = host.startsWith("/") ? "off" : asked === "require" && root ? "issuer" : asked;
  const ca = root === "system" ? undefined : root;
  if (mode === "issuer" && !ca)
    throw new OracleError("Checking only the issuer needs its certificate: set sslrootcert.");
  return { address: url.href, host, transports: transportsOf(mode, { ca, cert, key }) };
}

/** TLS as MySQL's client reads it. Unlike there, another host is verified by default. */
export function secureMysql(given: URL): Secured {
  const url = new URL(given);
  const host = url.searchParams.get("socketPath") || hostOf(url);
  const [named, ca] = [
    take(url, "ssl-mode", "ssl_mode", "sslmode", "sslMode"),
    take(url, "ssl-ca", "ssl_ca"),
  ];
  const paths = { ca, cert: take(url, "ssl-cert", "ssl_cert"), key: take(url, "ssl-key", "ssl_key") };
  // The driver's own `ssl` setting stays in the address, and then decides.
  if (!named && url.searchParams.has("ssl")) return { address: url.href, host, transports: [false] };
  take(url, "ssl");
  const usual = isLocal(host) ? (ca ? "issuer" : "allow") : "identity";
  const asked = named ? modeOf(MYSQL_MODES, "ssl-mode", named) : usual;
  const mode = host.startsWith("/") ? "off" : asked === "require" && ca ? "issuer" : asked;
  if (mode === "issuer" && !ca)
    throw new OracleError("Checking only the issuer needs its certificate: set ssl-ca.");
  return { address: url.href, host, transports: transportsOf(mode, paths) };
}

/** Connects in the first way that works. Where none does, the failure that is not about a lack of TLS tells most. */
export async function connectFirst<T>(
  { transports }: Secured,
  connect: (transport: Transport) => Promise<T>,
): Promise<T> {
  const failures: unknown[] = [];
  for (const transport of transports)
    try {
      return await connect(transport);
    } catch (error) {
      failures.push(error);
      if (/timeout|ETIMEDOUT|ECONNREFUSED/i.test(String(error))) break;
    }
  throw failures.findLast((error) => !/not support (SSL|secure)/.test(String(error))) ?? failures[0];
}
