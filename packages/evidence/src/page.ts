export { html } from "hono/html";
export { badge, count, duration, facts, type Markup, section, type Tone, table } from "./report/parts";
export { PAGE_STYLES, renderPage } from "./report/shell";
