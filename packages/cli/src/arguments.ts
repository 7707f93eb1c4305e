import { messageOf } from "@flow/ir/internal/text";
import { InvalidArgumentError } from "commander";

export type Pairs = Record<string, string>;

/** Collects repeated `name=value` options. The value may hold "=". */
export function pair(text: string, earlier: Pairs = {}): Pairs {
  const at = text.indexOf("=");
  if (at < 1) throw new InvalidArgumentError("Write it as name=value.");
  const name = text.slice(0, at);
  if (Object.hasOwn(earlier, name)) throw new InvalidArgumentError(`${name} is given twice.`);
  return { ...earlier, [name]: text.slice(at + 1) };
}

export function list(text: string, earlier: string[] = []): string[] {
  return [...earlier, ...text.split(",")];
}

/** Collects a repeated option whose values may hold commas. */
export function each(text: string, earlier: string[] = []): string[] {
  return [...earlier, text];
}

export function webAddress(text: string): string {
  if (URL.canParse(text) && /^(https?|file):$/.test(new URL(text).protocol)) return new URL(text).href;
  throw new InvalidArgumentError("It must begin with http:// or https://.");
}

/** A day: past that, a timer overflows or nobody is waiting. */
const MAX_SECONDS = 86_400;

export function seconds(text: string): number {
  const value = Number(text);
  if (value > 0 && value <= MAX_SECONDS) return value;
  throw new InvalidArgumentError(`It must be a number of seconds, above 0 and at most ${MAX_SECONDS}.`);
}

/** The same where a name may repeat, as that of a list does. */
export function pairs(text: string, earlier: Record<string, string[]> = {}): Record<string, string[]> {
  const [[name, value] = ["", ""]] = Object.entries(pair(text));
  return { ...earlier, [name]: [...(Object.hasOwn(earlier, name) ? (earlier[name] ?? []) : []), value] };
}

export function origin(text: string): string {
  if (/^https?:/.test(text) && URL.canParse(text)) return new URL(text).origin;
  throw new InvalidArgumentError("An origin is like https://example.org.");
}

export function origins(text: string, earlier: string[] = []): string[] {
  return [...earlier, ...text.split(",").map(origin)];
}

export function movedOrigin(text: string, earlier: Pairs = {}): Pairs {
  const [[recorded, live] = ["", ""]] = Object.entries(pair(text));
  return { ...earlier, [origin(recorded)]: origin(live) };
}

export function patterns(text: string, earlier: string[] = []): string[] {
  try {
    return [...earlier, new RegExp(text, "u").source];
  } catch (error) {
    throw new InvalidArgumentError(messageOf(error));
  }
}

export function count(text: string): number {
  if (/^[1-9]\d{0,8}$/.test(text)) return Number(text);
  throw new InvalidArgumentError("It must be a whole number above 0.");
}

export function locale(text: string): string {
  try {
    return new Intl.Locale(text.replace("_", "-")).toString();
  } catch {
    throw new InvalidArgumentError("A locale is like de-DE.");
  }
}

export function timeZone(text: string): string {
  try {
    return new Intl.DateTimeFormat("en", { timeZone: text }).resolvedOptions().timeZone;
  } catch {
    throw new InvalidArgumentError("A time zone is like Europe/Berlin.");
  }
}

/** Each run under way holds a browser context, of some 100 MB. */
const MAX_CONCURRENCY = 32;

export function concurrency(text: string): number {
  if (count(text) <= MAX_CONCURRENCY) return count(text);
  throw new InvalidArgumentError(`It must be at most ${MAX_CONCURRENCY}.`);
}
