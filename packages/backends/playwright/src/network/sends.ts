/** An entry of Chromium's network log, as a trace gives it. */
export interface LogEvent {
  name?: string;
  /** "e" ends what an earlier one of its name began. */
  ph?: string;
  /** In microseconds. */
  ts?: number;
  id2?: { local?: string };
  args?: { params?: { method?: string; url?: string; headers?: string[] } };
}

/** When one request went out, in microseconds. An attempt that the server met with a demand to sign in is left out. */
export interface Sends {
  method: string;
  url: string;
  times: number[];
}

export interface Log {
  sends: Sends[];
  /** Nothing is missing from it, up to the request's end. */
  whole: boolean;
}

/** The log's entry follows the time that the answer gives for the sending by less than this, in microseconds. */
const ENTRY_LAG = 5000;
/** The answer's times are rounded. */
const ROUNDING = 100;

export function sendsIn(events: readonly LogEvent[]): Sends[] {
  const all: Sends[] = [];
  // A track is used again once its request has ended.
  const tracks = new Map<string | undefined, Sends>();
  const ordered = events.filter((it) => it.ph !== "e").sort((a, b) => (a.ts ?? 0) - (b.ts ?? 0));
  for (const { name, ts = 0, id2, args } of ordered) {
    const { method = "", url = "", headers = [] } = args?.params ?? {};
    if (name === "URL_REQUEST_START_JOB") {
      const sends = { method, url, times: [] };
      all.push(sends);
      tracks.set(id2?.local, sends);
    }
    const times = tracks.get(id2?.local)?.times;
    if (name === "HTTP_TRANSACTION_SEND_REQUEST") times?.push(ts);
    if (name === "HTTP_TRANSACTION_READ_RESPONSE_HEADERS" && /^\S+ 40[17]\b/.test(headers[0] ?? ""))
      times?.pop();
  }
  return all;
}

/** Whether the log proves it. Where the log ended first, the last sending must be the one that it shows. */
export function wasSentOnce(
  { sends, whole }: Log,
  request: { method: string; url: string },
  lastSentAt: number | undefined,
): boolean {
  const alike = sends.filter(
    (it) => it.method === request.method && placeOf(it.url) === placeOf(request.url),
  );
  if (alike.length === 0 || alike.some((it) => it.times.length > 1)) return false;
  const isLast = (time: number) =>
    lastSentAt !== undefined && time > lastSentAt - ROUNDING && time < lastSentAt + ENTRY_LAG;
  return whole || alike.some((it) => it.times.some(isLast));
}

function placeOf(url: string): string {
  if (!URL.canParse(url)) return url;
  const { origin, pathname } = new URL(url);
  return origin + pathname;
}
