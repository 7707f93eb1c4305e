import { openCustomer } from "./pages.mjs";

/** @param {import("playwright-core").Page} page */
export default async function demo(page) {
  await openCustomer(page);
  await page.getByRole("button", { name: "Edit field" }).last().click();
  await page.getByLabel("Phone number").fill("555-7788");
  await page.getByRole("button", { name: "Update" }).click();
  await page.getByText("Updated Customer").waitFor();
}
