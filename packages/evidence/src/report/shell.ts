import { createHash } from "node:crypto";
import { raw } from "hono/html";
import { html, type Markup } from "./html";
import styles from "./page.css?bundle";
import type {} from "./parts";

export const PAGE_STYLES: string = styles;

/** A whole page, which can run no script and load nothing. Images are `data:` URLs. */
export async function renderPage({ title, body }: { title: string; body: Markup }): Promise<string> {
  const hash = createHash("sha256").update(styles).digest("base64");
  const policy = `default-src 'none'; img-src data:; style-src 'sha256-${hash}'; base-uri 'none'; form-action 'none'`;
  const page = await html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="referrer" content="no-referrer">
<title>${title}</title>
<style>${raw(styles)}</style>
</head>
<body><main>${body}</main></body>
</html>
`;
  return page.toString();
}
