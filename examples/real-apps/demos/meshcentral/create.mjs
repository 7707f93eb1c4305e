import { openUsers } from "./pages.mjs";

/** @param {import("playwright-core").Page} page */
export default async function demo(page) {
  await openUsers(page);
  await page.getByRole("button", { name: "New Account" }).click();
  const values = ["nquist", "nora@example.org", "demo-pass-123", "demo-pass-123"];
  for (const [at, value] of values.entries()) {
    await page.locator("#dialog").getByRole("textbox").nth(at).pressSequentially(value);
  }
  await page.getByRole("button", { name: "OK" }).click();
  await page.getByText("nquist,").waitFor();
}
