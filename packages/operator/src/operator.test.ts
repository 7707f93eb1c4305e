import { once } from "node:events";
import { get } from "node:http";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { WebSocket } from "ws";
import { attended, SLOWLY, sitDown, site, useBrowser } from "../test/stage";
import { openOperator } from ".";
import { Ownership } from "./ownership";

await useBrowser();

const MARKUP = '<img src=x onerror="document.title=1">';
const stop = { reason: "not-found", expected: MARKUP, seen: "Nothing.", advice: "Look." };
const halt = (more = {}) => ({ stop, window: 0, canSkip: false, resume: async () => undefined, ...more });
const write = {
  step: "s2",
  description: "click Save",
  subject: [],
  entries: [{ label: "Note", value: MARKUP }],
};

const FORM = `<label>Password <input type="password"></label> <label>Card <input id="card"></label>
<label>Branch <select onchange="log.append(this.value, ';')"><option>North<option>South</select></label>
<button onclick="log.append(prompt('Why?'), ';')">Ask</button>
<button onclick="window.open('/help')">Help</button><p id="log"></p>
<script>addEventListener("keydown", (event) => event.isTrusted || log.append("forged"))</script>`;
const HELP = `<button onclick="opener.log.append('helped;'); window.close()">Done</button>`;

async function onForm(options) {
  const desk = await attended(options);
  await desk.page.goto(await site({ "/": FORM, "/help": HELP, "/next": "<h1>Next</h1>" }));
  return desk;
}

test("the person types, chooses, answers a dialog, works a pop-up and navigates", async () => {
  const desk = await onForm({ mask: (text) => text.replace("South", "•••") });
  const { page, surface } = desk;
  const origin = new URL(page.url()).origin;
  await surface.confine({ allows: (url) => url.startsWith(origin), onRefused() {} });
  surface.standBy();
  const ending = desk.operator.escalation.takeOver(halt());
  const person = await sitDown(desk);
  await person.claim();
  expect(await person.page.locator("dd").first().innerText()).toBe(MARKUP);
  const logged = (text) => expect.poll(() => page.locator("#log").textContent(), SLOWLY).toBe(text);
  const { keyboard } = person.page;

  await person.clickOn(page.getByLabel("Password"));
  await keyboard.type("hunter2é");
  await keyboard.press("Tab");
  await keyboard.type("4111 1112");
  await keyboard.press("Backspace");
  await keyboard.insertText("1 1111 1111");
  await person.clickOn(page.getByLabel("Branch"));
  await person.page.getByRole("listbox").waitFor();
  await keyboard.press("ArrowDown");
  await keyboard.press("Enter");
  await logged("South;");
  expect(await page.getByLabel("Password").inputValue()).toContain("hunter2é");
  expect(await page.getByLabel("Card").inputValue()).toBe("4111 1111 1111 1111");

  await person.clickOn(page.getByText("Ask"));
  await person.page.getByRole("textbox", { name: "Why?" }).fill("because");
  await person.press("OK");
  await logged("South;because;");

  const opened = page.waitForEvent("popup");
  await person.clickOn(page.getByText("Help"));
  const popup = await opened;
  await popup.waitForFunction(() => window.__flowWitness);
  await person.clickOn(popup.getByText("Done"));
  await logged("South;because;helped;");
  await expect.poll(() => person.page.getByLabel("Address").inputValue(), SLOWLY).toBe(`${origin}/`);

  const stranger = await site({ "/": "<h1>Stranger</h1>" });
  for (const [url, notice] of [
    [stranger, "Only the origins that the run allows"],
    ["javascript:log.remove()", "Only an http or https address"],
    ["/next"],
  ]) {
    expect(await page.locator("#log").count()).toBe(1);
    await person.page.getByLabel("Address").fill(url);
    await person.press("Go");
    await (notice ? person.page.getByText(notice) : page.getByText("Next")).waitFor();
  }

  // Past the details, which may scroll, to Resume.
  for (const key of ["F6", "Tab", "Tab", "Enter"]) await keyboard.press(key);
  expect(await ending).toBe("resumed");
  expect(desk.inputs()).toEqual([
    ...['click "Password"', 'type into "Password"', "press Tab", 'type into "Card"'],
    ...['click "Branch"', 'choose "•••" in "Branch"', 'click "Ask"', 'accept the dialog "Why?"'],
    ...['click "Help"', 'click "Done"', `open ${stranger}/`, "open something that is no web address"],
    `open ${origin}/next`,
  ]);
  expect([desk.flagged(), person.errors]).toEqual([[], []]);
});

test("input out of turn is logged with the owner at that time, and automation's own is not", async () => {
  const desk = await onForm();
  const { page, surface } = desk;
  const WINDOW = "someone at the browser's window";
  await page.getByLabel("Card").click();
  await expect.poll(desk.flagged, SLOWLY).toEqual([["automation", WINDOW, 'click "Card"']]);
  const [{ ref }] = await surface.find({ window: 0, role: "textbox" });
  await surface.act(
    { kind: "fill", ref, text: "by automation", keystrokes: true },
    { window: 0, timeoutMs: 5000 },
  );

  const ending = desk.operator.escalation.takeOver(halt());
  const person = await sitDown(desk);
  await person.clickOn(page.getByLabel("Card"));
  await person.page.keyboard.type("early");
  await expect.poll(() => desk.inputs().length, SLOWLY).toBe(3);
  await page.getByLabel("Password").click();
  await person.claim();
  await page.getByLabel("Card").press("x");
  await person.press("Abort the run");

  expect(await ending).toBe("aborted");
  expect(desk.flagged().slice(1)).toEqual([
    ["waiting", "operator", expect.stringMatching(/^click at \d+, \d+$/)],
    ["waiting", "operator", "type into the page"],
    ["waiting", WINDOW, 'click "Password"'],
  ]);
  expect(desk.events.at(-2)).toMatchObject({ owner: "person", actor: WINDOW, outOfTurn: false });
  expect(await page.getByLabel("Card").inputValue()).toBe("x");
});

test("a second operator is refused until the first has left, and then claims anew", async () => {
  const desk = await attended();
  const ending = desk.operator.escalation.takeOver(halt());
  const first = await sitDown(desk);
  await first.claim();
  const second = await sitDown(desk);
  await second.page.getByRole("heading", { name: "Someone else has this page open" }).waitFor();
  await first.page.close();
  await expect.poll(desk.owners, SLOWLY).toEqual(["waiting", "person", "waiting"]);
  await second.page.reload();
  await second.claim();
  await second.press("Resume");
  expect(await ending).toBe("resumed");

  const verdict = desk.operator.approve(write);
  await second.page.getByText(MARKUP).waitFor();
  await second.press("Decline");
  expect(await verdict).toEqual({ approved: false, by: "operator" });
});

test("the name outlasts a reload, a long note leaves Approve in view, and a person stops automation", async () => {
  const stopped = [];
  const desk = await attended({ onStop: () => stopped.push(desk.inputs()) });
  const person = await sitDown(desk, { viewport: { width: 900, height: 600 } });
  await person.page.getByLabel("Your name").fill("Ann");
  await person.page.goto("about:blank");
  await expect
    .poll(
      () =>
        person.page
          .goto(desk.operator.link)
          .then(() => person.page.getByLabel("Your name").inputValue({ timeout: 1000 })),
      SLOWLY,
    )
    .toBe("Ann");
  const verdict = desk.operator.approve({
    ...write,
    entries: [{ label: "Note", value: "A long note. ".repeat(900) }],
  });
  const { y, height } = await person.page.getByRole("button", { name: "Approve the write" }).boundingBox();
  expect(y + height).toBeLessThan(600);
  await person.page.getByRole("button", { name: "Approve the write" }).dblclick({ delay: 150 });
  expect([await verdict, stopped]).toEqual([{ approved: true, by: "Ann" }, []]);
  await person.press("Stop the run");
  await expect.poll(() => stopped, SLOWLY).toEqual([["stop the run"]]);
});

describe("waiting ends", () => {
  test("at its limit", async () => {
    const desk = await attended({ waitMs: 50 });
    expect(await desk.operator.escalation.takeOver(halt())).toBe("aborted");
    expect(desk.events.at(-1)).toMatchObject({
      from: "waiting",
      to: "automation",
      reason: "nobody acted for 0.05 s",
    });
    expect(await desk.operator.approve(write)).toEqual({ approved: false, by: "the waiting limit" });
    await expect(openOperator({ page: desk.page, waitMs: Infinity })).rejects.toThrow("waitMs must be");
  });

  test("when the run is cancelled, or its page closes", async () => {
    const { operator, page, links } = await attended();
    expect(await operator.escalation.takeOver(halt(), AbortSignal.abort())).toBe("aborted");
    expect(links).toEqual([]);
    const ending = operator.escalation.takeOver(halt());
    await page.close();
    expect(await ending).toBe("aborted");
  });
});

test("the server refuses a missing or wrong token, another Host and another Origin", async () => {
  const { operator } = await attended();
  const { origin, port } = new URL(operator.link);
  const fetched = async (url, headers) => (await once(get(url, { headers }), "response"))[0].resume();
  const upgraded = (url, headers) =>
    new Promise((resolve) => {
      const socket = new WebSocket(url, { headers: { origin, ...headers } });
      socket.on("open", () => resolve(socket)).on("error", (error) => resolve(error.message));
    });
  for (const [url, headers] of [
    [`${origin}/`],
    [`${operator.link}x`],
    [operator.link.replace(/=./, "=~")],
    [operator.link, { host: `rebound.example:${port}`, origin: `http://rebound.example:${port}` }],
    [operator.link, { origin: "http://elsewhere.example" }],
    [operator.link, { origin: "null" }],
  ]) {
    expect((await fetched(url, headers)).statusCode).toBe(403);
    expect(await upgraded(url, headers)).toMatch(/403/);
  }
  const { statusCode, headers } = await fetched(operator.link);
  expect([statusCode, headers["referrer-policy"]]).toEqual([200, "no-referrer"]);
  expect(headers["content-security-policy"]).toMatch(/^default-src 'none'; script-src 'sha256-[^' ]+';/);

  // Neither nonsense, nor a decision out of order, nor a stale approval does anything.
  const socket = await upgraded(operator.link);
  const notices = [];
  socket.on("message", (data, binary) => binary || notices.push(JSON.parse(data).notice ?? []));
  const verdict = operator.approve(write);
  for (const text of ["{", '{"type":"decide","id":0,"approved":true}', '{"type":"resume"}'])
    socket.send(text);
  await expect
    .poll(() => notices.flat(), SLOWLY)
    .toEqual([expect.stringContaining("not understood"), "There is nothing to resume just now."]);
  await operator.close();
  expect((await verdict).approved).toBe(false);
  await expect(fetched(operator.link)).rejects.toThrow();
});

test("the log of owners is one unbroken chain, and flags exactly the input that is not a person's turn", () => {
  const moves = fc.array(fc.constantFrom("automation", "waiting", "person", "resuming", "input"), {
    size: "large",
  });
  const holds = (wanted) => {
    let owner = "automation";
    const ownership = new Ownership((event) => {
      if (event.type === "input") expect(event).toMatchObject({ owner, outOfTurn: owner !== "person" });
      else {
        expect(event.from).toBe(owner);
        expect(`${owner}>${event.to}`).not.toMatch(/automation>(person|resuming)|waiting>resuming/);
        owner = event.to;
      }
    });
    for (const move of wanted)
      move === "input" ? ownership.input("a", "click") : ownership.pass(move, "a", "");
    expect(ownership.owner).toBe(owner);
  };
  fc.assert(fc.property(moves, holds), { seed: 7, numRuns: 30 });
});
