import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import fc from "fast-check";
import sharp from "sharp";
import { describe, expect, test } from "vitest";
import { DARK, LIGHT, open, shot, table, useBrowser, vision } from "../test/pages";
import { createVision, tesseractEngine, VisionError } from "./index";

await useBrowser();

const FORM = `<p>Referral letter</p><button style="background:#15c;color:#fff;border:0;padding:8px">Submit all</button>
  <p><input> <input type=checkbox></p>`;
const form = await shot(FORM);

describe("reading", () => {
  test("reads dark and light text on one screen, and a region alone", async () => {
    expect(await vision.read(form)).toBe("Referral letter\nSubmit all");
    expect(await vision.read(form, { x: 0, y: 0, width: 300, height: 36 })).toBe("Referral letter");
  });

  test("finds a whole caption and not a part of one", async () => {
    expect(await vision.findText(form, "submit all")).toHaveLength(1);
    expect(await vision.findText(form, "Submit")).toEqual([]);
  });

  test.each([2, 3])("takes no bold letter for a box at device scale %i", async (scale) => {
    const html = `<p style="font:bold 15px 'DejaVu Sans'">Sign in<br>New Human menu</p>`;
    const screen = await shot(html, LIGHT, scale);
    expect(await vision.read(screen)).toBe("Sign in\nNew Human menu");
    expect((await vision.split(screen)).controls).toEqual([]);
  });

  test("splits a screen into controls, rows and cells", async () => {
    expect((await vision.split(form)).controls.map((it) => it.kind).sort()).toEqual([
      "button",
      "field",
      "toggle",
    ]);
    const { rows } = await vision.split(
      await shot(
        table([
          ["P7", "Ann Lee", "1980-01-02"],
          ["P8", "Bo Ray", "1971-03-04"],
        ]),
        DARK,
      ),
    );
    expect(rows.map((row) => row.cells.length)).toEqual([4, 4, 4]);
  });

  test("asks the engine only about pixels that it has not read, and starts again after a release", async () => {
    const engine = tesseractEngine();
    let lines = 0;
    const counted = createVision({
      ocr: { ...engine, readLine: (line) => engine.readLine(line).finally(() => lines++) },
    });
    await counted.read(form);
    await counted.read(form);
    expect(lines).toBe(2);
    await counted.release();
    expect(await counted.read(form)).toContain("Referral");
    await counted.release();
  });
});

test("finds a picture at another scale and in inverted colours, and not its neighbour", async () => {
  const icon = (path) =>
    `<svg width=24 height=24 style="margin:8px"><path d="${path}" fill=none stroke=currentColor stroke-width=2 /></svg>`;
  const html = icon("M4 4L20 20M20 4L4 20") + icon("M4 20L12 4L20 20Z");
  const page = await open(html);
  const box = await page.locator("svg").last().boundingBox();
  const picture = await page.screenshot({ clip: box });
  const screen = await shot(html, DARK, 1.5);
  const found = await vision.findPicture(screen, picture, {
    within: { x: 0, y: 0, width: 240, height: 120 },
  });
  expect(found).toHaveLength(1);
  expect(Math.abs(found[0].x - box.x * 1.5)).toBeLessThan(3);
  expect(found[0].scale).toBeCloseTo(1.5, 0);
});

describe("identity", () => {
  const others = [
    ["P7341", "Ann Lee", "1980-01-02"],
    ["P8265", "Bo Ray", "1971-10-04"],
  ];
  const keys = [
    { text: "MG4408", label: "MRN", identifier: true },
    { text: "Jane Sample", label: "Name" },
  ];
  const matches = async (png, sought = keys, options = {}) =>
    (await vision.identify(png, sought, options)).filter((it) => it.verdict === "match");

  test.each([
    ["light", LIGHT],
    ["dark", DARK],
  ])("tells 0 from O by the screen's dates in a %s theme", async (_, css) => {
    const listing = (mrn) => shot(table([[mrn, "Jane Sample", "1990-05-06"], ...others]), css);
    expect(await matches(await listing("MG4408"))).toMatchObject([
      { reason: expect.stringContaining("elsewhere on the screen") },
    ]);
    expect(await matches(await listing("MG44O8"))).toEqual([]);
  });

  test("with no sure digit on the screen, needs the recorded pixels or a format", async () => {
    const listing = (mrn) => shot(table([[mrn, "Jane Sample", "unknown"]]));
    const png = await listing("MG4408");
    expect(await vision.identify(png, keys)).toMatchObject([{ verdict: "abstain" }]);
    expect(await matches(png, keys, { formats: ["AA9999"] })).toMatchObject([
      { reason: expect.stringContaining("AA9999") },
    ]);
    const [, at] = (await vision.split(png)).rows;
    const recorded = [
      { ...keys[0], recorded: { text: "MG4408", index: 0, png: await vision.crop(png, at.cells[0]) } },
    ];
    expect(await matches(png, recorded)).toMatchObject([
      { reason: expect.stringContaining("recorded pixels") },
    ]);
    expect(await matches(await listing("MG44O8"), recorded)).toEqual([]);
  });

  test("tells 0 from O by the size of the other digits where no zero is on the screen, unless the font is monospaced", async () => {
    const listing = (mrn, font = "DejaVu Sans") =>
      shot(table([[mrn, "Jane Sample", "1994-12-28"]]), `${LIGHT} body{font-family:"${font}"}`);
    expect(await matches(await listing("MG4408"))).toHaveLength(1);
    expect(await matches(await listing("MG44O8"))).toEqual([]);
    expect(await matches(await listing("MG44O8", "DejaVu Sans Mono"))).toEqual([]);
  });

  test("does not take a small serif I for the 1 of a date", async () => {
    const css = `${DARK} table{font:12px "Liberation Serif"}`;
    const png = await shot(table([["P25I1", "Jane Sample", "1955-06-05"], ...others]), css);
    expect(await matches(png, [{ ...keys[0], text: "P2511" }, keys[1]])).toEqual([]);
  });

  const numbered = (css, code = "35") => {
    const rows = ["47", code, "68"].map(
      (id, at) => `<tr><td class=n>${at + 2}<td>${id}<td>Ann Lee<td>1974-03-25`,
    );
    const html = `<table style="border-collapse:collapse"><tr><th><th>No<th>Name<th>Born${rows.join("")}</table>`;
    return shot(html, `${LIGHT} ${css}`);
  };
  const byNumber = (text) => [{ text, label: "No", identifier: true }];

  test.each(
    [3, 4, 8].flatMap((pad) =>
      ["0", "1px solid"].flatMap((border) =>
        ["left", "center", "right"].map((align) => [pad, border, align]),
      ),
    ),
  )("takes a row's number for no part of its code: padding %i, border %s, %s", async (pad, border, align) => {
    const css = `td,th{padding:5px ${pad}px;border:${border};text-align:${align}}`;
    expect(await matches(await numbered(css), byNumber("335"))).toEqual([]);
    expect(await matches(await numbered(css, ""), byNumber("3"))).toEqual([]);
  });

  test.each(["Liberation Sans", "Liberation Serif", "DejaVu Serif"])(
    "makes no number of two columns that are one space apart, in %s",
    async (font) => {
      const css = `table{font:13px "${font}"} td,th{text-align:left} .n,th:first-child{padding:0 .27em 0 0;border:0}
        td:nth-child(2),th:nth-child(2){padding-left:0;border:0}`;
      expect(await matches(await numbered(css, "4729"), byNumber("34729"))).toEqual([]);
      expect(
        await matches(await numbered(`${css} .n{font-size:0}`, "34729"), byNumber("34729")),
      ).toHaveLength(1);
    },
  );

  test("reads a code beside a gutter of row numbers", async () => {
    const png = await numbered("td,th{padding:5px 8px;border:1px solid #999} .n{background:#eee}");
    expect(await matches(png, byNumber("35"))).toHaveLength(1);
    expect(await matches(png, byNumber("3"))).toEqual([]);
  });

  test("takes a short number from no other cell when its column's title is gone", async () => {
    const png = await numbered("th{visibility:hidden}");
    expect(await matches(png, byNumber("3"))).toEqual([]);
  });

  test("takes no key from a neighbour, a longer name or another column", async () => {
    const rows = [
      ["MG4408", "Ann Lee", "1980-01-02"],
      ["P2", "Jane Sample", "1971-10-04"],
      ["MG4408", "Jane Sample Jr", "Jane Sample"],
    ];
    expect(await matches(await shot(table(rows)))).toEqual([]);
  });
});

describe("bad input", () => {
  test("names what is wrong with an image", async () => {
    const huge = await sharp({ create: { width: 8, height: 8, channels: 3, background: "red" } })
      .jpeg()
      .toBuffer();
    huge.fill(0x70, huge.indexOf("ffc0", 0, "hex") + 5, huge.indexOf("ffc0", 0, "hex") + 9);
    await expect(vision.read(huge)).rejects.toThrow(/over the limit/);
    await expect(vision.read(new Uint8Array())).rejects.toThrow(/empty/);
    await expect(vision.read(form.subarray(0, 200))).rejects.toThrow(/cannot be decoded/);
    await expect(vision.read({ width: 2, height: 2, data: new Uint8Array(3) })).rejects.toThrow(/3 bytes/);
    await expect(vision.read(form, { x: 5000, y: 0, width: 9, height: 9 })).rejects.toThrow(/no part of/);
    await expect(vision.findPicture(form, { width: 9, height: 9, data: new Uint8Array(81) })).rejects.toThrow(
      /one colour/,
    );
  });

  test("refuses random bytes, and keeps the rows of random pixels within the image", async () => {
    const run = { seed: 5, numRuns: 40 };
    await fc.assert(
      fc.asyncProperty(fc.uint8Array(), async (bytes) => {
        await expect(vision.split(bytes)).rejects.toThrow(VisionError);
      }),
      run,
    );
    await fc.assert(
      fc.asyncProperty(fc.array(fc.nat(80 * 40 - 1), { maxLength: 300, size: "max" }), async (dots) => {
        const data = new Uint8Array(80 * 40);
        for (const at of dots) data.fill(255, at, at + 3);
        const { rows } = await vision.split({ width: 80, height: 40, data });
        expect(rows.filter((it) => !(it.x >= 0 && it.x + it.width <= 80 && it.y + it.height <= 40))).toEqual(
          [],
        );
      }),
      run,
    );
  });

  test("names missing and corrupt language data", async () => {
    const read = (options) => createVision({ ocr: tesseractEngine(options) }).read(form);
    const dataDir = await mkdtemp(join(tmpdir(), "flow-vision-"));
    await expect(read({ language: "xyz" })).rejects.toThrow("Install @tesseract.js-data/xyz");
    await expect(read({ dataDir })).rejects.toThrow(/cannot be used: ENOENT/);
    await writeFile(join(dataDir, "eng.traineddata.gz"), gzipSync("not a model"));
    await expect(read({ dataDir })).rejects.toThrow(/not trained data/);
    await rm(dataDir, { recursive: true });
  });
});
