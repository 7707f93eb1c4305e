import { z } from "zod";

function isLocale(text: string): boolean {
  try {
    return Intl.getCanonicalLocales(text).length > 0;
  } catch {
    return false;
  }
}

/** How the browser of a demonstration was set, so that a replay on another machine is shown the same pages. */
export const BrowserSettings = z.strictObject({
  locale: z.string().refine(isLocale, "a locale is like de-DE").optional(),
  // Asking Intl would load its zones, which takes 25 ms of every run. The browser refuses one that does not exist.
  timeZone: z
    .string()
    .regex(/^(?!Etc\/Unknown)[A-Za-z][\w+/-]*$/, "a time zone is like Europe/Berlin")
    .optional(),
  /** The start address held a user and a password, which are kept nowhere. */
  basicAuth: z.literal(true).optional(),
});
export type BrowserSettings = z.infer<typeof BrowserSettings>;

/** A user and a password, as HTTP's basic authentication takes them. */
export interface Login {
  user: string;
  password: string;
}

/** A "%" that begins no escape stands for itself. */
const decoded = (text: string) =>
  new URLSearchParams(`=${text.replace(/[+&]/g, encodeURIComponent)}`).get("") ?? "";

/** An address without the user and password that it held, and those. */
export function splitLogin(address: string): { url: string; login?: Login } {
  const url = URL.canParse(address) ? new URL(address) : undefined;
  if (!url?.username && !url?.password) return { url: address };
  const login = { user: decoded(url.username), password: decoded(url.password) };
  return { url: Object.assign(url, { username: "", password: "" }).href, login };
}
