import type { Network } from "@flow/backend-playwright";
import type { Login } from "@flow/ir/internal";
import { Agent, type Dispatcher, ProxyAgent } from "undici";

const basicOf = ({ user, password }: Login) =>
  `Basic ${Buffer.from(`${user}:${password}`).toString("base64")}`;

function isBypassed({ host, hostname }: URL, bypass: readonly string[] = []): boolean {
  return bypass
    .map((entry) => entry.toLowerCase().replace(/^\*/, ""))
    .some((entry) =>
      entry.startsWith(".") ? hostname.endsWith(entry) : entry === hostname || entry === host,
    );
}

/** A `fetch` that goes the browser's way. It follows no redirect, which could carry a header to another origin. */
export function fetchThrough({ proxy, origins = {} }: Network) {
  const agents = new Map<string, Dispatcher>();
  function agentFor(url: URL): Dispatcher {
    const tls = origins[url.origin]?.certificate;
    if (!proxy || isBypassed(url, proxy.bypass)) return new Agent({ connect: tls });
    const token = proxy.login && basicOf(proxy.login);
    // Many proxies tunnel only to port 443.
    return new ProxyAgent({ uri: proxy.server, token, requestTls: tls, proxyTunnel: false });
  }

  return {
    fetch(url: URL, init: RequestInit): Promise<Response> {
      const { basic, headers: extra } = origins[url.origin] ?? {};
      const headers = new Headers({ ...(basic && { authorization: basicOf(basic) }), ...extra });
      new Headers(init.headers).forEach((value, name) => void headers.set(name, value));
      const dispatcher = agents.get(url.origin) ?? agentFor(url);
      agents.set(url.origin, dispatcher);
      return fetch(url, Object.assign({ ...init, headers, redirect: "manual" } as const, { dispatcher }));
    },
    close: async () => void (await Promise.all([...agents.values()].map((agent) => agent.destroy()))),
  };
}
