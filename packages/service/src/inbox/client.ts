import { request } from "@flow/ui/parts";
import { useEffect, useState } from "preact/hooks";
import type { Overview } from "../http/views";
import type { Role } from "../vocabulary";

const POLL_MS = 2000;

/** The service, as one token sees it. */
export interface Client extends Overview {
  token: string;
  may(role: Role): boolean;
  /** Counts what this page has changed, so that each list is fetched again at once. */
  changes: number;
  post<Answer>(path: string, body?: object): Promise<Answer>;
}

/** Fetches now and from time to time. What was fetched last stays while the service does not answer. */
export function usePolled<Answer>(path: string, { token, changes }: Pick<Client, "token" | "changes">) {
  const [state, setState] = useState<{ answer?: Answer; problem?: string }>({});
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    let isCurrent = true;
    async function poll(): Promise<void> {
      const next = await request<Answer>(path, undefined, token).then(
        (answer) => ({ answer, problem: undefined }),
        (error: Error) => ({ problem: error.message }),
      );
      if (!isCurrent) return;
      setState((before) => ({ ...before, ...next }));
      timer = setTimeout(poll, POLL_MS);
    }
    void poll();
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [path, token, changes]);
  return state;
}

/** The tab opens before the link is known, since a browser allows that only straight after a click. */
export async function openLink({ post }: Client, path: string): Promise<void> {
  const tab = window.open();
  try {
    const { link } = await post<{ link: string }>(path);
    if (!tab) return location.assign(link);
    tab.opener = null;
    tab.location.replace(new URL(link, location.href));
  } catch (error) {
    tab?.close();
    throw error;
  }
}
