import { expect, test } from "vitest";
import { sendsIn, wasSentOnce } from "./sends";

const request = { method: "POST", url: "https://shop.example/save" };
const START = { name: "URL_REQUEST_START_JOB", args: { params: request } };
const SEND = { name: "HTTP_TRANSACTION_SEND_REQUEST" };
const CHALLENGE = {
  name: "HTTP_TRANSACTION_READ_RESPONSE_HEADERS",
  args: { params: { headers: ["HTTP/1.1 401"] } },
};

test.for([
  ["one sending", [START, SEND, { ...SEND, ph: "e" }], true, undefined, true],
  ["two sendings", [START, SEND, SEND], true, undefined, false],
  ["two requests on one track", [START, SEND, START, SEND], true, undefined, true],
  ["a sending after a demand to sign in", [START, SEND, CHALLENGE, SEND], true, undefined, true],
  ["a log without the request", [], true, undefined, false],
  ["a short log that shows the last sending", [START, SEND], false, 9990, true],
  ["a short log that shows an earlier sending", [START, SEND], false, 11_000, false],
  ["a short log, and no time of the last sending", [START, SEND], false, undefined, false],
] as const)("%s", ([, events, whole, lastSentAt, once]) => {
  const sends = sendsIn(events.map((it, at) => ({ ...it, ts: at * 10_000, id2: { local: "0x3" } })));
  expect(wasSentOnce({ sends, whole }, request, lastSentAt)).toBe(once);
});
