/** @import { Page } from "playwright-core" */

/** @param {Page} page */
export async function openCustomers(page) {
  await page.getByPlaceholder("Username").fill("demo");
  await page.getByPlaceholder("Password").fill("demo-pass-123");
  await page.getByRole("button", { name: "Log in" }).click();
  await page.getByRole("link", { name: "Customers Customers" }).click();
}

/** @param {Page} page */
export async function openCustomer(page) {
  await openCustomers(page);
  await page.getByRole("row", { name: "customer30@example.test" }).getByRole("link").click();
  await page.getByRole("heading", { name: "John Park" }).waitFor();
}
