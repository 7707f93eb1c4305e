import { setTimeout as sleep } from "node:timers/promises";
import { z } from "zod";
import { OracleError } from "../oracle-error";
import { ANSWER_TIMEOUT_MS, parseAddress } from "./driver";
import { scalarCell } from "./flatten";
import { parseJson } from "./json";
import { type ClientCredentials, reveal, type Server } from "./rest-options";

const MAX_PAGE_BYTES = 32 << 20;
/** How often, and for how long in all, one request waits for a server that asks it to. */
const MAX_RETRIES = 5;
const MAX_WAIT_MS = 60_000;
const FIRST_WAIT_MS = 250;
/** A token is renewed this long before it expires. */
const TOKEN_MARGIN_MS = 10_000;

/** Sends in the place of the global `fetch`, as through a proxy. */
export type Fetch = (url: URL, init: RequestInit) => Promise<Response>;

/** A GET, or with a body a POST of JSON. */
export interface Request {
  url: URL;
  body?: unknown;
}

export interface Answer extends Request {
  status: number;
  /** Undefined unless the status is 200. */
  json: unknown;
  headers: Headers;
}

async function jsonOf(response: Response): Promise<unknown> {
  const chunks: Uint8Array[] = [];
  let bytes = 0;
  const sink = new WritableStream<Uint8Array>({
    write(chunk) {
      bytes += chunk.length;
      if (bytes > MAX_PAGE_BYTES) throw new Error(`a page is larger than ${MAX_PAGE_BYTES >> 20} MB`);
      chunks.push(chunk);
    },
  });
  await response.body?.pipeTo(sink);
  try {
    return parseJson(new TextDecoder().decode(Buffer.concat(chunks)));
  } catch {
    throw new Error(`${new URL(response.url).pathname} did not answer with JSON`);
  }
}

/** How long a server asks to be left alone, if it does. */
function waitAskedBy({ status, headers }: Response, attempt: number): number | undefined {
  const after = headers.get("retry-after");
  if (status !== 429 && !(status === 503 && after)) return undefined;
  const ms = /^\d+$/.test(after ?? "") ? Number(after) * 1000 : Date.parse(after ?? "") - Date.now();
  return Number.isNaN(ms) ? FIRST_WAIT_MS * 2 ** attempt : Math.max(0, ms);
}

async function send(
  fetch: Fetch,
  { url, body }: Request,
  headers: Headers,
  signal?: AbortSignal,
): Promise<Answer> {
  const isForm = body instanceof URLSearchParams;
  if (body !== undefined && !isForm) headers.set("content-type", "application/json");
  for (let attempt = 0, waited = 0; ; attempt++) {
    const timeout = AbortSignal.timeout(ANSWER_TIMEOUT_MS);
    const response = await fetch(url, {
      ...(body !== undefined && { method: "POST", body: isForm ? body : JSON.stringify(body) }),
      headers,
      redirect: "manual",
      signal: signal ? AbortSignal.any([signal, timeout]) : timeout,
    });
    const answer = { url, body, status: response.status, headers: response.headers };
    if (response.status === 200) return { ...answer, json: await jsonOf(response) };
    await response.body?.cancel();
    const wait = waitAskedBy(response, attempt);
    if (wait === undefined || attempt === MAX_RETRIES || waited + wait > MAX_WAIT_MS)
      return { ...answer, json: undefined };
    waited += wait;
    await sleep(wait, undefined, { signal });
  }
}

const basic = (user: string, password: string) => Buffer.from(`${user}:${password}`).toString("base64");
const Token = z.object({ access_token: z.string().min(1), expires_in: z.unknown().optional() });

/** Gives the `Authorization` header. `refused` is one that the server has turned down. */
type Authorize = (signal?: AbortSignal, refused?: string) => Promise<string | undefined>;

function clientCredentials(
  fetch: Fetch,
  given: z.infer<typeof ClientCredentials>,
  secrets: string[],
): Authorize {
  const { url } = parseAddress(reveal(given.tokenUrl), ["https:", "http:"]);
  const [id, secret] = [reveal(given.clientId), reveal(given.clientSecret)];
  const grant = { grant_type: "client_credentials", ...(given.scope && { scope: given.scope }) };
  const pair = basic(encodeURIComponent(id), encodeURIComponent(secret));
  secrets.push(secret, pair);
  let held: { header: string; until: number } | undefined;
  return async (signal, refused) => {
    if (held && held.header !== refused && Date.now() < held.until) return held.header;
    const ask = (fields: object, headers: object) =>
      send(
        fetch,
        { url, body: new URLSearchParams({ ...grant, ...fields }) },
        new Headers({ accept: "application/json", ...headers }),
        signal,
      );
    let answer = await ask({}, { authorization: `Basic ${pair}` });
    // Some servers take the client's credentials only in the body.
    if (answer.status === 400 || answer.status === 401)
      answer = await ask({ client_id: id, client_secret: secret }, {});
    const token = Token.safeParse(answer.json).data;
    if (!token) throw new Error(`${url.pathname} answered ${answer.status}, with no token`);
    secrets.push(token.access_token);
    const seconds = Number(scalarCell(token.expires_in) ?? Number.POSITIVE_INFINITY);
    held = { header: `Bearer ${token.access_token}`, until: Date.now() + seconds * 1000 - TOKEN_MARGIN_MS };
    return held.header;
  };
}

function authorizer(fetch: Fetch, auth: Server["auth"], secrets: string[]): Authorize {
  if (!auth) return async () => undefined;
  if ("oauth" in auth) return clientCredentials(fetch, auth.oauth, secrets);
  const token = "bearer" in auth ? reveal(auth.bearer) : basic(reveal(auth.user), reveal(auth.password));
  secrets.push(token, token.trim());
  return async () => `${"bearer" in auth ? "Bearer" : "Basic"} ${token}`;
}

/** Asks one server. Its credentials go to the base URL's origin and nowhere else. */
export function httpClient(server: Server, accept: string, fetch: Fetch = globalThis.fetch) {
  const { url: base, name, secrets: inAddress } = parseAddress(reveal(server.baseUrl), ["https:", "http:"]);
  if (base.username || base.password || base.search)
    throw new OracleError(
      `The address of ${name} holds credentials or a query. Put them under "auth" or "headers".`,
    );
  const sent = Object.entries(server.headers ?? {}).map(
    ([header, value]) => [header, reveal(value)] as const,
  );
  const secrets = [...sent.map(([, value]) => value), ...inAddress.slice(1)];
  const authorize = authorizer(fetch, server.auth, secrets);

  async function ask(request: Request, signal?: AbortSignal): Promise<Answer> {
    if (request.url.origin !== base.origin)
      throw new Error(`a page is on another origin, ${request.url.origin}`);
    const sendWith = (authorization?: string) => {
      const headers = new Headers({ accept, "cache-control": "no-cache" });
      for (const [header, value] of sent) headers.set(header, value);
      if (authorization) headers.set("authorization", authorization);
      return send(fetch, request, headers, signal);
    };
    const first = await authorize(signal);
    const answer = await sendWith(first);
    const renewed = answer.status === 401 ? await authorize(signal, first) : first;
    return renewed === first ? answer : sendWith(renewed);
  }
  return { base, name, secrets, ask };
}
