import { once } from "node:events";
import { createServer } from "node:http";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { go } from "./going";
import { launchBrowser } from "./launch";

const browser = await launchBrowser();
afterAll(() => browser.close());

const wrong = { username: "ann", password: "wrong" };
const cases = [
  { status: 401, login: {}, says: /server wants basic authentication/ },
  { status: 401, login: wrong, says: /server wants basic authentication/ },
  { status: 407, login: {}, says: /proxy wants a user/ },
  { status: 407, login: wrong, says: /proxy wants a user/ },
].flatMap((it) => ["", "Denied"].map((body) => ({ ...it, body })));

test.for(cases)(
  "a $status with $login and the body $body is named",
  async ({ status, login, body, says }) => {
    const header = status === 401 ? "www-authenticate" : "proxy-authenticate";
    const server = createServer((_, response) => response.writeHead(status, { [header]: "Basic" }).end(body));
    await once(server.listen(0, "127.0.0.1"), "listening");
    const url = `http://127.0.0.1:${server.address().port}/`;
    const page = await browser.newPage(
      status === 407 ? { proxy: { server: url, ...login } } : login.username && { httpCredentials: login },
    );
    onTestFinished(() => page.close().finally(() => server.close()));
    await expect(go(page, { url }, { waitUntil: "commit", timeout: 5000 })).rejects.toThrow(says);
  },
);
