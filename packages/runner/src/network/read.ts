import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { createSecureContext } from "node:tls";
import type { Network } from "@flow/backend-playwright";
import { splitLogin } from "@flow/ir/internal";
import { messageOf } from "@flow/ir/internal/text";
import { z } from "zod";
import { RunError } from "../errors";
import { NetworkSettings, reveal } from "./settings";
import { certificatesIn, trust } from "./trust";

type Origins = NonNullable<NetworkSettings["origins"]>;

function explained<Result>(what: string, make: () => Result): Result {
  try {
    return make();
  } catch (error) {
    throw new RunError(`Cannot use ${what}: ${messageOf(error)}`);
  }
}

/** Checks the settings, reads their files and secrets, and trusts their authorities. Paths count from `dir`. */
export function readNetwork(given: NetworkSettings, dir = "."): Network {
  const { data, error } = NetworkSettings.safeParse(given);
  if (error) throw new RunError(`The network's settings are not valid.\n${z.prettifyError(error)}`);
  const { proxy, ca = [], origins = {} } = data;
  const read = (path: string) => readFileSync(resolve(dir, path));
  trust(ca.flatMap((path) => explained(`the authority in ${path}`, () => certificatesIn(read(path)))));
  const accesses = Object.entries(origins).map(([origin, it]) => [
    originOf(origin),
    accessOf(origin, it, read),
  ]);
  return {
    proxy: proxy && proxyOf(proxy),
    checkedByNode: ca.length > 0,
    origins: Object.fromEntries(accesses),
  };
}

function originOf(text: string): string {
  const url = /^https?:/i.test(text) && URL.canParse(text) ? new URL(text) : undefined;
  if (url && url.href === `${url.origin}/`) return url.origin;
  throw new RunError(
    `In the network's settings, "${splitLogin(text).url}" must be an origin, like https://example.org.`,
  );
}

function proxyOf({
  server,
  user,
  password = "",
  bypass,
}: NonNullable<NetworkSettings["proxy"]>): Network["proxy"] {
  const address = reveal(server);
  const { url, login } = splitLogin(address.includes("://") ? address : `http://${address}`);
  if (!/^https?:/.test(url) || !URL.canParse(url))
    throw new RunError("The proxy's address must be like http://proxy.example:3128.");
  const name = user === undefined ? login?.user : reveal(user);
  if (name === undefined && password !== "") throw new RunError("The proxy has a password and no user.");
  return {
    server: new URL(url).origin,
    login:
      name === undefined ? undefined : { user: name, password: reveal(password) || (login?.password ?? "") },
    bypass,
  };
}

function accessOf(
  origin: string,
  { basic, certificate, headers }: Origins[string],
  read: (path: string) => Buffer,
) {
  const values = Object.entries(headers ?? {}).map(([name, secret]) => {
    const value = reveal(secret);
    if (/[^\x20-\x7e]/.test(value))
      throw new RunError(`The header ${name} may hold only printable ASCII characters.`);
    return [name, value];
  });
  return {
    basic: basic && { user: reveal(basic.user), password: reveal(basic.password) },
    headers: headers && Object.fromEntries(values),
    certificate:
      certificate &&
      explained(`the client certificate for ${origin}`, () => {
        const files =
          "pfx" in certificate
            ? { pfx: read(certificate.pfx) }
            : { cert: read(certificate.cert), key: read(certificate.key) };
        const whole = { ...files, passphrase: certificate.passphrase && reveal(certificate.passphrase) };
        createSecureContext(whole);
        return whole;
      }),
  };
}
