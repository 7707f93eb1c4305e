import { SECRET_MARK } from "@flow/ir/internal";
import { html } from "hono/html";
import { type Span, standsAlone } from "./spans";

/** A shorter secret may be part of an ordinary word, and is masked only where it stands alone. */
const DISTINCTIVE_LENGTH = 8;

/** The ways in which a URL, JSON and HTML write a text. */
export function encodingsOf(text: string): string[] {
  if (/^[\w.-]*$/.test(text)) return [text];
  // A lone surrogate would make encodeURI throw.
  const sound = Buffer.from(text).toString();
  const inUrl = [
    encodeURIComponent(sound),
    encodeURI(sound),
    `${new URLSearchParams({ "": text })}`.slice(1),
  ];
  const inJson = JSON.stringify(text).slice(1, -1);
  const inHtml = `${html`${text}`}`;
  const escapeUnit = (unit: string) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return [
    ...new Set([
      text,
      ...inUrl,
      ...inUrl.map((url) => url.replace(/%[0-9A-F]{2}/g, (byte) => byte.toLowerCase())),
      encodeURIComponent(encodeURIComponent(sound)),
      inJson,
      inJson.replace(/[\u0080-\uffff]/g, escapeUnit),
      inJson.replaceAll("/", "\\/"),
      JSON.stringify(inJson).slice(1, -1),
      ...["&#39;", "&#039;", "&#x27;", "&apos;", "'"].map((quote) => inHtml.replaceAll("&#39;", quote)),
      inHtml.replaceAll("&#39;", "'").replaceAll("&quot;", '"'),
      inHtml.replaceAll("&quot;", "&#34;"),
    ]),
  ];
}

/** Unlike `maskSecrets`, this gives places: masking first would hide an email's shape and leave its rest. */
export function createSecrets() {
  const spellings = new Map<string, { anywhere: boolean }>();
  return {
    add(secret: string): void {
      // A page trims what it shows, and a file of settings leaves a line end.
      for (const form of secret.trim() ? [secret, secret.trim()] : [])
        for (const spelling of encodingsOf(form))
          spellings.set(spelling, { anywhere: form.length >= DISTINCTIVE_LENGTH });
    },
    *find(text: string): Generator<Span> {
      for (const [spelling, { anywhere }] of spellings)
        for (let start = text.indexOf(spelling); start >= 0; start = text.indexOf(spelling, start + 1)) {
          const end = start + spelling.length;
          if (anywhere || standsAlone(text, start, end)) yield { start, end, mark: SECRET_MARK };
        }
    },
  };
}
