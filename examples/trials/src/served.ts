import { once } from "node:events";
import { runFlow } from "./cli";

export const TOKEN = "the-token-of-this-trial";

/** Starts the built `flow serve`, and resolves once it listens. */
export async function serveFlow(args: readonly string[], options: Parameters<typeof runFlow>[1]) {
  const exit = runFlow(["serve", ...args], { ...options, env: { FLOW_SERVE_TOKEN: TOKEN, ...options.env } });
  const { child } = exit;
  const ended = exit.then(({ stderr }) => Promise.reject(new Error(`The service did not start:\n${stderr}`)));
  const [line] = await Promise.race([once(child.stdout ?? child, "data"), ended]);
  const url = String(line).replace("Listening on", "").trim();
  return { url, child, exit, ...clientOf(url) };
}

/** Calls a service. A body makes it a POST. */
export function clientOf(url: string, token = TOKEN) {
  async function call(path: string, body?: unknown, headers: Record<string, string> = {}) {
    const response = await fetch(url + path, {
      headers: { authorization: `Bearer ${token}`, ...headers },
      ...(body !== undefined && {
        method: "POST",
        body: typeof body === "string" ? body : JSON.stringify(body),
      }),
    });
    const text = await response.text();
    const type = response.headers.get("content-type") ?? "";
    return { code: response.status, type, text, ...(type.includes("json") && JSON.parse(text)) };
  }
  return { call };
}
