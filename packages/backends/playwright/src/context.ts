import { type BrowserSettings, type Login, splitLogin } from "@flow/ir/internal";
import type { Browser, BrowserContext, BrowserContextOptions } from "playwright-core";
import { ignore } from "./network/session";

/** What one origin demands. No other origin is given any of it. */
export interface Access {
  basic?: Login;
  certificate?: { cert?: Buffer; key?: Buffer; pfx?: Buffer; passphrase?: string };
  headers?: Readonly<Record<string, string>>;
}

/** The way to the application. */
export interface Network {
  proxy?: { server: string; login?: Login; bypass?: readonly string[] };
  /** Node checks the servers' certificates in the browser's place, and so by the authorities that Node trusts. */
  checkedByNode?: boolean;
  origins?: Readonly<Record<string, Access>>;
}

export interface ContextOptions extends Pick<BrowserSettings, "locale" | "timeZone"> {
  /** A file of cookies and local storage, as Playwright saves it. */
  storageState?: string;
  /** Null follows the window's size. */
  viewport?: BrowserContextOptions["viewport"];
  network?: Network;
}

/** Playwright makes the TLS connections in Node as soon as there is a certificate, for whichever origin. */
const NO_CERTIFICATE = { origin: "https://none.invalid", passphrase: "none" };

/** Takes the user and password out of an address, and gives them to its origin alone. */
export function withLoginOf(address: string, network?: Network): { url: string; network?: Network } {
  const { url, login } = splitLogin(address);
  if (!login) return { url, network };
  const { origin } = new URL(url);
  const origins = { ...network?.origins, [origin]: { ...network?.origins?.[origin], basic: login } };
  return { url, network: { ...network, origins } };
}

export const loginsOf = ({ origins = {} }: Network = {}) =>
  Object.entries(origins).flatMap(([origin, { basic }]) =>
    basic ? [{ origin, username: basic.user, password: basic.password }] : [],
  );

/** A context that shares nothing with the browser's others. */
export async function openContext(browser: Browser, options: ContextOptions = {}): Promise<BrowserContext> {
  const { storageState, viewport, locale, timeZone, network = {} } = options;
  const { proxy, origins = {} } = network;
  const logins = loginsOf(network);
  const certificates = Object.entries(origins).flatMap(([origin, { certificate }]) =>
    certificate ? [{ origin, ...certificate }] : [],
  );
  const context = await browser.newContext({
    ...{ storageState, viewport, locale, timezoneId: timeZone },
    httpCredentials: logins.length > 0 ? logins : undefined,
    clientCertificates: network.checkedByNode ? [...certificates, NO_CERTIFICATE] : certificates,
    proxy: proxy && {
      server: proxy.server,
      username: proxy.login?.user,
      password: proxy.login?.password,
      bypass: proxy.bypass?.join(","),
    },
  });
  await addHeaders(browser, context, network);
  return context;
}

const networks = new WeakMap<BrowserContext, Network>();
const adding = new WeakMap<Browser, Map<string, Promise<unknown>>>();

/** The extra headers of a request that is sent for a context, but not by its browser. */
export const headersFor = (context: BrowserContext, url: string) =>
  networks.get(context)?.origins?.[new URL(url).origin]?.headers;

/** Playwright's own extra headers go to every origin, and those of its routes follow a redirect to any other. */
export async function addHeaders(browser: Browser, context: BrowserContext, network: Network): Promise<void> {
  networks.set(context, network);
  const begun = adding.get(browser) ?? new Map<string, Promise<unknown>>();
  adding.set(browser, begun);
  for (const [origin, { headers }] of Object.entries(network.origins ?? {})) {
    if (!headers) continue;
    const name = JSON.stringify([origin, headers]);
    if (!begun.has(name)) begun.set(name, intercept(browser, origin, headers));
    await begun.get(name);
  }
}

async function intercept(browser: Browser, origin: string, added: NonNullable<Access["headers"]>) {
  const session = await browser.newBrowserCDPSession();
  const replaced = Object.keys(added).map((name) => name.toLowerCase());
  session.on("Fetch.requestPaused", ({ requestId, request }) => {
    const own = Object.entries(request.headers).filter(([name]) => !replaced.includes(name.toLowerCase()));
    const headers = [...own, ...Object.entries(added)].map(([name, value]) => ({ name, value }));
    session.send("Fetch.continueRequest", { requestId, headers }).catch(ignore);
  });
  await session.send("Fetch.enable", { patterns: [{ urlPattern: `${origin}/*` }] });
}
