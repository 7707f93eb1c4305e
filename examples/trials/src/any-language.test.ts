import { compile } from "@flow/compiler";
import { afterAll, describe, expect, test } from "vitest";
import { each, serve } from "../test/site";
import { openLab } from "./lab";

const lab = await openLab();
afterAll(lab.close);

const visit = async (respond, use) => {
  const site = await serve(respond);
  return { ...(await use(site.url).finally(site.close)), posts: site.posts };
};
const recordOn = (respond, script) =>
  visit(respond, async (url) => ({ recording: await lab.record(url, script) }));
const replayOn = (respond, workflow, params) =>
  visit(respond, (url) => lab.replay(workflow, { url, params }));

describe.concurrent("in words that no list knows", () => {
  test("a reply to a write that the demonstration did not get is no success", async () => {
    const site = (reply) => (_, form) =>
      form
        ? reply
        : `<html lang=es><h1>Ficha</h1><label>Cuota <input></label><p role=status></p><button onclick="
          fetch('/guardar', { method: 'POST', body: 'cuota=' + document.querySelector('input').value }).then((it) => it.text())
            .then((it) => { previousElementSibling.textContent = it; setTimeout(() => previousElementSibling.textContent = '', 1200) })">Zib</button>`;
    const { recording } = await recordOn(site("Blorp 17"), async (page) => {
      await page.fill("input", "120,50");
      await page.click("button");
    });
    const { workflow } = compile(recording, { params: { fee: "120,50" } });
    const saved = await replayOn(site("Blorp 18"), workflow, { fee: 85.5 });
    expect([saved.status, saved.posts[0].cuota], saved.message).toEqual(["completed", "85,5"]);
    const refused = await replayOn(site("Wabble nim"), workflow, { fee: "85,00" });
    expect([refused.status, refused.message]).toEqual([
      "needs-review",
      expect.stringContaining("Wabble nim"),
    ]);
  });

  test("a code is known by its place after the password, and reaches no file", async () => {
    const pages = {
      "/": "<form method=post action=/two><label>Nim <input name=u></label><label>Zib <input name=p type=password></label><button>Go</button></form>",
      "/two": "<form method=post action=/in><label>Blorp <input name=c></label><button>Go</button></form>",
      "/in": `<a href=/a>A</a> <a href=/b>B</a> <a href=/c>C</a><label>One-time payment amount <input></label>
        <label>Wabble <input style="-webkit-text-security: disc"></label><label>Sicherheitscode <input></label>`,
    };
    const { recording } = await recordOn(
      (url) => pages[url.pathname],
      async (page) => {
        for (const entries of [["ann", "open-sesame"], ["482193"], ["250000", "hidden-word", "9173"]]) {
          for (const [at, text] of entries.entries()) await page.fill(`input >> nth=${at}`, text);
          if (entries.length < 3) await page.click("button");
        }
      },
    );
    const fills = recording.steps.filter((step) => step.action === "fill");
    expect(fills.map((step) => step.secret)).toEqual([
      undefined,
      "password",
      "code",
      undefined,
      "password",
      "other",
    ]);
    expect(JSON.stringify(recording)).not.toMatch(/482193|hidden-word|"9173"/);
  });

  test("a form that still holds the id of another record is not sent", async () => {
    const people = { 4711: "Ann Baker", 4712: "Bob Clark", 4713: "Carl Dunn", "dora-eng": "Dora Eng" };
    const site = (stale) => (url, form) => {
      const id = url.searchParams.get("id");
      if (form) return "<h1>Nim</h1>";
      if (id)
        return `<h1>${people[id]}</h1><form method=post action=/pay><input type=hidden name=k value=${stale ?? id}><button>Zib</button></form>`;
      return `<ul>${each(Object.entries(people), ([id, name]) => `<li><a href="/?v=2&id=${id}">${name}</a>`)}</ul>`;
    };
    const { recording } = await recordOn(site(), async (page) => {
      await page.getByText("Bob Clark").click();
      await page.click("button");
    });
    const { workflow } = compile(recording, { params: { name: "Bob Clark" } });
    const [fresh, stale] = [undefined, 4712].map((id) => replayOn(site(id), workflow, { name: "Carl Dunn" }));
    const digitless = replayOn(site(), workflow, { name: "Dora Eng" });
    expect((await digitless).posts, (await digitless).message).toMatchObject([{ k: "dora-eng" }]);
    expect(await fresh).toMatchObject({ status: "completed", posts: [{ k: "4713" }] });
    expect(await stale).toMatchObject({ status: "halted", stop: { reason: "wrong-subject" }, posts: [] });
  });
});
