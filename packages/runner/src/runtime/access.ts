import type { Network } from "@flow/backend-playwright";
import { withLoginOf } from "@flow/backend-playwright/internal";
import type { Workflow } from "@flow/ir";
import { RunError } from "../errors";
import { recordedStart } from "../instance";
import type { RuntimeConfig } from "./settings";

/** The secret that holds "user:password" for the origin at which a run starts. */
const HTTP_AUTH = "HTTP_AUTH";

/** An address, with the login of the secret if neither it nor the network has one for its origin. */
export function withSecretLogin(address: string, { secrets = {}, network }: RuntimeConfig): string {
  const given = typeof secrets === "function" ? secrets(HTTP_AUTH) : secrets[HTTP_AUTH];
  if (!given || !/^https?:/.test(address)) return address;
  const url = new URL(address);
  if (url.username || url.password || network?.origins?.[url.origin]?.basic) return address;
  const [username, password] = given.split(/:(.*)/s, 2).map(encodeURIComponent);
  if (password === undefined) throw new RunError(`The secret ${HTTP_AUTH} must be written as user:password.`);
  return Object.assign(url, { username, password }).href;
}

/** The settings with any login out of the start address, which is stored, and in the network, which is not. */
export function withAccess<Given extends RuntimeConfig>(workflow: Workflow, settings: Given): Given {
  const recorded = recordedStart(workflow);
  const { url, network } = withLoginOf(
    withSecretLogin(settings.url ?? recorded.href, settings),
    settings.network,
  );
  const { origin } = new URL(url);
  const mayHaveOne = network?.origins?.[origin] || settings.cdp || settings.open;
  if (workflow.browser?.basicAuth && origin === recorded.origin && !mayHaveOne)
    throw new RunError(
      `${origin} was recorded with a user and a password, which no bundle keeps. Set FLOW_SECRET_${HTTP_AUTH} to user:password.`,
    );
  const credentials = [...(settings.credentials ?? []), ...credentialsIn(network)];
  return { ...settings, url: settings.url && url, network, credentials };
}

/** A shorter header is a setting, such as a tenant's number, and masking it would hide the same text on a page. */
const MIN_TOKEN_LENGTH = 12;

/** What a page could repeat of the network's secrets. */
function credentialsIn({ proxy, origins = {} }: Network = {}): string[] {
  const accesses = Object.values(origins);
  const logins = [proxy?.login, ...accesses.map((it) => it.basic)].filter((it) => it !== undefined);
  return [
    ...logins.flatMap(({ user, password }) => [
      password || user,
      Buffer.from(`${user}:${password}`).toString("base64"),
    ]),
    ...accesses
      .flatMap((it) => Object.values(it.headers ?? {}))
      .filter((it) => it.length >= MIN_TOKEN_LENGTH),
  ];
}
