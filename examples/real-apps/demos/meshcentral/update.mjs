import { openUser } from "./pages.mjs";

/** @param {import("playwright-core").Page} page */
export default async function demo(page) {
  await openUser(page, "staff97");
  await page.getByText("Mary Jones").click();
  await page.locator("#dialog").getByRole("textbox").fill("Mary Lind");
  await page.getByRole("button", { name: "OK" }).click();
  await page.locator("#p30html").getByText("Mary Lind").waitFor();
}
