import { request } from "node:http";
import { afterAll, expect, test } from "vitest";
import { isToken, listenLocally, pageRoute } from "./index";

const local = await listenLocally(pageRoute({ title: "<Flow>", script: "1" }));
afterAll(local.close);
const { origin, port, searchParams } = new URL(local.link);

const statusOf = (url, headers) =>
  new Promise((resolve, reject) =>
    request(url, { headers }, (answer) => resolve(answer.resume().statusCode))
      .on("error", reject)
      .end(),
  );

test("the link opens a page that may run only its own script", async () => {
  const answer = await fetch(local.link);
  expect(await answer.text()).toContain("<title>&lt;Flow&gt;</title>");
  expect(answer.headers.get("content-security-policy")).toMatch(/default-src 'none'; script-src 'sha256-/);
  expect(local.server.address().address).toBe("127.0.0.1");
});

test.for([
  ["the token as a bearer", origin, { authorization: `Bearer ${searchParams.get("token")}` }, 200],
  ["its own Origin", local.link, { origin }, 200],
  ["no token", origin, {}, 403],
  ["a wrong token", `${local.link}x`, {}, 403],
  ["another Host", local.link, { host: `other.example:${port}` }, 403],
  ["another Origin", local.link, { origin: "http://other.example" }, 403],
])("a request with %s", async ([, url, headers, status]) => {
  expect(await statusOf(url, headers)).toBe(status);
});

test("an empty token admits nobody", () => {
  expect(isToken("", "")).toBe(false);
});
