import { useState } from "preact/hooks";

const linkToken = () => new URLSearchParams(location.search).get("token") ?? "";

/** An address of this server for a link, a picture or a socket, none of which can carry a header. */
export const withToken = (path: string) => `${path}?token=${encodeURIComponent(linkToken())}`;

/** Gets JSON, or posts `body` as JSON. A refusal rejects with the server's text, or the `detail` of its problem. */
export async function request<Answer>(path: string, body?: unknown, token = linkToken()): Promise<Answer> {
  const response = await fetch(path, {
    headers: { authorization: `Bearer ${token}`, "content-type": "application/json" },
    ...(body !== undefined && { method: "POST", body: JSON.stringify(body) }),
  }).catch(() => Promise.reject(new Error("Flow does not answer. Is it still running?")));
  if (response.ok) return response.json();
  const isJson = response.headers.get("content-type")?.includes("json");
  throw new Error((isJson ? (await response.json()).detail : await response.text()) || response.statusText);
}

/** Runs what a button starts, and keeps whether it is under way and why it failed. */
export function useWork(): {
  busy: boolean;
  problem?: string;
  run(work: () => Promise<unknown>): Promise<void>;
} {
  const [state, setState] = useState<{ busy: boolean; problem?: string }>({ busy: false });
  return {
    ...state,
    async run(work) {
      setState({ busy: true });
      await work().then(
        () => setState({ busy: false }),
        (error) => setState({ busy: false, problem: error instanceof Error ? error.message : String(error) }),
      );
    },
  };
}
