import { pageScreen } from "@flow/backend-playwright";
import { setLexicon } from "@flow/locale";
import { expect, onTestFinished, test } from "vitest";
import { LIGHT, open, table, useBrowser, vision } from "../../test/pages";
import { pixelSurface } from "../index";
import { bodyOf } from "../layout/list-foot";
import { pagerOf } from "./pager";

const people = (count) =>
  Array.from({ length: count }, (_, at) => [`P${7342 + at * 11}`, "Ann Lee", "1950-10-02"]);
const LIST = table(people(3));
await useBrowser();
const page = await open("");
const show = (html) =>
  page.setContent(`<!doctype html><style>${LIGHT} p>*{margin-right:24px}</style>${html}`);

async function read(foot, taught) {
  await show(LIST + foot);
  const scene = await vision.scene(await page.screenshot());
  const pager = await pagerOf(scene, bodyOf(scene.rows.slice(1), []), taught);
  if (pager.more || pager.next) return pager.more ? "more" : "next";
  return pager.unknown === undefined ? (pager.later ? "stuck" : "end") : "unknown";
}

const ICON = `<svg width=14 height=14><path d="M3 1l7 6-7 6" fill="none" stroke="#222" stroke-width="2"/></svg>`;

test.each([
  ["<p><button>Weitere laden</button>", "more"],
  ["<p><a href=#>Poprzednia</a><span>2 / 9</span><a href=#>Dalej</a>", "next"],
  ["<p>Page 1 of 3 Next", "next"],
  ["<p><button>Blorp zib</button>", "unknown"],
  ["<p>Blorp zib", "unknown"],
  ["<a href=#>Blorp zib</a>", "unknown"],
  ["<p><a href=#>3 blorp</a>", "unknown"],
  ["<p><button>さらに表示</button>", "unknown"],
  [`<p align=right>${ICON}`, "unknown"],
  ["<p><button>Next</button>", "unknown"],
  ["<p>Updated 2026-05-05<p><button>Blorp zib</button>", "unknown"],
  ["<p>1-3 zib 56", "stuck"],
  ["", "end"],
  ["<p><span>1-3 of 3</span><button>Blorp zib</button>", "end"],
  ["<p>3 patients<p>Mill Street site · Dec 30, 2026", "end"],
  ["<p>Records are kept for ten years.<p>© 2026 Acme", "end"],
  ["<h2>Notes</h2><button>Blorp zib</button>", "end"],
  ["<p>Name <input><p><button>Blorp zib</button>", "end"],
  ["<p style='margin-top:130px'><a href=#>Privacy</a><a href=#>Terms</a>", "end"],
])("under a list, %s is %s", async (foot, verdict) => {
  expect(await read(foot)).toBe(verdict);
});

test("with no words at all, a pager is unknown and never the end", async () => {
  onTestFinished(setLexicon({ builtIn: false }));
  expect(await read("<p><button>Weitere laden</button>")).toBe("unknown");
  expect(await read("<p>Page 1 of 3 Next")).toBe("unknown");
});

const QUERY = {
  window: 0,
  role: "button",
  caption: "Open",
  shape: "tr",
  keys: [{ text: "MG4458", kind: "identifier", label: "MRN", slot: "column 1", id: "a", nth: 0 }],
};

test("names an unknown pager, and presses it only once it has been taught", async () => {
  const second = table([["MG4458", "Jane Sample", "1990-05-06"]]);
  await show(`${LIST}<p><button id=on>Blorp zib</button>`);
  await page.evaluate(
    (html) => document.querySelector("#on").addEventListener("click", () => (document.body.innerHTML = html)),
    second,
  );
  const screen = await pageScreen(page);
  onTestFinished(screen.close);
  const surface = pixelSurface(screen, { vision });
  const browse = async (taught) => {
    await surface.find(QUERY);
    return surface.browse("", "next", taught);
  };
  expect(await browse()).toEqual({ unknown: "Blorp zib" });
  expect(await browse({ "Blorp zib": "nowhere" })).toBe("end");
  expect(await page.isVisible("#on")).toBe(true);
  expect(await browse({ "Blorp zib": "next" })).toBe("turned");
  expect(await browse({ "Blorp zib": "next" })).toBe("end");
  expect(await page.textContent("body")).toContain("MG4458");
});

test("a list of one row that lights up under the pointer has ended", async () => {
  await show(`<style>tr:has(td):hover{background:#cde}</style>${table(people(1))}`);
  await page.mouse.move(690, 350);
  const screen = await pageScreen(page);
  onTestFinished(screen.close);
  const surface = pixelSurface(screen, { vision });
  await surface.find(QUERY);
  expect(await surface.browse("", "next")).toBe("end");
});
