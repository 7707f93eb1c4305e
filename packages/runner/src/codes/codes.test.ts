import { randomUUID } from "node:crypto";
import { describe, expect, onTestFinished, test } from "vitest";
import { skipReason } from "../../../../scripts/debian.mjs";
import { startDovecot } from "../../../effect-verifier/test/mail-server";
import { codesFor } from "./codes";
import { codesIn } from "./mail";
import { totpTurns } from "./totp";

test("parallel sign-ins each get a period of their own, and a step that starts over keeps its code", async () => {
  const instance = randomUUID();
  const run = (where = instance) => {
    let now = start;
    return totpTurns(where, undefined, {
      now: () => now,
      async sleep(ms) {
        now += ms;
      },
    });
  };
  const start = Date.now();
  const runs = [run(), run(), run()];
  const periods = async () =>
    (await Promise.all(runs.map((it, at) => it(at ? "JBSWY3DP" : "jbsw y3dp")))).map((it) =>
      Math.floor(it / 30_000),
    );
  const first = await periods();
  expect(new Set(first).size).toBe(3);
  expect(await periods()).toEqual(first);
  expect(await run(randomUUID())("JBSWY3DP")).toBe(start);
});

test.for([
  ["Your code is 048213.", ["048213"]],
  ["Code: 048 213", ["048213"]],
  ["您的验证码是048213，请勿泄露", ["048213"]],
  ['<style>p{color:#333333}</style><p style="width:100000px">048213</p>', ["048213"]],
  ["Call +44 123456 or 555 123 4567, see https://x.test/?id=123456. Ticket #123456, total 123456.00", []],
])("the codes in %j", ([text, codes]) => expect(codesIn({ text }, 6)).toEqual(codes));

describe.skipIf(skipReason(["dovecot-imapd"]))("a code that is sent by mail", () => {
  test("is the one that this sign-in caused, and never an earlier one, another run's or a guess", async () => {
    const server = await startDovecot();
    onTestFinished(server.stop);
    const mail = (text, from = "login@x.test") =>
      server.admin.append("INBOX", `From: ${from}\r\nSubject: Sign in\r\n\r\n${text}\r\n`);
    const steps = [
      { id: "send", action: "click", signIn: true },
      { id: "code", action: "fill", signIn: true, value: { totp: "TOTP", digits: 6 } },
      { id: "work", action: "click" },
    ].map((step) => ({ ...step, risk: "harmless" }));
    async function signIn(text) {
      const address = `${server.url}?from=login@x.test`;
      const { options, end } = codesFor({ steps, origins: ["https://x.test"] }, () => address, {});
      await options.beforeStep(steps[0]);
      await mail("Order 999999 has shipped", "shop@x.test");
      await mail(text);
      await options.beforeStep(steps[1]);
      return options.codes.fromMail(address, 6).finally(end);
    }
    await mail("Your code is 000000");
    expect(await Promise.all([signIn("Code 111111"), signIn("Code 222222")])).toEqual(["111111", "222222"]);
    await expect(signIn("Code 333333 for customer 444444")).rejects.toThrow("several numbers");
  });
});
