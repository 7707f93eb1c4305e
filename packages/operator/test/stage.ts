import { once } from "node:events";
import { createServer } from "node:http";
import { launchBrowser, pageSurface } from "@flow/backend-playwright";
import { RunEvent } from "@flow/ir";
import { replay } from "@flow/replayer";
import { afterAll, onTestFinished } from "vitest";
import { openOperator } from "../src";

export const PASSWORD = "demo-pass-123";
export const SLOWLY = { timeout: 30_000, interval: 20 };

let browser: Awaited<ReturnType<typeof launchBrowser>>;

/** Starts a browser for one file's tests. */
export async function useBrowser() {
  browser = await launchBrowser();
  afterAll(() => browser.close());
  return browser;
}

export async function newPage(options = {}) {
  const context = await browser.newContext(options);
  onTestFinished(() => context.close());
  return context.newPage();
}

/** Serves HTML by path, on loopback. */
export async function site(pages) {
  const server = createServer((request, response) =>
    response.writeHead(200, { "content-type": "text/html; charset=utf-8" }).end(pages[request.url] ?? ""),
  ).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}

/** The application's page with an operator on it, and all that it logs. */
export async function attended(options = {}) {
  const page = await newPage({ viewport: { width: 800, height: 450 } });
  const [events, links] = [[], []];
  const onEvent = (event) => events.push(RunEvent.parse(event));
  const plain = pageSurface(page);
  const operator = await openOperator({ page, onEvent, onLink: (_, why) => links.push(why), ...options });
  onTestFinished(() => operator.close());
  const surface = operator.attend(plain);
  const of = (type) => events.filter((event) => event.type === type);
  return {
    page,
    surface,
    operator,
    events,
    links,
    inputs: () => of("input").map((it) => it.description),
    flagged: () => of("input").flatMap((it) => (it.outOfTurn ? [[it.owner, it.actor, it.description]] : [])),
    owners: () => of("owner-changed").map((it) => it.to),
    run: (workflow, more) =>
      replay(workflow, { surface, onEvent, escalation: operator.escalation, secrets: { PASSWORD }, ...more }),
  };
}

/** A person in another browser context, who works the application only through the operator's page. */
export async function sitDown({ operator }, options = {}) {
  const page = await newPage(options);
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (it) => it.type() === "error" && errors.push(it.text()));
  await page.goto(operator.link);
  const press = (name) => page.getByRole("button", { name, exact: true }).click();
  const holds = () => page.getByText("You have the session").waitFor();
  return {
    page,
    errors,
    press,
    holds,
    claim: () => press("Take over").then(holds),
    /** Clicks where the picture shows this element of the application. */
    async clickOn(locator) {
      await page.locator("canvas[data-live]").waitFor();
      const [box, picture] = [await locator.boundingBox(), await page.locator("canvas").boundingBox()];
      const scale = picture.width / locator.page().viewportSize().width;
      await page.mouse.click(
        picture.x + (box.x + box.width / 2) * scale,
        picture.y + (box.y + box.height / 2) * scale,
      );
    },
  };
}
