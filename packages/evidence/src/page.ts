export { html, type Markup } from "./report/html";
export { badge, count, duration, facts, section, type Tone, table } from "./report/parts";
export { PAGE_STYLES, renderPage } from "./report/shell";
