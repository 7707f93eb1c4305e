import { RunEvent, RunResult } from "@flow/ir";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { everyEvent, resultOf } from "../test/runs";
import { createRedactor } from "./redactor";

const SEEDED = { seed: 6, numRuns: 150 };
const redact = (text) => createRedactor().text(text);

describe("by form", () => {
  test.each([
    ["123-45-6789", "[national id]"],
    ["AB 12 34 56 C", "[national id]"],
    ["12345678Z", "[national id]"],
    ["046 454 286", "[national id]"],
    ["529.982.247-25", "[national id]"],
    ["4111111111111111", "[card]"],
    ["4111 1111 1111 1111", "[card]"],
    ["4111\u00a01111\u00a01111\u00a01111", "[card]"],
    ["5500-0000-0000-0004", "[card]"],
    ["3782 822463 10005", "[card]"],
    ["4222222222222", "[card]"],
    ["DE89 3704 0044 0532 0130 00", "[account]"],
    ["GB82WEST12345698765432", "[account]"],
    ["021000021", "[routing number]"],
    ["jane.o'neil+x@mail.example.org", "[email]"],
    ["zoë@exämple.de", "[email]"],
    ["jane%40example.org", "[email]"],
    ["(415) 555-0132", "[phone]"],
    ["415.555.0132", "[phone]"],
    ["+1 (415) 555-0132", "[phone]"],
    ["+44 20 7946 0958", "[phone]"],
    ["020 7946 0958", "[phone]"],
    ["203.0.113.9", "[ip]"],
    ["2001:db8::8a2e:370:7334", "[ip]"],
    ["eyJhbGciOiJIUzI1NiJ9.eyJzdWIiOiIxIn0.c2ln", "[token]"],
  ])("%s becomes %s", (value, mark) => {
    expect(redact(`Saw ${value}.`)).toBe(`Saw ${mark}.`);
    expect(createRedactor().value({ params: { id: value } })).toEqual({ params: { id: mark } });
  });

  test.each([
    "1766730657008",
    "at 1766730657008123",
    "$4,111.11, 12 345 678.90 and 4111111111111111.50",
    "+1 234 567.89",
    "version 10.2.3.4, v1.2.3.4, 4.6.7 and Chrome/120.0.0.0",
    "4111 1111 1111 1112",
    "2026-12-26T06:30:57.123Z at 10:42:07",
    "9f86d081884c7d659a2feaa0c55ad015a3bf4f1b2b0b822cd15d6c15b0f00a08",
    "550e8400-e29b-41d4-a716-446655440000",
    "http://127.0.0.1:4100/patients/17 and http://[::1]:80/",
    "react@18.2.0 and std::vector",
    "Shipping: 12345678, spin=4821, pin_attempts=1000, inputTokens: 1500",
    'Account: Savings, card 3 of 12, account 123456.78, click "Email" "Next"',
    'type the secret password into "Password" in the row of Jane Sample (MRN P1001)',
  ])("%s stays", (text) => expect(redact(text)).toBe(text));

  test("a card is found after another number, and a password in a URL", () => {
    expect(redact("2024 4111 1111 1111 1111 12/29")).toBe("2024 [card] 12/29");
    expect(redact("paid\\n4111111111111111-2.pdf")).toBe("paid\\n[card]-2.pdf");
    expect(redact("postgres://flow:p@ss@127.0.0.1/db")).toBe("postgres://flow:•••@127.0.0.1/db");
  });

  test("of ten numbers that differ in the last digit, exactly one is a card", () => {
    const property = fc.property(fc.stringMatching(/^[45]\d{14}$/), (stem) => {
      expect([..."0123456789"].filter((last) => redact(stem + last) === "[card]")).toHaveLength(1);
    });
    fc.assert(property, SEEDED);
  });
});

describe("by key", () => {
  test.each([
    "apiKey",
    "access_token",
    "X-Auth-Token",
    "Date of birth *",
    "PIN (4 digits):",
    "newPassword",
    "phone2",
    "Account No.",
    "SSN",
    "Geburtsdatum",
    "Benutzerpasswort",
    "haslo",
    "Doğum tarihi",
    "비밀번호",
  ])("%s is telling, as a key, a label and a column", (key) => {
    const hidden = (data) => JSON.stringify(createRedactor().value(data));
    for (const data of [
      { [key]: "zq17" },
      { outputs: { [key]: ["zq17", 4417] } },
      { label: key, value: "zq17" },
      { name: key, value: 4417 },
      { label: key, expected: "zq17", live: "zq18" },
      { column: key, before: "zq17", after: "zq18", expected: '"zq19"' },
    ])
      expect(hidden(data)).not.toMatch(/zq1|4417/);
  });

  test("a key that only mentions a telling word, and an empty value, stay", () => {
    const data = {
      email_verified: "2026",
      account: "Savings",
      account_id: "12",
      inputTokens: 1234,
      pin: null,
      dob: "",
    };
    expect(createRedactor().value(data)).toEqual(data);
  });

  test.each([
    ["PIN: 4821, then go on", "PIN: #, then go on"],
    ["/in?token=abc.def&next=1", "/in?token=#&next=1"],
    ["Authorization: Basic dXNlcg==", "Authorization: #"],
    ['{"password":"two words"}', '{"password":"#"}'],
    ['"{\\"pin\\":\\"48\\"}"', '"{\\"pin\\":\\"#\\"}"'],
    ["Jane Sample (DOB 4 March 1980, MRN P1)", "Jane Sample (DOB #, MRN P1)"],
    ["Kod weryfikacyjny: 4821", "Kod weryfikacyjny: #"],
    ["pin=48", "pin=#"],
  ])("in prose: %s", (text, expected) => expect(redact(text)).toBe(expected.replaceAll("#", "[redacted]")));

  test("the values that an event names are hidden in its sentences, however those are worded", () => {
    const values = [{ label: "Security answer", value: "blue" }];
    const hidden = createRedactor().value({
      description: "blue goes first",
      values,
      reason: "1234 5678 became 8765 4321",
      fields: [{ column: "account_number", before: "1234 5678", after: "8765 4321" }],
    });
    expect([hidden.description, hidden.reason]).toEqual([
      "[redacted] goes first",
      "[redacted] became [redacted]",
    ]);
  });

  test("a value is then hidden wherever it stands as whole words", () => {
    const redactor = createRedactor();
    const first = redactor.value({
      note: "use 2026",
      params: { pin: "2026", dob: "1980-03-04", account_number: "0012-3456" },
    });
    expect(first.note).toBe("use [redacted]");
    expect(redactor.text("/a/00123456/b?q=x%202026 on 03/04/1980, Mar 4, 1980 or 1980-03-04T00:00")).toBe(
      "/a/#/b?q=x%20# on #, # or #T00:00".replaceAll("#", "[redacted]"),
    );
    const others = "20260 A2026 2026.50 1.2026 2026-12-26T06:30:57Z";
    expect(redactor.text(others)).toBe(others);
  });

  test("a one-letter input leaves other words whole", () => {
    const redactor = createRedactor({ secrets: ["B"] });
    redactor.value({ params: { pin: "A", initial: "C" } });
    expect(redactor.text("Add a Bank Account: A, B, C")).toBe("Add a Bank Account: [redacted], •••, C");
  });

  test("a word after a label in a sentence is not remembered", () => {
    const redactor = createRedactor();
    redactor.text("Wrong password: try again");
    expect(redactor.text("try later")).toBe("try later");
  });
});

describe("secrets", () => {
  test("none survives, plain or encoded", () => {
    const secrets = fc
      .string({ unit: fc.constantFrom(..."aZ9 &<>\"'\\/+%=@é密\n"), minLength: 1 })
      .map((it) => `Q${it}7`);
    const inHtml = (text) =>
      text.replace(
        /[&<>"']/g,
        (it) => ({ "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#x27;" })[it],
      );
    const property = fc.property(secrets, (secret) => {
      const redactor = createRedactor();
      redactor.addSecret(secret);
      const inForm = `${new URLSearchParams({ q: secret })}`.slice(2);
      for (const form of [
        secret,
        encodeURIComponent(secret),
        inForm,
        JSON.stringify(secret).slice(1, -1),
        inHtml(secret),
      ])
        expect(redactor.text(`see /${form}/ here`)).toBe("see /•••/ here");
    });
    fc.assert(property, SEEDED);
  });

  test("a secret that is added later applies to text that was seen before", () => {
    const { text, addSecret } = createRedactor();
    expect(text("code 482193")).toBe("code 482193");
    addSecret("482193");
    expect(text("code 482193")).toBe("code •••");
  });

  test("a secret within an email or another secret leaves no rest", () => {
    const redactor = createRedactor({ secrets: ["example", "correct horse", "horse battery", ""] });
    expect(redactor.text("jane@example.org correct horse battery")).toBe("[email] •••");
  });

  test("a secret is hidden as a key, as a number, and where a fixed word could stand", () => {
    const redactor = createRedactor({ secrets: ["hunter", "482193"] });
    const data = { hunter: { reason: "hunter", id: "hunter" }, outputs: { step: "hunter", code: 482193 } };
    expect(JSON.stringify(redactor.value(data))).not.toMatch(/hunter|482193/);
  });
});

test("events and results stay valid, and keep their times and ids, whatever is hidden", () => {
  const redactor = createRedactor({ secrets: ["1", "s1", "halted", "type"], patterns: [/\w+/] });
  for (const event of everyEvent()) {
    const hidden = RunEvent.parse(redactor.value(event));
    expect([hidden.type, hidden.at, hidden.step]).toEqual([event.type, event.at, event.step]);
  }
  for (const status of ["verified", "halted", "outcome", "needs-review"]) {
    const hidden = RunResult.parse(redactor.value(resultOf(status, everyEvent())));
    expect([hidden.status, hidden.steps[0].id]).toEqual([status, "s1"]);
    expect(hidden.message).not.toMatch(/[A-Z]/);
  }
});

test("a mark stays as it is when text is redacted again", () => {
  const { text } = createRedactor({ secrets: ["email"], patterns: [/red\w+/] });
  const once = text("a@example.org, password: 123-45-6789, reddish");
  expect([once, text(once)]).toEqual(Array(2).fill("[email], password: [national id], [redacted]"));
});

test("the user's patterns apply with any flags, and may match nothing", () => {
  const redactor = createRedactor({ patterns: [/mrn-\d+/iy, /x*/g] });
  expect(redactor.text("MRN-1 and mrn-22")).toBe("[redacted] and [redacted]");
});

test("a screenshot masks what a file would, and learns nothing", () => {
  const { hides, text } = createRedactor({ secrets: ["hunter2"] });
  const shown = [
    { text: "4821", label: "PIN" },
    { text: "Hi hunter2" },
    { text: "a@example.org", label: "Contact" },
  ];
  expect(shown.map(hides)).toEqual([true, true, true]);
  expect([{ text: "4821" }, { text: "PIN", label: "PIN" }, { text: "", label: "PIN" }].map(hides)).toEqual([
    false,
    false,
    false,
  ]);
  expect(text("4821")).toBe("4821");
});

test("long awkward text is read through to its end", () => {
  const redactor = createRedactor({ secrets: ["aab"] });
  redactor.value({ pin: "1 2" });
  for (const unit of [
    "a",
    "1 ",
    "a.",
    "a@",
    "a'",
    "%40",
    "pin=",
    "token=",
    "pin '",
    'type "',
    "://a:",
    "ffff:",
    "+1",
  ])
    expect(redactor.text(`${unit.repeat(50_000 / unit.length)}\n; 123-45-6789`).slice(-13)).toBe(
      "[national id]",
    );
});

test("data that is nested too deep is refused", () => {
  const loop = {};
  loop.self = loop;
  expect(() => createRedactor().value(loop)).toThrow("nested over 100 deep");
});
