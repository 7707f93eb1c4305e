import { expect, test } from "vitest";
import { withoutTokens } from "./link-tokens";

const HEX = "9F3A77C1D2E44B5A8899AABBCCDD0011";
const kept = (href, more = {}) =>
  withoutTokens({ steps: [{ action: "click", target: { sight: { href }, ...more } }] }).steps[0].target.sight
    .href;

test.for([
  ["/k?id=11&sid=SIDb7e21c9940fa4d13", "/k?id=11&sid=hidden-0"],
  [`/save;jsessionid=${HEX}?id=11`, "/save;jsessionid=hidden-0?id=11"],
  [`/a;zib=${HEX}/b?x=Qm2Zx8Lp4Rt6Jd7k`, "/a;zib=hidden-0/b?x=hidden-1"],
  ["/(S(lit3py55t21z5v55vlm25s55))/list", "/(S(hidden-0))/list"],
  ["/k?s=3f2504e0-4f89-41d3-9a0c-0305e82c3301", "/k?s=hidden-0"],
])("%s loses its token, whatever that is called", ([href, hidden]) => {
  expect(kept(href)).toBe(hidden);
});

test.for([
  ["/k?tab=report-2024-summary&from=2026-01-01T10:00:00&nr=INV-2026-0000412", {}],
  [`/k?id=${HEX}`, {}],
  [`/k?customer_id=${HEX}`, { record: { ids: [HEX] } }],
  [`/k?customer_id=${HEX}`, { record: { fields: [{ text: `No. ${HEX}` }] } }],
])("%s names a record or a view, and stays", ([href, more]) => {
  expect(kept(href, more)).toBe(href);
});
