import { expect, test } from "vitest";
import { bytesOf, fitted, MAX_PAYLOAD_BYTES } from "./limits";

test("results that pass a payload lose their largest outputs, and keep every row's status", () => {
  const results = [10, 900_000, 500_000, 10].map((chars, number) => ({
    ...{ number, id: `row ${number}`, status: "verified", message: "Done." },
    outputs: { text: "é".repeat(chars) },
  }));
  const fit = fitted(results);
  expect(bytesOf(fit)).toBeLessThanOrEqual(MAX_PAYLOAD_BYTES);
  expect(fit).toEqual(results.with(1, { ...results[1], message: "", outputs: {}, shortened: true }));
});
