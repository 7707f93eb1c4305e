import { afterAll, describe, test } from "vitest";
import { expectHalt, expectPost, learnerIn } from "../test/learn";
import { each } from "../test/site";
import { openLab } from "./lab";

const lab = await openLab();
afterAll(lab.close);
const learn = learnerIn(lab);

const NAMES = ["Aino Virtanen", "Eero Laine", "Kaisa Niemi"];
const FILTERS =
  '<a href="?owner=17">Omat</a><a href="?since=2026-12-01">Uudet</a><a href="?star=1">Tähti</a>';
const params = { name: "Eero Laine" };
const row = (name, id) =>
  `<tr><td>${name}<td><form method=post><input type=hidden name=id value=${700 + id}><button>Avaa</button></form>`;
const page = ({ above = "", below = "", wrappers = 0 }) =>
  `<h1>Jäsenet</h1><div>${above}</div>${"<div>".repeat(wrappers)}
  <table><tr><th>Nimi<th>${each([...NAMES.entries()], ([id, name]) => row(name, id))}</table>${"</div>".repeat(wrappers)}${below}`;
const learnOn = (demonstrated) =>
  learn(
    (changes) => page({ ...demonstrated, ...changes }),
    (it) => it.click("td button"),
    { params: { name: NAMES[0] } },
  );

describe.concurrent("a name is not taken from a list", () => {
  test("beyond whose many wrappers a new control stands", async () => {
    const replay = await learnOn({ wrappers: 9, above: "<button>Vie</button>" });
    expectPost(await replay({}, { params }), { id: "701" });
    const above = "<button>Vie</button><button>Zib</button>";
    expectHalt(await replay({ above }, { params }), /"Zib" may lead to more/);
  });

  test.for([
    ["a link with a cursor", { above: '<a href="?z=kaisa">Zib</a>' }],
    [
      "a form with an offset",
      { above: "<form><input type=hidden name=z value=3><button>Zib</button></form>" },
    ],
    ["a cursor among filters", { above: `${FILTERS}<a href="?z=702">Zib</a>` }],
    ["an opaque cursor among filters", { above: `${FILTERS}<a href="?z=eyJpZCI6MTR9">Zib</a>` }],
    [
      "pages that count from 0",
      { above: '<a href="?page=1&by=name">Zib</a><a href="?page=1&by=name">Zob</a>' },
    ],
    ["a button beside its disabled fellow", { above: "<button disabled>Zab</button><button>Zib</button>" }],
    ["a choice of parts", { above: "<select aria-label=Zib><option>A–K<option>L–Ö</select>" }],
    [
      "a text that takes clicks",
      { below: '<p id=z>Zib</p><script>z.addEventListener("click", () => {})</script>' },
    ],
  ])("that had %s in the demonstration too", async ([, demonstrated]) => {
    const replay = await learnOn(demonstrated);
    expectHalt(await replay({}, { params }), /"Zib" may lead to more/);
  });
});

test("the filters, commands and labels that the demonstration showed stop no search", async () => {
  const replay = await learnOn({
    above: `<a href="?v=grid">Zob</a><a href="?print=1">Zub</a><a href="?do=new&t=8f3a21">Zeb</a><a href="?y=2025">2025</a>
      <a href="?y=2026">2026</a><button disabled>Zab</button><button>Zib</button><button>Zyb</button>`,
    below: '<p>Kaikki hinnat</p><script>document.body.addEventListener("click", () => {})</script>',
  });
  expectPost(await replay({}, { params }), { id: "701" });
});

test("nor do a bar of filters, sort orders that lead to the first page, and a filter's form", async () => {
  const replay = await learnOn({
    above: `<p>${FILTERS}</p><p><a href="?by=name&page=1">Nimi</a><a href="?by=town&page=1">Kunta</a></p>
      <a href="/export?start=0">CSV</a>
      <form><select name=s aria-label=Tila><option>Kaikki<option>Avoin</select><input type=hidden name=o value=2><button>Zib</button></form>`,
  });
  expectPost(await replay({}, { params }), { id: "701" });
});
