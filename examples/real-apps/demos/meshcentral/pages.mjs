/** @import { Page } from "playwright-core" */

/** @param {Page} page */
export async function openUsers(page) {
  await page.getByPlaceholder("Username").fill("demo");
  await page.getByPlaceholder("Password").first().fill("demo-pass-123");
  await page.getByRole("button", { name: "Log In" }).click();
  await page.locator("#LeftMenuMyUsers").click();
}

/**
 * The list shows its first 100 users, and the others only when it is filtered.
 * @param {Page} page
 * @param {string} name
 */
export async function openUser(page, name) {
  await openUsers(page);
  await page.getByRole("searchbox", { name: "Filter" }).pressSequentially(name);
  await page.getByText(`${name},`).click({ position: { x: 10, y: 8 } });
  await page.getByRole("heading", { name }).waitFor();
}
