import fc from "fast-check";
import { expect, test } from "vitest";
import { splitLogin } from "./browser";
import { todayFor } from "./workflow";

test("any user and password come out of an address whole, and leave nothing in it", () => {
  const text = fc.string({ unit: "grapheme", minLength: 1 });
  const holds = (user, password) => {
    expect(
      splitLogin(`https://${encodeURIComponent(user)}:${encodeURIComponent(password)}@x.test/a?b=@c`),
    ).toEqual({
      url: "https://x.test/a?b=@c",
      login: { user, password },
    });
  };
  fc.assert(fc.property(text, text, holds), { seed: 3 });
  expect(splitLogin("https://ann:50%+&@x@x.test/").login.password).toBe("50%+&@x");
});

test("today is the day in the browser's time zone, wherever the machine is", () => {
  const workflow = {
    browser: { timeZone: "Asia/Tokyo" },
    computed: { due: { formula: { op: "today", of: [] } } },
  };
  const at = Date.parse("2027-01-01T16:00Z");
  expect([todayFor(workflow, at), todayFor(workflow, at, "America/New_York")]).toEqual([
    "2027-01-02",
    "2027-01-01",
  ]);
});
