import { expect, test } from "vitest";
import { skipReason } from "../../../../scripts/debian.mjs";
import { open, useBrowser, vision } from "../../test/pages";
import { holds } from "../box";
import { isTicked, valueIn } from "./fields";
import { boxesOf } from "./labels";

const browser = await useBrowser();

const select = (...options) => `<select>${options.map((it) => `<option>${it}`).join("")}</select>`;

/** A control, the value that it shows, and a value that it must not pass for. */
const FIELDS = [
  [select("Transfer"), "Transfer", "Transfer v"],
  [select("Plan v"), "Plan v", "Plan"],
  [select("Pay", "A longer one"), "Pay", "Pay v"],
  [select("", "Fee"), "", "v"],
  [`<input value="Plan v" style="width:40px">`, "Plan v", "Plan"],
  [`<input value="Copy v" style="width:48px;font-weight:bold">`, "Copy v", "Copy"],
  [`<input value="Box       X" style="width:60px">`, "Box X", "Box"],
  [`<input value=47 style="text-align:right">`, "47", ""],
  ["<input type=number value=250>", "250", "25"],
  [`<input type=number value=365 style="width:44px">`, "365", "36"],
  ["<input type=date value=2026-07-28>", "07/28/2026", "07/28/202"],
  ["<input type=time value=03:47>", "03:47 AM", "03:47"],
  [`<input type=search value="Box x">`, "Box x", "Box"],
  ["<input type=password value=secret>", "secret", "secrets"],
  ["<textarea>Called back</textarea>", "Called back", "Called"],
  [
    "<textarea>Called back and left a message with her</textarea>",
    "Called back and left a message with her",
    "Called back and left a message with",
  ],
  ["<textarea></textarea>", "", "/"],
];
const TOGGLES = ["checkbox", "checkbox checked", "radio", "radio checked"];

// Spin buttons and the clear button show under the pointer, which is where a fill leaves it.
const pageIn = (
  scheme,
) => `<!doctype html><style>:root{color-scheme:${scheme}} body{columns:2} p{margin:0 0 14px}
  ::-webkit-inner-spin-button{opacity:1} ::-webkit-search-cancel-button{opacity:1!important}</style>
  ${FIELDS.map(([html]) => `<p>Label ${html}`).join("")}${TOGGLES.map((it) => `<p><input type=${it}> Send summary`).join("")}`;

test("counts a password's dots where the font sets them far apart", async () => {
  const page = await open(`<p>Label <input type=password value=secret style="font:20px 'DejaVu Sans'">`);
  const scene = await vision.scene(await page.screenshot());
  const [box] = boxesOf(scene, "field");
  expect(await valueIn(scene, box, { text: "secret" }, true)).toBe("secret");
  expect(await valueIn(scene, box, { text: "secrets" }, true)).toBe("•");
});

// The narrow fields are cut to the widths of Arial, which Liberation Sans shares.
test.skipIf(skipReason(["fonts-liberation"])).each([
  ["light", 1],
  ["dark", 1.25],
  ["light", 1.5],
  ["dark", 2],
])("reads back every unstyled native control, %s at zoom %s", async (scheme, zoom) => {
  const page = await browser.newPage({
    viewport: { width: Math.round(560 * zoom), height: Math.round(460 * zoom) },
  });
  await page.setContent(`${pageIn(scheme)}<style>:root{zoom:${zoom}}</style>`);
  const places = await page.$$eval("p>*", (all) => all.map((it) => it.getBoundingClientRect().toJSON()));
  const scene = await vision.scene(await page.screenshot());
  await page.close();
  const boxAt = (kind, at) => boxesOf(scene, kind).find((it) => holds(places[at], it));

  const read = [];
  for (const [at, [html, right, wrong]] of FIELDS.entries()) {
    const box = boxAt("field", at);
    const as = (text) => box && valueIn(scene, box, { text }, html.includes("password"));
    read.push([await as(right), (await as(wrong)) === wrong]);
  }
  expect(read).toEqual(FIELDS.map(([, right]) => [right, false]));
  const toggles = TOGGLES.map((_, at) => boxAt("toggle", FIELDS.length + at));
  expect(toggles.map((box) => box && isTicked(scene, box))).toEqual([false, true, false, true]);
});
