/// <reference path="./bundles.d.ts" />
import { hash } from "node:crypto";
import { Hono } from "hono";
import { html, raw } from "hono/html";
import { secureHeaders } from "hono/secure-headers";
import shared from "./styles/all.css?bundle";

/** A page that holds nothing but its code. Its script fetches the data, and puts it in as text. */
export interface PageSource {
  title: string;
  /** One script, with its imports. */
  script: string;
  /** What it adds to the shared styles. */
  styles?: string;
  /** The styles of a page that it opens from a `blob:` address, which inherits its policy. */
  stylesOfOpened?: string;
}

const allow = (source: string) => [`'sha256-${hash("sha256", source, "base64")}'`];

/** Serves the page at "/". It can run only its own script, reach only its own server, and stand in no frame. */
export function pageRoute({ title, script, styles: own = "", stylesOfOpened }: PageSource): Hono {
  const [styles, none] = [shared + own, ["'none'"]];
  const headers = secureHeaders({
    strictTransportSecurity: false,
    xFrameOptions: "DENY",
    contentSecurityPolicy: {
      defaultSrc: none,
      scriptSrc: allow(script),
      styleSrc: [...allow(styles), ...(stylesOfOpened ? allow(stylesOfOpened) : [])],
      imgSrc: ["'self'", "blob:", "data:"],
      connectSrc: ["'self'"],
      baseUri: none,
      formAction: none,
      frameAncestors: none,
      requireTrustedTypesFor: ["'script'"],
    },
  });
  const page = html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<link rel="icon" href="data:,">
<style>${raw(styles)}</style>
</head>
<body><div id="root"></div><script>${raw(script)}</script></body>
</html>`;
  return new Hono().get("/", headers, (context) => context.html(page, 200, { "Cache-Control": "no-store" }));
}
