import { expect, test } from "vitest";
import { RequestLog } from "../request-log";
import { answerOf, sortRequests } from "./answer";

const matching = { instance: { toRecorded: (url) => [url] }, bindings: { params: {}, keys: {} } };
const step = {
  requests: [
    { method: "POST", path: ["save"], writes: true },
    { method: "POST", path: ["search"] },
  ],
};
const request = (line) => {
  const [method, path, answer, flag] = line.split(" ");
  const url = `https://shop.example${path}`;
  return { method, url, answer: Number(answer) || answer, ...(flag && { [flag]: true }) };
};
const listening = { everyChannel: true, requestExpected: true, unanswered: "No answer." };

test.for([
  [["POST /save 201"], "accepted"],
  [["POST /save 200", "POST /metrics 500", "GET /list pending"], "accepted"],
  [["PUT /v2/save 200"], "accepted"],
  [["SEND /socket none"], "unanswerable"],
  [["POST /save pending"], "lost"],
  [["POST /save 200", "POST /save pending"], "lost"],
  [["POST /save 409"], "refused"],
  [["POST /save 409", "POST /draft 200"], "lost"],
  [["POST /save 401"], "refused"],
  [["POST /save 422"], "declined"],
  [["POST /save 409", "POST /save 406"], "declined"],
  [["POST /save 408"], "lost"],
  [["POST /save 503"], "lost"],
  [["POST /save failed"], "lost"],
  [["POST /save 200 resent"], "lost"],
  [["POST /save 200", "POST /save 422"], "lost"],
  [["POST /search 200", "GET /list 200"], "silent"],
  [["POST /graphql 200 reads"], "silent"],
])("a write after %j is %s", ([lines, is]) => {
  expect(answerOf(sortRequests(matching, step, lines.map(request)), listening).is).toBe(is);
});

test("a request that was held back never left", () => {
  const log = new RequestLog();
  log.drop(request("POST /delete pending"));
  const seen = log.see({ requests: ["POST /delete failed", "POST /save failed"].map(request) });
  expect(seen).toEqual([request("POST /save failed")]);
});
