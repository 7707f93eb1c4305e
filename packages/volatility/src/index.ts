export { classify, findSpans, MAX_TEXT_LENGTH } from "./classify";
export { isChangingLabel } from "./labels";
export type { Finding, Kind, Range, Span } from "./types";
