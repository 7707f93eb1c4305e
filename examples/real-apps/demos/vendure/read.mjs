import { openCustomers } from "./pages.mjs";

/** @param {import("playwright-core").Page} page */
export default async function demo(page) {
  await openCustomers(page);
  await page.getByRole("row", { name: "customer28@example.test" }).getByRole("link").click();
  await page.getByRole("heading", { name: "Omar Smith" }).waitFor();
}
