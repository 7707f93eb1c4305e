import { UNREADABLE } from "../bodies/fields";

// The parts of the DevTools protocol that are passed around here. Playwright does not export its types.

export interface TargetInfo {
  targetId: string;
  type: string;
  url: string;
  openerId?: string;
  browserContextId?: string;
}

export interface WireRequest {
  method: string;
  url: string;
  headers: Record<string, string>;
  hasPostData?: boolean;
  postDataEntries?: { bytes?: string }[];
}

export interface Paused {
  requestId: string;
  networkId?: string;
  redirectedRequestId?: string;
  frameId: string;
  resourceType: string;
  request: WireRequest;
  responseStatusCode?: number;
  responseErrorReason?: string;
}

export function headerOf(headers: Record<string, string>, name: string): string | undefined {
  return Object.entries(headers).find(([it]) => it.toLowerCase() === name)?.[1];
}

/** The body, or undefined when the browser left out a part of it, as it does with files. */
export function bytesOf({ hasPostData, postDataEntries = [] }: WireRequest): Buffer | undefined {
  if (hasPostData && (postDataEntries.length === 0 || postDataEntries.some((it) => it.bytes === undefined)))
    return undefined;
  return Buffer.concat(postDataEntries.map((it) => Buffer.from(it.bytes ?? "", "base64")));
}

/** The body as text, with a mark for each part that was left out. */
export function textOf(request: WireRequest): string {
  const parts = request.postDataEntries?.map(({ bytes }) =>
    bytes === undefined ? UNREADABLE : Buffer.from(bytes, "base64").toString(),
  );
  return bytesOf(request)?.toString() ?? (parts?.join("") || UNREADABLE);
}

/** Whether the request is the application's own doing. Pictures, styles and the browser's own questions are not. */
export function isWork(request: WireRequest, type = ""): boolean {
  const { method, url } = request;
  if (!/^https?:/.test(url) || ["Preflight", "CSPViolationReport"].includes(type)) return false;
  return !isPreflight(request) && (method !== "GET" || ["Document", "XHR", "Fetch"].includes(type));
}

export function isPreflight({ method, headers }: WireRequest): boolean {
  return method === "OPTIONS" && headerOf(headers, "access-control-request-method") !== undefined;
}

/** When the request of this answer was last sent, in microseconds. */
export function sentAt({
  timing,
}: {
  timing?: { requestTime: number; sendStart: number };
}): number | undefined {
  return timing && timing.requestTime * 1e6 + timing.sendStart * 1e3;
}
