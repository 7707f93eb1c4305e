/** @import { Page } from "playwright-core" */

/**
 * @param {Page} page
 * @param {string} entry
 */
export async function openContacts(page, entry) {
  // Its scripts put widgets in the place of the first fields.
  await page.locator("#widget_username").waitFor();
  await page.locator("#username").fill("demo");
  await page.locator("#password").fill("demo-pass-123");
  await page.locator("#company").fill("app");
  await page.getByRole("button", { name: "Login" }).click();
  await page.getByRole("treeitem", { name: "Contacts" }).click();
  await page.getByRole("treeitem", { name: entry }).click();
}

/**
 * @param {Page} page
 * @param {string} code
 */
export async function openVendor(page, code) {
  await openContacts(page, "Search");
  await page.getByRole("button", { name: "Search" }).click();
  await page.getByRole("link", { name: code }).click();
  await page.getByRole("tab", { name: "Company" }).click();
}
