/** A body as far as it can be read. */
export type Body =
  | { kind: "form"; entries: [string, string][] }
  | { kind: "json"; value: unknown }
  | { kind: "opaque"; text: string };

/** One value of a body. */
export interface BodyField {
  /** The names that lead to it, the last of which is its own. */
  path: string[];
  value: string;
  /** It is a string, and no number, boolean or null. */
  text: boolean;
}

/** Larger bodies are uploads, and are read only this far. */
export const MAX_BODY = 1_000_000;
/** Stands for a body that is binary, or that the browser does not show. */
export const UNREADABLE = "\0";
const MAX_DEPTH = 64;
const FORM = /^[^\s=&\0]+=[^&\0]*(&[^&\0]*)*$/;
const PART = /; name="([^"]*)"\r\n(?:[^\r]+\r\n)*\r\n(.*?)\r\n--/gs;

export function parseBody(text: string): Body {
  if (text.startsWith("--")) {
    const parts = [...text.matchAll(PART)];
    return { kind: "form", entries: parts.map(([, name = "", value = ""]) => [name, value]) };
  }
  // Socket.IO puts a packet's type, namespace and number before its JSON, and SignalR a separator after it.
  const value = jsonIn(text.replace(/^\d+(\/[^,]*,\d*)?(?=[[{])/, "").replace("\x1e", ""));
  if (value) return { kind: "json", value };
  if (text === "" || (FORM.test(text) && !/^[[{<]/.test(text)))
    return { kind: "form", entries: [...new URLSearchParams(text)] };
  return { kind: "opaque", text };
}

/** Every value at any depth, also of JSON that travels inside a string. */
export function fieldsOf(body: Body): BodyField[] {
  if (body.kind === "opaque") return [];
  if (body.kind === "json") return leavesOf(body.value, [], 0);
  return body.entries.flatMap(([name, value]) => leavesOf(value, [name], 0));
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function leavesOf(value: unknown, path: string[], depth: number): BodyField[] {
  if (depth > MAX_DEPTH) return [];
  if (Array.isArray(value)) return value.flatMap((item) => leavesOf(item, path, depth + 1));
  if (isObject(value))
    return Object.entries(value).flatMap(([name, item]) => leavesOf(item, [...path, name], depth + 1));
  if (typeof value !== "string") return [{ path, value: String(value ?? ""), text: false }];
  return [{ path, value, text: true }, ...leavesOf(jsonIn(value) ?? [], path, depth + 1)];
}

function jsonIn(text: string): unknown {
  if (!/^\s*[[{]/.test(text)) return undefined;
  try {
    return JSON.parse(text);
  } catch {
    // It only began like JSON.
    return undefined;
  }
}
