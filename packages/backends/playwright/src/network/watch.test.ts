import { Channel } from "@flow/ir";
import { isMutating } from "@flow/ir/internal";
import type { Browser, Page } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { clickButton, startSite } from "../../test/site";
import { holdRequests } from "../hold";
import { launchBrowser } from "../launch";
import { startRecorder } from "../recorder";
import { type BrowserSurface, pageSurface } from "../surface";

let browser: Browser;
beforeAll(async () => {
  browser = await launchBrowser();
});
afterAll(() => browser.close());

const until = (check: () => unknown) => vi.waitFor(check, { timeout: 10_000, interval: 20 });
const writesOf = async (surface: BrowserSurface) => (await surface.activity()).requests.filter(isMutating);
const carrying = (value: string) => expect.arrayContaining([{ name: "note", value }]);
const open = (page: Page, url: string) => page.goto(url).then(() => page.evaluate("ready"));

async function stage() {
  const [site, context] = await Promise.all([startSite(), browser.newContext()]);
  onTestFinished(() => context.close().then(site.close));
  return { site, context, page: await context.newPage() };
}

async function watched(click: string, setup?: string) {
  const staged = await stage();
  const surface = pageSurface(staged.page);
  await surface.activity();
  await open(staged.page, staged.site.url(click, setup));
  return { ...staged, surface };
}

const WORKER = 'new Worker("/worker.js")';
const SHARED = 'new SharedWorker("/worker.js").port';
const FRAME = "it.postMessage({ frame: body() })";
const OTHER_SITE = `new Promise((resolve) => {
  const frame = document.body.appendChild(document.createElement("iframe"));
  frame.onload = () => resolve(frame.contentWindow);
  frame.src = "//localhost:" + location.port + "/?setup=onmessage=(event)=>post('/save',{body:event.data})";
})`;

const WAYS: [name: string, channel: Channel | undefined, click: string, setup?: string][] = [
  ["a form", undefined, "form.submit()"],
  ["a fetch", undefined, 'post("/save")'],
  ["a frame of another site", undefined, 'it.postMessage(body(), "*")', OTHER_SITE],
  ["a beacon", "beacon", 'navigator.sendBeacon("/save", new Blob([body()]))'],
  [
    "a beacon of a page that leaves",
    "beacon",
    'onpagehide = () => navigator.sendBeacon("/save", body()); location = "/done"',
  ],
  [
    "a fetch of a page that leaves",
    undefined,
    'onpagehide = () => post("/save", { keepalive: true }); location = "/done"',
  ],
  ["a form for a new window", "new-window", 'form.target = "_blank"; form.submit()'],
  [
    "a form for a window with an opener",
    "new-window",
    'form.target = "_blank"; form.rel = "opener"; form.submit()',
  ],
  [
    "a new window's first script",
    undefined,
    `open("/?setup=post('/save',{body:'note=" + form.note.value + "'})", "", "noopener")`,
  ],
  ["a worker", "worker", "it.postMessage(body())", WORKER],
  ["a worker that starts for it", "worker", `${WORKER}.postMessage(body())`],
  ["a shared worker", "worker", "it.postMessage(body())", SHARED],
  ["a shared worker that starts for it", "worker", `${SHARED}.postMessage(body())`],
  ["a service worker", "service-worker", "it.postMessage(body())", "serve()"],
  ["a fetch through a service worker", "service-worker", 'post("/save")', "serve()"],
  ["a form through a service worker", "service-worker", "form.submit()", "serve()"],
  ["a service worker that answers first", "service-worker", 'post("/save?queued")', "serve()"],
  ["a frame", "websocket", "it(body())", "connect().then((socket) => socket.send.bind(socket))"],
  ["a worker's frame", "websocket", FRAME, WORKER],
  ["a shared worker's frame", "websocket", FRAME, SHARED],
  ["a service worker's frame", "websocket", FRAME, "serve()"],
];

test.for(WAYS)("%s is gated, seen once and recorded", async ([, channel, click, setup]) => {
  const { site, page, surface } = await watched(click, setup);
  const release = await surface.gate((request) => !isMutating(request));
  await clickButton(surface);
  await until(async () => expect(await writesOf(surface)).toMatchObject([{ answer: "failed" }]));
  await release();
  expect(site.saved).toEqual([]);

  await open(page, site.url(click, setup));
  await clickButton(surface);
  await until(() => expect(site.saved).toHaveLength(1));
  await until(async () => expect(await writesOf(surface)).toMatchObject([{ values: carrying("hello") }]));

  const recorder = await startRecorder(page);
  await open(page, site.url(click, setup));
  await page.getByLabel("Note").first().fill("Ana");
  await clickButton(surface, true);
  const [answer, values] = [channel === "websocket" ? "none" : 200, carrying("Ana")];
  await until(async () => expect(await writesOf(surface)).toMatchObject([{ answer, values }]));
  await until(() => expect(site.saved).toHaveLength(2));
  expect((await writesOf(surface)).map((it) => [it.channel, it.resent])).toEqual([[channel, undefined]]);
  expect(surface.channels).toEqual(Channel.options);

  const typed = recorder.steps.findIndex((step) => step.action === "fill");
  const recorded = recorder.steps.find((step) => step.action === "click")?.requests.filter(isMutating);
  expect(recorded).toMatchObject([{ answer, carries: [typed] }]);
  expect(recorded?.[0]?.channel).toBe(channel);
  expect(recorded?.[0]).not.toHaveProperty("values");
});

test.for([
  ["a service worker", 'post("/save")', "serve()"],
  ["a socket", "it.send(body())", "connect()"],
  ["a worker", "it.postMessage(body())", WORKER],
])("%s that was there before the page was watched is held", async ([, click = "", setup]) => {
  const { site, page } = await stage();
  await open(page, site.url(click, setup));
  const words = [false, true];
  await holdRequests(page, async () => words.shift() ?? false);
  await page.click("button");
  await until(() => expect(words).toHaveLength(1));
  await page.getByLabel("Note").fill("second");
  await page.click("button");
  await until(() => expect(site.saved).toEqual(['{"note":"second"}']));
});

test("a channel that cannot be held is still seen, and is not declared", async () => {
  const { site, page } = await stage();
  const setup = `connect().then((socket) => [socket.send.bind(socket), ${SHARED}])`;
  await open(page, site.url("it[0](body()); it[1].postMessage(body())", setup));
  await page.click("button");
  await until(() => expect(site.saved).toHaveLength(2));
  const surface = pageSurface(page);
  await clickButton(surface);
  await until(async () => expect(await writesOf(surface)).toHaveLength(2));
  expect(Channel.options.filter((it) => !surface.channels.includes(it))).toEqual(["worker", "websocket"]);
});

test("another tab is neither seen nor held, even through the same service worker", async () => {
  const { site, context, surface } = await watched("", "serve()");
  await surface.gate(() => false);
  const other = await context.newPage();
  await open(other, site.url('post("/save"); it.send(body()); form.target = "_blank"', "connect()"));
  await other.click("button");
  await until(() => expect(site.saved).toHaveLength(2));
  expect(await writesOf(surface)).toEqual([]);
});

test("a frame that the gate passes leaves before its socket closes and its page goes", async () => {
  const { site, page, surface } = await watched(
    'it.send(body()); it.close(); location = "/done"',
    "connect()",
  );
  await surface.gate(() => true);
  await clickButton(surface);
  await page.waitForURL("**/done");
  await until(() => expect(site.saved).toHaveLength(1));
});

test.for([
  [
    "a redirect",
    'form.action += "?redirect"; form.submit()',
    "",
    [{ answer: 303 }, { answer: 200, loads: "page" }],
  ],
  [
    "a redirect through a service worker",
    'form.action += "?redirect"; form.submit()',
    "serve()",
    [{ answer: 303 }, { answer: 200, loads: "page" }],
  ],
  [
    "a new window's redirect",
    'form.action += "?redirect"; form.target = "_blank"; form.submit()',
    "",
    [{ answer: 303 }, { answer: 200 }],
  ],
  ["an error in JSON", 'post("/save?error")', "", [{ answer: 200, error: "Locked" }]],
  [
    "a request whose page has left",
    'post("/save?never"); location = "/done"',
    "",
    [{ answer: "failed" }, { answer: 200 }],
  ],
  [
    "a beacon whose page has left",
    'navigator.sendBeacon("/save?never"); location = "/done"',
    "",
    [{ answer: "none" }, { answer: 200 }],
  ],
] as const)("%s gets its answer", async ([, click, setup, answers]) => {
  const { surface } = await watched(click, setup);
  await clickButton(surface, true);
  const writesFirst = async () =>
    (await surface.activity()).requests.toSorted((a, b) => b.method.localeCompare(a.method));
  await until(async () => expect(await writesFirst()).toMatchObject(answers));
});

test("a write that nobody was told of is given once as late", async () => {
  const { site, surface } = await watched('post("/save"); fetch("/done")');
  await clickButton(surface);
  await until(() => expect(site.saved).toHaveLength(1));
  surface.begin(undefined);
  expect((await surface.activity()).late).toMatchObject([{ method: "POST" }]);
  await clickButton(surface);
  await until(async () => expect(await writesOf(surface)).toHaveLength(1));
  surface.begin(undefined);
  expect((await surface.activity()).late).toEqual([]);
});

test("a stream of binary frames counts once, and heartbeats are periodic", async () => {
  const click = "for (let at = 0; at < 500; at++) it.send(new Uint8Array([5, at]))";
  const setup = `connect().then((socket) => {
    setInterval(() => (socket.send("ping"), navigator.sendBeacon("/beat")), 50);
    const worker = ${WORKER};
    // A timer that a worker sets as it starts may come before the recorder's script, and then counts as a step's.
    setTimeout(() => worker.postMessage({ beat: true }), 1500);
    return socket;
  })`;
  const { site, page } = await stage();
  const recorder = await startRecorder(page);
  await open(page, site.url(click, setup));
  await page.click("button");
  const sent = () => recorder.steps.at(-1)?.requests ?? [];
  const kinds = () => new Set(sent().flatMap((it) => (it.periodic ? [`${it.channel} ${it.shape}`] : [])));
  await until(() => expect(kinds().size).toBe(4));
  await until(() => expect(site.saved.length).toBeGreaterThan(500));
  expect(sent().filter((it) => !it.periodic)).toMatchObject([{ method: "SEND", answer: "none" }]);
});

test("a GraphQL document that starts with a fragment is read by the surface and the recorder", async () => {
  const send = (operation: string) =>
    `post("/save", { body: JSON.stringify({ query: "fragment F on A { id } ${operation} { a { ...F } }" }) })`;
  const { site, page, surface } = await watched("");
  const recorder = await startRecorder(page);
  await open(page, site.url(`${send("query List")}.then(() => ${send("mutation Save")})`));
  await clickButton(surface);
  await until(() => expect(site.saved).toHaveLength(2));
  for (const requests of [await writesOf(surface), recorder.steps.at(-1)?.requests])
    expect(requests?.map((it) => [it.operation, it.reads])).toEqual([
      ["query List", true],
      ["mutation Save", undefined],
    ]);
});

test("the beacon of a window that closes is gated and seen", async () => {
  const leaving =
    "(onpagehide = () => navigator.sendBeacon('/save')), (onload = () => setTimeout(close, 300))";
  const { site, surface } = await watched(`open("/?setup=" + encodeURIComponent("${leaving}"))`);
  const release = await surface.gate((request) => !isMutating(request));
  await clickButton(surface);
  await until(async () => expect(await writesOf(surface)).toMatchObject([{ answer: "failed" }]));
  await release();
  await clickButton(surface);
  await until(async () =>
    expect(await writesOf(surface)).toMatchObject([{ channel: "beacon", answer: "none" }]),
  );
  expect(site.saved).toHaveLength(1);
});
