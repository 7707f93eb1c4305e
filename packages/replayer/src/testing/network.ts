import type { Channel, LiveRequest } from "@flow/ir";
import type { SentRequest } from "@flow/ir/internal";

/** A request that a scripted page sends. By default it is a POST, by fetch. */
export interface ScriptedRequest extends Partial<Omit<SentRequest, "answer" | "error">> {
  url: string;
  values?: Readonly<Record<string, string>>;
}

/** Gives a request its answer: a status, or "failed" for a connection that broke. */
export type Respond = (answer: number | "failed", more?: Pick<LiveRequest, "error" | "resent">) => void;

/** What a surface that watches these channels sees of a page's requests. */
export function scriptedNetwork(channels: readonly Channel[], onChange: () => void) {
  let requests: LiveRequest[] = [];
  let reported = 0;
  let late: LiveRequest[] = [];
  let allow: ((request: LiveRequest) => boolean) | undefined;

  return {
    /** Gives nothing for a request that a gate stopped. */
    send({ values = {}, method = "POST", ...rest }: ScriptedRequest): Respond | undefined {
      const { channel = "fetch" } = rest;
      const pairs = Object.entries(values).map(([name, value]) => ({ name, value }));
      const request: LiveRequest = { ...rest, method, values: pairs, answer: "pending" };
      const isSeen = channels.includes(channel);
      const passes = !isSeen || (allow?.(request) ?? true);
      if (!passes) request.answer = "failed";
      else if (channel === "websocket") request.answer = "none";
      if (isSeen) requests.push(request);
      onChange();
      if (!passes) return undefined;
      return (answer, more) => {
        if (request.answer === "pending") Object.assign(request, { answer, ...more });
        onChange();
      };
    },

    /** An action has begun. */
    restart(): void {
      late.push(...requests.slice(reported));
      [requests, reported] = [[], 0];
    },

    async activity() {
      const seen = { requests: requests.map((it) => ({ ...it })), late, downloads: [] };
      [late, reported] = [[], requests.length];
      return { ...seen, loading: requests.some((it) => it.loads && it.answer === "pending") };
    },

    async gate(allows: (request: LiveRequest) => boolean) {
      allow = allows;
      return async () => {
        allow = undefined;
      };
    },
  };
}
